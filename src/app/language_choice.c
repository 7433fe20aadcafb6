#include "language_choice.h"

#include "app_state.h"

#include <stdio.h>

void language_choice_follow(App *app)
{
    Problem problem;
    if (!preferences_follow_language(&app->preferences, &problem)) {
        overlays_toast(&app->overlays, say(&app->frontend, "options.language_failed"));
        fprintf(stderr, "zombie-chef: %s\n", problem.text);
    }
}

bool language_choice_tend(App *app)
{
    if (!app->preferences.language_is_coming) {
        return false;
    }
    language_choice_follow(app);
    return !app->preferences.language_is_coming;
}
