add_layer(net FOLDERS absent USES play)
