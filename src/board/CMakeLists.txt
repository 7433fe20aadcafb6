add_layer(board SOURCES board.c board_text.c chains.c gravity.c pantry.c random.c USES base)
