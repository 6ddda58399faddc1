# Runs COMMAND in FOLDER, writing its output to ACTUAL, and compares that with EXPECTED byte for byte.
if(NOT IS_DIRECTORY ${FOLDER})
    message("Skipped: there is no ${FOLDER}. Configure with -DSCURRY_SHARED_DIR=... to say where it is.")
    return()
endif()

execute_process(COMMAND ${COMMAND} WORKING_DIRECTORY ${FOLDER} OUTPUT_FILE ${ACTUAL} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files ${ACTUAL} ${FOLDER}/${EXPECTED} RESULT_VARIABLE differs)
if(differs)
    message(FATAL_ERROR "The output, ${ACTUAL}, differs from ${FOLDER}/${EXPECTED}")
endif()
