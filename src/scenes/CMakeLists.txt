add_layer(scenes USES net view)
