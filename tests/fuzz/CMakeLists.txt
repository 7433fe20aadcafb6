# Writes the paths of the assets that match the patterns, as C strings for a harness to include.
function(list_files output)
  set(root ${PROJECT_SOURCE_DIR}/assets)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${root} ${patterns})
  list(TRANSFORM names REPLACE "(.+)" "\"\\1\",\n")
  list(JOIN names "" lines)
  file(CONFIGURE OUTPUT ${output} CONTENT "${lines}")
endfunction()

list_files(content_files.inc data/*.json text/*.json text/en/*.json puzzles/*.json)
list_files(puzzle_files.inc puzzles/*.txt)

add_library(fuzz STATIC fuzz.c)
target_include_directories(fuzz PUBLIC ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(fuzz PUBLIC TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(fuzz PUBLIC text play)

# Compiled in every build, though only libFuzzer can link it.
add_library(search OBJECT search.c)
target_link_libraries(search PUBLIC fuzz)

add_custom_target(fuzzers)
set(readers board content match profile puzzle replay)
if(NOT EMSCRIPTEN)
  list(APPEND readers packet)
endif()
foreach(reader IN LISTS readers)
  add_library(harness_${reader} OBJECT fuzz_${reader}.c)
  target_link_libraries(harness_${reader} PUBLIC fuzz)

  add_executable(seeds_${reader} run_seeds.c)
  target_link_libraries(seeds_${reader} PRIVATE harness_${reader})
  set(scratch ${CMAKE_CURRENT_BINARY_DIR}/${reader})
  file(MAKE_DIRECTORY ${scratch})
  add_test(NAME fuzz_${reader} COMMAND seeds_${reader} WORKING_DIRECTORY ${scratch})
  set_tests_properties(fuzz_${reader} PROPERTIES LABELS fuzz)

  if(ZC_FUZZ)
    add_executable(fuzz_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE harness_${reader} search -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${reader} seeds_${reader})
  endif()
endforeach()

if(TARGET harness_packet)
  target_link_libraries(harness_packet PUBLIC world)
endif()
target_include_directories(harness_profile PRIVATE ${PROJECT_SOURCE_DIR}/src/store)

# The cast and the cutscenes are read by layers that need SDL.
if(ZC_GAME)
  target_compile_definitions(harness_content PRIVATE ZC_GAME)
  target_link_libraries(harness_content PUBLIC scenes)
endif()
