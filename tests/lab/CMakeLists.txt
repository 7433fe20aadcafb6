add_suite(lab USES scratch)
add_dependencies(test_lab zombie-chef-lab)
target_compile_definitions(test_lab PRIVATE TEST_LAB="$<TARGET_FILE:zombie-chef-lab>"
                           TEST_CORPUS="${PROJECT_SOURCE_DIR}/tests/corpus")

add_suite(progress USES scratch)
add_dependencies(test_progress zombie-chef-lab)
target_compile_definitions(test_progress PRIVATE TEST_LAB="$<TARGET_FILE:zombie-chef-lab>")

add_suite(puzzles SOURCES ${PROJECT_SOURCE_DIR}/src/lab/puzzles_proof.c USES scratch pictures)
target_include_directories(test_puzzles PRIVATE ${PROJECT_SOURCE_DIR}/src/lab)
add_test(NAME puzzle_book COMMAND zombie-chef-lab puzzles)
set_tests_properties(puzzle_book PROPERTIES LABELS lab)
