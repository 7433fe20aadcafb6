# What is installed, and the packages that CPack makes of it.

if(WIN32)
  add_subdirectory(windows)
  return()
endif()

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

function(install_program name)
  install(TARGETS ${name} DESTINATION ${CMAKE_INSTALL_BINDIR})
  configure_file(${name}.6 ${name}.6 @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endfunction()

install_program(zombie-chef-lab)
install_program(zombie-chef-server)
# An example, so that installing the game never starts a server.
install(FILES zombie-chef-server.service DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
install(DIRECTORY ../assets/ DESTINATION ${CMAKE_INSTALL_DATADIR}/zombie-chef
        REGEX "/assets/(source|text/notes|text/glossary)$" EXCLUDE)
install(FILES ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(ZC_GAME)
  set(shared ${CMAKE_INSTALL_DATAROOTDIR}) # where desktops look, even if DATADIR is share/games
  install_program(zombie-chef)
  include(Translations.cmake)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/zombie-chef.desktop DESTINATION ${shared}/applications)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/example.zombie_chef.ZombieChef.metainfo.xml
          DESTINATION ${shared}/metainfo)
  install(FILES ../assets/art/screens/icon.svg
          DESTINATION ${shared}/icons/hicolor/scalable/apps RENAME zombie-chef.svg)
  # Each is made from that picture by: rsvg-convert -w SIZE -h SIZE
  foreach(size 48 128 256)
    install(FILES icons/${size}.png
            DESTINATION ${shared}/icons/hicolor/${size}x${size}/apps RENAME zombie-chef.png)
  endforeach()
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME
    ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The Zombie Chef contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <contributors@zombie-chef.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "match-4 game about feeding zombies before they feed on you")
set(CPACK_PACKAGE_DESCRIPTION
"The dead are hungry, and yours is the only diner open. Chain body parts on a
7x7 board to cook each zombie's order before he reaches the counter.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/Policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would mean /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
