# What `cmake --install` and CPack give. No installed file names the prefix, so the whole can be moved.
include(CMakePackageConfigHelpers)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/scurry)

# Each library has an export of its own, so that finding scurry::lang needs none of what the runtime uses.
foreach(library IN LISTS libraries)
    list(TRANSFORM ${library}_parts REPLACE "^.*/" scurry_ OUTPUT_VARIABLE targets)
    install(TARGETS scurry_${library} ${targets} EXPORT scurry-${library}
            ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/scurry)
    install(EXPORT scurry-${library} NAMESPACE scurry:: DESTINATION ${package_folder})
    export(EXPORT scurry-${library} NAMESPACE scurry:: FILE ${PROJECT_BINARY_DIR}/scurry-${library}.cmake)
    install(CODE "set(root [[${PROJECT_SOURCE_DIR}]])
                  set(header ${library}/include/scurry/${library}.hpp)
                  set(destination [[${CMAKE_INSTALL_INCLUDEDIR}/scurry]])
                  include([[${here}/install_headers.cmake]])")
endforeach()

get_target_property(native_uses scurry_native LINK_LIBRARIES)
configure_file(${here}/scurry-config.cmake.in scurry-config.cmake @ONLY)
write_basic_package_version_file(scurry-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/scurry-config.cmake ${PROJECT_BINARY_DIR}/scurry-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/scurry RENAME copyright)

if(SCURRY_RUNTIME)
    install(TARGETS scurry)
    install(DIRECTORY games assets DESTINATION ${CMAKE_INSTALL_DATADIR}/scurry USE_SOURCE_PERMISSIONS)

    # The manual is laid out as in the source, so that its links hold.
    set(manual ${CMAKE_INSTALL_DATADIR}/doc/scurry)
    install(FILES README.md LICENSE DESTINATION ${manual})
    install(DIRECTORY docs DESTINATION ${manual})
    file(GLOB tutorial_games tests/games/tutorial_*)
    install(DIRECTORY ${tutorial_games} DESTINATION ${manual}/tests/games)
    foreach(folder IN ITEMS games assets)
        install(CODE "file(CREATE_LINK ../../scurry/${folder} \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${manual}/${folder}\" SYMBOLIC)")
    endforeach()

    install(FILES ${here}/scurry.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME scurry)
    install(FILES ${here}/scurry.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${here}/scurry.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(CODE "execute_process(COMMAND [[$<TARGET_FILE:scurry>]] --man-page
                                  OUTPUT_FILE [[${PROJECT_BINARY_DIR}/scurry.1]] COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${PROJECT_BINARY_DIR}/scurry.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB TGZ)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_PACKAGE_CONTACT "The Scurry authors")
    set(CPACK_PACKAGE_DESCRIPTION "Makes, tests, plays and exports games of scripts, Tiled maps, pictures and sounds.
Comes with sample games, and with libraries for adding commands in C++.")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled, cmake (>= 4.4), g++-16, pkg-config, libasmjit-dev, libfmt-dev, libgif-dev, \
libicu-dev, libpng-dev, libpugixml-dev, libsdl2-mixer-dev, libsndfile1-dev, libssl-dev, libtomlplusplus-dev, \
libzip-dev, libzstd-dev")
    include(CPack)
endif()
