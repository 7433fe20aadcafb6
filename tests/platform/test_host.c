/* What the game learns from the system that it runs on. */
#include "base/numbers.h"
#include "platform/host.h"
#include "system/system.h"

#include <SDL.h>

TEST(locales_come_in_the_order_of_gettext)
{
    static const char *const names[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const struct {
        const char *values[4], *locales;
    } cases[] = {
        {{"", "", "", "pt_BR.UTF-8"}, "pt_BR"},
        {{"", "", "de_DE@euro", "pt_BR"}, "de_DE"},
        {{"", "fr", "de", "pt_BR"}, "fr"},
        {{"uk:pl_PL.UTF-8::it", "fr", "de", "pt_BR"}, "uk,pl_PL,it,fr"},
        {{"uk", "", "", ""}, "uk"},
        {{"uk", "C.UTF-8", "de", "pt_BR"}, ""},
        {{"uk", "", "POSIX", "pt_BR"}, ""},
    };
    skip_on_windows("locales in the environment");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char locales[LOCALES_SIZE];
        for (int name = 0; name < COUNT_OF(names); name++) {
            SDL_setenv(names[name], cases[i].values[name], 1);
        }
        host_locales(locales);
        assert_string_equal(locales, cases[i].locales);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(locales_come_in_the_order_of_gettext)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
