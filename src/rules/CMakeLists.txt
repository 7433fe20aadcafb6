add_layer(rules USES board SOURCES
  boosts.c career.c cold_storage.c daily.c truck.c door.c falling.c gear.c hash.c kitchen.c lane.c meddling.c puzzle.c recording.c records.c rulebook.c
  serving.c setup.c shop.c story.c tricks.c weapon.c worktop.c)
