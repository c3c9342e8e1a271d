// What the 3D view draws: the blocks of a few chunks, or a grid of heights. docs/map.md describes the bytes.
#include "core/stages.h"
#include "daemon/service/service.h"
#include "daemon/web/common.h"
#include "daemon/web/handlers.h"
#include "export/picture/land_color.h"
#include "export/picture/volume.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_VOXEL_CHUNKS = 8, COLUMN_BYTES = 10, RUN_BYTES = 6, HEIGHT_SAMPLES = 257, MAX_HEIGHT_STEP = 128 };
typedef enum { FORM_AIR, FORM_GROUND, FORM_TREE, FORM_WATER, FORM_PLANT, FORM_LAVA } voxel_form;

static uint8_t *put(uint8_t *at, uint32_t value, int32_t bytes) {
    for (int32_t i = 0; i < bytes; i++)
        *at++ = (uint8_t)(value >> (8 * i));
    return at;
}

static voxel_form form_of(const wb_palette *palette, uint16_t block) {
    static const voxel_form forms[] = {
        [WB_KIND_AIR] = FORM_AIR,    [WB_KIND_SOLID] = FORM_GROUND, [WB_KIND_WATER] = FORM_WATER,
        [WB_KIND_LAVA] = FORM_LAVA,  [WB_KIND_WOOD] = FORM_TREE,    [WB_KIND_LEAVES] = FORM_TREE,
        [WB_KIND_PLANT] = FORM_PLANT};
    // Ice is opaque but no part of the ground, as a tree is.
    return block == palette->ice ? FORM_TREE : forms[palette->blocks[block].kind];
}

static uint8_t *put_stack(uint8_t *at, const wb_palette *palette, const wb_stack *stack, int16_t base) {
    at = put(at, (uint16_t)stack->ground, 2);
    at = put(at, (uint16_t)base, 2);
    at = put(at, (uint8_t)stack->flow_x, 1);
    at = put(at, (uint8_t)stack->flow_z, 1);
    at = put(at, stack->flow_speed, 1);
    at = put(at, stack->baked, 1);
    at = put(at, (uint16_t)stack->count, 2);
    for (int32_t i = 0; i < stack->count; i++) {
        const wb_stratum stratum = stack->strata[i];
        const wb_pixel color = wb_opaque(wb_block_color(palette, stratum.block, stack->biome));
        at = put(at, (uint16_t)stratum.top, 2);
        at = put(at, (uint32_t)(color.r << 16 | color.g << 8 | color.b), 3);
        at = put(at, form_of(palette, stratum.block), 1);
    }
    return at;
}

typedef struct {
    const wb_source *source;
    wb_volume volume;
    int16_t *bases;
} voxels;

static wb_status find_bases(void *context, wb_worker *worker, int64_t index, void *slot, wb_error *error) {
    (void)slot;
    const voxels *wanted = context;
    const wb_volume *volume = &wanted->volume;
    const int32_t i = (int32_t)index % (volume->width / WB_CHUNK_SIZE);
    const int32_t j = (int32_t)index / (volume->width / WB_CHUNK_SIZE);
    const int32_t cx = volume->box.cx0 + i;
    const int32_t cz = volume->box.cz0 + j;
    if (!wb_box_holds(wb_box_world(), cx, cz))
        return WB_OK;
    const wb_source *source = wanted->source;
    const wb_plan *plan = NULL;
    const wb_cell cell = wb_cell_at(source->generator, cx * WB_CHUNK_SIZE, cz * WB_CHUNK_SIZE);
    const wb_status status = wb_plan_cache_acquire(source->plans, cell, &plan, error);
    if (status != WB_OK)
        return status;
    wb_stage_base_heights(worker->workspace, source->generator, plan, cx, cz,
                          wanted->bases + (j * volume->width + i) * WB_CHUNK_SIZE, volume->width);
    wb_plan_cache_release(source->plans, plan);
    return WB_OK;
}

