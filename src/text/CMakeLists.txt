add_layer(text USES store PkgConfig::UTF8PROC)
