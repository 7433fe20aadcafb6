add_layer(app USES scenes)
