#include "scenes.h"

Scene *specials_scene(App *app)
{
    return title_scene(app, true); /* not written yet */
}
