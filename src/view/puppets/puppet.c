#include "view/puppet.h"

#include "base/numbers.h"

#include <string.h>

#define SOLE_MARGIN 2.0f /* between a puppet's soles and the bottom of his art */

static const char *const FACE_NAMES[] = {NULL, "happy", "dizzy", "scared", "bitten"};

/* Where a bone's pivot has got to, from the feet and before size or mirroring. */
typedef struct Joint {
    Vec at;
    float angle;
} Joint;

Puppet puppet_zombie(const Role *role, int costume)
{
    Puppet puppet = {.body = art_name("characters/%s", role->art)};
    if (costume > 0) {
        puppet.hat = art_name("costumes/zombie_%s", ZOMBIE_COSTUMES[costume]);
    }
    return puppet;
}

Puppet puppet_chef(const char *held, int costume)
{
    Puppet puppet = {.body = {"characters/chef"}, .faces = {"characters/chef_faces"}};
    if (strcmp(held, "shotgun") != 0) { /* which he is drawn with */
        puppet.held = art_name("weapons/%s", held);
    }
    if (costume > 0) {
        puppet.costume = art_name("costumes/chef_%s", CHEF_COSTUMES[costume]);
    }
    return puppet;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static float own_angle(const Pose *pose, const char *bone)
{
    /* By prefix, so that a second head and jaw move with the first. */
    const struct {
        const char *name;
        float angle;
    } limbs[] = {
        {"torso", pose->torso},       {"head", pose->head},
        {"jaw", pose->jaw},           {"arm_front", pose->arm_front},
        {"arm_back", pose->arm_back}, {"leg_front", pose->leg_front},
        {"leg_back", pose->leg_back}, {"gun", pose->held},
        {"tail", pose->held},
    };
    for (int i = 0; i < COUNT_OF(limbs); i++) {
        if (bone[0] == limbs[i].name[0] && starts_with(bone, limbs[i].name)) {
            return limbs[i].angle;
        }
    }
    return 0;
}

/* The point of the art that stands on `feet`: under the torso's pivot, or the middle of a crawler.
 */
static Vec soles_of(const Rig *rig)
{
    int torso = rig_find(rig, "torso");
    bool upright = torso != NO_BONE && rig_find(rig, "leg_front") != NO_BONE;
    return (Vec){upright ? rig->bones[torso].pivot.x : rig->size.x / 2, rig->size.y - SOLE_MARGIN};
}

/* Works up from the bone to the body, turning its pivot about each ancestor's in turn. */
static Joint joint_of(const Rig *rig, Vec soles, const Pose *pose, int index)
{
    const Bone *bone = &rig->bones[index];
    Joint joint = {bone->pivot, own_angle(pose, bone->name)};
    for (int steps = 0; bone->parent != NO_BONE && steps < rig->count; steps++) {
        bone = &rig->bones[bone->parent];
        float angle = own_angle(pose, bone->name);
        joint.at = vec_add(bone->pivot, vec_turned(vec_sub(joint.at, bone->pivot), angle));
        joint.angle += angle;
    }
    if (!starts_with(bone->name, "leg")) {
        joint.at = vec_add(joint.at, pose->sink);
    }
    joint.at = vec_add(vec_turned(vec_sub(joint.at, soles), pose->lean), pose->shift);
    joint.angle += pose->lean;
    return joint;
}

/* The same joint, moved to another point of its bone's art. */
static Joint joint_at(Joint joint, const Bone *bone, Vec point)
{
    joint.at = vec_add(joint.at, vec_turned(vec_sub(point, bone->pivot), joint.angle));
    return joint;
}

static Vec on_screen(const Puppet *puppet, Vec feet, Vec offset)
{
    offset.x *= puppet->look.mirror ? -1.0f : 1.0f;
    return vec_add(feet, vec_scale(offset, puppet->look.size > 0 ? puppet->look.size : 1));
}

static void draw_bone(Canvas *canvas, const Puppet *puppet, const Bone *bone, Joint joint, Vec feet)
{
    Look look = puppet->look;
    look.anchor = bone->pivot;
    look.angle = look.mirror ? -joint.angle : joint.angle;
    draw_art_as(canvas, bone->art, on_screen(puppet, feet, joint.at), look);
}

static const Bone *bone_in(Canvas *canvas, const ArtName *file, const char *name)
{
    if (file->text[0] == '\0') {
        return NULL;
    }
    const Rig *rig = rig_get(canvas, file->text);
    int index = rig_find(rig, name);
    return index == NO_BONE ? NULL : &rig->bones[index];
}

static bool is_spare_face(const char *name)
{
    const char *suffix = strrchr(name, '_');
    for (int face = FACE_HAPPY; suffix != NULL && face < COUNT_OF(FACE_NAMES); face++) {
        if (strcmp(suffix + 1, FACE_NAMES[face]) == 0) {
            return true;
        }
    }
    return false;
}

static const Bone *face_for(Canvas *canvas, const Puppet *puppet, const char *head, Face face)
{
    if (face == FACE_USUAL) {
        return NULL;
    }
    const ArtName *file = puppet->faces.text[0] != '\0' ? &puppet->faces : &puppet->body;
    return bone_in(canvas, file, art_name("%s_%s", head, FACE_NAMES[face]).text);
}

/* What is drawn for one of the body's bones, or NULL for nothing. */
static const Bone *stand_in(Canvas *canvas, const Puppet *puppet, const Bone *bone, Face face)
{
    const Bone *other = NULL;
    bool reads_backwards = puppet->look.mirror && strcmp(bone->name, "lettering") == 0;
    if (reads_backwards || is_spare_face(bone->name) ||
        (puppet->bare_headed && strcmp(bone->name, "helmet") == 0)) {
        return NULL;
    }
    if (starts_with(bone->name, "head")) {
        other = face_for(canvas, puppet, bone->name, face);
    } else if (strcmp(bone->name, "jaw") == 0 && puppet->faces.text[0] != '\0') {
        return face_for(canvas, puppet, "head", face) == NULL ? bone : NULL; /* those have a jaw */
    } else if (strcmp(bone->name, "gun") == 0) {
        other = bone_in(canvas, &puppet->held, puppet->hook_is_out ? "gun_fired" : "gun");
    } else {
        other = bone_in(canvas, &puppet->costume, bone->name);
    }
    return other != NULL ? other : bone;
}

static bool is_given(Vec point)
{
    return point.x != 0 || point.y != 0;
}

static void draw_hats(Canvas *canvas, const Puppet *puppet, const Pose *pose, Vec feet)
{
    const Bone *hat = bone_in(canvas, &puppet->hat, "hat");
    const Rig *rig = rig_get(canvas, puppet->body.text);
    bool helmeted = !puppet->bare_headed && rig_find(rig, "helmet") != NO_BONE;
    for (int i = 0; hat != NULL && i < rig->count; i++) {
        const Bone *bone = &rig->bones[i];
        if (is_given(bone->hat) && !is_spare_face(bone->name) &&
            helmeted == (strcmp(bone->name, "helmet") == 0)) {
            Joint joint = joint_at(joint_of(rig, soles_of(rig), pose, i), bone, bone->hat);
            draw_bone(canvas, puppet, hat, joint, feet);
        }
    }
}

void puppet_draw(Canvas *canvas, const Puppet *puppet, const Pose *pose, Vec feet)
{
    const Rig *rig = rig_get(canvas, puppet->body.text);
    Vec soles = soles_of(rig);
    for (int i = 0; i < rig->count; i++) {
        const Bone *shown = stand_in(canvas, puppet, &rig->bones[i], pose->face);
        if (shown != NULL) {
            draw_bone(canvas, puppet, shown, joint_of(rig, soles, pose, i), feet);
        }
    }
    draw_hats(canvas, puppet, pose, feet);
}

void puppet_draw_held(Canvas *canvas, const Puppet *puppet, const Pose *pose, Vec feet)
{
    const Rig *rig = rig_get(canvas, puppet->body.text);
    int gun = rig_find(rig, "gun");
    if (gun != NO_BONE) {
        draw_bone(canvas, puppet, stand_in(canvas, puppet, &rig->bones[gun], pose->face),
                  joint_of(rig, soles_of(rig), pose, gun), feet);
    }
}

void puppet_draw_head(Canvas *canvas, const Puppet *puppet, Vec neck)
{
    static const char *const parts[] = {"jaw", "head", "helmet"};
    const Bone *head = bone_in(canvas, &puppet->body, "head");
    for (int i = 0; head != NULL && i < COUNT_OF(parts); i++) {
        const Bone *bone = bone_in(canvas, &puppet->body, parts[i]);
        if (bone != NULL && stand_in(canvas, puppet, bone, FACE_USUAL) != NULL) {
            draw_art_as(canvas, bone->art, neck,
                        (Look){.anchor = head->pivot, .size = puppet->look.size});
        }
    }
}

void puppet_draw_shadow(Canvas *canvas, const Puppet *puppet, Vec feet)
{
    float width = rig_get(canvas, puppet->body.text)->size.x > 80 ? 1.5f : 1;
    float size = puppet->look.size > 0 ? puppet->look.size : 1;
    draw_art_centred(canvas, "ui/shadow", feet,
                     (Look){.size = size * width, .fade = puppet->look.fade});
}

Vec puppet_spot(Canvas *canvas, const Puppet *puppet, const Pose *pose, Vec feet, Spot spot)
{
    const Rig *rig = rig_get(canvas, puppet->body.text);
    /* From the front, so that of two heads the nearer is found. */
    for (int i = rig->count - 1; i >= 0; i--) {
        const Bone *bone = stand_in(canvas, puppet, &rig->bones[i], FACE_USUAL);
        if (bone == NULL) {
            continue;
        }
        const Vec points[] = {bone->hat, bone->mouth, bone->muzzle};
        if (is_given(points[spot])) {
            Joint joint = joint_at(joint_of(rig, soles_of(rig), pose, i), bone, points[spot]);
            return on_screen(puppet, feet, joint.at);
        }
    }
    return feet;
}
