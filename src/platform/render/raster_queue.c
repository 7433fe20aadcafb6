#include "raster_queue.h"

#include "platform/host.h"
#include "render/art/svg.h"

enum { QUICK_AREA = 260 * 260 }; /* art of this many pixels takes a millisecond or two */

struct RasterQueue {
    const char *assets;
    SDL_Thread
        *thread; /* without one, urgent orders are still done by raster_queue_finish_urgent */
    SDL_mutex *lock;
    SDL_cond *changed;
    Picture *waiting, *finished;
    Picture *in_hand; /* the thread's */
    bool closing;
};

/* Unlinks the largest urgent order, so that both threads end together; failing that, the oldest. */
static Picture *take_order(RasterQueue *queue, bool only_urgent)
{
    Picture **best = NULL;
    int best_size = 0;
    for (Picture **link = &queue->waiting; *link != NULL; link = &(*link)->next_queued) {
        int size = (*link)->urgent ? (*link)->key.art.x * (*link)->key.art.y + 1 : 0;
        if (size >= best_size && (size > 0 || !only_urgent)) {
            best = link;
            best_size = size;
        }
    }
    if (best == NULL) {
        return NULL;
    }
    Picture *picture = *best;
    *best = picture->next_queued;
    return picture;
}

/* Called with the lock held, which it lets go of meanwhile. */
static void fill_order(RasterQueue *queue, Picture *picture)
{
    SDL_UnlockMutex(queue->lock);
    Problem problem;
    if (!svg_rasterise(queue->assets, picture->name, picture->key.art, &picture->raster,
                       &problem)) {
        picture->fault = must(SDL_strdup(problem.text));
    }
    picture->solid = raster_solid_part(&picture->raster);
    SDL_LockMutex(queue->lock);
    picture->next_queued = queue->finished;
    queue->finished = picture;
}

static int work(void *data)
{
    RasterQueue *queue = data;
    SDL_LockMutex(queue->lock);
    while (!queue->closing) {
        queue->in_hand = take_order(queue, false);
        if (queue->in_hand == NULL) {
            SDL_CondWait(queue->changed, queue->lock);
            continue;
        }
        fill_order(queue, queue->in_hand);
        queue->in_hand = NULL;
        SDL_CondBroadcast(queue->changed);
    }
    SDL_UnlockMutex(queue->lock);
    return 0;
}

RasterQueue *raster_queue_open(const char *assets)
{
    RasterQueue *queue = must(SDL_calloc(1, sizeof *queue));
    queue->assets = assets;
    queue->lock = must(SDL_CreateMutex());
    queue->changed = must(SDL_CreateCond());
    queue->thread = SDL_CreateThread(work, "art", queue);
    return queue;
}

void raster_queue_close(RasterQueue *queue)
{
    SDL_LockMutex(queue->lock);
    queue->closing = true;
    SDL_CondBroadcast(queue->changed);
    SDL_UnlockMutex(queue->lock);
    SDL_WaitThread(queue->thread, NULL);
    SDL_DestroyCond(queue->changed);
    SDL_DestroyMutex(queue->lock);
    SDL_free(queue);
}

void raster_queue_add(RasterQueue *queue, Picture *picture, bool urgent)
{
    SDL_LockMutex(queue->lock);
    picture->urgent = picture->urgent || urgent;
    if (picture->state == PICTURE_UNMADE) {
        picture->state = PICTURE_QUEUED;
        picture->next_queued = queue->waiting;
        queue->waiting = picture;
        SDL_CondBroadcast(queue->changed);
    }
    SDL_UnlockMutex(queue->lock);
}

void raster_queue_finish_urgent(RasterQueue *queue)
{
    SDL_LockMutex(queue->lock);
    for (Picture *picture; (picture = take_order(queue, true)) != NULL;) {
        fill_order(queue, picture);
    }
    while (queue->in_hand != NULL && queue->in_hand->urgent) {
        SDL_CondWait(queue->changed, queue->lock);
    }
    SDL_UnlockMutex(queue->lock);
}

void raster_queue_help(RasterQueue *queue, double deadline)
{
    SDL_LockMutex(queue->lock);
    for (Picture **link = &queue->waiting; *link != NULL && host_seconds() < deadline;) {
        Picture *picture = *link;
        if (queue->thread != NULL && picture->key.art.x * picture->key.art.y > QUICK_AREA) {
            link = &picture->next_queued;
        } else {
            *link = picture->next_queued;
            fill_order(queue, picture);
            link = &queue->waiting; /* the thread may have changed the list meanwhile */
        }
    }
    SDL_UnlockMutex(queue->lock);
}

void raster_queue_cancel(RasterQueue *queue)
{
    SDL_LockMutex(queue->lock);
    queue->waiting = NULL;
    while (queue->in_hand != NULL) {
        SDL_CondWait(queue->changed, queue->lock);
    }
    queue->finished = NULL;
    SDL_UnlockMutex(queue->lock);
}

Picture *raster_queue_collect(RasterQueue *queue)
{
    SDL_LockMutex(queue->lock);
    Picture *picture = queue->finished;
    if (picture != NULL) {
        queue->finished = picture->next_queued;
    }
    SDL_UnlockMutex(queue->lock);
    return picture;
}
