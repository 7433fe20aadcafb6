add_executable(zombie-chef-server main.c)
add_windows_resources(zombie-chef-server "Zombie Chef server")
target_link_libraries(zombie-chef-server PRIVATE net)
target_compile_definitions(zombie-chef-server PRIVATE ZC_VERSION="${PROJECT_VERSION}")
set_target_properties(zombie-chef-server PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
