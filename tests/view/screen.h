/* A kitchen, its view and a hand, on SDL's dummy drivers and with no scene around them. */
#ifndef TESTS_VIEW_SCREEN_H
#define TESTS_VIEW_SCREEN_H

#include "support/looking.h"
#include "support/testing.h"

#include "rules/rulebook.h"
#include "store/puzzle_file.h"
#include "view/kitchen_view.h"

typedef struct Screen {
    Rulebook rulebook;
    PuzzleBook puzzles;
    Texts *texts;
    Settings settings;
    Frontend frontend;
    Kitchen kitchen;
    Hand hand;
    KitchenView *view;
} Screen;

Screen *screen_open(void);

/* Fails if anything could not be drawn properly. */
void screen_close(Screen *screen);

/* Each of these replaces any game that is on the screen. */
void screen_begin(Screen *screen, Setup setup);
void screen_begin_arcade(Screen *screen);
void screen_begin_night(Screen *screen, int number);
void screen_begin_puzzle(Screen *screen, int number);

/* Opens a new view of the kitchen as it stands, as when a game is resumed. */
void screen_resume(Screen *screen);

void screen_tick(Screen *screen, Command command);

/* Draws a frame, and returns whether it has that art or those words. */
bool screen_shows(Screen *screen, const char *art_or_words);

/* With ZC_SHOTS set, leaves a picture of the last frame in that folder. */
void screen_save_picture(Screen *screen, const char *name, int number);

/* Likewise, of a new frame of the game. */
void screen_photograph(Screen *screen, const char *name, int number);

#endif
