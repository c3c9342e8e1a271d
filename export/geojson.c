// The river network as GeoJSON, straight from the plans. Workers build plans; one thread writes them out.
#include "core/math/scalar.h"
#include "export/export.h"
#include "export/files.h"

#include <inttypes.h>

typedef struct {
    const wb_export *job;
    int32_t cell_size;
    wb_cell first;
    int64_t cells_across, reaches;
    wb_file file;
} writer;

typedef struct {
    wb_plan_cache *cache;
    const wb_plan *plan; // NULL if the cell holds none of the area
} held_plan;

static wb_cell cell_of(const writer *out, int64_t index) {
    return (wb_cell){out->first.i + (int32_t)(index % out->cells_across),
                     out->first.j + (int32_t)(index / out->cells_across)};
}

static bool cell_meets_area(const writer *out, wb_cell cell) {
    const wb_area *area = out->job->area;
    const wb_chunk_box box = wb_box_intersect(
        area->bounds,
        wb_box_around((wb_point){cell.i * out->cell_size, cell.j * out->cell_size}, out->cell_size * 5 / 2));
    if (wb_box_count(box) == 0)
        return false;
    for (int32_t cz = box.cz0 & -WB_TILE_CHUNKS; cz < box.cz1; cz += WB_TILE_CHUNKS)
        for (int32_t cx = box.cx0 & -WB_TILE_CHUNKS; cx < box.cx1; cx += WB_TILE_CHUNKS) {
            const wb_cell owner =
                wb_cell_at(out->job->source->generator, cx * WB_CHUNK_SIZE, cz * WB_CHUNK_SIZE);
            if (owner.i == cell.i && owner.j == cell.j &&
                wb_area_touches(area, (wb_chunk_box){cx, cz, cx + WB_TILE_CHUNKS, cz + WB_TILE_CHUNKS}))
                return true;
        }
    return false;
}

static void release_plan(void *slot) {
    held_plan *held = slot;
    if (held->plan)
        wb_plan_cache_release(held->cache, held->plan);
    held->plan = NULL;
}

static wb_status build_plan(void *context, wb_worker *worker, int64_t index, void *slot, wb_error *error) {
    (void)worker;
    const writer *out = context;
    held_plan *held = slot;
    held->cache = out->job->source->plans;
    const wb_cell cell = cell_of(out, index);
    return cell_meets_area(out, cell) ? wb_plan_cache_acquire(held->cache, cell, &held->plan, error) : WB_OK;
}

// Whether any of the water between two points of a centre line lies in the area.
static bool stretch_touches(const wb_area *area, const wb_network *network, wb_river_point from,
                            wb_river_point to) {
    const int32_t steps = 1 + (int32_t)wb_length(to.x - from.x, to.z - from.z);
    for (int32_t step = 0; step <= steps; step++) {
        const float share = (float)step / (float)steps;
        const wb_point at = {network->origin_x + wb_floori(wb_lerp(from.x, to.x, share)),
                             network->origin_z + wb_floori(wb_lerp(from.z, to.z, share))};
        const wb_chunk_box box = wb_box_around(at, (int32_t)(from.width / 2 + 0.5F));
        if (wb_box_count(wb_box_intersect(box, area->bounds)) > 0 && wb_area_touches(area, box))
            return true;
    }
    return false;
}

static bool reach_touches(const wb_area *area, const wb_network *network, const wb_reach *reach) {
    const wb_river_point *points = network->points + reach->first;
    for (int32_t i = 0; i < reach->count; i++)
        if (stretch_touches(area, network, points[i], points[wb_mini(i + 1, reach->count - 1)]))
            return true;
    return false;
}

static int64_t fold_sign(int64_t value) {
    return value < 0 ? -2 * value - 1 : 2 * value;
}

// Each cell has as many ids as columns. So a reach has the same id in every export of its world, and ids
// stay below 2^53, where JavaScript would round them.
static int64_t first_id(wb_cell cell, int64_t cell_size) {
    const int64_t cells_across = 2 * (WB_WORLD_EDGE / cell_size + 4);
    return (fold_sign(cell.j) * cells_across + fold_sign(cell.i)) * cell_size * cell_size;
}

// Rounds down to hundredths, so that the point stays in its column.
static double coordinate(int32_t origin, float offset) {
    return origin + floor((double)offset * 100) / 100;
}

