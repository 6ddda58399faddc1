scurry_part(vm SEES text USES Threads::Threads)

# The loops that copy a call's few slots must stay loops: a vector load of values just stored one by one stalls, and so
# does a call to memcpy.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(interpreter.cpp PROPERTIES COMPILE_OPTIONS
                                "-O2;-fno-tree-vectorize;-fno-builtin;-fno-stack-protector;-fcf-protection=none")
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set_source_files_properties(interpreter.cpp PROPERTIES COMPILE_OPTIONS "-fno-vectorize;-fno-unroll-loops;-fno-builtin")
endif()
