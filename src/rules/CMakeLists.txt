add_layer(rules USES board)
