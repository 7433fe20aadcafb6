add_executable(zombie-chef main.c)
target_link_libraries(zombie-chef PRIVATE app)
target_compile_definitions(zombie-chef PRIVATE ZC_VERSION="${PROJECT_VERSION}")
set_target_properties(zombie-chef PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
