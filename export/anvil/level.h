// A world's level.dat.
#pragma once
#include "export/export.h"

// Writes it in job->path, with the smallest border that holds the area. The spawn is in the game's
// coordinates.
wb_status wb_level_write(const wb_export *job, const int32_t spawn[3], wb_error *error);

// Refuses a world whose level.dat cannot be read.
wb_status wb_level_check(const wb_export *job, wb_error *error);

// Widens the border of the world at OUT to hold the area too, and changes no other tag.
wb_status wb_level_widen_border(const wb_export *job, wb_error *error);
