/* Bursts are flip books of small pictures that are neither faded nor resampled, so that one on
 * every tile costs little more than the tiles do. */
#include "view/spice_art.h"

#include "base/numbers.h"

#define FLICKER_RATE 5.0f
#define LOOSE_SIZE 0.75f
#define PUFF_SECONDS 0.36f
#define EMBLEM_SECONDS 0.5f
#define SHOT_SPEED 900.0f
#define TRAIL_SECONDS 0.32f
#define TRAIL_WIDTH 22.0f
#define RING_SIZE 2.0f
#define RING_GAP 0.08f
#define SAUSAGE_PITCH 21.0f
#define SAUSAGE_SAG 14.0f
#define STRINGING_SECONDS 0.16f
#define OUTLINE_SECONDS 0.36f
#define OUTLINE_WIDTH 3.0f

enum { FLICKER_FRAMES = 3, PUFF_FRAMES = 4, ANGLE_STEP = 12 };

typedef struct BlastStyle {
    float emblem; /* the size of the spice that swells at its centre */
    int rings;
    int lanes; /* of shots, each way */
    Colour colour;
    const char *shot;
} BlastStyle;

static const BlastStyle STYLES[SPICE_COUNT] = {
    [SPICE_PEPPER] = {1.4f, .rings = 1, .colour = COLOUR_GOLD},
    [SPICE_SKEWER] = {.lanes = 1, .shot = "spices/skewer_shot", .colour = COLOUR_ICE},
    [SPICE_CHILLI] = {2.4f, .rings = 2, .colour = COLOUR_RED},
    [SPICE_KEBAB] = {2, .lanes = 3, .shot = "spices/kebab_shot", .colour = COLOUR_GOLD},
    [SPICE_BARBECUE] = {2.8f, .rings = 2, .colour = COLOUR_GOLD},
};

void spice_draw_under_part(const Frontend *frontend, Spice spice, Vec centre, Look look, float time)
{
    if (spice == SPICE_PEPPER || spice == SPICE_SKEWER) {
        int frame = frontend_is_calm(frontend) ? 0 : (int)(time * FLICKER_RATE) % FLICKER_FRAMES;
        draw_art_centred(frontend->canvas,
                         art_name("spices/%s_tile#back_%d", SPICE_NAMES[spice], frame + 1).text,
                         centre, look);
    }
}

void spice_draw_over_part(Canvas *canvas, Spice spice, Vec centre, Look look)
{
    if (spice_is_combined(spice)) {
        spice_draw_loose(canvas, spice, centre, 1.4f);
    } else if (spice != SPICE_NONE) {
        draw_art_centred(canvas, art_name("spices/%s_tile#front", SPICE_NAMES[spice]).text, centre,
                         look);
    }
}

void spice_draw_loose(Canvas *canvas, Spice spice, Vec centre, float zoom)
{
    Look look = {.size = LOOSE_SIZE, .zoom = zoomed(roundf(zoom * 10) / 10)};
    draw_art_centred(canvas, "spices/halo", centre, look);
    draw_art_centred(canvas, spice_icon(spice).text, centre, look);
}

static ArtName puff_frame(Spice spice, int frame)
{
    return art_name("spices/%s_puff#frame_%d", SPICE_NAMES[spice], frame + 1);
}

static float reached_after(const Blast *blast, int cell)
{
    return blast->spread * (float)cell_distance(cell, blast->burst.cell);
}

/* How long after it goes off there is still something to see. */
static float blast_seconds(const Blast *blast)
{
    float seconds = EMBLEM_SECONDS;
    for (Cells left = blast->burst.cells; left != 0;) {
        seconds = fmaxf(seconds, reached_after(blast, cells_take(&left)) + PUFF_SECONDS);
    }
    return seconds;
}

