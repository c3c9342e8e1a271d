// The areas that were asked for, and the daemon's jobs.
#include "storage/internal.h"

static wb_status run_on_area(wb_world *world, const char *statement, const wb_area_record *record,
                             wb_error *error) {
    wb_query query = wb_query_start(&world->writer.sql, statement);
    wb_query_text(&query, record->area);
    wb_query_number(&query, record->trim);
    return wb_query_run(&query, error);
}

static const char delete_area[] = "DELETE FROM areas WHERE area = ? AND trim = ?";

wb_status wb_area_append(wb_world *world, const wb_area_record *record, wb_error *error) {
    const wb_status status = run_on_area(world, delete_area, record, error);
    return status == WB_OK ? run_on_area(world, "INSERT INTO areas VALUES (NULL, ?, ?)", record, error)
                           : status;
}

wb_status wb_world_record_area(wb_world *world, const wb_area_record *record, wb_error *error) {
    const wb_status status = wb_change_begin(world, error);
    return wb_change_end(world, status == WB_OK ? wb_area_append(world, record, error) : status, error);
}

wb_status wb_world_forget_area(wb_world *world, const wb_area_record *record, wb_error *error) {
    const wb_status status = wb_change_begin(world, error);
    return wb_change_end(world, status == WB_OK ? run_on_area(world, delete_area, record, error) : status,
                         error);
}

// The walk's own failure comes before the query's.
static wb_status end_walk(wb_world *world, wb_connection *reader, wb_query *query, wb_status status,
                          wb_error *error) {
    const wb_status read = wb_query_end(query, status == WB_OK ? error : NULL);
    wb_return_reader(world, reader);
    return status == WB_OK ? read : status;
}

wb_status wb_world_each_area(wb_world *world, wb_area_visitor *visit, void *context, wb_error *error) {
    wb_connection *reader = NULL;
    wb_status status = wb_borrow_reader(world, &reader, error);
    if (status != WB_OK)
        return status;
    wb_query query = wb_query_start(&reader->sql, "SELECT area, trim FROM areas ORDER BY id");
    while (status == WB_OK && wb_query_row(&query)) {
        const wb_area_record record = {.area = wb_column_text(&query, 0),
                                       .trim = wb_column_number(&query, 1) != 0};
        if (query.code == SQLITE_ROW)
            status = visit(context, &record, error);
    }
    return end_walk(world, reader, &query, status, error);
}

wb_status wb_world_save_job(wb_world *world, int64_t id, const char *job, wb_error *error) {
    wb_status status = wb_change_begin(world, error);
    if (status == WB_OK) {
        wb_query query = wb_query_start(&world->writer.sql, "REPLACE INTO jobs VALUES (?, ?)");
        wb_query_number(&query, id);
        wb_query_text(&query, job);
        status = wb_query_run(&query, error);
    }
    return wb_change_end(world, status, error);
}

wb_status wb_world_delete_job(wb_world *world, int64_t id, wb_error *error) {
    wb_status status = wb_change_begin(world, error);
    if (status == WB_OK) {
        wb_query query = wb_query_start(&world->writer.sql, "DELETE FROM jobs WHERE id = ?");
        wb_query_number(&query, id);
        status = wb_query_run(&query, error);
    }
    return wb_change_end(world, status, error);
}

wb_status wb_world_each_job(wb_world *world, wb_job_visitor *visit, void *context, wb_error *error) {
    wb_connection *reader = NULL;
    wb_status status = wb_borrow_reader(world, &reader, error);
    if (status != WB_OK)
        return status;
    wb_query query = wb_query_start(&reader->sql, "SELECT id, job FROM jobs ORDER BY id");
    while (status == WB_OK && wb_query_row(&query)) {
        const char *job = wb_column_text(&query, 1);
        if (query.code == SQLITE_ROW)
            status = visit(context, wb_column_number(&query, 0), job, error);
    }
    return end_walk(world, reader, &query, status, error);
}
