// The palette as the JSON text that a world file stores. docs/format.md describes it.
#pragma once
#include "core/status.h"
#include "core/voxel/palette.h"

// The caller frees the text. NULL if out of memory.
char *wb_palette_to_json(const wb_palette *palette);

// Takes any text, and fills a zeroed palette. On success every count and index in it is in range.
// Otherwise WB_ERR_DAMAGED or WB_ERR_MEMORY.
wb_status wb_palette_from_json(const char *text, wb_palette *palette);
