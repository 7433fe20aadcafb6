add_layer(store USES bots os PkgConfig::JANSSON PkgConfig::UTF8PROC $<$<BOOL:${UNIX}>:m>)

# Installed, the programs find their assets by a relative path, so that the tree can be moved.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/zombie-chef)
set_property(SOURCE content/content.c
             PROPERTY COMPILE_DEFINITIONS ZC_INSTALLED_ASSETS="${installed_assets}")

# In the build folder, they find them beside themselves.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/assets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT linked)
  if(NOT linked EQUAL 0) # Windows lets few people make links
    file(COPY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${PROJECT_BINARY_DIR})
  endif()
endif()
