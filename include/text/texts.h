/* Everything that the game says, in one language. The key "pause.resume" is the member "resume" of
 * the file assets/text/CODE/pause.json; assets/text/index.json lists the files. Whatever a language
 * lacks or leaves empty is said in English. */
#ifndef TEXT_TEXTS_H
#define TEXT_TEXTS_H

#include "text/language.h"

typedef struct Texts Texts;

/* They begin in English. */
Texts *texts_load(const char *assets, Problem *problem);
void texts_free(Texts *texts);

/* Changes the language, or after a problem leaves it as it was. A text that was given out before is
 * no longer valid, so whatever outlasts a frame keeps a key and not a text. */
bool texts_switch(Texts *texts, const char *code, Problem *problem);

const Language *texts_language(const Texts *texts);
const Languages *texts_languages(const Texts *texts);

/* Has the members of one file, whose names are whole keys, take the place of those keys' texts in
 * every language. `file` is borrowed, and may be NULL. */
void texts_prefer(Texts *texts, const char *file);

/* For proofreading: it is told of each key that is looked up, as that is spelt in the files. */
typedef struct KeyWatcher {
    void (*see)(void *data, const char *key);
    void *data;
} KeyWatcher;

void texts_watch_keys(Texts *texts, KeyWatcher watcher);

/* The text for a key. For an unknown key it is a lone U+FFFD, which the font lacks, so that the gap
 * shows up as a drawing fault. */
const char *text_get(const Texts *texts, const char *key);
bool text_exists(const Texts *texts, const char *key);

/* The same for a key made as printf would, from ids and numbers: text_of(t, "shop.%s_note", id). */
const char *text_of(const Texts *texts, const char *key_format, ...) PRINTF_LIKE(2, 3);

/* The form that `count` takes, of KEY_one, KEY_few, KEY_other and so on. */
const char *text_counted(const Texts *texts, const char *key, int count);

#endif