/* With reduced motion there is only the last frame, which is small and dim. */
static void draw_puffs(const Frontend *frontend, const Blast *blast, float time)
{
    for (Cells left = blast->burst.cells | cells_one(blast->burst.cell); left != 0;) {
        int cell = cells_take(&left);
        float t = (time - reached_after(blast, cell)) / PUFF_SECONDS;
        if (t >= 0 && t < 1) {
            int frame = frontend_is_calm(frontend) ? PUFF_FRAMES - 1 : (int)(t * PUFF_FRAMES);
            draw_art_centred(frontend->canvas, puff_frame(blast->burst.spice, frame).text,
                             box_centre(layout_cell(cell)), (Look){0});
        }
    }
}

/* A bright bar each way from the centre, which thins to nothing. */
static void draw_trails(Canvas *canvas, Vec centre, Colour colour, float time)
{
    float width = TRAIL_WIDTH * (1 - progress(time, 0, TRAIL_SECONDS));
    float length = 2 * SHOT_SPEED * time;
    for (int core = 0; core < 2 && width > 1; core++) {
        float thickness = core ? width / 2 : width;
        draw_fill(canvas, box_around(centre, length, thickness), core ? COLOUR_WHITE : colour);
        draw_fill(canvas, box_around(centre, thickness, length), core ? COLOUR_WHITE : colour);
    }
}

static void draw_shots(Canvas *canvas, const Blast *blast, Vec centre, float time)
{
    const BlastStyle *style = &STYLES[blast->burst.spice];
    int step = blast->diagonals && blast->burst.spice == SPICE_SKEWER ? 45 : 90;
    for (int angle = 0; angle < 360; angle += step) {
        for (int lane = 0; lane < style->lanes; lane++) {
            Vec out = {SHOT_SPEED * time, TILE_PITCH * ((float)lane - ratio(style->lanes - 1, 2))};
            draw_art_centred(canvas, style->shot, vec_add(centre, vec_turned(out, (float)angle)),
                             (Look){.angle = (float)angle});
        }
    }
}

static void draw_rings(Canvas *canvas, const BlastStyle *style, Vec centre, float time)
{
    for (int ring = 0; ring < style->rings; ring++) {
        float t = (time - RING_GAP * (float)ring) / TRAIL_SECONDS;
        if (t > 0 && t < 1) {
            float zoom = roundf(5 * mix(0.4f, 0.7f + 0.6f * (float)style->rings, ease_out(t))) / 5;
            draw_art_centred(canvas, "effects/ring", centre,
                             (Look){.size = RING_SIZE,
                                    .zoom = zoomed(zoom),
                                    .tint = style->colour,
                                    .fade = ease_in(t)});
        }
    }
}

static void draw_emblem(Canvas *canvas, Spice spice, Vec centre, float time)
{
    float t = time / EMBLEM_SECONDS;
    float zoom = mix(0.4f, 1, ease_pop(t * 3)) * (1 - ease_in(progress(t, 0.7f, 1)));
    if (STYLES[spice].emblem > 0 && t < 1) {
        draw_art_centred(
            canvas, spice_icon(spice).text, centre,
            (Look){.size = STYLES[spice].emblem, .zoom = zoomed(roundf(zoom * 8) / 8)});
    }
}

void blast_draw(const Frontend *frontend, const Blast *blast, float time)
{
    Canvas *canvas = frontend->canvas;
    const BlastStyle *style = &STYLES[blast->burst.spice];
    Vec centre = box_centre(layout_cell(blast->burst.cell));
    bool lively = !frontend_is_calm(frontend);
    if (time < 0 || time >= blast_seconds(blast)) {
        return;
    }
    if (lively && style->lanes > 0) {
        draw_trails(canvas, centre, style->colour, time);
    }
    draw_puffs(frontend, blast, time);
    if (lively) {
        draw_rings(canvas, style, centre, time);
        draw_shots(canvas, blast, centre, time);
    }
    draw_emblem(canvas, blast->burst.spice, centre, time);
}

