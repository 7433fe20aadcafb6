#include "store/transfer.h"

#include "profile_file.h"
#include "profile_schema.h"
#include "schema/document.h"

#include <string.h>

enum { HEADING_SIZE = 256 }; /* a profile names its format within so many bytes */

bool transfer_write(const Profile *profile, const Rulebook *rulebook, const char *path,
                    Problem *problem)
{
    json_t *json = profile_to_json(profile, rulebook);
    bool written = document_save(json, path, PROFILE_FILE_LIMIT, problem);
    json_decref(json);
    return written;
}

/* One that has been cut short is not JSON, but the player should still hear what it was. */
static bool looks_like_profile(Bytes bytes)
{
    char heading[HEADING_SIZE] = "";
    if (bytes.size > 0) {
        memcpy(heading, bytes.data, bytes.size < HEADING_SIZE ? bytes.size : HEADING_SIZE - 1);
    }
    return strstr(heading, PROFILE_FORMAT_NAME) != NULL;
}

TransferVerdict transfer_read(const char *path, const Rulebook *rulebook, Profile *profile,
                              LoadReport *report)
{
    ProfileFile file;
    profile_file_read(&file, path, rulebook);
    *report = file.report;
    TransferVerdict verdict = looks_like_profile(file.bytes) ? TRANSFER_REFUSED : TRANSFER_OTHER;
    if (file.finding == FOUND_PROFILE) {
        *profile = profile_copy(&file.profile);
        verdict = TRANSFER_GOOD;
    }
    profile_file_free(&file);
    return verdict;
}

bool transfer_copy(const char *from, const char *to, Problem *problem)
{
    return file_copy(from, to, problem);
}
