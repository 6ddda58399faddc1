find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_mixer)
scurry_part(platform SEES render text USES PkgConfig::sdl)
