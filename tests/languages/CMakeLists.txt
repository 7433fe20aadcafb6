# The program behind scripts/check-language.
file(GLOB stops CONFIGURE_DEPENDS tour*.c)
add_library(proof STATIC catalogue.c file_check.c overlaps.c pseudo.c sightings.c)
target_include_directories(proof PRIVATE ${PROJECT_SOURCE_DIR}/src/platform)
target_link_libraries(proof PUBLIC driver)
add_executable(proofread proofread.c ${stops})
target_compile_definitions(proofread PRIVATE TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(proofread PRIVATE proof)

file(GLOB codes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets/text
     ${PROJECT_SOURCE_DIR}/assets/text/*)
list(FILTER codes EXCLUDE REGEX "\\.|^(notes|glossary)$")
foreach(code IN LISTS codes ITEMS pseudo)
  set(options $<$<STREQUAL:${code},en>:--paint>)
  if(ZC_SANITIZE AND NOT code MATCHES "^(en|pseudo|de|ru)$") # each tour then takes 20 s
    set(options --no-tour)
  endif()
  add_test(NAME language_${code} COMMAND proofread ${code} ${options}
           COMMAND_EXPAND_LISTS)
  set_tests_properties(language_${code} PROPERTIES LABELS languages
                       ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endforeach()

add_suite(switching USES proof)
