/* The rasteriser draws what it can and says nothing of the rest, so every art file is checked. */
#include "fixture.h"

#include "render/art/svg.h"

#include <stdio.h>
#include <string.h>

static const char *const FILES[] = {
#include "art_names.inc"
};

static void check_each_text(void (*check)(const char *file, const char *text))
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, TEST_ASSETS "/art/%s.svg", FILES[i]);
        char *text = SDL_LoadFile(path, NULL);
        assert_non_null(text);
        check(FILES[i], text);
        SDL_free(text);
    }
}

static int count_of(const char *text, const char *piece)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, piece)) != NULL; at++) {
        count++;
    }
    return count;
}

static void check_whole(const char *file, const char *text)
{
    int tags = count_of(text, "<");
    int opened = tags - count_of(text, "</") - count_of(text, "<!--") - count_of(text, "<?");
    if (tags != count_of(text, ">") || opened != count_of(text, "</") + count_of(text, "/>")) {
        fail_msg("%s has a tag that is not closed", file);
    }
    if (count_of(text, "\n<g ") != count_of(text, "\n</g>")) {
        fail_msg("%s has a top-level group that doesn't start and end in column 0", file);
    }
    if (strstr(text, "data-pivot") != NULL && count_of(text, "\n<g ") > RIG_MAX_BONES) {
        fail_msg("%s has more groups than a rig can hold", file);
    }
}

static void check_features(const char *file, const char *text)
{
    static const char *const unsupported[] = {"<filter", "<mask",    "<clipPath",   "<text", "<use",
                                              "<image",  "<pattern", "paint-order", "rgba("};
    for (int i = 0; i < COUNT_OF(unsupported); i++) {
        if (strstr(text, unsupported[i]) != NULL) {
            fail_msg("%s uses %s", file, unsupported[i]);
        }
    }
    if (count_of(text, "Gradient ") != count_of(text, "gradientUnits=\"userSpaceOnUse\"")) {
        fail_msg("%s has a gradient that is not in user space", file);
    }
}

static void check_colours(const char *file, const char *text)
{
    static const char *const attributes[] = {" fill=\"", " stroke=\"", " stop-color=\""};
    for (int i = 0; i < COUNT_OF(attributes); i++) {
        for (const char *at = text; (at = strstr(at, attributes[i])) != NULL;) {
            at += strlen(attributes[i]);
            if (at[0] != '#' && strncmp(at, "none", 4) != 0 && strncmp(at, "url(#", 5) != 0) {
                fail_msg("%s has a colour that is not hexadecimal: %.12s", file, at);
            }
        }
    }
}

/* A gradient defined after its shape makes the shape invisible. */
static void check_gradients(const char *file, const char *text)
{
    for (const char *use = text; (use = strstr(use, "url(#")) != NULL;) {
        use += strlen("url(#");
        char id[80];
        snprintf(id, sizeof id, "id=\"%.*s\"", (int)strcspn(use, ")"), use);
        const char *defined = strstr(text, id);
        if (defined == NULL || defined > use) {
            fail_msg("%s uses the gradient %s before it is defined", file, id);
        }
    }
}

TEST(every_file_is_whole)
{
    check_each_text(check_whole);
}

TEST(no_file_uses_what_the_rasteriser_lacks)
{
    check_each_text(check_features);
    check_each_text(check_colours);
    check_each_text(check_gradients);
}

static void check_visible(const char *art, Vec size)
{
    Raster raster;
    Problem problem = {"nothing to see"};
    svg_rasterise(TEST_ASSETS, art, (SDL_Point){(int)size.x, (int)size.y}, &raster, &problem);
    if (raster.surface == NULL) {
        fail_msg("%s: %s", art, problem.text);
    }
    raster_free(&raster);
}

TEST(every_file_and_bone_draws_something)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Rig rig;
        Problem problem;
        if (!svg_read_rig(TEST_ASSETS, FILES[i], &rig, &problem)) {
            fail_msg("%s", problem.text);
        }
        check_visible(FILES[i], rig.size);
        for (int bone = 0; bone < rig.count; bone++) {
            if (rig.bones[bone].name[0] != '\0') {
                check_visible(rig.bones[bone].art, rig.size);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_whole),
        cmocka_unit_test(no_file_uses_what_the_rasteriser_lacks),
        cmocka_unit_test(every_file_and_bone_draws_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
