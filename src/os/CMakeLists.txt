if(WIN32)
  add_layer(os FOLDERS win32 USES base bcrypt shell32 ws2_32)
elseif(EMSCRIPTEN)
  # No thread ever starts, so every worker runs inline.
  add_layer(os FOLDERS posix web USES base)
  set_target_properties(os PROPERTIES C_EXTENSIONS ON) # for EM_ASM
  target_compile_options(os PRIVATE -Wno-pedantic)
else()
  find_package(Threads REQUIRED)
  add_layer(os FOLDERS posix unix USES base Threads::Threads)
  # Strict C11 hides POSIX from the system's headers.
  target_compile_definitions(os PRIVATE _DEFAULT_SOURCE)
endif()
