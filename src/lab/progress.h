/* One line on standard error that says how far a long job has got. It is written only to a
 * terminal, so that scripts and logs never see it. */
#ifndef LAB_PROGRESS_H
#define LAB_PROGRESS_H

#include "base/problem.h"

typedef struct Progress {
    bool on_terminal;
    int width; /* of what is on the line */
} Progress;

Progress progress_start(void);

/* Replaces the line, as printf would write it. */
void progress_show(Progress *progress, const char *format, ...) PRINTF_LIKE(2, 3);

/* Wipes the line. Call it before printing anything else. */
void progress_clear(Progress *progress);

#endif
