/* The lab's commands. Each takes the arguments after its name and returns an exit status. Results
 * go to standard output. With any status but 0, `problem` says why. */
#ifndef LAB_COMMANDS_H
#define LAB_COMMANDS_H

#include "base/flags.h"
#include "play/bot_list.h"
#include "store/content.h"

int lab_chains(int count, char *const *arguments, Problem *problem);
int lab_settle(int count, char *const *arguments, Problem *problem);
int lab_play(int count, char *const *arguments, Problem *problem);
int lab_match(int count, char *const *arguments, Problem *problem);
int lab_join(int count, char *const *arguments, Problem *problem);
int lab_verify(int count, char *const *arguments, Problem *problem);
int lab_puzzles(int count, char *const *arguments, Problem *problem);
int lab_balance(int count, char *const *arguments, Problem *problem);
int lab_bench(int count, char *const *arguments, Problem *problem);

/* The result of a match, as one line of JSON. */
void lab_print_match(const Bout *bout);

/* The content that the game itself would load, which the caller frees; or NULL. */
Content *lab_load_content(Problem *problem);

#endif
