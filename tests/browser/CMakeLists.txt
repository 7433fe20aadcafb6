# The game as it ships, with a way for the tests to read its screen.
add_executable(probed-game ${PROJECT_SOURCE_DIR}/src/main.c probe.c ../support/looking.c)
target_include_directories(probed-game PRIVATE ${PROJECT_SOURCE_DIR}/src/app
                           ${PROJECT_SOURCE_DIR}/src/platform ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(probed-game PRIVATE ZC_VERSION="${PROJECT_VERSION}")
target_link_libraries(probed-game PRIVATE app)
target_link_options(probed-game PRIVATE -Wl,--wrap=app_open)
set_target_properties(probed-game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
link_for_page(probed-game)
