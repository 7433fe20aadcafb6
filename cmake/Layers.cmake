# add_layer(NAME [FOLDERS folder...] [USES target...]) declares one layer as a static library.
# It is made of every C file under this folder, or of those in it and in the FOLDERS named. Its own
# files include each other's private headers by their path from here.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "" "FOLDERS;USES" ${ARGN})
  if(LAYER_FOLDERS)
    list(TRANSFORM LAYER_FOLDERS APPEND /*.c)
    file(GLOB sources CONFIGURE_DEPENDS *.c ${LAYER_FOLDERS})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
  target_link_libraries(${name} PUBLIC ${LAYER_USES})
endfunction()
