#include "daemon/web/common.h"

#include "config/values.h"
#include "daemon/service/service.h"

#include <stdlib.h>

wb_scene wb_request_scene(const wb_http_request *request, const wb_source *source) {
    return (wb_scene){.pool = wb_service_pool(wb_request_service(request)),
                      .priority = WB_PRIORITY_INTERACTIVE,
                      .source = source,
                      .shows_unbaked = true};
}

int32_t wb_min_zoom(const wb_settings *settings) {
    enum { LEAST_CELL_PIXELS = 16 };
    return -ilogb((double)settings->world.cell_size / LEAST_CELL_PIXELS);
}

wb_status wb_request_layer(const wb_http_request *request, const wb_layer **layer, wb_error *error) {
    const char *name = wb_request_text(request, "layer");
    *layer = wb_layer_find(name ? name : wb_layer_names[0]);
    if (*layer)
        return WB_OK;
    const char *nearest = wb_nearest_name(name, wb_layer_names);
    return wb_fail(error, WB_ERR_INPUT, "there is no layer '%s'; try '%s'", name,
                   nearest ? nearest : wb_layer_names[0]);
}

void wb_reply_map(wb_http_request *request, const wb_source *source, const wb_map *map) {
    const wb_scene scene = wb_request_scene(request, source);
    wb_error error;
    char *data = NULL;
    size_t size = 0;
    FILE *png = open_memstream(&data, &size);
    wb_status status = png ? wb_draw_frame(&scene, map, png, (wb_progress){0}, &error) : WB_OK;
    if (!png || fclose(png) != 0)
        status = wb_fail_memory(&error);
    if (status == WB_OK) {
        wb_reply_owned(request, 200, "image/png", data, size);
    } else {
        free(data);
        wb_reply_failure(request, &error);
    }
}

void wb_reply_layers(wb_http_request *request, const wb_settings *settings) {
    json_t *layers = json_array();
    for (const char *const *name = wb_layer_names; *name; name++)
        json_array_append_new(layers, wb_layer_json(wb_layer_find(*name), settings));
    wb_reply_json(request, 200,
                  json_pack("{so si si}", "layers", layers, "min_zoom", wb_min_zoom(settings), "max_zoom",
                            WB_MAX_ZOOM));
}
