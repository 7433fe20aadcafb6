add_library(world STATIC trial_match.c world.c)
target_include_directories(world PUBLIC ${PROJECT_SOURCE_DIR}/src/net ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(world PUBLIC net)

foreach(suite packets challenge rooms links sockets ports)
  add_suite(${suite} USES world scratch)
endforeach()

add_suite(processes USES scratch)
add_dependencies(test_processes zombie-chef-lab zombie-chef-server)
target_compile_definitions(test_processes PRIVATE TEST_LAB="$<TARGET_FILE:zombie-chef-lab>"
                           TEST_SERVER="$<TARGET_FILE:zombie-chef-server>")
# It sleeps through a real forfeit, so it starts early and other suites run meanwhile.
set_tests_properties(processes PROPERTIES COST 30)

add_executable(net_trials net_trials.c)
target_compile_definitions(net_trials PRIVATE TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(net_trials PRIVATE world)
