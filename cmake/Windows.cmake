# What a program needs on Windows. Elsewhere these do nothing.

if(WIN32)
  enable_language(RC)
endif()

# Gives a program its icon, its manifest and the version that Explorer shows.
function(add_windows_resources program description)
  if(WIN32)
    set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
    configure_file(${folder}/program.rc ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc
                 PROPERTY OBJECT_DEPENDS ${folder}/icon.ico ${folder}/program.manifest)
  endif()
endfunction()

# sdl2.pc renames main and takes away the console for everything that uses SDL, tests included.
# SDL_main.h does the first where it is wanted, and WIN32_EXECUTABLE the second.
function(leave_main_to_programs sdl)
  if(WIN32)
    set_target_properties(${sdl} PROPERTIES INTERFACE_COMPILE_OPTIONS "" INTERFACE_LINK_OPTIONS "")
  endif()
endfunction()
