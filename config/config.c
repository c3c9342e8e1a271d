// Stacks the layers of a request on a preset or on a stored world.
#include "config/config.h"

#include "config/compare.h"
#include "config/merge.h"
#include "config/presets.h"
#include "config/read.h"
#include "config/seed.h"
#include "config/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PRESETS = 32 };

static wb_status out_of_memory(wb_error *error) {
    return wb_fail(error, WB_ERR_MEMORY, "out of memory while reading settings");
}

static wb_status read_resolved_flag(const wb_yaml *map, bool *resolved, wb_error *error) {
    const wb_yaml *node = wb_yaml_get(map, "resolved");
    *resolved = false;
    return node ? wb_yaml_bool(node, resolved, error) : WB_OK;
}

static wb_status merge_flag(const wb_merge *merge, const char *key, const char *flag, const char *text) {
    const wb_yaml value = {.kind = WB_YAML_SCALAR, .text = text, .source = flag};
    return text ? wb_merge_value(merge, key, &value) : WB_OK;
}

static wb_status merge_request(const wb_merge *merge, const wb_settings_request *request,
                               const wb_yaml *file) {
    wb_status status = wb_merge_layer(merge, file);
    status = status ? status : wb_merge_layer(merge, request->tree);
    for (size_t i = 0; i < request->assignment_count && !status; i++)
        status = wb_merge_assignment(merge, request->assignments[i]);
    return status ? status : merge_flag(merge, "seed", "--seed", request->seed);
}

static wb_status find_preset(const wb_yaml *node, int *index, wb_error *error) {
    wb_preset presets[MAX_PRESETS];
    const char *names[MAX_PRESETS + 1] = {0};
    for (size_t i = 0; i < MAX_PRESETS && wb_preset_at(i, &presets[i]); i++)
        names[i] = presets[i].name;
    if (node->kind != WB_YAML_SCALAR)
        return wb_yaml_choice(node, names, index, error);
    if (wb_yaml_choice(node, names, index, NULL) != WB_OK)
        return wb_yaml_unknown(error, node, "preset", node->text, names);
    return WB_OK;
}

static wb_status merge_preset(const wb_merge *merge, int index) {
    wb_preset preset = {.yaml = ""};
    wb_preset_at((size_t)index, &preset);
    char source[sizeof WB_PRESET_SOURCE + WB_NAME_SIZE];
    snprintf(source, sizeof source, WB_PRESET_SOURCE "%s", preset.name);
    wb_yaml_document *document;
    wb_status status = wb_yaml_parse(preset.yaml, strlen(preset.yaml), source, &document, merge->error);
    status = status ? status : wb_merge_layer(merge, wb_yaml_root(document));
    wb_yaml_destroy(document);
    return status;
}

// What a request is to be laid over.
typedef struct {
    bool resolved; // the request is complete, and needs nothing under it
    int preset;    // -1 if it names none
    char preset_name[WB_NAME_SIZE];
} foundation;

static wb_status read_foundation(const wb_yaml *asked, const char *preset_flag, foundation *out,
                                 wb_error *error) {
    wb_status status = read_resolved_flag(asked, &out->resolved, error);
    const wb_yaml flag = {.kind = WB_YAML_SCALAR, .text = preset_flag, .source = "--preset"};
    const wb_yaml *node = wb_yaml_get(asked, "preset");
    const char *name = WB_DEFAULT_PRESET;
    wb_preset preset;
    if (!status && (preset_flag || (node && !out->resolved))) {
        status = find_preset(preset_flag ? &flag : node, &out->preset, error);
        if (!status && wb_preset_at((size_t)out->preset, &preset))
            name = preset.name;
    }
    // In resolved settings the preset is only a label, which may be that of another release.
    if (!status && node && out->resolved) {
        status = wb_yaml_text(node, &name, error);
        status = status ? status : wb_yaml_check_name(node, name, WB_NAME_SIZE, error);
    }
    snprintf(out->preset_name, sizeof out->preset_name, "%s", name);
    return status;
}

// Any layer may name the preset, so the layers are first merged on their own.
static wb_status find_foundation(const wb_settings_request *request, const wb_yaml *file, foundation *out,
                                 wb_error *error) {
    *out = (foundation){.preset = -1};
    const wb_merge alone = {.document = wb_yaml_create(), .allows_idle_removal = true, .error = error};
    if (!alone.document)
        return out_of_memory(error);
    wb_status status = merge_request(&alone, request, file);
    status = status ? status : read_foundation(wb_yaml_root(alone.document), request->preset, out, error);
    wb_yaml_destroy(alone.document);
    return status;
}

