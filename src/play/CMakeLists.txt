add_layer(play USES bots store)
