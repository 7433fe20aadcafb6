add_suite(worker USES os)
if(NOT WIN32)
  add_suite(locale USES os)
endif()
