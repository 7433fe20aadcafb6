add_layer(platform USES os PkgConfig::SDL m)
