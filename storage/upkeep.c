#include "storage/upkeep.h"

#include "storage/internal.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROWS_PER_READ = 1024 };

static const wb_chunk_box whole_world = {-WB_CHUNK_EDGE, -WB_CHUNK_EDGE, WB_CHUNK_EDGE, WB_CHUNK_EDGE};

static wb_status check_pages(wb_sql *sql, void *unused, wb_error *error) {
    (void)unused;
    wb_query query = wb_query_start(sql, "PRAGMA integrity_check(1)");
    bool sound = wb_query_row(&query) && strcmp(wb_column_text(&query, 0), "ok") == 0;
    wb_status status = wb_query_end(&query, error);
    if (status != WB_OK || !sound)
        return status != WB_OK ? status
                               : wb_fail_damaged_file(error, sql->name, "its pages fail SQLite's check");

    query =
        wb_query_start(sql, "SELECT 1 FROM chunks WHERE typeof(cx) <> 'integer' OR typeof(cz) <> 'integer'"
                            " OR cx < ? OR cz < ? OR cx >= ? OR cz >= ?");
    wb_query_box(&query, whole_world);
    sound = !wb_query_row(&query);
    status = wb_query_end(&query, error);
    return status == WB_OK && !sound ? wb_fail_damaged_file(error, sql->name, "a row lies outside the world")
                                     : status;
}

// SQLite reads a partial last page as if zeros followed. While there is a log, that page may be in it.
static wb_status check_length(const wb_world *world, wb_sql *sql, wb_error *error) {
    wb_query query = wb_query_start(sql, "PRAGMA page_size");
    struct stat file;
    const bool cut = wb_query_row(&query) && stat(world->path.real, &file) == 0 &&
                     file.st_size % wb_column_number(&query, 0) != 0 &&
                     access(wb_path_with(&world->path, "-wal").text, F_OK) != 0;
    const wb_status status = wb_query_end(&query, error);
    return status == WB_OK && cut ? wb_fail_damaged_file(error, sql->name, "it was cut short") : status;
}

wb_status wb_world_check_pages(wb_world *world, wb_error *error) {
    wb_connection *reader = NULL;
    wb_status status = wb_borrow_reader(world, &reader, error);
    if (status == WB_OK)
        status = check_length(world, &reader->sql, error);
    if (status == WB_OK)
        status = wb_schema_load_copy(world, &reader->sql, error);
    wb_return_reader(world, reader, status);
    return status == WB_OK ? wb_read_at_length(world, check_pages, NULL, error) : status;
}

static wb_status take_snapshot(wb_sql *sql, wb_snapshot *snapshot, wb_error *error) {
    // The first query stays unfinished, so that both read in one transaction.
    wb_query query = wb_query_start(sql, "SELECT max(rowid) FROM chunks");
    wb_status status = WB_OK;
    if (wb_query_row(&query)) {
        snapshot->last_row = wb_column_number(&query, 0);
        status = wb_totals_load(sql, &snapshot->totals, &snapshot->edited, error);
    }
    return wb_query_end_after(&query, status, error);
}

wb_status wb_world_snapshot(wb_world *world, wb_snapshot *snapshot, wb_error *error) {
    wb_connection *reader = NULL;
    const wb_status status = wb_borrow_reader(world, &reader, error);
    return wb_return_reader(world, reader,
                            status == WB_OK ? take_snapshot(&reader->sql, snapshot, error) : status);
}

typedef struct {
    wb_row_visitor *visit;
    void *context;
    int64_t row, last_row; // row has been visited
    bool visit_failed;
} row_walk;

static wb_status visit_rows(wb_sql *sql, row_walk *walk, wb_error *error) {
    wb_query query = wb_query_start(
        sql,
        "SELECT rowid, cx, cz, hash, digest, data FROM chunks WHERE rowid > ? AND rowid <= ? ORDER BY rowid");
    wb_query_number(&query, walk->row);
    wb_query_number(&query, walk->last_row);
    wb_status status = WB_OK;
    for (int i = 0; i < ROWS_PER_READ && status == WB_OK && wb_query_row(&query); i++) {
        wb_packed_chunk row = {.cx = wb_column_coordinate(&query, 1), .cz = wb_column_coordinate(&query, 2)};
        wb_column_chunk(&query, 3, &row);
        if (wb_column_number(&query, 0) <= walk->row) {
            status = wb_fail_damaged_file(error, sql->name, "its rows are out of order");
        } else if (query.code == SQLITE_ROW) {
            walk->row = wb_column_number(&query, 0);
            status = walk->visit(walk->context, &row, error);
            walk->visit_failed = status != WB_OK;
        }
    }
    if (query.code == SQLITE_DONE)
        walk->row = walk->last_row;
    return wb_query_end_after(&query, status, error);
}

static wb_status walk_on(wb_world *world, row_walk *walk, wb_error *error) {
    wb_connection *reader = NULL;
    const wb_status status = wb_borrow_reader(world, &reader, error);
    return wb_return_reader(world, reader, status == WB_OK ? visit_rows(&reader->sql, walk, error) : status);
}

wb_status wb_world_each_row(wb_world *world, const wb_snapshot *snapshot, wb_row_visitor *visit,
                            void *context, wb_error *error) {
    row_walk walk = {.visit = visit, .context = context, .last_row = snapshot->last_row};
    wb_status status = WB_OK;
    while (status == WB_OK && walk.row < walk.last_row)
        status = walk_on(world, &walk, error);
    return status;
}

// A bad sector is damage too.
static bool can_pass_over(wb_status status) {
    return status == WB_ERR_DAMAGED || status == WB_ERR_IO;
}

wb_status wb_world_salvage_rows(wb_world *world, wb_row_visitor *visit, void *context, wb_error *error) {
    row_walk walk = {.visit = visit, .context = context, .last_row = INT64_MAX / 2};
    int64_t skipped = 0; // since the last row that was read
    while (walk.row < walk.last_row) {
        const int64_t before = walk.row;
        const wb_status status = walk_on(world, &walk, error);
        if (status == WB_OK)
            continue;
        if (walk.visit_failed || !can_pass_over(status))
            return status;
        // Growing steps cross a gap of any size soon, and overshoot it by a small share at most.
        skipped = walk.row == before ? skipped : 0;
        const int64_t step = 1 + skipped / 32;
        skipped += step;
        walk.row += step;
    }
    return WB_OK;
}

wb_status wb_world_salvage_places(wb_world *world, wb_row_visitor *visit, void *context, wb_error *error) {
    wb_chunk_box box = whole_world;
    wb_world_totals totals = {0};
    if (wb_world_recorded_totals(world, &totals, NULL) == WB_OK)
        box = totals.bounds;
    wb_chunk_pos page[ROWS_PER_READ];
    wb_chunk_pos after = {box.cx0, box.cz0 - 1};
    while (after.cx < box.cx1) {
        int32_t count = 0;
        const wb_status listed = wb_world_list(world, box, &after, page, ROWS_PER_READ, &count, error);
        if (listed != WB_OK && !can_pass_over(listed))
            return listed;
        for (int32_t i = 0; i < count; i++) {
            after = page[i];
            const wb_status status =
                visit(context, &(wb_packed_chunk){.cx = after.cx, .cz = after.cz}, error);
            if (status != WB_OK)
                return status;
        }
        if (listed != WB_OK)
            after = (wb_chunk_pos){after.cx + 1, box.cz0 - 1};
        else if (count < ROWS_PER_READ)
            break;
    }
    return WB_OK;
}
