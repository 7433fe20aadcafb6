add_library(scratch STATIC scratch.c)
target_include_directories(scratch PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(scratch PUBLIC _XOPEN_SOURCE=700
                           PRIVATE TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(scratch PUBLIC store bots PkgConfig::CMOCKA)

foreach(suite flags schema content texts replay_file profile saves kept_specials kills)
  add_suite(${suite} USES scratch)
endforeach()
add_suite(puzzle_file USES scratch pictures)
