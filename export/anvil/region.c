#include "export/anvil/region.h"

#include "core/math/scalar.h"
#include "export/anvil/nbt.h"
#include "export/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEADER_SIZE = 2 * WB_SECTOR_SIZE,
    CHUNK_HEAD_SIZE = 5,
    LARGEST_FILE = 1100 << 20, // every chunk at its most of 255 sectors
    LARGEST_EMPTY_CHUNK = 256 << 10,
};

typedef struct {
    char name[48];
    wb_buffer file;
    uint8_t missing[WB_REGION_SIDE * WB_REGION_SIDE]; // for each of our chunks in the box, a bit per quarter
    int64_t missing_count;
} region;

static size_t entry_offset(int32_t cx, int32_t cz, int32_t quarter) {
    const int32_t x = (2 * cx + quarter % 2) & (2 * WB_REGION_SIDE - 1);
    const int32_t z = (2 * cz + quarter / 2) & (2 * WB_REGION_SIDE - 1);
    return 4 * (size_t)(z * 2 * WB_REGION_SIDE + x);
}

// A border does not keep the game from saving the empty chunks that players can see beyond it, so those count
// as missing. Whatever cannot be shown to be empty is kept.
static bool is_missing(const wb_buffer *file, size_t entry, wb_buffer *document) {
    if (wb_load_big_endian(file->data + entry, 4) == 0)
        return true;
    const size_t start = wb_load_big_endian(file->data + entry, 3) * WB_SECTOR_SIZE;
    if (start < HEADER_SIZE || start + CHUNK_HEAD_SIZE > file->size)
        return false;
    const uint8_t *chunk = file->data + start;
    const size_t size = wb_load_big_endian(chunk, 4) - 1;
    return size <= file->size - start - CHUNK_HEAD_SIZE && (chunk[4] == WB_GZIP || chunk[4] == WB_ZLIB) &&
           wb_nbt_inflate(chunk[4], chunk + CHUNK_HEAD_SIZE, size, LARGEST_EMPTY_CHUNK, document) &&
           wb_anvil_chunk_is_empty(document);
}

static void pad_to(wb_buffer *file, size_t multiple) {
    const size_t size = (multiple - file->size % multiple) % multiple;
    uint8_t *padding = wb_buffer_grow(file, size);
    if (padding)
        memset(padding, 0, size);
}

// A chunk that starts past the end of a cut file would come to share its sectors with a new one.
static wb_status check_whole(const wb_region_task *task, const region *state, wb_error *error) {
    const wb_buffer *file = &state->file;
    bool whole = file->size >= HEADER_SIZE;
    for (size_t entry = 0; whole && entry < WB_SECTOR_SIZE; entry += 4)
        whole = (wb_load_big_endian(file->data + entry, 3) + file->data[entry + 3]) * WB_SECTOR_SIZE <=
                file->size;
    return whole ? WB_OK
                 : wb_fail(error, WB_ERR_DAMAGED, "%s/%s is cut short; restore it from a backup first",
                           task->world, state->name);
}

static wb_status load_file(const wb_region_task *task, region *state, wb_error *error) {
    static const uint8_t no_chunks[HEADER_SIZE] = {0};
    snprintf(state->name, sizeof state->name, "r.%d.%d.mca", wb_floor_div(task->box.cx0, WB_REGION_SIDE),
             wb_floor_div(task->box.cz0, WB_REGION_SIDE));
    char *data = NULL;
    size_t size = 0;
    if (task->world && wb_path_exists(task->world, state->name)) {
        const wb_status status = wb_load_bytes(task->world, state->name, LARGEST_FILE, &data, &size, error);
        if (status)
            return status;
    }
    state->file = (wb_buffer){.data = (uint8_t *)data, .size = size, .capacity = size};
    if (!size) // the game leaves empty files too
        wb_buffer_append(&state->file, no_chunks, sizeof no_chunks);
    pad_to(&state->file, WB_SECTOR_SIZE);
    const wb_status status = wb_buffer_check(&state->file, error);
    return status ? status : check_whole(task, state, error);
}

