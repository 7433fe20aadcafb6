/* Where a puzzle is chosen: Cold Storage's rooms, a shelf of boards, and the chosen one's card. */
#include "common/menu.h"
#include "common/puzzle_title.h"
#include "play/puzzles.h"
#include "scenes/specials.h"
#include "view/layout.h"
#include "view/tile_art.h"

#define FIRST_DOOR ((Box){5, 54, 74.5f, 44})
#define DOOR_PITCH 78.5f
#define SIGN ((Box){5, 103, 310, 57})
#define FIRST_TRAY ((Box){5, 165, 58.8f, 78})
#define TRAY_PITCH ((Vec){62.8f, 82})
#define TRAY_FOOT 21.0f
#define LARGEST_TILE 13.0f
#define WHOLE_BOARD ((Box){0, 0, BOARD_SIZE, BOARD_SIZE})
#define CARD ((Box){3, 329, 314, 128})
#define PREVIEW ((Box){18, 344, 98, 98})
#define TITLE ((Box){125, 344, 176, 22})
#define FACTS ((Box){125, 367, 176, 16})
#define PLAY_BUTTON ((Box){123, 404, 180, 40})
#define DROP_LINE ((Box){4, 459, 312, 18})
#define COLOUR_CHILL 0x172a45ffU
#define COLOUR_FROST 0xa8e6ff90U

/* The trays' ids are their puzzles' numbers. */
enum { TRAYS_ACROSS = 5, PLAY = MAX_PUZZLES + 1, BACK, FIRST_ROOM };

typedef struct ColdStorage {
    Scene scene;
    const PuzzleBook *book;
    const Profile *profile;
    int chosen; /* a puzzle's number */
} ColdStorage;

static PuzzleTally tally_of(const ColdStorage *self, int first, int last)
{
    return puzzles_tally(self->book, &self->profile->records, first, last);
}

/* Counted from 0. */
static int room_of(int number)
{
    return (number - 1) / PUZZLES_PER_ROOM;
}

static int first_in(int room)
{
    return room * PUZZLES_PER_ROOM + 1;
}

static int last_in(const ColdStorage *self, int room)
{
    return min_int(first_in(room + 1) - 1, self->book->count);
}

static int room_count(const ColdStorage *self)
{
    return room_of(self->book->count) + 1;
}

