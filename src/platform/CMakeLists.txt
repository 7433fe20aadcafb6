add_layer(platform USES os PkgConfig::SDL PkgConfig::VORBIS PkgConfig::EXPAT m)
