add_layer(scenes USES view SOURCES
  app.c flow.c flow_specials.c flow_story.c game.c game_result.c keeping.c overlays.c stack.c
  briefing.c dialogue.c pause.c play.c play_puzzle.c receipt.c results.c title.c viewer.c
  cold_storage.c specials.c trophies.c
  cutscene.c cutscene_caption.c cutscene_horde.c cutscene_script.c cutscene_shot.c map.c map_page.c
  shop.c shop_card.c shop_facts.c shop_preview.c shop_sheet.c shop_skit.c shop_stall.c
  credits.c manual.c manual_board.c manual_lane.c manual_lists.c menu.c name.c name_text.c
  options.c options_controls.c scores.c)
