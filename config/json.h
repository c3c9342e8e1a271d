// Settings, the schema and the presets as JSON. Each gives NULL when out of memory.
#pragma once
#include "core/settings.h"

#include <jansson.h>

// In the shape of the YAML, so --config accepts it too.
json_t *wb_settings_to_json(const wb_settings *settings);

// {"keys": [KEY], "sections": [{"section", "help", "limit", "keys": [KEY]}]}, where KEY has "key", "type" and
// "help", and, where they apply, "default", "like", "min", "max", "zero_is_off", "choices", "section" and
// "kinds".
json_t *wb_schema_to_json(void);

// [{"name", "description"}]
json_t *wb_presets_to_json(void);
