#include "export/picture/volume.h"

#include "core/math/scalar.h"
#include "core/voxel/expand.h"

#include <stdlib.h>

typedef struct {
    const wb_scene *scene;
    wb_volume *volume;
} loading;

// Writes a column's strata unless `strata` is NULL, and returns how many it has.
static int32_t find_strata(const uint16_t *blocks, int32_t top, wb_stratum *strata) {
    int32_t count = 0;
    for (int32_t y = 0; y <= top; y++)
        if (y == top || blocks[y + 1] != blocks[y]) {
            if (strata)
                strata[count] = (wb_stratum){blocks[y], (int16_t)y};
            count++;
        }
    return count;
}

static bool stack_columns(wb_volume *volume, const wb_chunk *chunk, bool baked, uint16_t *blocks,
                          int32_t layers) {
    int16_t tops[WB_CHUNK_COLUMNS];
    wb_expand_layers(volume->palette, chunk, layers, blocks, tops);
    size_t total = 1;
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++)
        total += (size_t)find_strata(blocks + i * layers, tops[i], NULL);
    const int32_t column = chunk->cx - volume->box.cx0;
    const int32_t row = chunk->cz - volume->box.cz0;
    wb_stratum *strata = malloc(total * sizeof *strata);
    volume->strata[row * (volume->box.cx1 - volume->box.cx0) + column] = strata;
    if (!strata)
        return false;
    wb_stack *corner = volume->stacks + (row * volume->width + column) * WB_CHUNK_SIZE;
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++) {
        const int32_t count = find_strata(blocks + i * layers, tops[i], strata);
        corner[i / WB_CHUNK_SIZE * volume->width + i % WB_CHUNK_SIZE] =
            (wb_stack){strata,           (int16_t)count,   tops[i],
                       chunk->ground[i], chunk->biome[i],  chunk->flow_speed[i],
                       chunk->flow_x[i], chunk->flow_z[i], baked};
        strata += count;
    }
    return true;
}

static wb_status keep_chunk(void *context, const wb_chunk *chunk, bool baked, wb_error *error) {
    const loading *load = context;
    const wb_area *area = load->scene->area;
    if ((!baked && !load->scene->shows_unbaked) || (area && !wb_area_contains(area, chunk->cx, chunk->cz)))
        return WB_OK;
    const int32_t layers = wb_chunk_ceiling(load->volume->palette, chunk);
    uint16_t *blocks = malloc((size_t)layers * WB_CHUNK_COLUMNS * sizeof *blocks);
    const bool kept = blocks && stack_columns(load->volume, chunk, baked, blocks, layers);
    free(blocks);
    return kept ? WB_OK : wb_fail(error, WB_ERR_MEMORY, "out of memory");
}

static wb_status load_row(void *context, wb_worker *worker, int64_t index, void *slot, wb_error *error) {
    (void)slot;
    const loading *load = context;
    wb_chunk_box row = load->volume->box;
    row.cz0 += (int32_t)index;
    row.cz1 = row.cz0 + 1;
    return wb_scene_each_chunk(load->scene, worker, row, keep_chunk, context, error);
}

static void measure(wb_volume *volume) {
    volume->lowest_ground = volume->palette->height;
    for (int32_t i = 0; i < volume->width * volume->depth; i++)
        if (volume->stacks[i].count) {
            volume->lowest_ground = wb_mini(volume->lowest_ground, volume->stacks[i].ground);
            volume->highest_top = wb_maxi(volume->highest_top, volume->stacks[i].top);
        }
    volume->lowest_ground = wb_mini(volume->lowest_ground, volume->highest_top);
}

wb_status wb_volume_load(const wb_scene *scene, wb_chunk_box box, wb_volume *volume, wb_error *error) {
    *volume = (wb_volume){.palette = scene->source->palette, .box = box};
    const int64_t chunks = wb_box_count(box);
    if (chunks > WB_MAX_VOLUME_CHUNKS)
        return wb_fail(error, WB_ERR_INPUT,
                       "this view holds at most %d chunks, and the area needs %lld; give a smaller one, such "
                       "as --radius 128",
                       WB_MAX_VOLUME_CHUNKS, (long long)chunks);
    volume->width = (box.cx1 - box.cx0) * WB_CHUNK_SIZE;
    volume->depth = (box.cz1 - box.cz0) * WB_CHUNK_SIZE;
    volume->stacks = calloc((size_t)chunks * WB_CHUNK_COLUMNS, sizeof *volume->stacks);
    volume->strata = calloc((size_t)chunks, sizeof(wb_stratum *));
    if (!volume->stacks || !volume->strata)
        return wb_fail(error, WB_ERR_MEMORY, "out of memory");
    loading load = {scene, volume};
    const wb_loop loop = {
        .priority = scene->priority, .count = box.cz1 - box.cz0, .context = &load, .work = load_row};
    const wb_status status = wb_pool_run(scene->pool, &loop, error);
    measure(volume);
    return status;
}

void wb_volume_free(wb_volume *volume) {
    for (int64_t i = 0; volume->strata && i < wb_box_count(volume->box); i++)
        free(volume->strata[i]);
    free(volume->strata);
    free(volume->stacks);
}
