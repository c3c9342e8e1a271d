#include "export/game/spawn.h"

#include "core/voxel/expand.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHUNKS = 4096, STEP = 8 }; // an export that is all sea is not searched to its end

typedef struct {
    const wb_export *job;
    wb_codec *codec;
    wb_chunk *chunk;
    int32_t *spawn;
    int32_t chunks_seen;
    bool found;
} search;

// Until open ground turns up, the top of the first column serves.
static void search_chunk(search *state) {
    const wb_chunk *chunk = state->chunk;
    uint16_t blocks[WB_MAX_HEIGHT];
    bool first = state->chunks_seen++ == 0;
    for (int32_t z = STEP / 2; z < WB_CHUNK_SIZE && !state->found; z += STEP)
        for (int32_t x = STEP / 2; x < WB_CHUNK_SIZE && !state->found; x += STEP, first = false) {
            if (!first && chunk->water_kind[z * WB_CHUNK_SIZE + x] != WB_DRY)
                continue;
            const int32_t top = wb_expand_column(state->job->palette, chunk, x, z, blocks);
            state->found = top == chunk->ground[z * WB_CHUNK_SIZE + x];
            if (!state->found && !first)
                continue;
            state->spawn[0] = chunk->cx * WB_CHUNK_SIZE + x;
            state->spawn[1] = top + 1;
            state->spawn[2] = chunk->cz * WB_CHUNK_SIZE + z;
        }
}

static wb_status is_exported(const wb_export *job, int32_t cx, int32_t cz, bool *present, wb_error *error) {
    return wb_export_present(job, wb_box_of_chunk(cx, cz), present, error);
}

static wb_status search_square(search *state, wb_chunk_box box, wb_error *error) {
    for (int32_t cz = box.cz0; cz < box.cz1; cz++)
        for (int32_t cx = box.cx0; cx < box.cx1 && !state->found; cx++) {
            bool present = false;
            wb_status status = is_exported(state->job, cx, cz, &present, error);
            if (!status && present)
                status = wb_world_read(state->job->world, state->codec, cx, cz, state->chunk, error);
            if (status)
                return status;
            if (present)
                search_chunk(state);
        }
    return WB_OK;
}

static int64_t remoteness(const wb_chunk_box *box, const wb_chunk_box *bounds) {
    const int64_t dx = box->cx0 + box->cx1 - bounds->cx0 - bounds->cx1;
    const int64_t dz = box->cz0 + box->cz1 - bounds->cz0 - bounds->cz1;
    return dx * dx + dz * dz;
}

static int nearer(const void *first, const void *second, void *bounds) {
    const wb_chunk_box *a = first;
    const wb_chunk_box *b = second;
    const int64_t difference = remoteness(a, bounds) - remoteness(b, bounds);
    if (difference)
        return difference < 0 ? -1 : 1;
    return a->cx0 != b->cx0 ? a->cx0 - b->cx0 : a->cz0 - b->cz0;
}

wb_status wb_game_spawn(const wb_export *job, const wb_chunk_box *squares, int64_t count, int32_t spawn[3],
                        wb_error *error) {
    memcpy(spawn, wb_world_definition(job->world)->spawn, 3 * sizeof *spawn);
    search state = {.job = job, .spawn = spawn};
    wb_status status = is_exported(job, wb_chunk_of(spawn[0]), wb_chunk_of(spawn[2]), &state.found, error);
    if (status || state.found)
        return status;
    wb_chunk_box *sorted = malloc((size_t)count * sizeof *sorted);
    state.codec = wb_codec_create();
    state.chunk = malloc(sizeof *state.chunk);
    if (sorted && state.codec && state.chunk) {
        wb_chunk_box bounds = job->area->bounds;
        memcpy(sorted, squares, (size_t)count * sizeof *sorted);
        qsort_r(sorted, (size_t)count, sizeof *sorted, nearer, &bounds);
        for (int64_t i = 0; i < count && !status && !state.found && state.chunks_seen < MOST_CHUNKS; i++)
            status = search_square(&state, sorted[i], error);
    } else {
        status = wb_fail_memory(error);
    }
    free(state.chunk);
    wb_codec_destroy(state.codec);
    free(sorted);
    return status;
}
