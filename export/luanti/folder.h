// The small files of a Luanti world.
#pragma once
#include "export/export.h"
#include "export/game/volume.h"

// Writes world.mt, map_meta.txt and the world's mod under job->path. The spawn is in Luanti's coordinates.
wb_status wb_luanti_write_folder(const wb_export *job, const wb_game_frame *frame, const int32_t spawn[3],
                                 wb_error *error);

// Refuses a world whose map has been moved out of map.sqlite.
wb_status wb_luanti_check_backend(const char *folder, wb_error *error);
