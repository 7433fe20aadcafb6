add_layer(text USES store)
