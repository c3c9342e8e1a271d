#include "export/picture/tracer.h"

#include "core/math/hash.h"
#include "export/picture/land_color.h"

#include <stdlib.h>

enum { X, Y, Z, SQUARE = 8 };

// Takes a ray safely past a face, in spite of rounding.
static const float nudge = 0.002F;

// A ray on its way, and the block that it is in.
typedef struct {
    const wb_ray *ray;
    float inverse[3];
    float distance, next, end; // along the ray: where it entered the block, leaves it, and leaves the volume
    int32_t axis, next_axis;   // of the faces that it entered and leaves by
    int32_t at[3];
    const wb_stack *stack;
    uint16_t block, before; // this one, and the one that it left
} walk;

wb_status wb_tracer_prepare(wb_tracer *tracer, wb_error *error) {
    const wb_volume *volume = tracer->volume;
    tracer->summits =
        calloc((size_t)(volume->width * volume->depth / (SQUARE * SQUARE)), sizeof *tracer->summits);
    if (!tracer->summits)
        return wb_fail_memory(error);
    for (int32_t z = 0; z < volume->depth; z++)
        for (int32_t x = 0; x < volume->width; x++) {
            int16_t *summit = &tracer->summits[z / SQUARE * (volume->width / SQUARE) + x / SQUARE];
            *summit = (int16_t)wb_maxi(*summit, volume->stacks[z * volume->width + x].top + 1);
        }
    return WB_OK;
}

static float position(const walk *path, int32_t axis, float distance) {
    return path->ray->origin[axis] + path->ray->direction[axis] * distance;
}

// Where the ray enters and leaves a box, and by which faces.
typedef struct {
    float enter, leave;
    int32_t enter_axis, leave_axis;
} crossing;

static inline crossing cross_box(const walk *path, const float low[3], const float high[3]) {
    crossing result = {-1e9F, 1e9F, Y, Y};
    for (int32_t axis = 0; axis < 3; axis++) {
        const float a = (low[axis] - path->ray->origin[axis]) * path->inverse[axis];
        const float b = (high[axis] - path->ray->origin[axis]) * path->inverse[axis];
        if (wb_minf(a, b) > result.enter) {
            result.enter = wb_minf(a, b);
            result.enter_axis = axis;
        }
        if (wb_maxf(a, b) < result.leave) {
            result.leave = wb_maxf(a, b);
            result.leave_axis = axis;
        }
    }
    return result;
}

static walk start_walk(const wb_tracer *tracer, const wb_ray *ray) {
    walk path = {ray, .inverse = {1 / ray->direction[X], 1 / ray->direction[Y], 1 / ray->direction[Z]}};
    const float low[3] = {0, (float)tracer->floor, 0};
    const float high[3] = {(float)tracer->volume->width, (float)tracer->ceiling,
                           (float)tracer->volume->depth};
    const crossing inside = cross_box(&path, low, high);
    path.next = wb_maxf(inside.enter, 0);
    path.next_axis = inside.enter_axis;
    path.end = inside.leave;
    return path;
}

static void find_exit(const wb_tracer *tracer, walk *path) {
    const int32_t *at = path->at;
    float low[3] = {(float)at[X], (float)at[Y], (float)at[Z]};
    float high[3] = {low[X] + 1, low[Y] + 1, low[Z] + 1};
    const int32_t summit =
        tracer->summits[at[Z] / SQUARE * (tracer->volume->width / SQUARE) + at[X] / SQUARE];
    if (at[Y] >= summit) {
        low[X] = (float)(at[X] - at[X] % SQUARE);
        low[Y] = (float)summit;
        low[Z] = (float)(at[Z] - at[Z] % SQUARE);
        high[X] = low[X] + SQUARE;
        high[Y] = WB_MAX_HEIGHT + 1;
        high[Z] = low[Z] + SQUARE;
    }
    const crossing through = cross_box(path, low, high);
    path->next = wb_maxf(through.leave, path->distance + nudge);
    path->next_axis = through.leave_axis;
}

static bool is_air(const wb_palette *palette, uint16_t block) {
    return palette->blocks[block].kind == WB_KIND_AIR;
}

// Moves on to the next block that is not air.
static bool advance(const wb_tracer *tracer, walk *path) {
    const wb_palette *palette = tracer->volume->palette;
    while (path->next + 2 * nudge < path->end) {
        path->distance = path->next;
        path->axis = path->next_axis;
        for (int32_t axis = 0; axis < 3; axis++)
            path->at[axis] = (int32_t)position(path, axis, path->distance + nudge);
        path->stack = wb_volume_stack(tracer->volume, path->at[X], path->at[Z]);
        if (!path->stack)
            return false;
        find_exit(tracer, path);
        path->before = path->block;
        path->block = wb_stack_block(path->stack, path->at[Y]);
        if (is_air(palette, path->block) && path->at[Y] <= tracer->floor && path->stack->count)
            path->block = palette->stone; // or caves would be holes in the picture
        if (!is_air(palette, path->block))
            return true;
    }
    return false;
}

static bool is_opaque(const wb_palette *palette, uint16_t block) {
    const wb_block_kind kind = palette->blocks[block].kind;
    return kind == WB_KIND_WATER ? block == palette->ice : kind != WB_KIND_AIR && kind != WB_KIND_PLANT;
}

static float blocked(const wb_tracer *tracer, const int32_t at[3]) {
    const uint16_t block = wb_stack_block(wb_volume_stack(tracer->volume, at[X], at[Z]), at[Y]);
    return at[Y] < tracer->ceiling && is_opaque(tracer->volume->palette, block) ? 1 : 0;
}

