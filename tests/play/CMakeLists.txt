add_library(player STATIC player.c)
target_compile_definitions(player PRIVATE TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(player PUBLIC play scratch)

foreach(suite released_games resuming wallets game_results statistics rewards bout seeking)
  add_suite(${suite} USES player)
endforeach()
target_link_libraries(test_released_games PRIVATE corpus)
