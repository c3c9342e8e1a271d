// What a generator holds: all that the stages share, made once from the settings.
#pragma once
#include "core/chunk/catalog.h"
#include "core/chunk/textures.h"
#include "core/plan/plan.h"

struct wb_generator {
    wb_settings settings;
    wb_isa isa;
    wb_cell_map cells;
    wb_climate climate;
    wb_textures textures;
    wb_catalog catalog;
};
