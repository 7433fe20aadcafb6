#include "scenes.h"

Scene *cold_storage_scene(App *app)
{
    return title_scene(app, true); /* not written yet */
}