// Blocks that stand beside a face shut out some of the sky, most of all in the corner next to them.
static float sky_light(const wb_tracer *tracer, const walk *path, const float point[3], int32_t outward) {
    const int32_t u = (path->axis + 1) % 3;
    const int32_t v = (path->axis + 2) % 3;
    const float off_u = point[u] - (float)path->at[u] - 0.5F;
    const float off_v = point[v] - (float)path->at[v] - 0.5F;
    int32_t at[3] = {path->at[X], path->at[Y], path->at[Z]};
    at[path->axis] += outward;
    at[u] += off_u > 0 ? 1 : -1;
    const float beside_u = blocked(tracer, at) * fabsf(off_u);
    at[v] += off_v > 0 ? 1 : -1;
    const float corner = blocked(tracer, at) * fabsf(off_u * off_v) * 2;
    at[u] = path->at[u];
    const float beside_v = blocked(tracer, at) * fabsf(off_v);
    return 1 - 0.45F * wb_maxf(beside_u + beside_v - beside_u * beside_v, corner);
}

static float sun_light(const wb_tracer *tracer, const float point[3]) {
    const wb_ray ray = {{point[X], point[Y], point[Z]}, {tracer->sun[X], tracer->sun[Y], tracer->sun[Z]}};
    const wb_palette *palette = tracer->volume->palette;
    walk path = start_walk(tracer, &ray);
    float light = 1;
    while (light > 0 && advance(tracer, &path))
        if (is_opaque(palette, path.block))
            light -=
                palette->blocks[path.block].kind == WB_KIND_LEAVES ? 0.5F * (path.next - path.distance) : 1;
    return wb_maxf(light, 0);
}

static float grain(const walk *path) {
    return wb_unit(wb_hash2((uint64_t)path->at[Y], path->at[X], path->at[Z])) - 0.5F;
}

static float face_light(const wb_tracer *tracer, const walk *path) {
    const int32_t outward = path->ray->direction[path->axis] > 0 ? -1 : 1;
    float point[3];
    for (int32_t axis = 0; axis < 3; axis++)
        point[axis] = position(path, axis, path->distance - 5 * nudge);
    const float facing = tracer->sun[path->axis] * (float)outward;
    const float sun = facing > 0 ? facing * sun_light(tracer, point) : 0;
    return (path->axis == Y ? 0.7F : 0.62F) * sky_light(tracer, path, point, outward) + 0.47F * sun;
}

// Any air but the plain kind lends its colour to the walls around it.
static wb_rgb face_color(const wb_tracer *tracer, const walk *path) {
    const wb_palette *palette = tracer->volume->palette;
    const wb_block_kind kind = palette->blocks[path->block].kind;
    const uint16_t block =
        path->before != WB_AIR && is_air(palette, path->before) ? path->before : path->block;
    const wb_rgb color = wb_dim(wb_block_color(palette, block, path->stack->biome),
                                1 + grain(path) * (kind == WB_KIND_LEAVES ? 0.16F : 0.06F));
    return kind == WB_KIND_LAVA ? color : wb_lit(color, face_light(tracer, path));
}

// A plant is a slim post, shorter where nothing of it stands above.
static bool meet_plant(walk *path) {
    const bool goes_on = wb_stack_block(path->stack, path->at[Y] + 1) == path->block;
    const float low[3] = {(float)path->at[X] + 0.3F, (float)path->at[Y], (float)path->at[Z] + 0.3F};
    const float high[3] = {low[X] + 0.4F, low[Y] + (goes_on ? 1 : 0.7F), low[Z] + 0.4F};
    const crossing through = cross_box(path, low, high);
    if (through.enter >= through.leave)
        return false;
    path->distance = through.enter;
    path->axis = through.enter_axis;
    return true;
}

// The water that a ray has gone through so far.
typedef struct {
    float length, foam, light;
} wetness;

static void pass_water(const wb_tracer *tracer, const walk *path, wetness *water) {
    if (water->length == 0) {
        const bool falls = path->axis != Y && path->stack->flow_speed > 0;
        water->foam =
            wb_maxf(falls ? 0.3F : 0, 0.6F * wb_ease(20, 80, path->stack->flow_speed)) * (1 + grain(path));
        water->light = wb_lerp(1, face_light(tracer, path), 0.6F) + 0.02F * grain(path);
    }
    water->length += path->next - path->distance;
}

static wb_rgb through_water(wb_rgb behind, wetness water) {
    const wb_rgb body = wb_lit(wb_water_color(3 + water.length * 0.6F), water.light);
    const float clearness = 0.5F / (1 + water.length * (0.12F + 0.015F * water.length));
    return wb_blend(wb_blend(body, behind, clearness), wb_hex(0xf0f8fc), water.foam);
}

bool wb_trace(const wb_tracer *tracer, const wb_ray *ray, wb_rgb *color) {
    const wb_palette *palette = tracer->volume->palette;
    walk path = start_walk(tracer, ray);
    wetness water = {0};
    bool met = false;
    bool baked = true;
    while (!met && advance(tracer, &path)) {
        baked = path.stack->baked;
        met = is_opaque(palette, path.block) || (path.block != palette->water && meet_plant(&path));
        if (!met && palette->blocks[path.block].kind == WB_KIND_WATER)
            pass_water(tracer, &path, &water);
    }
    *color = met ? face_color(tracer, &path) : wb_water_color(water.length);
    if (water.length > 0)
        *color = through_water(*color, water);
    if (!baked)
        *color = wb_pale(*color);
    return met || water.length > 0;
}
