/* The coach: hints, the first lessons, and the topics that follow them. */
#ifndef VIEW_KITCHEN_COACH_H
#define VIEW_KITCHEN_COACH_H

#include "bots/hint.h"
#include "view/kitchen_view.h"

typedef enum Lesson { LESSON_SWAP, LESSON_SHAPES, LESSON_SHOOT, LESSON_OVER } Lesson;

/* What is taught after the first lessons, most pressing first. */
typedef enum Topic {
    TOPIC_NONE,
    TOPIC_HOT,
    TOPIC_USE_SKEWER,
    TOPIC_COMBINE,
    TOPIC_USE_PEPPER,
    TOPIC_SKEWER,
    TOPIC_DOUBLE,
} Topic;

enum { TOPIC_COUNT = TOPIC_DOUBLE + 1 };

typedef struct Coach {
    Lesson lesson;
    Hint hint;       /* zeroed when there is none on show */
    bool asked;      /* for the hint, so it stays until it is followed */
    bool suggesting; /* a tilt or a freeze */
    PuzzleMove suggestion;
    float progress_at, lesson_at;
    int vain_swaps; /* since a dish was last served */
    bool new_player;
    const Career *career; /* or NULL */
    Topic topic;
    Hint move;   /* that shows the topic */
    bool looked; /* for a topic, since anything last happened */
    int passed_over[TOPIC_COUNT];
    bool told_of_heat;
    float heat_at;
} Coach;

/* coach.c: hints, and the first lessons. */
void coach_tick(KitchenView *view, const EventList *events);
Phrase coach_words(const KitchenView *view);
void coach_draw(KitchenView *view);

/* The tiles that the first lesson is about, so that the rest can be dimmed. */
Cells coach_spotlight(const KitchenView *view);

/* coach_topics.c */
void topics_tick(KitchenView *view, const EventList *events);
const char *topics_words(const KitchenView *view);

#endif
