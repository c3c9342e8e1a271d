// Transactions on the one connection that writes. The totals are committed with the rows that they count.
#include "core/math/scalar.h"
#include "storage/internal.h"

void wb_totals_add(wb_world_totals *totals, const wb_packed_chunk *packed) {
    const wb_chunk_box own = {packed->cx, packed->cz, packed->cx + 1, packed->cz + 1};
    const wb_chunk_box old = totals->chunks ? totals->bounds : own;
    totals->bounds = (wb_chunk_box){wb_mini(old.cx0, own.cx0), wb_mini(old.cz0, own.cz0),
                                    wb_maxi(old.cx1, own.cx1), wb_maxi(old.cz1, own.cz1)};
    totals->chunks++;
    totals->bytes += (int64_t)packed->size;
    totals->digest += packed->digest;
}

static wb_status run(wb_writer *writer, const char *statement, wb_error *error) {
    wb_query query = wb_query_start(&writer->sql, statement);
    return wb_query_run(&query, error);
}

static void roll_back(wb_writer *writer) {
    if (writer->sql.handle && !sqlite3_get_autocommit(writer->sql.handle))
        run(writer, "ROLLBACK", NULL);
    writer->in_transaction = false;
}

static wb_status begin(wb_world *world, wb_error *error) {
    wb_writer *writer = &world->writer;
    if (writer->in_transaction)
        return WB_OK;
    if (!writer->sql.handle)
        return wb_fail(error, WB_ERR_INPUT, "%s was opened for reading only", world->path.given);
    wb_status status = run(writer, "BEGIN IMMEDIATE", error);
    if (status == WB_OK)
        status = wb_totals_load(&writer->sql, &writer->totals, error);
    writer->in_transaction = true;
    return status;
}

static wb_status commit(wb_writer *writer, wb_error *error) {
    if (!writer->in_transaction)
        return WB_OK;
    writer->in_transaction = false;
    const wb_status status = wb_totals_save(&writer->sql, &writer->totals, error);
    return status == WB_OK ? run(writer, "COMMIT", error) : status;
}

// Takes the writer for its own thread, which learns here if its chunks were dropped.
static wb_status enter(wb_writer *writer, wb_error *error) {
    pthread_mutex_lock(&writer->mutex);
    const wb_status status = writer->dropped.status;
    writer->dropped.status = WB_OK;
    return status == WB_OK ? WB_OK : wb_fail(error, status, "%s", writer->dropped.message);
}

static wb_status leave(wb_writer *writer, wb_status status) {
    if (status != WB_OK)
        roll_back(writer);
    pthread_mutex_unlock(&writer->mutex);
    return status;
}

static wb_status insert(wb_writer *writer, const wb_packed_chunk *packed, wb_error *error) {
    wb_query query = wb_query_start(&writer->sql, "INSERT OR IGNORE INTO chunks VALUES (?, ?, ?, ?, ?)");
    wb_query_number(&query, packed->cx);
    wb_query_number(&query, packed->cz);
    wb_query_number(&query, (int64_t)packed->hash);
    wb_query_number(&query, (int64_t)packed->digest);
    wb_query_blob(&query, packed->data, (int)packed->size);
    return wb_query_run(&query, error);
}

wb_status wb_world_put(wb_world *world, const wb_packed_chunk *packed, bool *added, wb_error *error) {
    wb_writer *writer = &world->writer;
    wb_status status = enter(writer, error);
    if (status == WB_OK)
        status = begin(world, error);
    if (status == WB_OK)
        status = insert(writer, packed, error);
    const bool is_new = status == WB_OK && sqlite3_changes(writer->sql.handle) > 0;
    if (is_new)
        wb_totals_add(&writer->totals, packed);
    if (added)
        *added = is_new;
    return leave(writer, status);
}

wb_status wb_world_commit(wb_world *world, wb_error *error) {
    const wb_status status = enter(&world->writer, error);
    return leave(&world->writer, status == WB_OK ? commit(&world->writer, error) : status);
}

wb_status wb_change_begin(wb_world *world, wb_error *error) {
    wb_writer *writer = &world->writer;
    pthread_mutex_lock(&writer->mutex);
    const wb_status status = commit(writer, &writer->dropped);
    return status == WB_OK ? begin(world, error) : wb_fail(error, status, "%s", writer->dropped.message);
}

wb_status wb_change_end(wb_world *world, wb_status status, wb_error *error) {
    return leave(&world->writer, status == WB_OK ? commit(&world->writer, error) : status);
}
