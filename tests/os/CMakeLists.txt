add_suite(worker USES os)
add_suite(files USES scratch)
if(WIN32)
  add_suite(windows USES scratch)
else()
  add_suite(locale USES os) # SDL changes the locale only under X11
endif()
