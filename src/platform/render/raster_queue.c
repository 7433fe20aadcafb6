#include "raster_queue.h"

#include "platform/host.h"
#include "render/art/svg.h"

enum { QUICK_AREA = 260 * 260 }; /* art of this many pixels takes a millisecond or two */

struct RasterQueue {
    Worker *worker;              /* its lock guards the rest */
    Picture *waiting, *finished; /* newest first */
    Picture *in_progress;        /* the worker's */
    /* SDL shares a format among surfaces, under a spin lock that ThreadSanitizer can't see. Held
     * here, this one is not made on one thread and freed on the other. */
    SDL_PixelFormat *svg_format;
};

/* Unlinks the largest urgent picture, so that both threads end together; failing that, the oldest.
 */
static Picture *take_next(RasterQueue *queue, bool only_urgent)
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
static void rasterise(RasterQueue *queue, Picture *picture)
{
    worker_unlock(queue->worker);
    Problem problem;
    if (!svg_rasterise(picture->document, picture->key.art, &picture->raster, &problem)) {
        problem_within(&problem, picture->name);
        picture->fault = memory_new(sizeof problem);
        *picture->fault = problem;
    }
    free(picture->document);
    picture->document = NULL;
    picture_finish(picture);
    worker_lock(queue->worker);
    picture->next_queued = queue->finished;
    queue->finished = picture;
}

static bool do_next_job(void *owner)
{
    RasterQueue *queue = owner;
    queue->in_progress = take_next(queue, false);
    if (queue->in_progress == NULL) {
        release_sdl_thread_data(queue->worker);
        return false;
    }
    rasterise(queue, queue->in_progress);
    queue->in_progress = NULL;
    return true;
}

RasterQueue *raster_queue_open(WorkerMode mode)
{
    RasterQueue *queue = memory_new(sizeof *queue);
    queue->svg_format = SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32);
    queue->worker = worker_open(mode, do_next_job, queue);
    return queue;
}

void raster_queue_close(RasterQueue *queue)
{
    raster_queue_cancel(queue);
    worker_close(queue->worker);
    SDL_FreeFormat(queue->svg_format);
    free(queue);
}

void raster_queue_add(RasterQueue *queue, Picture *picture, bool urgent)
{
    worker_lock(queue->worker);
    picture->urgent = picture->urgent || urgent;
    if (picture->state == PICTURE_UNMADE) {
        picture->state = PICTURE_QUEUED;
        picture->next_queued = queue->waiting;
        queue->waiting = picture;
        worker_wake(queue->worker);
    }
    worker_unlock(queue->worker);
}

void raster_queue_finish_urgent(RasterQueue *queue)
{
    worker_lock(queue->worker);
    for (Picture *picture; (picture = take_next(queue, true)) != NULL;) {
        rasterise(queue, picture);
    }
    while (queue->in_progress != NULL && queue->in_progress->urgent) {
        worker_wait(queue->worker);
    }
    worker_unlock(queue->worker);
}

void raster_queue_help(RasterQueue *queue, double deadline)
{
    worker_lock(queue->worker);
    for (Picture **link = &queue->waiting; *link != NULL && host_seconds() < deadline;) {
        Picture *picture = *link;
        if (!worker_is_inline(queue->worker) &&
            picture->key.art.x * picture->key.art.y > QUICK_AREA) {
            link = &picture->next_queued;
        } else {
            *link = picture->next_queued;
            rasterise(queue, picture);
            link = &queue->waiting; /* the thread may have changed the list meanwhile */
        }
    }
    worker_unlock(queue->worker);
}

void raster_queue_step(RasterQueue *queue)
{
    if (worker_is_inline(queue->worker)) {
        worker_lock(queue->worker);
        do_next_job(queue);
        worker_unlock(queue->worker);
    }
}

bool raster_queue_is_idle(RasterQueue *queue)
{
    worker_lock(queue->worker);
    bool idle = queue->waiting == NULL && queue->in_progress == NULL;
    worker_unlock(queue->worker);
    return idle;
}

void raster_queue_cancel(RasterQueue *queue)
{
    worker_lock(queue->worker);
    queue->waiting = NULL;
    while (queue->in_progress != NULL) {
        worker_wait(queue->worker);
    }
    queue->finished = NULL;
    worker_unlock(queue->worker);
}

Picture *raster_queue_collect(RasterQueue *queue)
{
    worker_lock(queue->worker);
    Picture *picture = queue->finished;
    if (picture != NULL) {
        queue->finished = picture->next_queued;
    }
    worker_unlock(queue->worker);
    return picture;
}
