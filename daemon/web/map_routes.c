// Looking at a world: tiles, legends, columns, search, and what a bake would cost.
#include "core/voxel/expand.h"
#include "daemon/service/service.h"
#include "daemon/web/common.h"
#include "daemon/web/handlers.h"
#include "engine/area_json.h"
#include "engine/estimate.h"
#include "engine/locate.h"
#include "engine/stored.h"
#include "export/chunk_json.h"

static wb_status read_tile(const wb_request *request, wb_map *map, wb_error *error) {
    int32_t zoom = 0;
    int32_t x = 0;
    int32_t z = 0;
    wb_status status = wb_request_int(
        request, "zoom", wb_min_zoom(wb_request_world(request)->source->settings), WB_MAX_ZOOM, &zoom, error);
    const double side = ldexp(WB_TILE_PIXELS, -zoom);
    const int32_t tiles = (int32_t)ceil(WB_WORLD_EDGE / side);
    if (status == WB_OK)
        status = wb_request_int(request, "x", -tiles, tiles - 1, &x, error);
    if (status == WB_OK)
        status = wb_request_int(request, "z", -tiles, tiles - 1, &z, error);
    if (status == WB_OK)
        status = wb_request_bool(request, "labels", &map->labels, error);
    map->frame = (wb_frame){x * side, z * side, side / WB_TILE_PIXELS, WB_TILE_PIXELS, WB_TILE_PIXELS};
    return status == WB_OK ? wb_request_layer(request, &map->layer, error) : status;
}

void wb_handle_tile(wb_request *request) {
    wb_map map = {0};
    wb_error error;
    if (read_tile(request, &map, &error) == WB_OK)
        wb_reply_map(request, wb_request_world(request)->source, &map);
    else
        wb_reply_failure(request, &error);
}

void wb_handle_layers(wb_request *request) {
    wb_reply_layers(request, wb_request_world(request)->source->settings);
}

typedef struct {
    wb_scene scene;
    int32_t x, z;
    json_t *answer;
} inspection;

static wb_status describe_column(void *context, const wb_chunk *chunk, bool baked, wb_error *error) {
    (void)error;
    inspection *look = context;
    const wb_palette *palette = look->scene.source->palette;
    wb_run runs[WB_MAX_HEIGHT];
    const int32_t count = wb_column_runs(palette, chunk, look->x - chunk->cx * WB_CHUNK_SIZE,
                                         look->z - chunk->cz * WB_CHUNK_SIZE, runs);
    json_t *colors = json_object();
    for (int32_t i = 0; i < count; i++) {
        const wb_block *block = &palette->blocks[runs[i].block];
        if (block->kind != WB_KIND_AIR)
            json_object_set_new(colors, block->name, json_sprintf("#%06x", block->color));
    }
    look->answer = json_pack("{so sb so}", "column", wb_column_json(palette, chunk, look->x, look->z),
                             "baked", baked, "colors", colors);
    return WB_OK;
}

void wb_handle_inspect(wb_request *request) {
    inspection look = {.scene = wb_request_scene(request, wb_request_world(request)->source)};
    wb_error error;
    if (wb_request_int(request, "x", -WB_WORLD_EDGE, WB_WORLD_EDGE - 1, &look.x, &error) == WB_OK &&
        wb_request_int(request, "z", -WB_WORLD_EDGE, WB_WORLD_EDGE - 1, &look.z, &error) == WB_OK &&
        wb_scene_each_chunk(&look.scene, wb_request_worker(request),
                            wb_chunks_under((wb_grid){look.x, look.z, 1, 1, 1}), describe_column, &look,
                            &error) == WB_OK) {
        wb_reply_json(request, 200, look.answer);
    } else {
        json_decref(look.answer);
        wb_reply_failure(request, &error);
    }
}

void wb_handle_locate(wb_request *request) {
    const wb_source *source = wb_request_world(request)->source;
    const char *near = wb_request_text(request, "near");
    wb_locate_request search = {.what = wb_request_text(request, "what")};
    wb_location location;
    wb_error error;
    if (!search.what)
        wb_reply_error(request, 400, "say what to look for, as in ?what=river");
    else if ((near && wb_parse_point(near, "near", &search.near, &error) != WB_OK) ||
             wb_locate(source, wb_service_pool(wb_request_service(request)), &search, &location, &error) !=
                 WB_OK)
        wb_reply_failure(request, &error);
    else if (!location.found)
        wb_reply_error(request, 404, "%s", error.message);
    else
        wb_reply_json(request, 200, wb_location_json(source, &location));
}

static wb_status read_area(const wb_request *request, wb_area *area, wb_error *error) {
    size_t size = 0;
    const char *text = wb_request_body(request, &size);
    json_t *body = NULL;
    wb_status status = wb_body_parse(text, size, &body, error);
    if (status == WB_OK)
        status = wb_area_from_json(body, area, error);
    json_decref(body);
    if (status == WB_OK && area->shape == WB_AREA_NONE)
        return wb_fail(error, WB_ERR_INPUT, "the body gives no area; send one such as {\"radius\": 5000}");
    return status;
}

void wb_handle_estimate(wb_request *request) {
    const wb_source *source = wb_request_world(request)->source;
    wb_area area;
    wb_estimate estimate;
    int64_t stored = 0;
    wb_error error;
    if (read_area(request, &area, &error) == WB_OK &&
        wb_stored_count(source->world, &area, &stored, &error) == WB_OK &&
        wb_estimate_bake(wb_service_pool(wb_request_service(request)), source, &area, &estimate, &error) ==
            WB_OK)
        wb_reply_json(request, 200,
                      json_pack("{sI sI sI sf}", "chunks", (json_int_t)estimate.chunks, "stored",
                                (json_int_t)stored, "bytes", (json_int_t)estimate.bytes, "seconds",
                                estimate.seconds));
    else
        wb_reply_failure(request, &error);
}
