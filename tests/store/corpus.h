/* What each release has stored: see tests/corpus/README.md. */
#ifndef TESTS_STORE_CORPUS_H
#define TESTS_STORE_CORPUS_H

#include <jansson.h>

/* `expected` is what the release's expected.json says of the file or folder. */
typedef void CorpusCheck(const char *path, json_t *expected);

/* Each goes through every release, and fails unless expected.json lists just what is there. */
void corpus_each_replay(CorpusCheck *check);
void corpus_each_data_folder(CorpusCheck *check);

#endif
