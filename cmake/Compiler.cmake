# The language, warnings and sanitizers that every target shares.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${ZC_STRICT}>:/WX>)
else()
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings
    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation> $<$<BOOL:${ZC_STRICT}>:-Werror>)
endif()

if(EMSCRIPTEN)
  # Its clang warns of every enum constant in a sum with floats, and emcc of a Binaryen that works.
  add_compile_options(-Wno-enum-float-conversion)
  add_link_options(-Wno-version-check)
endif()

if(ZC_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(ZC_SANITIZE OR ZC_FUZZ)
  # -O1, because the scenes spend much of their time in tiny functions unless those are inlined.
  add_compile_options(-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(ZC_SANITIZE_THREADS)
  add_compile_options(-g -O1 -fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()
