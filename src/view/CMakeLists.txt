add_layer(view USES bots store platform m)
