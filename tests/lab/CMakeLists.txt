add_suite(lab USES scratch)
add_dependencies(test_lab zombie-chef-lab)
target_compile_definitions(test_lab PRIVATE TEST_LAB="$<TARGET_FILE:zombie-chef-lab>")

add_suite(puzzles SOURCES ${PROJECT_SOURCE_DIR}/src/lab/puzzles_proof.c USES scratch pictures)
target_include_directories(test_puzzles PRIVATE ${PROJECT_SOURCE_DIR}/src/lab)
add_test(NAME puzzle_book COMMAND zombie-chef-lab puzzles)
set_tests_properties(puzzle_book PROPERTIES LABELS lab)

# Every build must play this game to the same hashes. After a change to the rules, raise
# RULES_VERSION and record it again: cmake --build build --target rerecord
set(recording ${CMAKE_CURRENT_SOURCE_DIR}/recording.json)
add_test(NAME committed_recording COMMAND zombie-chef-lab verify ${recording})
set_tests_properties(committed_recording PROPERTIES LABELS lab)
add_custom_target(rerecord
  COMMAND zombie-chef-lab play --mode arcade --bot expert --seed 1 --record ${recording})
