/* The rasteriser draws what it can and says nothing of the rest, so every art file is checked. */
#include "fixture.h"

#include "render/art/svg.h"

#include <stdio.h>
#include <string.h>

static const char *const FILES[] = {
#include "art_names.inc"
};

static Svg read_file(const char *file)
{
    Svg svg;
    Problem problem;
    if (!svg_read(&svg, TEST_ASSETS, file, &problem)) {
        fail_msg("%s", problem.text);
    }
    return svg;
}

/* The text is as the rasteriser gets it, so it is spelt one way whatever wrote the file. */
static void check_each_text(void (*check)(const char *file, const char *text))
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Svg svg = read_file(FILES[i]);
        Problem problem;
        char *text = svg_cut(&svg, FILES[i], (SDL_Point){1, 1}, &problem);
        check(FILES[i], text);
        if (strstr(text, "data-pivot") != NULL && svg.group_count > RIG_MAX_BONES) {
            fail_msg("%s has more groups than a rig can hold", FILES[i]);
        }
        free(text);
        svg_free(&svg);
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

static void check_gradients(const char *file, const char *text)
{
    for (const char *use = text; (use = strstr(use, "url(#")) != NULL;) {
        use += strlen("url(#");
        char id[80];
        snprintf(id, sizeof id, "id=\"%.*s\"", (int)strcspn(use, ")"), use);
        if (strstr(text, id) == NULL) {
            fail_msg("%s uses the gradient %s, which it lacks", file, id);
        }
    }
}

TEST(no_file_uses_what_the_rasteriser_lacks)
{
    check_each_text(check_features);
    check_each_text(check_colours);
    check_each_text(check_gradients);
}

static void check_visible(const Svg *svg, const char *art)
{
    Raster raster = fixture_rasterise(svg, art);
    if (raster.pixels == NULL) {
        fail_msg("%s has nothing to see", art);
    }
    raster_free(&raster);
}

TEST(every_file_and_bone_draws_something)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Svg svg = read_file(FILES[i]);
        Rig rig = svg_rig(&svg, FILES[i]);
        check_visible(&svg, FILES[i]);
        for (int bone = 0; bone < rig.count; bone++) {
            if (rig.bones[bone].name[0] != '\0') {
                check_visible(&svg, rig.bones[bone].art);
            }
        }
        svg_free(&svg);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_file_uses_what_the_rasteriser_lacks),
        cmocka_unit_test(every_file_and_bone_draws_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