static wb_status lay_foundation(const wb_merge *merge, const foundation *base, const wb_settings *stored) {
    if (base->resolved)
        return stored ? merge_flag(merge, "seed", "the world", stored->seed_text) : WB_OK;
    if (!stored) {
        wb_status status = merge_preset(merge, 0);
        return status || base->preset <= 0 ? status : merge_preset(merge, base->preset);
    }
    wb_yaml_document *document;
    wb_status status =
        wb_settings_to_tree(stored, WB_PRESET_SOURCE "stored in the world", &document, merge->error);
    status = status ? status : wb_merge_layer(merge, wb_yaml_root(document));
    wb_yaml_destroy(document);
    return status;
}

// Lays the request over `stored` or, if that is NULL, over its preset. With no seed, seed_text stays empty.
static wb_status stack_layers(const wb_settings_request *request, const wb_settings *stored, foundation *base,
                              wb_settings *settings, wb_error *error) {
    // The same request must pass again on the world that it made, where its removals are already done.
    const wb_merge merge = {
        .document = wb_yaml_create(), .allows_idle_removal = stored != NULL, .error = error};
    if (!merge.document)
        return out_of_memory(error);
    const wb_yaml *root = wb_yaml_root(merge.document);
    wb_yaml_document *document = NULL;
    wb_status status = request->file ? wb_yaml_read_file(request->file, &document, error) : WB_OK;
    const wb_yaml *file = document ? wb_yaml_root(document) : NULL;
    status = status ? status : find_foundation(request, file, base, error);
    status = status ? status : lay_foundation(&merge, base, stored);
    status = status ? status : merge_request(&merge, request, file);
    status = status ? status : wb_settings_read(root, base->resolved, settings, error);
    if (!status && wb_yaml_get(root, "seed"))
        status = wb_seed_read(wb_yaml_get(root, "seed"), settings, error);
    if (!status)
        snprintf(settings->preset, sizeof settings->preset, "%s", base->preset_name);
    wb_yaml_destroy(document);
    wb_yaml_destroy(merge.document);
    return status;
}

wb_status wb_settings_resolve(const wb_settings_request *request, wb_settings *settings, bool *seed_drawn,
                              wb_error *error) {
    foundation base = {0};
    wb_status status = stack_layers(request, NULL, &base, settings, error);
    bool draws = !status && !settings->seed_text[0];
    if (seed_drawn)
        *seed_drawn = draws;
    return draws ? wb_seed_draw(settings, error) : status;
}

wb_status wb_settings_check_request(const wb_settings *stored, const wb_settings_request *request,
                                    wb_error *error) {
    wb_settings *asked = calloc(1, sizeof *asked);
    if (!asked)
        return out_of_memory(error);
    const char *made_from = stored->preset;
    foundation base = {0};
    wb_error difference = {0};
    wb_status status = stack_layers(request, stored, &base, asked, error);
    if (!status && !base.resolved && base.preset >= 0 && strcmp(base.preset_name, made_from) != 0)
        wb_fail(&difference, WB_ERR_INPUT, "preset is %s in the world but %s in the request", made_from,
                base.preset_name);
    else if (!status)
        wb_settings_check_same(stored, "the world", asked, "the request", &difference);
    free(asked);
    if (difference.status == WB_ERR_INPUT)
        return wb_fail(
            error, WB_ERR_INPUT,
            "a world keeps the settings that it was made with: %s. Leave those out, or use a new file",
            difference.message);
    return difference.status ? out_of_memory(error) : status;
}

wb_status wb_settings_from_yaml(const char *text, const char *source, wb_settings *settings,
                                wb_error *error) {
    wb_yaml_document *document;
    wb_status status = wb_yaml_parse(text, strlen(text), source, &document, error);
    if (status)
        return status;
    const wb_yaml *root = wb_yaml_root(document);
    wb_error cause;
    if (!wb_yaml_get(root, "seed") || !wb_yaml_get(root, "resolved"))
        status = wb_fail(&cause, WB_ERR_INPUT, "%s: they are incomplete", source);
    else
        status = wb_settings_resolve(&(wb_settings_request){.tree = root}, settings, NULL, &cause);
    wb_yaml_destroy(document);
    // A later release may have more keys, choices and entries, and wider ranges.
    if (status == WB_ERR_INPUT)
        return wb_fail(error, status,
                       "cannot use the stored settings; if a newer worldbake wrote them, upgrade (%s)",
                       cause.message);
    return status ? wb_fail(error, status, "%s", cause.message) : WB_OK;
}
