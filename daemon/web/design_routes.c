// The designer's routes. A design is ?preset=, ?seed= and any number of ?set=KEY=VALUE, as on the command
// line.
#include "config/presets.h"
#include "config/schema.h"
#include "daemon/service/service.h"
#include "daemon/web/common.h"
#include "daemon/web/handlers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ASSIGNMENTS = 128,
    MAX_PREVIEW_PIXELS = 1024,
    MAX_PREVIEW_SPAN = 1 << 20,
    MAX_PREVIEW_CELLS = 4096
};

// The kinds of key that one control can set; NULL for the rest.
static const char *control_type(const wb_key_def *key) {
    switch (key->type) {
    case WB_KEY_BOOL:
        return "bool";
    case WB_KEY_INTEGER:
        return "integer";
    case WB_KEY_NUMBER:
        return "number";
    case WB_KEY_CHOICE:
        return "choice";
    default:
        return NULL;
    }
}

static json_t *key_json(const wb_key_def *key) {
    json_t *entry = json_pack("{ss ss ss}", "key", key->path, "type", control_type(key), "help", key->help);
    if (key->type == WB_KEY_INTEGER || key->type == WB_KEY_NUMBER)
        json_object_update_new(entry, json_pack("{sf sf sb}", "min", key->min, "max", key->max, "zero_is_off",
                                                key->zero_is_off));
    if (key->type == WB_KEY_CHOICE) {
        json_t *choices = json_array();
        for (const char *const *choice = key->choices; *choice; choice++)
            json_array_append_new(choices, json_string(*choice));
        json_object_set_new(entry, "choices", choices);
    }
    return entry;
}

void wb_handle_schema(wb_request *request) {
    json_t *keys = json_array();
    for (const wb_key_def *key = wb_schema_keys; key->path; key++)
        if (control_type(key))
            json_array_append_new(keys, key_json(key));
    wb_reply_json(request, 200, json_pack("{so}", "keys", keys));
}

static json_t *preset_json(const wb_preset *preset, const wb_settings *settings) {
    json_t *values = json_object();
    for (const wb_key_def *key = wb_schema_keys; key->path; key++)
        if (control_type(key)) {
            char text[WB_VALUE_TEXT_SIZE];
            wb_key_format(settings, settings, key, text);
            json_object_set_new(values, key->path, json_string(text));
        }
    return json_pack("{ss ss so}", "name", preset->name, "description", preset->description, "values",
                     values);
}

void wb_handle_presets(wb_request *request) {
    json_t *presets = json_array();
    wb_preset preset;
    for (size_t i = 0; wb_preset_at(i, &preset); i++) {
        const wb_settings_request wanted = {.preset = preset.name, .seed = "0"};
        wb_settings settings;
        wb_error error;
        if (wb_settings_resolve(&wanted, &settings, NULL, &error) != WB_OK) {
            json_decref(presets);
            wb_reply_failure(request, &error);
            return;
        }
        json_array_append_new(presets, preset_json(&preset, &settings));
    }
    wb_reply_json(request, 200, json_pack("{so}", "presets", presets));
}

static wb_status read_design(const wb_request *request, wb_settings *settings, wb_error *error) {
    const char *assignments[MAX_ASSIGNMENTS];
    const wb_settings_request wanted = {.preset = wb_request_text(request, "preset"),
                                        .seed = wb_request_text(request, "seed"),
                                        .assignments = assignments,
                                        .assignment_count =
                                            wb_request_all(request, "set", assignments, MAX_ASSIGNMENTS)};
    if (wanted.assignment_count > MAX_ASSIGNMENTS)
        return wb_fail(error, WB_ERR_INPUT, "a design may set at most %d keys", MAX_ASSIGNMENTS);
    if (!wanted.seed)
        return wb_fail(error, WB_ERR_INPUT, "a design needs a seed, as in ?seed=7");
    return wb_settings_resolve(&wanted, settings, NULL, error);
}

static wb_status read_preview(const wb_request *request, wb_map *map, wb_error *error) {
    int32_t size = 512;
    int32_t span = 8192;
    wb_status status = wb_request_int(request, "size", 16, MAX_PREVIEW_PIXELS, &size, error);
    if (status == WB_OK)
        status = wb_request_int(request, "span", 2 * WB_CHUNK_SIZE, MAX_PREVIEW_SPAN, &span, error);
    map->frame = (wb_frame){-span / 2.0, -span / 2.0, (double)span / size, size, size};
    return status == WB_OK ? wb_request_layer(request, &map->layer, error) : status;
}

void wb_handle_design_preview(wb_request *request) {
    wb_map map = {0};
    wb_settings settings;
    wb_source *source = NULL;
    wb_error error;
    if (read_preview(request, &map, &error) == WB_OK && read_design(request, &settings, &error) == WB_OK &&
        wb_check_frame_cells(&map.frame, &settings, MAX_PREVIEW_CELLS, &error) == WB_OK &&
        wb_source_from_settings(&settings, wb_service_isa(wb_request_service(request)), &source, &error) ==
            WB_OK)
        wb_reply_map(request, source, &map);
    else
        wb_reply_failure(request, &error);
    wb_source_close(source, NULL);
}

void wb_handle_design_layers(wb_request *request) {
    wb_settings settings;
    wb_error error;
    if (read_design(request, &settings, &error) == WB_OK)
        wb_reply_layers(request, &settings);
    else
        wb_reply_failure(request, &error);
}

void wb_handle_design_settings(wb_request *request) {
    wb_settings settings;
    char *yaml = NULL;
    wb_error error;
    if (read_design(request, &settings, &error) == WB_OK &&
        wb_settings_to_yaml(&settings, &yaml, &error) == WB_OK)
        wb_reply_owned(request, 200, "application/yaml", yaml, strlen(yaml));
    else
        wb_reply_failure(request, &error);
}
