add_library(trial STATIC ../support/planning.c ../support/sample_setup.c ../support/trial.c)
target_link_libraries(trial PUBLIC rules pictures)

foreach(suite boosts door lane properties recording serving setup tricks weapon worktop)
  add_suite(${suite} USES trial)
endforeach()
foreach(suite career gadgets hash match records spices truck)
  add_suite(${suite} USES trial)
endforeach()
add_suite(daily USES store)

target_include_directories(test_hash PRIVATE ${PROJECT_SOURCE_DIR}/src)
