add_layer(scenes USES play view)