static wb_status open_region(const wb_region_task *task, region *state, wb_error *error) {
    const wb_chunk_box box = task->box;
    const int32_t width = box.cx1 - box.cx0;
    bool present[WB_REGION_SIDE * WB_REGION_SIDE];
    wb_status status = wb_export_present(task->job, box, present, error);
    if (!status)
        status = load_file(task, state, error);
    wb_buffer document = {0};
    for (int32_t i = 0; !status && i < wb_box_count(box); i++) {
        for (int32_t quarter = 0; present[i] && quarter < 4; quarter++)
            if (is_missing(&state->file, entry_offset(box.cx0 + i % width, box.cz0 + i / width, quarter),
                           &document))
                state->missing[i] |= (uint8_t)(1U << quarter);
        state->missing_count += state->missing[i] != 0;
        status = wb_buffer_check(&document, error);
    }
    wb_buffer_free(&document);
    return status;
}

wb_status wb_region_count_missing(const wb_region_task *task, int64_t *count, wb_error *error) {
    region state = {0};
    const wb_status status = open_region(task, &state, error);
    *count = state.missing_count;
    wb_buffer_free(&state.file);
    return status;
}

// Its timestamp stays as it is, so that the bytes do not depend on the clock.
static wb_status append_quarter(wb_buffer *file, wb_anvil_encoder *encoder, int32_t quarter, size_t entry,
                                wb_error *error) {
    const size_t start = file->size;
    wb_buffer_append(file, (const uint8_t[CHUNK_HEAD_SIZE]){0, 0, 0, 0, WB_ZLIB}, CHUNK_HEAD_SIZE);
    wb_status status = wb_anvil_encode(encoder, quarter, file, error);
    const size_t length = file->size - start - 4;
    pad_to(file, WB_SECTOR_SIZE);
    if (!status)
        status = wb_buffer_check(file, error);
    if (status)
        return status;
    wb_store_big_endian(file->data + start, 4, length);
    wb_store_big_endian(file->data + entry, 3, start / WB_SECTOR_SIZE);
    wb_store_big_endian(file->data + entry + 3, 1, (file->size - start) / WB_SECTOR_SIZE);
    return WB_OK;
}

static wb_status append_missing(const wb_region_task *task, region *state, wb_anvil_encoder *encoder,
                                wb_worker *worker, wb_error *error) {
    const int32_t width = task->box.cx1 - task->box.cx0;
    wb_status status = WB_OK;
    for (int32_t i = 0; !status && i < wb_box_count(task->box); i++) {
        const int32_t cx = task->box.cx0 + i % width;
        const int32_t cz = task->box.cz0 + i / width;
        if (!state->missing[i])
            continue;
        status = wb_world_read(task->job->world, worker->codec, cx, cz, worker->chunk, error);
        if (!status)
            wb_anvil_encoder_load(encoder, worker->chunk);
        for (int32_t quarter = 0; !status && quarter < 4; quarter++)
            if (state->missing[i] >> quarter & 1)
                status = append_quarter(&state->file, encoder, quarter, entry_offset(cx, cz, quarter), error);
    }
    return status;
}

wb_status wb_region_write(const wb_region_task *task, wb_anvil_encoder *encoder, wb_worker *worker,
                          wb_error *error) {
    region state = {0};
    wb_status status = open_region(task, &state, error);
    if (!status)
        status = append_missing(task, &state, encoder, worker, error);
    if (!status && state.missing_count)
        status = wb_save_bytes(task->folder, state.name, state.file.data, state.file.size, error);
    if (!status && state.missing_count && task->world)
        status = wb_replace_file(task->folder, task->world, state.name, error);
    wb_buffer_free(&state.file);
    return status;
}
