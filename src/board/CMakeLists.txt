add_layer(board USES base)
