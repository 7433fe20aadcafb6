/* A Cook-off on the screen: every kitchen, the gate-crashers between them, and how the match
 * stands. It fills the whole window, and only ever reads the match. */
#ifndef VIEW_ARENA_H
#define VIEW_ARENA_H

#include "rules/match.h"
#include "view/hand.h"
#include "view/stage.h"
#include "view/surround.h"

typedef struct Arena Arena;

/* Who plays at this screen. With nobody, all the seats are shown and heard alike. */
typedef struct Locals {
    int seats;                   /* a bit for each */
    DeviceId devices[MAX_SEATS]; /* of those; DEVICE_ID_NONE is whichever was last used */
    bool unaided;                /* they get no hints, whatever the settings say */
} Locals;

/* The match may be part-way through. It and the frontend must outlive the arena. `foot` is the
 * height to leave clear at the bottom of the screen. */
Arena *arena_open(Frontend *frontend, const Match *match, Locals locals, float foot);
void arena_close(Arena *arena);

/* For the scene that shows it. */
Vista arena_vista(void);

/* Gives an event, as it came from the window, to a local seat's hand. While he isn't cooking it can
 * only move. */
void arena_input(Arena *arena, int seat, const InputEvent *event);

/* Ends any drag or held button of some seats: a bit for each. */
void arena_relax(Arena *arena, int seats);

/* These two suit a Spectator, with the arena as its `self`. */
Command arena_command(void *arena, int seat);
void arena_ticked(void *arena, int seat, const EventList *events);

/* Call once a frame. `between` is how far, from 0 to 1, the clock is toward the next tick. */
void arena_update(Arena *arena, float seconds, float between);

/* With `covered` the boards are hidden, so that a pause is no time to study them. */
void arena_draw(Arena *arena, bool covered);

/* As it was last drawn, or will first be. */
const Booth *arena_booth(const Arena *arena, int seat);

/* Draws a number, in place of the countdown, over each board that is played here. */
void arena_draw_count(Arena *arena, float seconds_left, float beat);

/* Says that a seat has dropped out, and for how many seconds more he is waited for. NO_SEAT ends
 * that. */
void arena_await(Arena *arena, int seat, int seconds);

/* Shows why the match goes no further. The words are copied. */
void arena_halt(Arena *arena, const char *words);

/* The greatest of the local kitchens', from 0 to 1. */
float arena_danger(const Arena *arena);

/* Plays what suits the match as it stands. */
void arena_play_music(const Arena *arena);

/* The rules, in three illustrated lines that fill a box about 290 by 90. */
void arena_draw_rules(const Frontend *frontend, Box box);

#endif
