add_suite(mode_views SOURCES screen.c USES view)
add_suite(hand SOURCES screen.c USES view)
target_include_directories(test_mode_views PRIVATE ${PROJECT_SOURCE_DIR}/src/view)
