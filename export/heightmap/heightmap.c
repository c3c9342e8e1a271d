// `export --format png16`, `r16` and `geotiff`: the height of the ground, two masks and a description.
#include "config/json_build.h"
#include "core/math/scalar.h"
#include "core/voxel/expand.h"
#include "export/files.h"
#include "export/heightmap/band.h"

#include <string.h>

enum { MAX_SIDE = 1 << 17, WATER_KINDS = WB_LAKE + 1 };
enum { DESCRIPTION, BIOME_MASK, WATER_MASK }; // among the companions

_Static_assert((int)BIOME_MASK == WB_LAYER_BIOME && (int)WATER_MASK == WB_LAYER_WATER,
               "masks are in layers' order");

static const char *const png_companions[] = {".json", ".biome.png", ".water.png", NULL};
static const char *const tiff_companions[] = {".json", ".biome.tif", ".water.tif", NULL};

typedef struct {
    const wb_export *job;
    wb_raster_shape shape; // of the heights
    const wb_raster_kind *kinds[WB_BAND_LAYERS];
    void *files[WB_BAND_LAYERS];
} height_map;

static wb_raster_shape shape_of(const wb_export_request *request, const wb_area *area) {
    const wb_chunk_box box = area->bounds;
    const int32_t across = (box.cx1 - box.cx0) * WB_CHUNK_SIZE;
    const int32_t down = (box.cz1 - box.cz0) * WB_CHUNK_SIZE;
    wb_raster_shape shape = {.type =
                                 request->format == &wb_format_geotiff ? WB_SAMPLE_FLOAT : WB_SAMPLE_UINT16,
                             .width = request->size ? request->size : across,
                             .height = request->size ? request->size : down,
                             .x0 = box.cx0 * WB_CHUNK_SIZE,
                             .z0 = box.cz0 * WB_CHUNK_SIZE};
    shape.step_x = (double)(across - 1) / (shape.width - 1);
    shape.step_z = (double)(down - 1) / (shape.height - 1);
    return shape;
}

// Whole heights compress well, and interpolated ones hardly.
static int64_t estimate(const wb_export_request *request, const wb_area *area, int64_t chunks,
                        int32_t height) {
    (void)height;
    const wb_raster_shape shape = shape_of(request, area);
    const double pixels = (double)shape.width * shape.height;
    const double land = pixels * (double)chunks / (double)wb_box_count(area->bounds);
    const double masks = 0.04 * land;
    if (request->format == &wb_format_r16)
        return (int64_t)(2 * pixels + masks);
    return (int64_t)(masks + land * (request->size ? 0.5 * (double)wb_sample_size(shape.type) : 0.27));
}

static wb_status check(const wb_export *job, wb_error *error) {
    const wb_raster_shape shape = shape_of(job->request, job->area);
    if (shape.width <= MAX_SIDE && shape.height <= MAX_SIDE)
        return WB_OK;
    return wb_fail(
        error, WB_ERR_INPUT,
        "a height map has at most %d pixels on a side, and this one would be %d x %d; give --size or a "
        "smaller AREA",
        MAX_SIDE, shape.width, shape.height);
}

static wb_status open_mask(height_map *map, int32_t layer, wb_error *error) {
    static const uint32_t water_colors[WATER_KINDS] = {
        [WB_SEA] = 0x0000ff, [WB_RIVER] = 0xff0000, [WB_LAKE] = 0x00ff00};
    const wb_export *job = map->job;
    wb_raster_shape shape = map->shape;
    shape.type = WB_SAMPLE_INDEX;
    if (layer == WB_LAYER_WATER)
        memcpy(shape.colors, water_colors, sizeof water_colors);
    for (int32_t i = 0; layer == WB_LAYER_BIOME && i < job->palette->biome_count; i++)
        shape.colors[i] = job->palette->biomes[i].color;
    char path[PATH_MAX];
    const wb_status status = wb_suffix_path(job->path, job->request->format->companions[layer], path, error);
    return status ? status : map->kinds[layer]->open(path, &shape, &map->files[layer], error);
}

static wb_status sample_band(void *context, wb_worker *worker, int64_t index, void *slot, wb_error *error) {
    const height_map *map = context;
    return wb_band_sample(slot, map->job, &map->shape, (int32_t)index * WB_BAND_ROWS, worker, error);
}