static void print_reach(FILE *stream, const wb_network *network, int32_t index, int64_t base) {
    static const char *const ends[] = {
        [WB_END_RIVER] = "river", [WB_END_LAKE] = "lake", [WB_END_SEA] = "sea"};
    const wb_reach *reach = &network->reaches[index];
    fprintf(stream, "{\"type\":\"Feature\",\"properties\":{\"id\":%" PRId64 ",\"to\":[", base + index);
    for (int32_t i = 0, printed = 0; i < WB_COUNT(reach->to); i++)
        if (reach->to[i] >= 0)
            fprintf(stream, "%s%" PRId64, printed++ ? "," : "", base + reach->to[i]);
    fprintf(stream,
            "],\"end\":\"%s\",\"order\":%d,\"area_km2\":%.6f,\"discharge\":%.6f,\"width\":%.2f},"
            "\"geometry\":{\"type\":\"LineString\",\"coordinates\":[",
            ends[reach->end], reach->order, (double)reach->area_km2, (double)reach->discharge,
            (double)reach->width);
    for (int32_t i = 0; i < wb_maxi(reach->count, 2); i++) { // a LineString needs two points
        const wb_river_point *point = &network->points[reach->first + wb_mini(i, reach->count - 1)];
        fprintf(stream, "%s[%.2f,%.2f,%d]", i ? "," : "", coordinate(network->origin_x, point->x),
                coordinate(network->origin_z, point->z), point->level);
    }
    fputs("]}}", stream);
}

static wb_status write_cell(void *context, int64_t index, void *slot, wb_error *error) {
    writer *out = context;
    const held_plan *held = slot;
    if (!held->plan)
        return WB_OK;
    const wb_network *network = wb_plan_network(held->plan);
    const int64_t base = first_id(cell_of(out, index), out->cell_size);
    FILE *stream = out->file.stream;
    wb_status status = WB_OK;
    for (int32_t i = 0; i < network->reach_count && !status && !wb_pool_interrupted(out->job->pool); i++) {
        if (!reach_touches(out->job->area, network, &network->reaches[i]))
            continue;
        fputs(out->reaches++ ? ",\n" : "\n", stream);
        print_reach(stream, network, i, base);
        if (ferror(stream))
            status = wb_fail_file(error, "write", out->file.path);
    }
    release_plan(slot);
    return status;
}

static wb_status write_geojson(const wb_export *job, wb_error *error) {
    static const char opening[] = "{\"type\":\"FeatureCollection\",\"features\":[";
    static const char closing[] = "\n]}\n";
    const wb_chunk_box box = job->area->bounds;
    const int32_t size = job->source->settings->world.cell_size;
    // A cell lies within 2.5 sizes of its centre.
    const wb_cell first = {wb_floor_div(box.cx0 * WB_CHUNK_SIZE - size * 3 / 2 - 1, size),
                           wb_floor_div(box.cz0 * WB_CHUNK_SIZE - size * 3 / 2 - 1, size)};
    const wb_cell last = {wb_floor_div(box.cx1 * WB_CHUNK_SIZE + size * 5 / 2, size),
                          wb_floor_div(box.cz1 * WB_CHUNK_SIZE + size * 5 / 2, size)};
    writer out = {.job = job, .cell_size = size, .first = first, .cells_across = last.i - first.i + 1};
    const wb_loop loop = {.priority = WB_PRIORITY_BULK,
                          .count = out.cells_across * (last.j - first.j + 1),
                          .context = &out,
                          .work = build_plan,
                          .collect = write_cell,
                          .slot_size = sizeof(held_plan),
                          .free_slot = release_plan,
                          .progress = job->request->progress};
    wb_status status = wb_file_create(&out.file, NULL, job->path, error);
    if (!status)
        status = wb_file_write(&out.file, opening, sizeof opening - 1, error);
    if (!status)
        status = wb_pool_run(job->pool, &loop, error);
    if (!status)
        status = wb_file_write(&out.file, closing, sizeof closing - 1, error);
    if (!status && json_object_set_new(job->report, "reaches", json_integer(out.reaches)))
        status = wb_fail_memory(error);
    return wb_file_close(&out.file, status, error);
}

static int64_t estimate(const wb_export_request *request, const wb_area *area, int64_t chunks,
                        int32_t height) {
    enum { BYTES_PER_CHUNK = 32 };
    (void)request, (void)area, (void)height;
    return chunks * BYTES_PER_CHUNK;
}

const wb_export_format wb_format_geojson = {
    .name = "geojson",
    .needs = WB_NEEDS_NO_CHUNKS,
    .estimate = estimate,
    .write = write_geojson,
};
