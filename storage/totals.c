// A world's count, digest and bounds, which one row keeps.
#include "core/math/scalar.h"
#include "storage/internal.h"
#include "storage/upkeep.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void wb_totals_join(wb_world_totals *totals, const wb_world_totals *more) {
    if (!more->chunks)
        return;
    const wb_chunk_box a = totals->chunks ? totals->bounds : more->bounds;
    const wb_chunk_box b = more->bounds;
    totals->bounds = (wb_chunk_box){wb_mini(a.cx0, b.cx0), wb_mini(a.cz0, b.cz0), wb_maxi(a.cx1, b.cx1),
                                    wb_maxi(a.cz1, b.cz1)};
    totals->chunks += more->chunks;
    totals->bytes += more->bytes;
    totals->digest += more->digest;
}

void wb_totals_add(wb_world_totals *totals, const wb_packed_chunk *packed) {
    const wb_chunk_box place = {packed->cx, packed->cz, packed->cx + 1, packed->cz + 1};
    wb_totals_join(totals, &(wb_world_totals){1, (int64_t)packed->size, packed->digest, place});
}

bool wb_totals_equal(const wb_world_totals *a, const wb_world_totals *b) {
    return a->chunks == b->chunks && a->bytes == b->bytes && a->digest == b->digest &&
           memcmp(&a->bounds, &b->bounds, sizeof a->bounds) == 0;
}

static bool is_edge(int64_t edge) {
    return edge >= -WB_CHUNK_EDGE && edge <= WB_CHUNK_EDGE;
}

wb_status wb_totals_load(wb_sql *sql, wb_world_totals *totals, bool *edited, wb_error *error) {
    wb_query query =
        wb_query_start(sql, "SELECT chunks, bytes, digest, cx0, cz0, cx1, cz1, edited FROM totals");
    bool sound = wb_query_row(&query);
    if (sound) {
        totals->chunks = wb_column_number(&query, 0);
        totals->bytes = wb_column_number(&query, 1);
        totals->digest = (uint64_t)wb_column_number(&query, 2);
        wb_chunk_box *bounds = &totals->bounds;
        int32_t *edges[] = {&bounds->cx0, &bounds->cz0, &bounds->cx1, &bounds->cz1};
        for (int i = 0; i < WB_COUNT(edges); i++) {
            sound &= is_edge(wb_column_number(&query, 3 + i));
            *edges[i] = (int32_t)wb_column_number(&query, 3 + i);
        }
        *edited = wb_column_number(&query, 7) != 0;
        sound &= totals->chunks >= 0 && totals->bytes >= 0 && bounds->cx0 <= bounds->cx1 &&
                 bounds->cz0 <= bounds->cz1;
    }
    const wb_status status = wb_query_end(&query, error);
    return status == WB_OK && !sound ? wb_fail_damaged_file(error, sql->name, "its totals are lost") : status;
}

wb_status wb_totals_count(wb_sql *sql, wb_world_totals *totals, wb_error *error) {
    *totals = (wb_world_totals){0};
    wb_query query = wb_query_start(sql, "SELECT cx, cz, digest, length(data) FROM chunks");
    while (wb_query_row(&query)) {
        const wb_packed_chunk row = {.cx = wb_column_coordinate(&query, 0),
                                     .cz = wb_column_coordinate(&query, 1),
                                     .digest = (uint64_t)wb_column_number(&query, 2),
                                     .size = (size_t)wb_column_number(&query, 3)};
        if (row.cx != WB_CHUNK_EDGE && row.cz != WB_CHUNK_EDGE)
            wb_totals_add(totals, &row);
    }
    return wb_query_end(&query, error);
}

wb_status wb_totals_now(wb_sql *sql, wb_world_totals *totals, wb_error *error) {
    bool edited = false;
    const wb_status status = wb_totals_load(sql, totals, &edited, error);
    return status == WB_OK && edited ? wb_totals_count(sql, totals, error) : status;
}

wb_status wb_totals_save(wb_sql *sql, const wb_world_totals *totals, wb_error *error) {
    wb_query query = wb_query_start(sql, "UPDATE totals SET chunks = ?, bytes = ?, digest = ?, cx0 = ?, cz0 "
                                         "= ?, cx1 = ?, cz1 = ?, edited = 0");
    wb_query_number(&query, totals->chunks);
    wb_query_number(&query, totals->bytes);
    wb_query_number(&query, (int64_t)totals->digest);
    wb_query_box(&query, totals->bounds);
    return wb_query_run(&query, error);
}

static wb_status count_rows(wb_sql *sql, void *totals, wb_error *error) {
    return wb_totals_count(sql, totals, error);
}

static wb_status read_recorded(wb_world *world, wb_world_totals *totals, bool *edited, wb_error *error) {
    wb_connection *reader = NULL;
    const wb_status status = wb_borrow_reader(world, &reader, error);
    return wb_return_reader(world, reader,
                            status == WB_OK ? wb_totals_load(&reader->sql, totals, edited, error) : status);
}

wb_status wb_world_recorded_totals(wb_world *world, wb_world_totals *totals, wb_error *error) {
    bool edited = false;
    return read_recorded(world, totals, &edited, error);
}

wb_status wb_world_read_totals(wb_world *world, wb_world_totals *totals, wb_error *error) {
    bool edited = false;
    const wb_status status = read_recorded(world, totals, &edited, error);
    return status == WB_OK && edited ? wb_read_at_length(world, count_rows, totals, error) : status;
}

void wb_digest_text(uint64_t digest, char text[WB_DIGEST_TEXT_SIZE]) {
    snprintf(text, WB_DIGEST_TEXT_SIZE, "%016" PRIx64, digest);
}
