/* SDL changes the program's locale as it starts, while workers are reading and writing numbers. */
#include "support/testing.h"

#include "os/worker.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Seen {
    char number[8];
    size_t character_size; /* tells locales apart where none with a decimal comma is installed */
} Seen;

static bool look(void *owner)
{
    Seen *seen = owner;
    snprintf(seen->number, sizeof seen->number, "%g", strtod("1.5", NULL));
    seen->character_size = MB_CUR_MAX;
    return false;
}

TEST(a_workers_thread_keeps_the_c_locale_whatever_the_programs_is)
{
    Seen seen = {0};
    Worker *worker = worker_open(WORKER_THREAD, look, &seen);
    if (setlocale(LC_ALL, "de_DE.UTF-8") == NULL) {
        assert_non_null(setlocale(LC_ALL, "C.UTF-8"));
    }
    assert_true(MB_CUR_MAX > 1);
    worker_close(worker);
    setlocale(LC_ALL, "C");
    assert_string_equal(seen.number, "1.5");
    assert_int_equal(seen.character_size, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_workers_thread_keeps_the_c_locale_whatever_the_programs_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
