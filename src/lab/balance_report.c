/* Collecting the report's tables, and printing them. */
#include "balance.h"

#include "base/numbers.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CELL_SIZE = 160, MAX_COLUMNS = 16, JSON_DIGITS = 4 };

void study_add_row(Study *study, const char *table, json_t *row)
{
    if (json_object_get(study->report, table) == NULL) {
        json_object_set_new(study->report, table, json_array());
    }
    json_array_append_new(json_object_get(study->report, table), row);
}

void study_judge(Study *study, const char *target, bool met, const char *measured, ...)
{
    va_list values;
    va_start(values, measured);
    json_t *text = json_vsprintf(measured, values);
    va_end(values);
    study->misses += !met;
    study_add_row(study, "targets",
                  json_pack("{ss ss so}", "result", met ? "met" : "MISSED", "target", target,
                            "measured", text));
}

static int format_cell(const json_t *value, char cell[CELL_SIZE])
{
    if (json_is_string(value)) {
        return snprintf(cell, CELL_SIZE, "%s", json_string_value(value));
    }
    return snprintf(cell, CELL_SIZE, "%.*f", json_is_real(value), json_number_value(value));
}

static void print_table(const json_t *rows)
{
    const char *columns[MAX_COLUMNS];
    int widths[MAX_COLUMNS];
    int count = 0;
    char cell[CELL_SIZE];
    json_t *first = json_array_get(rows, 0);
    for (void *at = json_object_iter(first); at != NULL; at = json_object_iter_next(first, at)) {
        const char *column = json_object_iter_key(at);
        int width = (int)strlen(column);
        for (size_t row = 0; row < json_array_size(rows); row++) {
            width = max_int(width,
                            format_cell(json_object_get(json_array_get(rows, row), column), cell));
        }
        printf("| %-*s ", width, column);
        columns[count] = column;
        widths[count++] = width;
    }
    puts("|");
    memset(cell, '-', sizeof cell);
    for (int i = 0; i < count; i++) {
        printf("| %.*s ", widths[i], cell);
    }
    puts("|");
    for (size_t row = 0; row < json_array_size(rows); row++) {
        for (int i = 0; i < count; i++) {
            const json_t *value = json_object_get(json_array_get(rows, row), columns[i]);
            format_cell(value, cell);
            printf("| %*s ", json_is_string(value) ? -widths[i] : widths[i], cell);
        }
        puts("|");
    }
}

void study_print(const Study *study, bool as_json)
{
    /* The verdicts go last, where a terminal leaves them in view. */
    json_t *targets = json_incref(json_object_get(study->report, "targets"));
    json_object_del(study->report, "targets");
    json_object_set_new(study->report, "targets", targets);
    if (as_json) {
        json_dumpf(study->report, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(JSON_DIGITS));
        puts("");
        return;
    }
    const char *name = NULL;
    json_t *rows = NULL;
    json_object_foreach(study->report, name, rows)
    {
        printf("### %s\n\n", name);
        print_table(rows);
        puts("");
    }
}
