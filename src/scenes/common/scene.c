#include "scenes/scene.h"

#include "base/memory.h"

#include <stdlib.h>

void *scene_new(Frontend *frontend, const SceneType *type, size_t size)
{
    Scene *scene = memory_new(size);
    *scene = (Scene){
        .type = type, .frontend = frontend, .canvas = frontend->canvas, .ui = ui_start(frontend)};
    return scene;
}

void scene_free(Scene *scene)
{
    if (scene != NULL && scene->type->close != NULL) {
        scene->type->close(scene);
    }
    free(scene);
}
