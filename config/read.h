// A merged tree -> checked settings.
#pragma once
#include "config/yaml.h"
#include "core/settings.h"

// Fills in all but the seed and the preset's name. In a `resolved` tree, a key that is left out takes its
// absent value.
wb_status wb_settings_read(const wb_yaml *root, bool resolved, wb_settings *settings, wb_error *error);

// The node at a dotted path of schema keys, or NULL.
const wb_yaml *wb_settings_node(const wb_yaml *map, const char *path);

// Refuses keys that the schema lacks.
wb_status wb_settings_check_keys(const wb_yaml *root, wb_error *error);

// Checks the rules that join two or more keys.
wb_status wb_settings_check_rules(const wb_yaml *root, const wb_settings *settings, wb_error *error);
