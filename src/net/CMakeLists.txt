if(EMSCRIPTEN)
  add_layer(net FOLDERS absent USES play) # a browser has no UDP
else()
  pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
  add_layer(net FOLDERS protocol sockets USES play PkgConfig::ENET)
endif()
