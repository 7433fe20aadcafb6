/* What only Windows does: files that a scanner holds or that are marked read-only, and devices. */
#include "os/terminal.h"
#include "store/scratch.h"

#include <windows.h>

enum { A_MOMENT = 60 /* milliseconds */ };

static HANDLE hold(const char *path)
{
    HANDLE file = CreateFileA(path, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    return file;
}

static DWORD WINAPI let_go(void *file)
{
    Sleep(A_MOMENT);
    return CloseHandle(file);
}

static void hold_for_a_moment(const char *path)
{
    CloseHandle(CreateThread(NULL, 0, let_go, hold(path), 0, NULL));
}

TEST(replacing_waits_for_whoever_holds_either_file)
{
    for (int i = 0; i < 2; i++) {
        scratch_write("from", "new");
        scratch_write("to", "old");
        hold_for_a_moment(i == 0 ? "from" : "to");
        assert_true(os_replace("from", "to", &(Problem){""}));
        assert_file_is("to", "new");
    }
}

TEST(reading_and_writing_wait_too)
{
    scratch_write("file", "old");
    hold_for_a_moment("file");
    assert_file_is("file", "old");
    hold_for_a_moment("file");
    scratch_write("file", "new");
    assert_file_is("file", "new");
}

TEST(a_file_that_stays_held_is_reported_and_unharmed)
{
    Problem replacing;
    Problem reading;
    scratch_write("from", "new");
    scratch_write("to", "old");
    HANDLE held = hold("to");
    assert_int_equal(os_path_kind("to"), PATH_FILE);
    assert_false(os_replace("from", "to", &replacing));
    assert_null(os_open("to", "rb", &reading));
    CloseHandle(held);
    assert_mentions(replacing.text, "to: ");
    assert_mentions(reading.text, "to: ");
    assert_file_is("to", "old");
    assert_file_is("from", "new");
}

/* As are files that were copied from a disc, or restored from some backups. */
TEST(a_read_only_file_is_replaced_and_removed_as_on_other_systems)
{
    scratch_write("from", "new");
    scratch_write("to", "old");
    assert_true(SetFileAttributesA("to", FILE_ATTRIBUTE_READONLY));
    assert_true(os_replace("from", "to", &(Problem){""}));
    assert_file_is("to", "new");
    assert_true(SetFileAttributesA("to", FILE_ATTRIBUTE_READONLY));
    os_remove("to");
    assert_int_equal(os_path_kind("to"), PATH_MISSING);
}

TEST(the_null_device_is_neither_a_file_nor_a_terminal)
{
    assert_int_equal(os_path_kind("NUL"), PATH_OTHER);
    FILE *file = os_open("NUL", "wb", &(Problem){""});
    assert_false(os_is_terminal(file));
    fclose(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(replacing_waits_for_whoever_holds_either_file),
        IN_SCRATCH(reading_and_writing_wait_too),
        IN_SCRATCH(a_file_that_stays_held_is_reported_and_unharmed),
        IN_SCRATCH(a_read_only_file_is_replaced_and_removed_as_on_other_systems),
        IN_SCRATCH(the_null_device_is_neither_a_file_nor_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
