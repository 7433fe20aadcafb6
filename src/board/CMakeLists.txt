add_layer(board SOURCES board.c chains.c gravity.c pantry.c random.c USES base)
