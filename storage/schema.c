// The file's header, its tables, and the two that have a single row.
#include "storage/internal.h"
#include "storage/palette_json.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum {
    APPLICATION_ID = 0x57424b45, // "WBKE"
    // Offsets in SQLite's file header.
    READ_VERSION_AT = 19,
    USER_VERSION_AT = 60,
    APPLICATION_ID_AT = 68,
    HEADER_SIZE = 100,
};

// Rows appended to large pages, with an index beside them, take the least room and time.
static const char tables[] =
    "CREATE TABLE world (seed TEXT NOT NULL, generator INTEGER NOT NULL, spawn_x INTEGER NOT NULL,"
    " spawn_y INTEGER NOT NULL, spawn_z INTEGER NOT NULL, hash INTEGER NOT NULL, settings TEXT NOT NULL,"
    " palette TEXT NOT NULL);"
    "CREATE TABLE totals (chunks INTEGER NOT NULL, bytes INTEGER NOT NULL, digest INTEGER NOT NULL,"
    " cx0 INTEGER NOT NULL, cz0 INTEGER NOT NULL, cx1 INTEGER NOT NULL, cz1 INTEGER NOT NULL);"
    "CREATE TABLE areas (id INTEGER PRIMARY KEY, area TEXT NOT NULL, trim INTEGER NOT NULL);"
    "CREATE TABLE jobs (id INTEGER PRIMARY KEY, job TEXT NOT NULL);"
    "CREATE TABLE chunks (cx INTEGER NOT NULL, cz INTEGER NOT NULL, hash INTEGER NOT NULL,"
    " digest INTEGER NOT NULL, data BLOB NOT NULL);"
    "CREATE UNIQUE INDEX chunks_by_place ON chunks (cx, cz);"
    "INSERT INTO totals VALUES (0, 0, 0, 0, 0, 0, 0);";

static wb_status check_kind(const wb_path *path, wb_error *error) {
    struct stat facts;
    if (stat(path->real, &facts) != 0)
        return errno == ENOENT ? wb_fail(error, WB_ERR_INPUT,
                                         "%s does not exist; `worldbake bake` makes a world", path->given)
                               : wb_fail_system(error, errno, "open", path->given);
    if (S_ISDIR(facts.st_mode))
        return wb_fail(error, WB_ERR_INPUT, "%s is a folder; a world is one file, so name a file",
                       path->given);
    if (!S_ISREG(facts.st_mode))
        return wb_fail(error, WB_ERR_INPUT, "%s is a device, pipe or socket, not a world file", path->given);
    if (facts.st_size == 0)
        return wb_fail(error, WB_ERR_INPUT, "%s is an empty file, not a world; remove it or use another name",
                       path->given);
    return WB_OK;
}

