#include "export/luanti/folder.h"

#include "config/embedded.h"
#include "export/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

extern const wb_embedded_file wb_luanti_mod_files[];

enum { LONGEST_SETTINGS = 1 << 20 };

static wb_status write_mod(const wb_export *job, const wb_game_frame *frame, const int32_t spawn[3],
                           wb_error *error) {
    char mod[PATH_MAX];
    wb_status status = wb_make_folder(job->path, "worldmods", error);
    if (!status)
        status = wb_join_path(job->path, "worldmods/worldbake", mod, error);
    if (!status)
        status = wb_make_folder(NULL, mod, error);
    for (const wb_embedded_file *file = wb_luanti_mod_files; !status && file->name; file++)
        status = wb_save_bytes(mod, file->name, file->data, file->size, error);
    return status ? status
                  : wb_save_text(mod, "world.lua", error,
                                 "return {\n\tspawn = {x = %d, y = %d, z = %d},\n\tfloor = %d,\n}\n",
                                 spawn[0], spawn[1], spawn[2], frame->y_offset);
}

wb_status wb_luanti_write_folder(const wb_export *job, const wb_game_frame *frame, const int32_t spawn[3],
                                 wb_error *error) {
    wb_status status = wb_save_text(job->path, "world.mt", error,
                                    "gameid = minetest\n"
                                    "backend = sqlite3\n"
                                    "player_backend = sqlite3\n"
                                    "auth_backend = sqlite3\n"
                                    "mod_storage_backend = sqlite3\n");
    // With a limit of 0 the engine generates and saves nothing, and missing blocks are a wall to players. So
    // the border is the edge of the export, whatever its shape, and moves when land is added.
    if (!status)
        status = wb_save_text(job->path, "map_meta.txt", error,
                              "mg_name = singlenode\n"
                              "seed = %" PRIu64 "\n"
                              "water_level = 1\n"
                              "mapgen_limit = 0\n"
                              "[end_of_params]\n",
                              job->source->settings->seed);
    return status ? status : write_mod(job, frame, spawn, error);
}

wb_status wb_luanti_check_backend(const char *folder, wb_error *error) {
    char *text = NULL;
    size_t size = 0;
    wb_status status = wb_load_bytes(folder, "world.mt", LONGEST_SETTINGS, &text, &size, error);
    for (char *rest = text; !status && rest;) {
        char backend[32];
        if (sscanf(strsep(&rest, "\n"), " backend = %31s", backend) == 1 && strcmp(backend, "sqlite3") != 0)
            status = wb_fail(error, WB_ERR_INPUT,
                             "%s keeps its map in %s; move it back with the server's --migrate sqlite3 first",
                             folder, backend);
    }
    free(text);
    return status;
}
