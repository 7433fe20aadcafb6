add_suite(worker USES os)
