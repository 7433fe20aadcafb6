add_layer(scenes USES view)
