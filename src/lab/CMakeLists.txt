# A library, so that a test can run the studies too.
add_library(balance STATIC balance_arcade.c balance_builds.c balance_campaigns.c balance_gadgets.c
                           balance_games.c balance_items.c balance_limits.c balance_matches.c
                           balance_moves.c balance_report.c balance_samples.c balance_specials.c
                           progress.c)
target_include_directories(balance INTERFACE .)
target_link_libraries(balance PUBLIC play)

add_executable(zombie-chef-lab balance.c bench.c boards.c games.c join.c main.c matches.c
                               puzzles.c puzzles_proof.c)
add_windows_resources(zombie-chef-lab "Zombie Chef lab")
target_link_libraries(zombie-chef-lab PRIVATE balance net)
target_compile_definitions(zombie-chef-lab PRIVATE ZC_VERSION="${PROJECT_VERSION}")
# The generator expression stops Visual Studio and Xcode from adding a folder for each build type.
set_target_properties(zombie-chef-lab PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
