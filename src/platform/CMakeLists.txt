add_layer(platform USES os PkgConfig::SDL PkgConfig::EXPAT m)
