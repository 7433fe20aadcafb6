add_layer(platform
  SOURCES faults.c host.c support.c
          # Pictures
          cache.c filter.c fonts.c gallery.c pose.c raster.c rigs.c svg.c text.c workshop.c
          # Frames
          canvas.c damage.c draw.c paint.c window.c
          # Input
          bindings.c events.c input.c pads.c
          # Sound
          audio.c mix.c sounds.c
  USES base PkgConfig::SDL m)
