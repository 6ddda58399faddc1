find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(suite IN ITEMS protocol programs features)
    add_test(NAME editor/${suite}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.py $<TARGET_FILE:scurry>)
    # They wait for messages, which a broken server may never send.
    set_tests_properties(editor/${suite} PROPERTIES TIMEOUT 600)
endforeach()

add_test(NAME editor/neovim COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/neovim.sh $<TARGET_FILE:scurry>)
add_test(NAME editor/vscode
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/vscode.sh $<TARGET_FILE:scurry> ${CMAKE_CURRENT_BINARY_DIR}/vscode)
set_tests_properties(editor/neovim editor/vscode PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
