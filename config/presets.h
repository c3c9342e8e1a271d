// The built-in presets: the files of config/presets/. Each is laid over the default one, and its first
// line is a comment that describes it.
#pragma once
#include "core/voxel/palette.h"

#include <stddef.h>

#define WB_DEFAULT_PRESET "continents"
#define WB_PRESET_SOURCE "preset " // with its name, how messages refer to one

typedef struct {
    char name[WB_NAME_SIZE];
    char description[200];
    const char *yaml;
} wb_preset;

// The default comes first, then the rest by name. False past the last.
bool wb_preset_at(size_t index, wb_preset *preset);
