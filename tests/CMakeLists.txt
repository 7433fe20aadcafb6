pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_compile_definitions(SDL_MAIN_HANDLED) # each program here has its own main, on Windows too

# add_suite(NAME [LABEL label] [SOURCES file...] USES target...) builds test_NAME.c as one test.
# Its label is the folder's name unless one is given.
function(add_suite name)
  cmake_parse_arguments(SUITE "" "LABEL" "SOURCES;USES" ${ARGN})
  if(NOT SUITE_LABEL)
    get_filename_component(SUITE_LABEL ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  endif()
  add_executable(test_${name} test_${name}.c ${SUITE_SOURCES})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(test_${name} PRIVATE TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets"
                             TEST_SELF="$<TARGET_FILE:test_${name}>")
  target_link_libraries(test_${name} PRIVATE ${SUITE_USES} PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS ${SUITE_LABEL}
                       ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy;LANG=C;LANGUAGE=en")
endfunction()

foreach(folder system board rules bots os store text play lab fuzz)
  add_subdirectory(${folder})
endforeach()
if(NOT EMSCRIPTEN)
  add_subdirectory(net)
endif()
if(ZC_GAME)
  add_library(looking STATIC support/looking.c)
  target_include_directories(looking PRIVATE ${PROJECT_SOURCE_DIR}/src/platform)
  target_link_libraries(looking PUBLIC platform)

  add_subdirectory(platform)
  add_subdirectory(view)
  add_subdirectory(scenes)
  add_subdirectory(languages)
  add_subdirectory(tools)
endif()
