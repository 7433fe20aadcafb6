# Writes the names of a folder's files, with no extension, as C strings for a test to include.
function(list_assets folder extension)
  set(root ${PROJECT_SOURCE_DIR}/assets/${folder})
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.${extension})
  list(TRANSFORM names REPLACE "(.*)\\.${extension}$" "\"\\1\",\n")
  list(JOIN names "" lines)
  file(CONFIGURE OUTPUT ${folder}_names.inc CONTENT "${lines}")
endfunction()

list_assets(art svg)
list_assets(sounds ogg)

add_library(platform_fixture STATIC fixture.c)
target_include_directories(platform_fixture PUBLIC ${PROJECT_SOURCE_DIR}/tests
                           ${PROJECT_SOURCE_DIR}/src/platform ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(platform_fixture PRIVATE TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(platform_fixture PUBLIC looking system PkgConfig::CMOCKA)

foreach(suite art audio bindings cache canvas display drawing filter font halves host input pads pixels svg text viewport)
  add_suite(${suite} USES platform_fixture board)
endforeach()

if(WIN32)
  target_sources(test_audio PRIVATE shared_recording.c)
  target_link_options(test_audio PRIVATE LINKER:--wrap=SDL_RWFromFile_REAL)
endif()
