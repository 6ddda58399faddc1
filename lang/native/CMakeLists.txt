option(SCURRY_NATIVE "Compile hot scripts to machine code, where asmjit is found and the processor is x86-64" ON)

find_package(asmjit QUIET)
scurry_part(native SEES vm)
if(SCURRY_NATIVE AND asmjit_FOUND AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|amd64" AND CMAKE_SIZEOF_VOID_P EQUAL 8
   AND NOT WIN32)
    target_link_libraries(scurry_native PRIVATE asmjit::asmjit)
    target_compile_definitions(scurry_native PRIVATE SCURRY_X64)
else()
    file(GLOB x64_sources x64/*.cpp)
    set_source_files_properties(${x64_sources} PROPERTIES HEADER_FILE_ONLY ON)
endif()
