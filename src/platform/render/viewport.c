#include "platform/viewport.h"

#include "window/canvas_state.h"

Vec viewport_to_inside(Viewport viewport, Vec point)
{
    return vec_scale(vec_sub(point, viewport.origin), 1 / viewport.scale);
}

Vec viewport_to_outside(Viewport viewport, Vec point)
{
    return vec_add(viewport.origin, vec_scale(point, viewport.scale));
}

void viewport_push(Canvas *canvas, Viewport viewport)
{
    Placement outside = canvas->placement;
    SDL_Rect reach = canvas->viewport_depth == 0 ? canvas->extent : outside.clip;
    SDL_Rect bounds = rect_overlap(placement_rect(&outside, viewport.clip), reach);
    canvas->outer_placements = memory_make_room(canvas->outer_placements, sizeof outside,
                                                canvas->viewport_depth, &canvas->outer_room);
    canvas->outer_placements[canvas->viewport_depth++] = outside;
    canvas->placement = (Placement){.origin = placement_point(&outside, viewport.origin, (Vec){0}),
                                    .scale = outside.scale * viewport.scale,
                                    .bounds = bounds,
                                    .clip = bounds};
}

void viewport_pop(Canvas *canvas)
{
    if (canvas->viewport_depth == 0) {
        faults_add(&canvas->pictures.faults, "a viewport was popped that was never pushed");
        return;
    }
    canvas->placement = canvas->outer_placements[--canvas->viewport_depth];
}
