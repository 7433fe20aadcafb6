#include "scenes.h"

Scene *trophies_scene(App *app)
{
    return title_scene(app, true); /* not written yet */
}
