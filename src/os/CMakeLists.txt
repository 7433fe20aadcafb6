if(WIN32)
  add_layer(os FOLDERS win32 USES base shell32)
else()
  find_package(Threads REQUIRED)
  add_layer(os FOLDERS posix USES base Threads::Threads)
  # Strict C11 hides POSIX from the system's headers.
  target_compile_definitions(os PRIVATE _DEFAULT_SOURCE)
endif()
