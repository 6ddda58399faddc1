# installed.sh is not among these, because it hides the build folder. .ci/run runs it.
foreach(suite IN ITEMS new archives export)
    add_test(NAME shipping/${suite} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.sh $<TARGET_FILE:scurry>)
endforeach()
