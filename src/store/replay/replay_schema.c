#include "replay_schema.h"

#include "base/memory.h"
#include "base/words.h"
#include "migrations/migrations.h"
#include "rules/recording.h"
#include "setup_schema.h"

#include <limits.h>
#include <string.h>

enum { REPLAY_VERSION = 2, COMMAND_WORDS = 4, WORD_SIZE = 24 };

static const char *const REPLAY_FORMAT[] = {"zombie-chef replay", NULL};
static Migration *const MIGRATIONS[REPLAY_VERSION - 1] = {migrate_replay_from_1};
static const Field CHECK = {.size = sizeof(uint64_t), AS_HASH};

/* A name from the list, if there is a list; or a number, which is how a value outside it is kept.
 */
static bool parse_argument(const char *word, const char *const *names, int *value, Problem *problem)
{
    if (word_to_int(word, INT_MIN, INT_MAX, value)) {
        return true;
    }
    return names != NULL ? word_choose(word, names, value, problem)
                         : problem_set(problem, "\"%s\" is not a whole number", word);
}

/* "TICK NAME A B", where zeros at the end are left off. */
static bool parse_command(const char *text, TimedCommand *timed, Problem *problem)
{
    char words[COMMAND_WORDS + 1][WORD_SIZE] = {"", "", "0", "0", ""};
    int count =
        sscanf(text, "%23s %23s %23s %23s %23s", words[0], words[1], words[2], words[3], words[4]);
    if (count < 2 || count > COMMAND_WORDS || !word_to_int(words[0], 0, INT_MAX, &timed->tick)) {
        return problem_set(problem, "must be a tick, a command and up to two values, in quotes");
    }
    int type = 0;
    if (!word_choose(words[1], COMMAND_NAMES + COMMAND_SWAP, &type, problem)) {
        return false;
    }
    Command *command = &timed->command;
    command->type = (CommandType)(COMMAND_SWAP + type);
    return parse_argument(words[2], command_names_for_a(*command), &command->a, problem) &&
           parse_argument(words[3], command_names_for_b(*command), &command->b, problem);
}

/* Writes a space and the argument. Returns the length. */
static int spell_argument(char *text, const char *const *names, int value)
{
    const char *name = word_at(names, value);
    return name != NULL ? snprintf(text, WORD_SIZE + 1, " %s", name)
                        : snprintf(text, WORD_SIZE + 1, " %d", value);
}

static json_t *spell_command(TimedCommand timed)
{
    Command command = timed.command;
    char text[COMMAND_WORDS * (WORD_SIZE + 1)];
    int length = snprintf(text, sizeof text, "%d %s", timed.tick, COMMAND_NAMES[command.type]);
    length += spell_argument(text + length, command_names_for_a(command), command.a);
    length += spell_argument(text + length, command_names_for_b(command), command.b);
    while (strncmp(text + length - 2, " 0", 2) == 0) {
        length -= 2;
    }
    return json_stringn(text, length);
}

/* The value is the recording, which gains the command. */
static bool read_command(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Recording *recording = value;
    TimedCommand *timed = &recording->commands[recording->command_count];
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    if (!parse_command(text, timed, reader->problem)) {
        return false;
    }
    if (timed->tick >= recording->ticks) {
        return problem_set(reader->problem, "tick %d is past the end", timed->tick);
    }
    if (recording->command_count > 0 && timed->tick <= timed[-1].tick) {
        return problem_set(reader->problem, "tick %d is out of order", timed->tick);
    }
    recording->command_count++;
    return true;
}

static bool read_commands(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    static const FieldType command_type = {read_command, NULL};
    Recording *recording = value;
    int count = (int)json_array_size(json);
    if (!json_is_array(json) || count > recording->ticks) {
        return problem_set(reader->problem, "must be a list, in [ ], of at most one to a tick");
    }
    recording->commands = memory_new(count * sizeof *recording->commands);
    recording->command_room = count;
    bool good = true;
    for (int i = 0; good && i < count; i++) {
        good = schema_read_inner(&(Field){.type = &command_type}, i, json_array_get(json, i),
                                 recording, reader);
    }
    return good;
}

static json_t *write_commands(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    const Recording *recording = value;
    json_t *list = json_array();
    for (int i = 0; i < recording->command_count; i++) {
        json_array_append_new(list, spell_command(recording->commands[i]));
    }
    return list;
}

static bool read_checks(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Recording *recording = value;
    int count = recording->ticks / CHECK_INTERVAL + 1;
    if ((int)json_array_size(json) != count) {
        return problem_set(reader->problem, "must be a list of %d hashes, for %d ticks", count,
                           recording->ticks);
    }
    recording->checks = memory_new(count * sizeof *recording->checks);
    recording->check_count = count;
    recording->check_room = count;
    bool good = true;
    for (int i = 0; good && i < count; i++) {
        good = schema_read_inner(&CHECK, i, json_array_get(json, i), &recording->checks[i], reader);
    }
    return good;
}

static json_t *write_checks(const Field *field, const void *value, const void *context)
{
    (void)field;
    const Recording *recording = value;
    json_t *list = json_array();
    for (int i = 0; i < recording->check_count; i++) {
        json_array_append_new(list, schema_write(&CHECK, &recording->checks[i], context));
    }
    return list;
}

static bool check_setup(const void *value, const void *context, Problem *problem)
{
    (void)context;
    return setup_check(value, problem);
}

static bool check_rules(const void *value, const void *context, Problem *problem)
{
    (void)context;
    int rules = *(const int *)value;
    return rules <= RULES_VERSION ||
           problem_set(problem, "is %d, but this version of the game plays only up to %d", rules,
                       RULES_VERSION);
}

static const FieldType COMMANDS = {read_commands, write_commands};
static const FieldType CHECKS = {read_checks, write_checks};

static const Field RECORDING_FIELDS[] = {
    {.name = "format", AS_FORMAT(REPLAY_FORMAT)},
    {.name = "version", AS_VERSION(REPLAY_VERSION)},
    {MEMBER(Recording, rules), AS_INT(1, INT_MAX), .check = check_rules, REQUIRED},
    {MEMBER(Recording, seed), AS_SEED, REQUIRED},
    {MEMBER(Recording, ticks), AS_INT(0, LONGEST_RECORDING), REQUIRED},
    {MEMBER_AS("hash", Recording, final_hash), AS_HASH, REQUIRED},
    {MEMBER(Recording, setup), AS_OBJECT(SETUP_FIELDS), .check = check_setup, REQUIRED},
    {.name = "commands", .type = &COMMANDS, REQUIRED},
    {.name = "checks", .type = &CHECKS, REQUIRED},
    {0},
};

static const Field RECORDING = {.size = sizeof(Recording), AS_OBJECT(RECORDING_FIELDS)};

/* A recording's zombies are named by its own tuning, not by the game's. */
static bool read_recording(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    const void *outer = reader->context;
    reader->context = &((Recording *)value)->setup.tuning;
    json_t *current = migrate(json, MIGRATIONS, REPLAY_VERSION);
    bool good = schema_read_inner(&RECORDING, -1, current, value, reader);
    json_decref(current);
    reader->context = outer;
    return good;
}

static json_t *write_recording(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    return schema_write(&RECORDING, value, &((const Recording *)value)->setup.tuning);
}

const FieldType FIELD_RECORDING = {read_recording, write_recording};
