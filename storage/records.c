// The areas that were asked for, and the daemon's jobs.
#include "storage/internal.h"

#include <string.h>
#include <xxhash.h>

static int64_t hash_of(const char *area) {
    return (int64_t)XXH3_64bits(area, strlen(area));
}

// Runs a statement that takes a number and, unless it is NULL, a text.
static wb_status change(wb_world *world, const char *statement, int64_t number, const char *text,
                        wb_error *error) {
    wb_status status = wb_change_begin(world, error);
    if (status == WB_OK) {
        wb_query query = wb_query_start(&world->writer.sql, statement);
        wb_query_number(&query, number);
        if (text)
            wb_query_text(&query, text);
        status = wb_query_run(&query, error);
    }
    return wb_change_end(world, status, error);
}

wb_status wb_world_record_area(wb_world *world, const char *area, wb_error *error) {
    return change(world, "INSERT OR IGNORE INTO areas VALUES (?, ?)", hash_of(area), area, error);
}

wb_status wb_world_forget_area(wb_world *world, const char *area, wb_error *error) {
    return change(world, "DELETE FROM areas WHERE hash = ?", hash_of(area), NULL, error);
}

wb_status wb_world_save_job(wb_world *world, int64_t id, const char *job, wb_error *error) {
    return change(world, "REPLACE INTO jobs VALUES (?, ?)", id, job, error);
}

wb_status wb_world_delete_job(wb_world *world, int64_t id, wb_error *error) {
    return change(world, "DELETE FROM jobs WHERE id = ?", id, NULL, error);
}

static wb_status each_pair(wb_world *world, const char *statement, wb_job_visitor *visit, void *context,
                           wb_error *error) {
    wb_connection *reader = NULL;
    wb_status status = wb_borrow_reader(world, &reader, error);
    if (status != WB_OK)
        return status;
    wb_query query = wb_query_start(&reader->sql, statement);
    while (status == WB_OK && wb_query_row(&query)) {
        const char *text = wb_column_text(&query, 1);
        if (query.code == SQLITE_ROW)
            status = visit(context, wb_column_number(&query, 0), text, error);
    }
    return wb_return_reader(world, reader, wb_query_end_after(&query, status, error));
}

wb_status wb_world_each_job(wb_world *world, wb_job_visitor *visit, void *context, wb_error *error) {
    return each_pair(world, "SELECT id, job FROM jobs ORDER BY id", visit, context, error);
}

typedef struct {
    const wb_world *world;
    wb_area_visitor *visit;
    void *context;
} area_walk;

static wb_status visit_area(void *context, int64_t hash, const char *area, wb_error *error) {
    const area_walk *walk = context;
    if (hash == hash_of(area))
        return walk->visit(walk->context, area, error);
    return walk->world->salvaging
               ? WB_OK
               : wb_fail_damaged_file(error, walk->world->path.given, "its list of areas has changed");
}

wb_status wb_world_each_area(wb_world *world, wb_area_visitor *visit, void *context, wb_error *error) {
    area_walk walk = {world, visit, context};
    return each_pair(world, "SELECT hash, area FROM areas ORDER BY hash", visit_area, &walk, error);
}
