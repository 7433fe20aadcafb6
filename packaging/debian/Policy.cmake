# Run by CPack on the staged files. Debian wants a changelog in its own form, and that and the man
# pages compressed.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/changelog DESTINATION ${share}/doc/zombie-chef
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  file(GLOB pages ${share}/man/man6/*.6)
  execute_process(COMMAND gzip -9n ${share}/doc/zombie-chef/changelog ${pages}
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