static wb_status write_band(void *context, int64_t index, void *slot, wb_error *error) {
    (void)index;
    const height_map *map = context;
    const wb_band *band = slot;
    wb_status status = WB_OK;
    for (int32_t layer = 0; !status && layer < WB_BAND_LAYERS; layer++)
        status = map->kinds[layer]->write(map->files[layer], band->layers[layer], band->rows, error);
    return status;
}

static void free_band(void *slot) {
    wb_band_free(slot);
}

static wb_status describe(const height_map *map, wb_error *error) {
    const wb_export *job = map->job;
    const wb_raster_shape *shape = &map->shape;
    json_t *biomes = json_array();
    json_t *waters = json_array();
    for (int32_t i = 0; i < job->palette->biome_count; i++)
        biomes = wb_with_item(biomes, json_string(job->palette->biomes[i].name));
    for (int32_t kind = 0; kind < WATER_KINDS; kind++)
        waters = wb_with_item(waters, json_string(wb_water_kind_name((wb_water_kind)kind)));
    const double scale = shape->type == WB_SAMPLE_FLOAT ? 1 : 1.0 / wb_height_steps(job->palette);
    json_t *description = json_pack(
        "{sf sf si si si si sf sf si so so}", "scale", scale, "offset", 0.0, "width", shape->width, "height",
        shape->height, "x0", (int)shape->x0, "z0", (int)shape->z0, "step_x", shape->step_x, "step_z",
        shape->step_z, "sea_level", job->palette->sea_level, "biomes", biomes, "water_kinds", waters);
    char path[PATH_MAX];
    const wb_status status =
        json_object_update(job->report, description)
            ? wb_fail_memory(error)
            : wb_suffix_path(job->path, job->request->format->companions[DESCRIPTION], path, error);
    if (!status)
        return wb_save_json(NULL, path, description, error);
    json_decref(description);
    return status;
}

static wb_status write_map(const wb_export *job, const wb_raster_kind *heights, const wb_raster_kind *masks,
                           wb_error *error) {
    height_map map = {job, shape_of(job->request, job->area), {heights, masks, masks}, {0}};
    wb_status status = heights->open(job->path, &map.shape, &map.files[WB_LAYER_HEIGHT], error);
    for (int32_t layer = WB_LAYER_BIOME; !status && layer < WB_BAND_LAYERS; layer++)
        status = open_mask(&map, layer, error);
    const wb_loop loop = {.priority = WB_PRIORITY_BULK,
                          .count = (map.shape.height + WB_BAND_ROWS - 1) / WB_BAND_ROWS,
                          .context = &map,
                          .work = sample_band,
                          .collect = write_band,
                          .slot_size = sizeof(wb_band),
                          .free_slot = free_band,
                          .progress = job->request->progress};
    if (!status)
        status = wb_pool_run(job->pool, &loop, error);
    for (int32_t layer = 0; layer < WB_BAND_LAYERS; layer++)
        status = map.kinds[layer]->close(map.files[layer], status, error);
    return status ? status : describe(&map, error);
}

static wb_status write_png16(const wb_export *job, wb_error *error) {
    return write_map(job, &wb_raster_png, &wb_raster_png, error);
}

static wb_status write_r16(const wb_export *job, wb_error *error) {
    return write_map(job, &wb_raster_raw, &wb_raster_png, error);
}

static wb_status write_geotiff(const wb_export *job, wb_error *error) {
    return write_map(job, &wb_raster_geotiff, &wb_raster_geotiff, error);
}

#define HEIGHT_MAP .needs = WB_NEEDS_AREA, .options = WB_OPTION_SIZE, .estimate = estimate, .check = check

const wb_export_format wb_format_png16 = {HEIGHT_MAP, .name = "png16", .companions = png_companions,
                                          .write = write_png16};
const wb_export_format wb_format_r16 = {HEIGHT_MAP, .name = "r16", .companions = png_companions,
                                        .write = write_r16};
const wb_export_format wb_format_geotiff = {HEIGHT_MAP, .name = "geotiff", .companions = tiff_companions,
                                            .write = write_geotiff};
