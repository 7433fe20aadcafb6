add_suite(texts USES scratch text)
add_suite(language USES scratch text)
