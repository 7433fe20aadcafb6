# The programs behind scripts/pictures and scripts/measure.
add_executable(photographer photographer.c)
target_link_libraries(photographer PRIVATE driver)

pkg_check_modules(XPROBE QUIET IMPORTED_TARGET x11 xtst xdamage)
if(XPROBE_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(stopwatch stopwatch.c)
  target_link_libraries(stopwatch PRIVATE driver)
  add_executable(survey survey.c)
  target_link_libraries(survey PRIVATE driver)
  add_executable(probe probe.c)
  target_compile_definitions(probe PRIVATE _DEFAULT_SOURCE)
  target_link_libraries(probe PRIVATE PkgConfig::XPROBE)
endif()
