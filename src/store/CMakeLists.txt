add_layer(store USES rules os PkgConfig::JANSSON $<$<BOOL:${UNIX}>:m>)

# The programs look for their assets beside themselves.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/assets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT linked)
  if(NOT linked EQUAL 0) # Windows lets few people make links
    file(COPY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${PROJECT_BINARY_DIR})
  endif()
endif()
