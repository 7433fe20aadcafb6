add_layer(base SOURCES flags.c memory.c problem.c words.c)
