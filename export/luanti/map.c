#include "export/luanti/map.h"

#include "export/files.h"

#include <sqlite3.h>
#include <stdlib.h>

struct wb_map {
    sqlite3 *database;
    sqlite3_stmt *find, *insert, *replace;
    char path[PATH_MAX];
};

static wb_status fail(const wb_map *map, wb_error *error) {
    const char *cause = sqlite3_errmsg(map->database);
    switch (sqlite3_errcode(map->database)) {
    case SQLITE_FULL:
        return wb_fail(error, WB_ERR_DISK_FULL, "cannot write %s: the disk is full", map->path);
    case SQLITE_BUSY:
        return wb_fail(error, WB_ERR_LOCKED, "%s is in use; stop the server first", map->path);
    case SQLITE_ERROR:
    case SQLITE_NOTADB:
        return wb_fail(error, WB_ERR_INPUT, "%s is not a map in the form that was exported: %s", map->path,
                       cause);
    default:
        return wb_fail(error, WB_ERR_IO, "cannot write %s: %s", map->path, cause);
    }
}

static wb_status begin(wb_map *map, bool create, wb_error *error) {
    static const char begin_new[] =
        "PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
        "BEGIN; CREATE TABLE blocks (pos INT PRIMARY KEY, data BLOB)";
    const int mode = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    if (sqlite3_open_v2(map->path, &map->database, mode, NULL) ||
        sqlite3_exec(map->database, "PRAGMA cache_size = -8192", NULL, NULL, NULL) ||
        sqlite3_exec(map->database, create ? begin_new : "BEGIN EXCLUSIVE", NULL, NULL, NULL) ||
        sqlite3_prepare_v2(map->database, "SELECT data FROM blocks WHERE pos = ?", -1, &map->find, NULL) ||
        sqlite3_prepare_v2(map->database, "INSERT OR IGNORE INTO blocks (pos, data) VALUES (?, ?)", -1,
                           &map->insert, NULL) ||
        sqlite3_prepare_v2(map->database, "REPLACE INTO blocks (pos, data) VALUES (?, ?)", -1, &map->replace,
                           NULL))
        return fail(map, error);
    return WB_OK;
}

wb_status wb_map_open(const char *folder, bool create, wb_map **map, wb_error *error) {
    char absolute[PATH_MAX]; // SQLite would take a path that starts with "file:" for a URI
    *map = NULL;
    if (!realpath(folder, absolute))
        return wb_fail_file(error, "open", folder);
    wb_map *opened = calloc(1, sizeof *opened);
    if (!opened)
        return wb_fail(error, WB_ERR_MEMORY, "out of memory");
    wb_status status = wb_join_path(absolute, "map.sqlite", opened->path, error);
    if (!status)
        status = begin(opened, create, error);
    if (status)
        return wb_map_close(opened, status, error);
    *map = opened;
    return WB_OK;
}

wb_status wb_map_close(wb_map *map, wb_status status, wb_error *error) {
    if (!map)
        return status;
    if (!status && sqlite3_exec(map->database, "COMMIT", NULL, NULL, NULL))
        status = fail(map, error);
    sqlite3_finalize(map->find);
    sqlite3_finalize(map->insert);
    sqlite3_finalize(map->replace);
    sqlite3_close(map->database);
    free(map);
    return status;
}

wb_status wb_map_has(wb_map *map, int64_t key, bool *has, wb_error *error) {
    sqlite3_bind_int64(map->find, 1, key);
    *has = sqlite3_step(map->find) == SQLITE_ROW;
    if (*has) {
        const uint8_t *data = sqlite3_column_blob(map->find, 0);
        *has = !wb_block_is_placeholder((wb_blob){data, (size_t)sqlite3_column_bytes(map->find, 0)});
    }
    return sqlite3_reset(map->find) ? fail(map, error) : WB_OK;
}

static wb_status store(wb_map *map, sqlite3_stmt *statement, int64_t key, wb_blob blob, wb_error *error) {
    sqlite3_bind_int64(statement, 1, key);
    sqlite3_bind_blob(statement, 2, blob.data, (int)blob.size, SQLITE_STATIC);
    sqlite3_step(statement);
    return sqlite3_reset(statement) ? fail(map, error) : WB_OK;
}

wb_status wb_map_put(wb_map *map, int64_t key, wb_blob blob, wb_error *error) {
    wb_status status = store(map, map->insert, key, blob, error);
    if (status || sqlite3_changes(map->database))
        return status;
    bool has = false;
    status = wb_map_has(map, key, &has, error);
    return status || has ? status : store(map, map->replace, key, blob, error);
}
