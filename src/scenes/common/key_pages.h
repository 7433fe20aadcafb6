/* The on-screen keys for a name: the language's alphabet, then digits and signs, then the other
 * letters that the font has. */
#ifndef SCENES_KEY_PAGES_H
#define SCENES_KEY_PAGES_H

#include "view/frontend.h"

enum { KEYS_ON_A_PAGE = 40, MOST_KEY_PAGES = 9 };

/* The label of each page's tab. Returns how many there are. */
int key_pages_list(const Frontend *frontend, const char *tabs[MOST_KEY_PAGES]);

/* A character for each key of a page. */
Phrase key_page(const Frontend *frontend, int page, bool capitals);

#endif