static void draw_outline(Canvas *canvas, Cells cells, float width, Colour colour)
{
    static const Step sides[] = {{.across = 1}, {.across = -1}, {.down = 1}, {.down = -1}};
    for (Cells left = cells; left != 0;) {
        Vec centre = box_centre(layout_cell(cells_take(&left)));
        for (int i = 0; i < COUNT_OF(sides); i++) {
            Vec out = vec_scale((Vec){(float)sides[i].across, (float)sides[i].down}, TILE_PITCH);
            int next = layout_cell_at(vec_add(centre, out));
            if (next == NO_CELL || !cells_has(cells, next)) {
                draw_fill(canvas,
                          box_around(vec_add(centre, vec_scale(out, 0.5f)), fabsf(out.y) + width,
                                     fabsf(out.x) + width),
                          colour);
            }
        }
    }
}

static Vec along_string(Vec from, Vec to, float t, float sag)
{
    return vec_add(vec_mix(from, to, t), (Vec){0, sag * ease_hump(t)});
}

/* They are paid out from both ends, meet, twang, and are eaten from the middle. */
static void draw_sausages(const Frontend *frontend, Vec from, Vec to, float time)
{
    int count = max_int((int)lroundf(vec_length(vec_sub(to, from)) / SAUSAGE_PITCH), 2);
    float twang = frontend_is_calm(frontend) ? 0 : wave(time * 3.5f) * (1 - time / LINK_SECONDS);
    for (int i = 0; i < count; i++) {
        Vec head = along_string(from, to, ratio(i, count), SAUSAGE_SAG * twang);
        Vec tail = along_string(from, to, ratio(i + 1, count), SAUSAGE_SAG * twang);
        float inward = STRINGING_SECONDS * ratio(2 * min_int(i, count - 1 - i), count);
        float degrees = atan2f(tail.y - head.y, tail.x - head.x) * 360 / TAU;
        degrees -= 180 * roundf(degrees / 180); /* so that it is lit from above */
        if (time >= inward && time < LINK_SECONDS - inward) {
            draw_art_centred(frontend->canvas, "effects/sausage", vec_mix(head, tail, 0.5f),
                             (Look){.angle = ANGLE_STEP * roundf(degrees / ANGLE_STEP)});
        }
    }
}

void link_draw(const Frontend *frontend, Cells first, Cells second, float time)
{
    const Cells chains[] = {first, second};
    if (time < 0 || time >= LINK_SECONDS) {
        return;
    }
    for (int i = 0; i < COUNT_OF(chains) && time < OUTLINE_SECONDS; i++) {
        draw_outline(frontend->canvas, chains[i], 2 * OUTLINE_WIDTH, COLOUR_INK);
        draw_outline(frontend->canvas, chains[i], OUTLINE_WIDTH, COLOUR_GOLD);
    }
    draw_sausages(frontend, layout_middle(first), layout_middle(second), time);
}

void spice_art_preload(const Frontend *frontend, Spice spice)
{
    Canvas *canvas = frontend->canvas;
    const BlastStyle *style = &STYLES[spice];
    const Look looks[] = {{.size = 0}, {.zoom = {0.5f, 0.5f}}};
    Vec at = box_centre(BOARD_BOX);
    for (int frame = 0; frame < PUFF_FRAMES; frame++) {
        draw_art(canvas, puff_frame(spice, frame).text, at);
    }
    for (int i = 0; i < COUNT_OF(looks) && spice != SPICE_NONE; i++) {
        for (int frame = 0; frame < FLICKER_FRAMES; frame++) {
            spice_draw_under_part(frontend, spice, at, looks[i],
                                  ((float)frame + 0.5f) / FLICKER_RATE);
        }
        spice_draw_over_part(canvas, spice, at, looks[i]);
        spice_draw_loose(canvas, spice, at, i == 0 ? 1 : 0.5f);
        draw_emblem(canvas, spice, at, i == 0 ? EMBLEM_SECONDS / 2 : 0);
        draw_art_centred(canvas, "effects/sausage", at, looks[i]);
    }
    draw_rings(canvas, style, at, RING_GAP / 2);
    draw_shots(canvas, &(Blast){.burst.spice = spice}, at, 0);
}
