add_layer(base SOURCES memory.c problem.c)
