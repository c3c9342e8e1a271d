// Flights: at most one for each tile, from its first want until its chunks are committed.
#include "engine/queue/queue.h"

#include "core/math/hash.h"

#include <stdlib.h>
#include <string.h>

static wb_flight **link_of(wb_engine *engine, const wb_site *site, wb_tile tile) {
    wb_flight **link = &engine->buckets[wb_hash2(0, tile.tx, tile.tz) % WB_FLIGHT_BUCKETS];
    while (*link && ((*link)->site != site || (*link)->tile.tx != tile.tx || (*link)->tile.tz != tile.tz))
        link = &(*link)->next_in_bucket;
    return link;
}

static void run_as_task(void *context, wb_worker *worker) {
    wb_flight *flight = context;
    wb_engine *engine = flight->engine;
    pthread_mutex_lock(&engine->lock);
    wb_flight_run(flight, worker, false);
    pthread_mutex_unlock(&engine->lock);
}

bool wb_flight_join(wb_engine *engine, wb_site *site, wb_tile tile, wb_want *want, wb_flight **started) {
    wb_flight **link = link_of(engine, site, tile);
    *started = NULL;
    if (!*link) {
        *started = *link = malloc(sizeof **link);
        if (!*link)
            return false;
        **link = (wb_flight){
            .task = {.run = run_as_task, .context = *link}, .engine = engine, .site = site, .tile = tile};
        site->flights++;
    }
    wb_want **last = &(*link)->wants;
    while (*last)
        last = &(*last)->next;
    want->next = NULL;
    want->mask = tile.mask;
    *last = want;
    if (want->request && (*link)->with_writer)
        wb_writer_hurry(engine, site);
    return true;
}

static wb_status leave_out_stored(wb_flight *flight, wb_error *error) {
    bool present[WB_TILE_SLOTS];
    const wb_status status =
        wb_world_present(flight->site->source->world, wb_tile_box(flight->tile), present, error);
    for (int32_t slot = 0; status == WB_OK && slot < WB_TILE_SLOTS; slot++)
        flight->made &= (uint16_t) ~(present[slot] << slot);
    return status;
}

static wb_status keep_bytes(wb_flight *flight, const wb_packed_chunk *packed, size_t *capacity,
                            wb_error *error) {
    if (flight->size + packed->size > *capacity) {
        *capacity = flight->size + packed->size * (size_t)wb_mask_count(flight->made) * 5 / 4;
        uint8_t *larger = realloc(flight->bytes, *capacity);
        if (!larger)
            return wb_fail_memory(error);
        flight->bytes = larger;
    }
    memcpy(flight->bytes + flight->size, packed->data, packed->size);
    flight->size += packed->size;
    return WB_OK;
}

static wb_status generate(wb_flight *flight, wb_worker *worker, wb_error *error) {
    const wb_tile tile = {flight->tile.tx, flight->tile.tz, flight->made};
    wb_status status =
        wb_plan_cache_generate(flight->site->source->plans, worker->workspace, wb_tile_patch(tile), error);
    size_t capacity = 0;
    wb_packed_chunk *packed = flight->packed;
    for (int32_t slot = 0; status == WB_OK && slot < WB_TILE_SLOTS; slot++) {
        if (!(tile.mask >> slot & 1))
            continue;
        const wb_chunk_pos at = wb_tile_chunk(tile, slot);
        wb_patch_chunk(worker->workspace, at.cx, at.cz, worker->chunk);
        status = wb_chunk_pack(worker->codec, worker->chunk, packed, error);
        if (status == WB_OK)
            status = keep_bytes(flight, packed++, &capacity, error);
    }
    return status;
}

void wb_flight_run(wb_flight *flight, wb_worker *worker, bool known_missing) {
    wb_engine *engine = flight->engine;
    flight->tile.mask = 0;
    for (const wb_want *want = flight->wants; want; want = want->next)
        flight->tile.mask |= want->mask;
    flight->made = flight->tile.mask;
    wb_error error;
    wb_status status =
        flight->site->closing ? wb_fail(&error, WB_ERR_INTERRUPTED, "the world is being closed") : WB_OK;
    pthread_mutex_unlock(&engine->lock);
    if (status == WB_OK && !known_missing)
        status = leave_out_stored(flight, &error);
    if (status == WB_OK && flight->made)
        status = generate(flight, worker, &error);
    pthread_mutex_lock(&engine->lock);
    if (status == WB_OK && flight->made) {
        wb_writer_take(engine, flight);
        return;
    }
    wb_flight_land(flight, status == WB_OK ? NULL : &error);
    wb_requests_deliver(engine);
}

// Each new chunk is credited to the first who wanted it.
static void credit(wb_flight *flight, wb_want *want) {
    const int32_t met = wb_mask_count(want->mask & flight->tile.mask);
    const int32_t made = wb_mask_count(want->mask & flight->made);
    flight->made &= (uint16_t)~want->mask;
    want->mask &= (uint16_t)~flight->tile.mask;
    flight->site->added += made;
    wb_engine_counters *counters = &flight->engine->counters;
    *(want->job ? &counters->job_chunks : &counters->requested_chunks) += made;
    if (want->job)
        wb_job_advance(want->job, met - made, made);
}

static void end_want(wb_engine *engine, wb_want *want, const wb_error *failure) {
    wb_job *job = want->job;
    if (!job) {
        wb_request_meet(engine, want->request, failure);
        return;
    }
    free(want);
    job->wants--;
    if (failure)
        wb_job_fail(engine, job, failure);
    wb_job_check_end(engine, job);
}

void wb_flight_land(wb_flight *flight, const wb_error *failure) {
    wb_engine *engine = flight->engine;
    engine->counters.bytes += failure ? 0 : (int64_t)flight->size;
    free(flight->bytes);
    flight->bytes = NULL;
    flight->size = 0;
    flight->with_writer = false;
    for (wb_want **link = &flight->wants; *link;) {
        wb_want *want = *link;
        if (!failure)
            credit(flight, want);
        if (!failure && want->mask) {
            link = &want->next;
            continue;
        }
        *link = want->next;
        end_want(engine, want, failure);
    }
    if (flight->wants) {
        wb_pool_submit(engine->pool, WB_PRIORITY_URGENT, &flight->task);
        return;
    }
    *link_of(engine, flight->site, flight->tile) = flight->next_in_bucket;
    if (--flight->site->flights == 0)
        pthread_cond_broadcast(&engine->settled);
    free(flight);
}