/* The rows and columns that hold tiles, as a box counted in cells. */
static Box extent_of(const Board *board)
{
    Vec low = {BOARD_SIZE, BOARD_SIZE};
    Vec high = {0, 0};
    for (Cells left = board_filled(board); left != 0;) {
        int cell = cells_take(&left);
        Vec at = {(float)cell_column(cell), (float)cell_row(cell)};
        low = (Vec){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (Vec){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    return (Box){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* Draws the cells of an extent as large as they fit in the middle of a square box. */
static void draw_board(Canvas *canvas, const Board *board, Box extent, Box box)
{
    float side = fminf(floorf(box.w / fmaxf(extent.w, extent.h)), LARGEST_TILE);
    Vec origin = vec_sub(box_centre(box), vec_scale(box_centre(extent), side));
    for (Cells left = board_filled(board); left != 0;) {
        int cell = cells_take(&left);
        Box tile = {origin.x + side * (float)cell_column(cell),
                    origin.y + side * (float)cell_row(cell), side, side};
        draw_art_as(canvas, tile_art(board_at(board, cell)).text, box_corner(tile),
                    (Look){.size = side / TILE_SIZE});
        if (cells_has(board->frozen, cell)) {
            draw_fill(canvas, tile, COLOUR_FROST);
        }
    }
}

static void draw_door(ColdStorage *self, int room)
{
    Scene *scene = &self->scene;
    Canvas *canvas = scene->canvas;
    Box box = box_moved(FIRST_DOOR, DOOR_PITCH * (float)room, 0);
    PuzzleTally tally = tally_of(self, first_in(room), last_in(self, room));
    ControlState state =
        ui_control(&scene->ui, (Control){.id = FIRST_ROOM + room, .box = box, .sound = SOUND_PAGE});
    menu_draw_plate(canvas, box, room == room_of(self->chosen) ? "marked" : "card");
    if (state.lit) {
        widget_highlight(canvas, box_inset(box, -1, -1));
    }
    draw_art_centred(canvas, art_name("icons/room_%d", room + 1).text,
                     (Vec){box.x + 21, box_centre(box).y}, (Look){.size = 0.8f});
    draw_art_centred(canvas, "ui/check", (Vec){box.x + 47, box.y + 14}, (Look){.size = 0.7f});
    draw_art_centred(canvas, "ui/score_star", (Vec){box.x + 47, box.y + 30}, (Look){.size = 0.7f});
    draw_text(canvas, phrase_digits(tally.solved).text, (Box){box.x + 54, box.y + 6, 17, 16},
              text_plain(13, COLOUR_CREAM));
    draw_text(canvas, phrase_digits(tally.stars).text, (Box){box.x + 54, box.y + 22, 17, 16},
              text_plain(13, COLOUR_GOLD));
}

static void draw_tray(ColdStorage *self, int number)
{
    Scene *scene = &self->scene;
    Canvas *canvas = scene->canvas;
    const Board *board = &self->book->sheets[number - 1].puzzle.board;
    int place = number - first_in(room_of(number));
    int row = place / TRAYS_ACROSS;
    Box box = box_moved(FIRST_TRAY, TRAY_PITCH.x * (float)(place % TRAYS_ACROSS),
                        TRAY_PITCH.y * (float)row);
    ControlState state = ui_control(&scene->ui, (Control){.id = number, .box = box});
    PuzzleTally tally = tally_of(self, number, number);
    box.y += state.pressed ? 1 : 0;
    Box well = {box.x + 2.5f, box.y + 2.5f, box.w - 5, box.w - 5};
    Box foot = {box.x + 6, box.y + box.h - TRAY_FOOT - 2, box.w - 12, TRAY_FOOT};
    menu_draw_plate(canvas, box, number == self->chosen ? "key_lit" : "key");
    menu_draw_plate(canvas, well, "card");
    draw_board(canvas, board, extent_of(board), box_inset(well, 2, 2));
    draw_text(canvas, phrase_digits(number).text, foot,
              text_aligned(text_plain(14, COLOUR_INK), ALIGN_LEFT));
    Vec mark = {foot.x + foot.w - 6, box_centre(foot).y};
    if (tally.stars > 0) {
        draw_art_centred(canvas, "ui/star_full", mark, (Look){.size = 0.36f});
        mark.x -= 15;
    }
    if (tally.solved > 0) {
        draw_art_centred(canvas, "ui/check", mark, (Look){.size = 0.8f});
    }
    if (state.lit) {
        widget_highlight(canvas, box_inset(box, -2.5f, -2.5f));
    }
}

static void draw_card(ColdStorage *self)
{
    Scene *scene = &self->scene;
    const Frontend *frontend = scene->frontend;
    Canvas *canvas = scene->canvas;
    const PuzzleSheet *sheet = &self->book->sheets[self->chosen - 1];
    int best = records_puzzle_moves(&self->profile->records, sheet->id);
    const char *verdict = records_puzzle_is_hinted(&self->profile->records, sheet->id)
                              ? "specials.hinted"
                          : best <= sheet->puzzle.par ? "specials.at_par"
                                                      : "specials.over_par";
    Phrase title = say_puzzle_title(frontend, sheet, self->chosen);
    widget_panel(canvas, CARD);
    menu_draw_plate(canvas, PREVIEW, "card");
    draw_board(canvas, &sheet->puzzle.board, WHOLE_BOARD, PREVIEW);
    draw_text(canvas, title.text, TITLE, text_aligned(text_outlined(18, COLOUR_WHITE), ALIGN_LEFT));
    draw_text(canvas, say_number(frontend, "specials.par", sheet->puzzle.par).text, FACTS,
              text_aligned(text_plain(13, COLOUR_ICE), ALIGN_LEFT));
    draw_text(canvas, say_number(frontend, best > 0 ? verdict : "specials.unsolved", best).text,
              box_moved(FACTS, 0, FACTS.h + 1),
              text_aligned(text_plain(13, best > 0 ? COLOUR_GOLD : COLOUR_LILAC), ALIGN_LEFT));
    widget_button(&scene->ui, PLAY, PLAY_BUTTON,
                  say(frontend, self->chosen == puzzles_unfinished(self->book, self->profile)
                                    ? "flow.continue"
                                    : "specials.play"),
                  BUTTON_PRIMARY);
}

static void draw(Scene *scene)
{
    ColdStorage *self = (ColdStorage *)scene;
    const Frontend *frontend = scene->frontend;
    Canvas *canvas = scene->canvas;
    int room = room_of(self->chosen);
    draw_fill(canvas, SCREEN_BOX, COLOUR_CHILL);
    draw_art(canvas, "lanes/cold", (Vec){0, 0});
    menu_draw_header(scene, BACK, say(frontend, "specials.cold"));
    for (int door = 0; door < room_count(self); door++) {
        draw_door(self, door);
    }
    menu_draw_plate(canvas, SIGN, "card");
    menu_draw_caption(canvas, box_inset(SIGN, 9, 0),
                      text_of(frontend->texts, "specials.room_%d", room + 1),
                      text_of(frontend->texts, "specials.room_%d_note", room + 1));
    for (int number = first_in(room); number <= last_in(self, room); number++) {
        draw_tray(self, number);
    }
    draw_card(self);
    draw_text(canvas, say(frontend, "specials.drop"), DROP_LINE, text_plain(12, COLOUR_STEEL));
}

/* Keys choose as they go; a pointer has to click, so that it can cross the shelf. */
static void update(Scene *scene, float seconds)
{
    (void)seconds;
    if (frontend_uses_keys(scene->frontend) && scene->ui.focus < PLAY) {
        ((ColdStorage *)scene)->chosen = scene->ui.focus;
    }
}

/* At its first puzzle that is still to be solved, or else its first. */
static void enter_room(ColdStorage *self, int room)
{
    self->chosen = puzzles_first_unsolved(self->book, &self->profile->records, first_in(room),
                                          last_in(self, room));
    self->scene.ui.focus = self->scene.ui.focus >= FIRST_ROOM ? FIRST_ROOM + room : self->chosen;
}

static void choose(Scene *scene, Choice choice)
{
    ColdStorage *self = (ColdStorage *)scene;
    int rooms = room_count(self);
    if (choice.type == CHOICE_PAGE) {
        sound_play(&scene->frontend->speaker, SOUND_PAGE);
        enter_room(self, (room_of(self->chosen) + choice.value + rooms) % rooms);
    } else if (choice.type == CHOICE_BACK || choice.id == BACK) {
        scene_done(scene);
    } else if (choice.id >= FIRST_ROOM) {
        enter_room(self, choice.id - FIRST_ROOM);
    } else if (choice.id == PLAY || choice.id == self->chosen) {
        scene_report(scene, COLD_STORAGE_PUZZLE, self->chosen);
    } else {
        self->chosen = choice.id;
    }
}

Scene *cold_storage_scene(Frontend *frontend, const PuzzleBook *book, const Profile *profile,
                          int last)
{
    static const SceneType type = {
        .name = "cold_storage", .music = "menu", .update = update, .draw = draw, .choose = choose};
    ColdStorage *self = scene_new(frontend, &type, sizeof *self);
    self->scene.toast_top = TOAST_AT_FOOT;
    self->scene.vista.venue = VENUE_COLD_STORAGE;
    self->book = book;
    self->profile = profile;
    self->chosen = last > 0 ? last : puzzles_unfinished(book, profile);
    if (self->chosen == 0) {
        self->chosen = puzzles_first_unsolved(book, &profile->records, 1, book->count);
    }
    self->scene.ui.focus = self->chosen;
    return &self->scene;
}
