add_library(world STATIC world.c)
target_include_directories(world PUBLIC ${PROJECT_SOURCE_DIR}/src/net ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(world PUBLIC net)
