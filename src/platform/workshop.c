#include "workshop.h"

#include "platform/host.h"
#include "svg.h"

enum { QUICK_AREA = 260 * 260 }; /* art of this many pixels takes a millisecond or two */

struct Workshop {
    const char *assets;
    SDL_Thread *thread; /* without one, urgent orders are still done by workshop_finish */
    SDL_mutex *lock;
    SDL_cond *changed;
    Picture *waiting, *finished;
    Picture *in_hand; /* the thread's */
    bool closing;
};

/* Unlinks the largest urgent order, so that both threads end together; failing that, the oldest. */
static Picture *take_order(Workshop *workshop, bool only_urgent)
{
    Picture **best = NULL;
    int best_size = 0;
    for (Picture **link = &workshop->waiting; *link != NULL; link = &(*link)->next_order) {
        int size = (*link)->urgent ? (*link)->recipe.art.x * (*link)->recipe.art.y + 1 : 0;
        if (size >= best_size && (size > 0 || !only_urgent)) {
            best = link;
            best_size = size;
        }
    }
    if (best == NULL) {
        return NULL;
    }
    Picture *picture = *best;
    *best = picture->next_order;
    return picture;
}

/* Called with the lock held, which it lets go of meanwhile. */
static void fill_order(Workshop *workshop, Picture *picture)
{
    SDL_UnlockMutex(workshop->lock);
    Problem problem;
    if (!svg_rasterise(workshop->assets, picture->name, picture->recipe.art, &picture->raster,
                       &problem)) {
        picture->fault = must(SDL_strdup(problem.text));
    }
    picture->solid = raster_solid_part(&picture->raster);
    SDL_LockMutex(workshop->lock);
    picture->next_order = workshop->finished;
    workshop->finished = picture;
}

static int work(void *data)
{
    Workshop *workshop = data;
    SDL_LockMutex(workshop->lock);
    while (!workshop->closing) {
        workshop->in_hand = take_order(workshop, false);
        if (workshop->in_hand == NULL) {
            SDL_CondWait(workshop->changed, workshop->lock);
            continue;
        }
        fill_order(workshop, workshop->in_hand);
        workshop->in_hand = NULL;
        SDL_CondBroadcast(workshop->changed);
    }
    SDL_UnlockMutex(workshop->lock);
    return 0;
}

Workshop *workshop_open(const char *assets)
{
    Workshop *workshop = must(SDL_calloc(1, sizeof *workshop));
    workshop->assets = assets;
    workshop->lock = must(SDL_CreateMutex());
    workshop->changed = must(SDL_CreateCond());
    workshop->thread = SDL_CreateThread(work, "art", workshop);
    return workshop;
}

void workshop_close(Workshop *workshop)
{
    SDL_LockMutex(workshop->lock);
    workshop->closing = true;
    SDL_CondBroadcast(workshop->changed);
    SDL_UnlockMutex(workshop->lock);
    SDL_WaitThread(workshop->thread, NULL);
    SDL_DestroyCond(workshop->changed);
    SDL_DestroyMutex(workshop->lock);
    SDL_free(workshop);
}

void workshop_order(Workshop *workshop, Picture *picture, bool urgent)
{
    SDL_LockMutex(workshop->lock);
    picture->urgent = picture->urgent || urgent;
    if (picture->state == PICTURE_UNMADE) {
        picture->state = PICTURE_ORDERED;
        picture->next_order = workshop->waiting;
        workshop->waiting = picture;
        SDL_CondBroadcast(workshop->changed);
    }
    SDL_UnlockMutex(workshop->lock);
}

void workshop_finish(Workshop *workshop)
{
    SDL_LockMutex(workshop->lock);
    for (Picture *picture; (picture = take_order(workshop, true)) != NULL;) {
        fill_order(workshop, picture);
    }
    while (workshop->in_hand != NULL && workshop->in_hand->urgent) {
        SDL_CondWait(workshop->changed, workshop->lock);
    }
    SDL_UnlockMutex(workshop->lock);
}

void workshop_help(Workshop *workshop, double deadline)
{
    SDL_LockMutex(workshop->lock);
    for (Picture **link = &workshop->waiting; *link != NULL && host_seconds() < deadline;) {
        Picture *picture = *link;
        if (workshop->thread != NULL &&
            picture->recipe.art.x * picture->recipe.art.y > QUICK_AREA) {
            link = &picture->next_order;
        } else {
            *link = picture->next_order;
            fill_order(workshop, picture);
            link = &workshop->waiting; /* the thread may have changed the list meanwhile */
        }
    }
    SDL_UnlockMutex(workshop->lock);
}

void workshop_cancel(Workshop *workshop)
{
    SDL_LockMutex(workshop->lock);
    workshop->waiting = NULL;
    while (workshop->in_hand != NULL) {
        SDL_CondWait(workshop->changed, workshop->lock);
    }
    workshop->finished = NULL;
    SDL_UnlockMutex(workshop->lock);
}

Picture *workshop_collect(Workshop *workshop)
{
    SDL_LockMutex(workshop->lock);
    Picture *picture = workshop->finished;
    if (picture != NULL) {
        workshop->finished = picture->next_order;
    }
    SDL_UnlockMutex(workshop->lock);
    return picture;
}
