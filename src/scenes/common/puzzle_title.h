/* The title of one of Cold Storage's puzzles. */
#ifndef SCENES_PUZZLE_TITLE_H
#define SCENES_PUZZLE_TITLE_H

#include "store/puzzle_file.h"
#include "view/frontend.h"

/* Such as "3. Top Heavy": the text puzzles.ID_title, or the file's own title while there is none.
 */
static inline Phrase say_puzzle_title(const Frontend *frontend, const PuzzleSheet *sheet,
                                      int number)
{
    ArtName key = art_name("puzzles.%s_title", sheet->id);
    const char *title =
        text_exists(frontend->texts, key.text) ? say(frontend, key.text) : sheet->title;
    return phrase_fill(say(frontend, "specials.numbered"), phrase_digits(number).text, title);
}

#endif