static wb_status load_voxels(const wb_request *request, voxels *wanted, wb_error *error) {
    const int32_t limit = WB_WORLD_EDGE / WB_CHUNK_SIZE + MAX_VOXEL_CHUNKS;
    int32_t cx = 0;
    int32_t cz = 0;
    int32_t side = 4;
    wb_status status = wb_request_int(request, "cx", -limit, limit, &cx, error);
    if (status == WB_OK)
        status = wb_request_int(request, "cz", -limit, limit, &cz, error);
    if (status == WB_OK)
        status = wb_request_int(request, "chunks", 1, MAX_VOXEL_CHUNKS, &side, error);
    const wb_scene scene = wb_request_scene(request, wanted->source);
    if (status == WB_OK)
        status = wb_volume_load(&scene, (wb_chunk_box){cx, cz, cx + side, cz + side}, &wanted->volume, error);
    if (status != WB_OK)
        return status;
    wanted->bases = calloc((size_t)(side * side) * WB_CHUNK_COLUMNS, sizeof *wanted->bases);
    const wb_loop loop = {
        .priority = scene.priority, .count = side * side, .context = wanted, .work = find_bases};
    return wanted->bases ? wb_pool_run(scene.pool, &loop, error)
                         : wb_fail(error, WB_ERR_MEMORY, "out of memory");
}

static void reply_voxels(wb_request *request, const voxels *loaded) {
    const wb_volume *volume = &loaded->volume;
    size_t size = 2;
    for (int32_t i = 0; i < volume->width * volume->depth; i++)
        size += COLUMN_BYTES + RUN_BYTES * (size_t)volume->stacks[i].count;
    uint8_t *bytes = malloc(size);
    if (!bytes) {
        wb_reply_error(request, 500, "out of memory");
        return;
    }
    uint8_t *at = put(bytes, (uint32_t)volume->highest_top + 1, 2);
    for (int32_t i = 0; i < volume->width * volume->depth; i++)
        at = put_stack(at, volume->palette, &volume->stacks[i], loaded->bases[i]);
    wb_reply_owned(request, 200, "application/octet-stream", bytes, size);
}

void wb_handle_voxels(wb_request *request) {
    voxels wanted = {.source = wb_request_world(request)->source};
    wb_error error;
    if (load_voxels(request, &wanted, &error) == WB_OK)
        reply_voxels(request, &wanted);
    else
        wb_reply_failure(request, &error);
    wb_volume_free(&wanted.volume);
    free(wanted.bases);
}

static void reply_heights(wb_request *request, const wb_field *field) {
    const size_t count = (size_t)HEIGHT_SAMPLES * HEIGHT_SAMPLES;
    uint8_t *bytes = malloc(4 * count);
    if (!bytes) {
        wb_reply_error(request, 500, "out of memory");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const wb_survey_point *point = &field->points[i];
        const float surface = point->water_kind == WB_DRY ? point->height : (float)point->water;
        uint32_t bits = 0;
        memcpy(&bits, &surface, sizeof bits);
        put(bytes + 4 * i, bits, 4);
    }
    wb_reply_owned(request, 200, "application/octet-stream", bytes, 4 * count);
}

void wb_handle_heights(wb_request *request) {
    const int32_t limit = WB_WORLD_EDGE + HEIGHT_SAMPLES * MAX_HEIGHT_STEP;
    const wb_scene scene = wb_request_scene(request, wb_request_world(request)->source);
    wb_grid grid = {.step = 4, .width = HEIGHT_SAMPLES, .height = HEIGHT_SAMPLES};
    wb_field field = {0};
    wb_error error;
    if (wb_request_int(request, "x", -limit, limit, &grid.x0, &error) == WB_OK &&
        wb_request_int(request, "z", -limit, limit, &grid.z0, &error) == WB_OK &&
        wb_request_int(request, "step", 1, MAX_HEIGHT_STEP, &grid.step, &error) == WB_OK &&
        wb_field_sample(&scene, wb_request_worker(request), grid, false, &field, &error) == WB_OK)
        reply_heights(request, &field);
    else
        wb_reply_failure(request, &error);
    wb_field_free(&field);
}
