add_suite(texts USES scratch text)
