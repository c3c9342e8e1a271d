#include "export/picture/scene.h"

#include "core/math/scalar.h"

#include <stdlib.h>
#include <string.h>

wb_chunk_box wb_chunks_under(wb_grid grid) {
    return (wb_chunk_box){wb_chunk_of(grid.x0), wb_chunk_of(grid.z0),
                          wb_chunk_of(grid.x0 + grid.width * grid.step - 1) + 1,
                          wb_chunk_of(grid.z0 + grid.height * grid.step - 1) + 1};
}

static wb_status mark_unbaked(const wb_scene *scene, int32_t cx, const int32_t *rows, int32_t count,
                              uint8_t *visibility, wb_error *error) {
    const wb_chunk_box box = {cx, rows[0], cx + 1, rows[count - 1] + 1};
    bool *present = malloc((size_t)(box.cz1 - box.cz0) * sizeof *present);
    if (!present)
        return wb_fail_memory(error);
    const wb_status status = wb_world_present(scene->source->world, box, present, error);
    for (int32_t i = 0; status == WB_OK && i < count; i++)
        if (!present[rows[i] - box.cz0])
            visibility[i] = scene->shows_unbaked ? WB_PALE : WB_HIDDEN;
    free(present);
    return status;
}

wb_status wb_scene_visibility(const wb_scene *scene, int32_t cx, const int32_t *rows, int32_t count,
                              uint8_t *visibility, wb_error *error) {
    memset(visibility, WB_SHOWN, (size_t)count);
    const wb_status status =
        scene->source->world ? mark_unbaked(scene, cx, rows, count, visibility, error) : WB_OK;
    const wb_chunk_box world = wb_box_world();
    bool inside = false;
    for (int32_t i = 0; i < count; i++) {
        if (i == 0 || rows[i] != rows[i - 1])
            inside =
                scene->area ? wb_area_contains(scene->area, cx, rows[i]) : wb_box_holds(world, cx, rows[i]);
        if (!inside)
            visibility[i] = WB_HIDDEN;
    }
    return status;
}

wb_status wb_each_patch(wb_worker *worker, wb_chunk_box box, wb_patch_visitor *visit, void *context,
                        wb_error *error) {
    box = wb_box_intersect(box, wb_box_world());
    if (wb_box_count(box) == 0)
        return WB_OK;
    const int32_t side = WB_TILE_CHUNKS;
    wb_status status = WB_OK;
    for (int32_t cz = wb_floor_div(box.cz0, side) * side; cz < box.cz1; cz += side)
        for (int32_t cx = wb_floor_div(box.cx0, side) * side; status == WB_OK && cx < box.cx1; cx += side) {
            const wb_chunk_box part = wb_box_intersect(box, (wb_chunk_box){cx, cz, cx + side, cz + side});
            const wb_patch patch = {part.cx0, part.cz0, part.cx1 - part.cx0, part.cz1 - part.cz0};
            status = visit(context, worker, patch, error);
        }
    return status;
}

typedef struct {
    const wb_source *source;
    wb_scene_visitor *visit;
    void *context;
} tour;

static wb_status visit_chunks(void *context, wb_worker *worker, wb_patch patch, wb_error *error) {
    const tour *trip = context;
    const wb_source *source = trip->source;
    const wb_chunk_box box = {patch.cx, patch.cz, patch.cx + patch.width, patch.cz + patch.height};
    bool present[WB_TILE_CHUNKS * WB_TILE_CHUNKS] = {0};
    bool prepared = false;
    wb_status status = source->world ? wb_world_present(source->world, box, present, error) : WB_OK;
    for (int32_t i = 0; status == WB_OK && i < patch.width * patch.height; i++) {
        const int32_t cx = patch.cx + i % patch.width;
        const int32_t cz = patch.cz + i / patch.width;
        if (present[i]) {
            status = wb_world_read(source->world, worker->codec, cx, cz, worker->chunk, error);
        } else {
            if (!prepared)
                status = wb_plan_cache_generate(source->plans, worker->workspace, patch, error);
            prepared = true;
            if (status == WB_OK)
                wb_patch_chunk(worker->workspace, cx, cz, worker->chunk);
        }
        if (status == WB_OK)
            status = trip->visit(trip->context, worker->chunk, present[i] || !source->world, error);
    }
    return status;
}

wb_status wb_scene_each_chunk(const wb_scene *scene, wb_worker *worker, wb_chunk_box box,
                              wb_scene_visitor *visit, void *context, wb_error *error) {
    tour trip = {scene->source, visit, context};
    return wb_each_patch(worker, box, visit_chunks, &trip, error);
}
