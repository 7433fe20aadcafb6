add_layer(base SOURCES problem.c)
