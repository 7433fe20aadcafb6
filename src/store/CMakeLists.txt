add_layer(store USES rules os PkgConfig::JANSSON $<$<BOOL:${UNIX}>:m> SOURCES
  puzzle_file.c puzzle_file_moves.c puzzle_file_text.c
  content.c document.c phrase.c profile.c profile_schema.c replay_file.c replay_schema.c saves.c
  schema.c schema_values.c scribe.c settings.c setup_schema.c specials_schema.c texts.c wallet_schema.c)

# The programs look for their assets beside themselves.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/assets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT linked)
  if(NOT linked EQUAL 0) # Windows lets few people make links
    file(COPY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${PROJECT_BINARY_DIR})
  endif()
endif()
