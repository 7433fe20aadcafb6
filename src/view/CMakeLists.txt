add_layer(view USES bots text platform m)
