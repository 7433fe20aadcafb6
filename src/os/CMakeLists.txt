if(WIN32)
  add_layer(os SOURCES memory.c arguments_win32.c files_win32.c thread_win32.c USES base shell32)
else()
  find_package(Threads REQUIRED)
  add_layer(os SOURCES memory.c arguments_posix.c files_posix.c thread_posix.c
            USES base Threads::Threads)
  # Strict C11 hides POSIX from the system's headers.
  target_compile_definitions(os PRIVATE _DEFAULT_SOURCE)
endif()
