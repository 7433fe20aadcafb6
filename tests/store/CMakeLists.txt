add_library(scratch STATIC scratch.c)
target_include_directories(scratch PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(scratch PRIVATE TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(scratch PUBLIC store bots system PkgConfig::CMOCKA)

foreach(suite flags schema content replay_file kills)
  add_suite(${suite} USES scratch)
endforeach()

# Windows is far slower to start a process.
# A process is slow to start on Windows, and under the sanitizers.
target_compile_definitions(test_kills PRIVATE
                           KILLS=$<IF:$<OR:$<BOOL:${WIN32}>,$<BOOL:${ZC_SANITIZE}>>,100,1000>)

add_library(corpus STATIC corpus.c)
target_compile_definitions(corpus PUBLIC TEST_CORPUS="${PROJECT_SOURCE_DIR}/tests/corpus")
target_link_libraries(corpus PUBLIC scratch)

add_library(visits STATIC visits.c)
target_include_directories(visits PUBLIC ${PROJECT_SOURCE_DIR}/src/store)
target_link_libraries(visits PUBLIC corpus)

foreach(suite profile odd_values old_profiles old_scores saves retries two_copies kept_replays
        unicode)
  add_suite(${suite} USES visits)
endforeach()
if(NOT WIN32)
  add_suite(file_systems USES visits) # it stands in for flock and fsync
endif()
add_suite(puzzle_file USES scratch pictures)