// Through SQLite's own descriptor, whose closing drops no locks, and with no query, which would make
// side files for another program's database.
static wb_status read_header(const wb_path *path, uint8_t header[HEADER_SIZE], wb_error *error) {
    wb_sql sql;
    wb_status status = wb_sql_open(&sql, path->real, SQLITE_OPEN_READONLY, path->given, error);
    sqlite3_file *file = NULL;
    if (status == WB_OK &&
        sqlite3_file_control(sql.handle, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK) {
        const int code = file->pMethods->xRead(file, header, HEADER_SIZE, 0);
        if (code != SQLITE_OK && code != SQLITE_IOERR_SHORT_READ)
            status = wb_fail_system(error, EIO, "read", path->given);
    }
    wb_sql_close(&sql);
    return status;
}

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

wb_status wb_schema_identify(wb_world *world, wb_error *error) {
    const wb_path *path = &world->path;
    uint8_t header[HEADER_SIZE] = {0};
    wb_status status = check_kind(path, error);
    if (status == WB_OK)
        status = read_header(path, header, error);
    if (status != WB_OK)
        return status;
    if (memcmp(header, "SQLite format 3", sizeof "SQLite format 3") != 0)
        return wb_fail(error, WB_ERR_INPUT, "%s is not a world: it is not a SQLite database", path->given);
    if (big_endian(header + APPLICATION_ID_AT) != APPLICATION_ID)
        return wb_fail(error, WB_ERR_INPUT, "%s is another program's SQLite database, not a world",
                       path->given);
    const uint32_t format = big_endian(header + USER_VERSION_AT);
    if (format > WB_FORMAT_VERSION)
        return wb_fail(
            error, WB_ERR_INPUT,
            "%s is a world of a newer format (%u, and this version reads up to %d); upgrade worldbake",
            path->given, format, WB_FORMAT_VERSION);
    // With no log beside it the file is complete, though SQLite would want to create one.
    world->immutable = header[READ_VERSION_AT] == 2 && !wb_path_folder_is_writable(path) &&
                       access(wb_path_with(path, "-wal").text, F_OK) != 0;
    return WB_OK;
}

static uint64_t definition_hash(const wb_world *world) {
    const wb_world_def *def = &world->def;
    char numbers[64];
    snprintf(numbers, sizeof numbers, "%d %d %d %d", def->generator, def->spawn[0], def->spawn[1],
             def->spawn[2]);
    const char *const parts[] = {numbers, world->seed, world->settings, world->palette_json};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        hash = XXH3_64bits_withSeed(parts[i], strlen(parts[i]), hash);
    return hash;
}

// Takes over palette_json.
static wb_status keep_definition(wb_world *world, const wb_world_def *def, char *palette_json,
                                 wb_error *error) {
    world->palette_json = palette_json;
    world->seed = strdup(def->seed);
    world->settings = strdup(def->settings);
    world->def = *def;
    world->def.seed = world->seed;
    world->def.settings = world->settings;
    world->def.palette = &world->palette;
    if (palette_json && world->seed && world->settings)
        return WB_OK;
    wb_fail_system(error, ENOMEM, "open", world->path.given);
    return WB_ERR_MEMORY;
}

static wb_status save_definition(wb_world *world, wb_error *error) {
    wb_query query = wb_query_start(&world->writer.sql, "INSERT INTO world VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    wb_query_text(&query, world->seed);
    wb_query_number(&query, world->def.generator);
    for (int i = 0; i < 3; i++)
        wb_query_number(&query, world->def.spawn[i]);
    wb_query_number(&query, (int64_t)definition_hash(world));
    wb_query_text(&query, world->settings);
    wb_query_text(&query, world->palette_json);
    return wb_query_run(&query, error);
}

wb_status wb_schema_create(wb_world *world, const wb_world_def *def, wb_error *error) {
    wb_sql *sql = &world->writer.sql;
    char header[256];
    snprintf(header, sizeof header,
             "PRAGMA page_size = 32768; PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; BEGIN;"
             "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, WB_FORMAT_VERSION);
    world->palette = *def->palette;
    wb_status status = keep_definition(world, def, wb_palette_to_json(def->palette), error);
    if (status == WB_OK)
        status = wb_sql_script(sql, header, error);
    if (status == WB_OK)
        status = wb_sql_script(sql, tables, error);
    if (status == WB_OK)
        status = save_definition(world, error);
    return status == WB_OK ? wb_sql_script(sql, "COMMIT", error) : status;
}

wb_status wb_schema_load(wb_world *world, wb_sql *sql, wb_error *error) {
    wb_query query = wb_query_start(
        sql, "SELECT seed, generator, spawn_x, spawn_y, spawn_z, hash, settings, palette FROM world");
    wb_status status = WB_ERR_DAMAGED;
    if (wb_query_row(&query)) {
        wb_world_def def = {.seed = wb_column_text(&query, 0), .settings = wb_column_text(&query, 6)};
        def.generator = (int32_t)wb_column_number(&query, 1);
        for (int i = 0; i < 3; i++)
            def.spawn[i] = (int32_t)wb_column_number(&query, 2 + i);
        status = keep_definition(world, &def, strdup(wb_column_text(&query, 7)), error);
        if (status == WB_OK && definition_hash(world) != (uint64_t)wb_column_number(&query, 5))
            status = WB_ERR_DAMAGED;
    }
    const wb_status read = wb_query_end(&query, error);
    if (read != WB_OK)
        return read;
    if (status == WB_OK)
        status = wb_palette_from_json(world->palette_json, &world->palette);
    if (status == WB_ERR_DAMAGED)
        return wb_fail_damaged_file(error, world->path.given, "its settings or its palette have changed");
    return status == WB_OK ? WB_OK : wb_fail_system(error, ENOMEM, "open", world->path.given);
}

static bool is_chunk_edge(int64_t edge) {
    return edge >= -WB_WORLD_EDGE / WB_CHUNK_SIZE && edge <= WB_WORLD_EDGE / WB_CHUNK_SIZE;
}

wb_status wb_totals_load(wb_sql *sql, wb_world_totals *totals, wb_error *error) {
    wb_query query = wb_query_start(sql, "SELECT chunks, bytes, digest, cx0, cz0, cx1, cz1 FROM totals");
    bool sound = wb_query_row(&query);
    if (sound) {
        totals->chunks = wb_column_number(&query, 0);
        totals->bytes = wb_column_number(&query, 1);
        totals->digest = (uint64_t)wb_column_number(&query, 2);
        int32_t *edges[] = {&totals->bounds.cx0, &totals->bounds.cz0, &totals->bounds.cx1,
                            &totals->bounds.cz1};
        for (int i = 0; i < 4; i++) {
            sound &= is_chunk_edge(wb_column_number(&query, 3 + i));
            *edges[i] = (int32_t)wb_column_number(&query, 3 + i);
        }
        sound &= totals->chunks >= 0 && totals->bytes >= 0 && totals->bounds.cx0 <= totals->bounds.cx1 &&
                 totals->bounds.cz0 <= totals->bounds.cz1;
    }
    const wb_status status = wb_query_end(&query, error);
    return status == WB_OK && !sound ? wb_fail_damaged_file(error, sql->name, "its totals are lost") : status;
}

wb_status wb_totals_save(wb_sql *sql, const wb_world_totals *totals, wb_error *error) {
    wb_query query = wb_query_start(
        sql, "UPDATE totals SET chunks = ?, bytes = ?, digest = ?, cx0 = ?, cz0 = ?, cx1 = ?, cz1 = ?");
    wb_query_number(&query, totals->chunks);
    wb_query_number(&query, totals->bytes);
    wb_query_number(&query, (int64_t)totals->digest);
    wb_query_box(&query, totals->bounds);
    return wb_query_run(&query, error);
}

void wb_digest_text(uint64_t digest, char text[WB_DIGEST_TEXT_SIZE]) {
    snprintf(text, WB_DIGEST_TEXT_SIZE, "%016" PRIx64, digest);
}
