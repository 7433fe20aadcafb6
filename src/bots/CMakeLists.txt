add_layer(bots USES rules)
