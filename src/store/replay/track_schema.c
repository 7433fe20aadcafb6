/* A Track's commands and checks as JSON. */
#include "replay_schema.h"

#include "base/memory.h"
#include "base/words.h"
#include "rules/track.h"

#include <limits.h>
#include <string.h>

enum { COMMAND_WORDS = 4, WORD_SIZE = 24 };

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

/* The value is the track, which gains the command. */
static bool read_command(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Track *track = value;
    TimedCommand *timed = &track->commands[track->command_count];
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    if (!parse_command(text, timed, reader->problem)) {
        return false;
    }
    if (timed->tick >= track->ticks) {
        return problem_set(reader->problem, "tick %d is past the end", timed->tick);
    }
    if (track->command_count > 0 && timed->tick <= timed[-1].tick) {
        return problem_set(reader->problem, "tick %d is out of order", timed->tick);
    }
    track->command_count++;
    return true;
}

static bool read_commands(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    static const FieldType command_type = {read_command, NULL};
    Track *track = value;
    int count = (int)json_array_size(json);
    if (!json_is_array(json) || count > track->ticks) {
        return problem_set(reader->problem, "must be a list, in [ ], of at most one to a tick");
    }
    track->commands = memory_new(count * sizeof *track->commands);
    track->command_room = count;
    bool good = true;
    for (int i = 0; good && i < count; i++) {
        good = schema_read_inner(&(Field){.type = &command_type}, i, json_array_get(json, i), track,
                                 reader);
    }
    return good;
}

static json_t *write_commands(const Field *field, const void *value, const void *context)
{
    (void)field, (void)context;
    const Track *track = value;
    json_t *list = json_array();
    for (int i = 0; i < track->command_count; i++) {
        json_array_append_new(list, spell_command(track->commands[i]));
    }
    return list;
}

static bool read_checks(const Field *field, json_t *json, void *value, Reader *reader)
{
    (void)field;
    Track *track = value;
    int count = track->ticks / CHECK_INTERVAL + 1;
    if ((int)json_array_size(json) != count) {
        return problem_set(reader->problem, "must be a list of %d hashes, for %d ticks", count,
                           track->ticks);
    }
    track->checks = memory_new(count * sizeof *track->checks);
    track->check_count = count;
    track->check_room = count;
    bool good = true;
    for (int i = 0; good && i < count; i++) {
        good = schema_read_inner(&CHECK, i, json_array_get(json, i), &track->checks[i], reader);
    }
    return good;
}

static json_t *write_checks(const Field *field, const void *value, const void *context)
{
    (void)field;
    const Track *track = value;
    json_t *list = json_array();
    for (int i = 0; i < track->check_count; i++) {
        json_array_append_new(list, schema_write(&CHECK, &track->checks[i], context));
    }
    return list;
}

const FieldType FIELD_COMMANDS = {read_commands, write_commands};
const FieldType FIELD_CHECKS = {read_checks, write_checks};
