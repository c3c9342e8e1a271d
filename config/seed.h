// Seeds: a whole number from -2^63 to 2^64-1 is those 64 bits, and other text is hashed.
#pragma once
#include "config/yaml.h"
#include "core/settings.h"

// Both fill in seed and seed_text.
wb_status wb_seed_read(const wb_yaml *node, wb_settings *settings, wb_error *error);
wb_status wb_seed_draw(wb_settings *settings, wb_error *error);
