#include "corpus.h"

#include "system/system.h"

#include <string.h>

typedef struct Survey {
    const char *part;   /* a folder of each release, and a member of its expected.json */
    const char *ending; /* of the names in that folder */
    CorpusCheck *check;
    int releases;
} Survey;

static void survey_part(const Survey *survey, const char *folder, json_t *listed)
{
    const char *name;
    json_t *expected;
    assert_true(json_object_size(listed) > 0);
    assert_int_equal(each_name(folder, "", NULL, NULL), json_object_size(listed));
    json_object_foreach(listed, name, expected)
    {
        char path[PATH_SIZE];
        assert_true(snprintf(path, PATH_SIZE, "%s/%s%s", folder, name, survey->ending) < PATH_SIZE);
        survey->check(path, expected);
    }
}

static void survey_release(const char *corpus, const char *release, void *context)
{
    Survey *survey = context;
    char path[PATH_SIZE];
    if (strcmp(release, "README.md") == 0) {
        return;
    }
    snprintf(path, sizeof path, "%s/%s/expected.json", corpus, release);
    json_t *expected = json_load_file(path, JSON_REJECT_DUPLICATES, NULL);
    snprintf(path, sizeof path, "%s/%s/%s", corpus, release, survey->part);
    survey_part(survey, path, json_object_get(expected, survey->part));
    json_decref(expected);
    survey->releases++;
}

static void survey_corpus(Survey survey)
{
    each_name(TEST_CORPUS, "", survey_release, &survey);
    assert_true(survey.releases > 0);
}

void corpus_each_replay(CorpusCheck *check)
{
    survey_corpus((Survey){.part = "replays", .ending = ".json", .check = check});
}

void corpus_each_data_folder(CorpusCheck *check)
{
    survey_corpus((Survey){.part = "profiles", .ending = "", .check = check});
}
