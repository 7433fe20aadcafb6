cmake_minimum_required(VERSION 3.19)
project(zombie-chef VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "A match-4 game about feeding zombies before they feed on you")

option(ZC_GAME "Build the game itself, which needs SDL2" ON)
option(ZC_TESTS "Build the tests, which need cmocka" ON)
option(ZC_STRICT "Treat warnings as errors" OFF)
option(ZC_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ZC_SANITIZE_THREADS "Build with ThreadSanitizer, which excludes the others" OFF)
option(ZC_FUZZ "Build the libFuzzer programs, which need clang; implies ZC_SANITIZE" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Layers.cmake)
include(cmake/Windows.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
# On Windows a static utf8proc needs this, and a DLL links with or without it.
target_compile_definitions(PkgConfig::UTF8PROC INTERFACE UTF8PROC_STATIC)

# Each layer may use only those before it; scripts/check-layers reads this order.
set(HEADLESS_LAYERS base board rules bots os store text play net)
set(WINDOW_LAYERS platform view scenes app)

foreach(layer IN LISTS HEADLESS_LAYERS)
  add_subdirectory(src/${layer})
endforeach()
add_subdirectory(src/lab)
if(NOT EMSCRIPTEN)
  add_subdirectory(src/server)
endif()

if(ZC_GAME)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET
                    sdl2>=2.0.20 SDL2_image>=2.6 SDL2_mixer SDL2_ttf>=2.0.18)
  leave_main_to_programs(PkgConfig::SDL)
  pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile)
  pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
  foreach(layer IN LISTS WINDOW_LAYERS)
    add_subdirectory(src/${layer})
  endforeach()
  add_subdirectory(src)
endif()

add_subdirectory(packaging)

if(ZC_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
