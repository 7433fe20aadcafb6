add_library(pictures STATIC ../support/pictures.c)
target_include_directories(pictures PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(pictures PUBLIC board PkgConfig::CMOCKA)

foreach(suite board gravity pantry random)
  add_suite(${suite} USES pictures)
endforeach()

# Each case of the chain suite is a ctest test of its own, so that `ctest -L chains` names them.
add_executable(test_chains test_chains.c naive_chains.c)
target_link_libraries(test_chains PRIVATE pictures)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS test_chains.c)
file(STRINGS test_chains.c cases REGEX "^TEST\\(")
list(TRANSFORM cases REPLACE "^TEST\\((.*)\\)" "\\1")
foreach(case IN LISTS cases)
  add_test(NAME chains.${case} COMMAND test_chains ${case})
  set_tests_properties(chains.${case} PROPERTIES LABELS chains)
endforeach()
