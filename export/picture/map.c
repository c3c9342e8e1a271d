#include "export/picture/map_piece.h"
#include "export/picture/mosaic.h"

typedef struct {
    const wb_scene *scene;
    const wb_map *map;
} mapping;

static bool too_far_for(const wb_layer *layer, double scale) {
    return layer->max_scale > 0 && scale > layer->max_scale;
}

static wb_map part_of(const wb_map *map, wb_piece piece) {
    const wb_frame *whole = &map->frame;
    static const wb_layer backdrop = {.surveyed = true, .color = wb_backdrop_color};
    wb_map part = *map;
    if (too_far_for(map->layer, whole->scale))
        part.layer = &backdrop;
    part.frame = (wb_frame){whole->x0 + piece.x * whole->scale, whole->z0 + piece.y * whole->scale,
                            whole->scale, piece.width, piece.height};
    return part;
}

static wb_status paint_piece(const void *context, wb_worker *worker, wb_piece piece, wb_pixel *pixels,
                             wb_error *error) {
    const mapping *job = context;
    const wb_map part = part_of(job->map, piece);
    return wb_map_piece_paint(job->scene, worker, &part, pixels, error);
}

static void list_cells(const void *context, wb_piece piece, wb_cell_list *list) {
    const mapping *job = context;
    const wb_map part = part_of(job->map, piece);
    wb_frame_cells(&part.frame, job->scene->source->generator, list);
}

wb_status wb_draw_frame(const wb_scene *scene, const wb_map *map, FILE *png, wb_progress progress,
                        wb_error *error) {
    const mapping job = {scene, map};
    // Where land that is not baked stays blank, many of the frame's cells may never be needed.
    const bool all_drawn = !scene->source->world || scene->shows_unbaked;
    const bool light_plans = scene->source->settings->world.cell_size <= WB_LIGHT_CELL_SIZE;
    const bool plans_ahead = all_drawn && light_plans && map->frame.scale > WB_MAX_CHUNK_SCALE &&
                             map->frame.scale <= WB_SURVEY_PLAN_STEP;
    const wb_map corner = part_of(map, (wb_piece){0});
    const wb_mosaic mosaic = {map->frame.width,
                              map->frame.height,
                              wb_map_piece_side(&corner),
                              &job,
                              paint_piece,
                              plans_ahead ? list_cells : NULL};
    return wb_mosaic_draw(scene, &mosaic, png, progress, error);
}

wb_status wb_draw_map(const wb_scene *scene, wb_picture *picture, FILE *png, wb_error *error) {
    const wb_chunk_box box = picture->box;
    const wb_layer *layer = picture->layer;
    wb_status status = wb_picture_fit(picture, (box.cx1 - box.cx0) * WB_CHUNK_SIZE,
                                      (box.cz1 - box.cz0) * WB_CHUNK_SIZE, error);
    if (status != WB_OK)
        return status;
    if (too_far_for(layer, picture->scale))
        return wb_fail(error, WB_ERR_INPUT,
                       "the %s layer shows at up to %g blocks a pixel, and this picture has %g; use --scale "
                       "%g or a smaller area",
                       layer->name, layer->max_scale, picture->scale, layer->max_scale);
    const wb_map map = {
        layer,
        picture->labels,
        {box.cx0 * WB_CHUNK_SIZE, box.cz0 * WB_CHUNK_SIZE, picture->scale, picture->width, picture->height}};
    status = wb_check_frame_cells(&map.frame, scene->source->settings, WB_MAX_PICTURE_CELLS, error);
    return status == WB_OK ? wb_draw_frame(scene, &map, png, picture->progress, error) : status;
}
