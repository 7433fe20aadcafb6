add_layer(rules USES board SOURCES
  boosts.c door.c falling.c gear.c hash.c kitchen.c lane.c meddling.c puzzle.c recording.c rulebook.c
  serving.c setup.c shop.c story.c tricks.c weapon.c worktop.c)
