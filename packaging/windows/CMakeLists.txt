# On Windows the game is one folder, which CPack zips.

set(ZC_LICENCES "" CACHE PATH "A folder with the licences of the libraries that are linked in")

install(TARGETS zombie-chef-lab zombie-chef-server DESTINATION .)
if(ZC_GAME)
  install(TARGETS zombie-chef DESTINATION .)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets DESTINATION . REGEX "/assets/source$" EXCLUDE)
configure_file(README.txt README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
if(ZC_LICENCES)
  install(DIRECTORY ${ZC_LICENCES}/ DESTINATION licences PATTERN cmocka.txt EXCLUDE)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION}-Windows-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
include(CPack)
