add_layer(view USES bots store platform m SOURCES
  acting.c cast.c hand.c hand_keys.c layout.c particles.c puppet.c rope.c scenery.c sound.c stage.c
  ui.c widgets.c
  kitchen/actors.c kitchen/board_marks.c kitchen/bubbles.c kitchen/chef.c kitchen/coach.c
  kitchen/ending.c kitchen/flies.c kitchen/hud.c kitchen/kitchen_view.c kitchen/messages.c kitchen/missiles.c
  kitchen/radar.c kitchen/react_board.c kitchen/react_lane.c kitchen/rehearsal.c kitchen/tiles.c)
