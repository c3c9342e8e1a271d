#include "export/heightmap/band.h"

#include "core/math/scalar.h"

#include <stdlib.h>
#include <string.h>

// A band is sampled column by column, and one column touches at most so many chunks.
enum { KEPT_ROWS = 2 * WB_BAND_ROWS, KEPT_COLUMNS = 2 };

typedef struct {
    bool filled, present;
    int32_t cx, cz;
    int16_t ground[WB_CHUNK_COLUMNS];
    uint8_t biome[WB_CHUNK_COLUMNS], water[WB_CHUNK_COLUMNS];
} surface;

struct wb_band_chunks {
    surface kept[KEPT_ROWS][KEPT_COLUMNS];
};

typedef struct {
    const wb_export *job;
    wb_worker *worker;
    wb_band_chunks *chunks;
    wb_status status;
    wb_error *error;
} sampler;

// A place along one axis: a column, and how far it is from there to the next.
typedef struct {
    int32_t column;
    float share;
} place;

typedef struct {
    float height;
    uint8_t biome, water;
} sample;

int32_t wb_height_steps(const wb_palette *palette) {
    int32_t steps = 1;
    while (2 * steps * palette->height <= UINT16_MAX + 1)
        steps *= 2;
    return steps;
}

static void load_surface(sampler *in, int32_t cx, int32_t cz, surface *out) {
    const wb_chunk *chunk = in->worker->chunk;
    out->cx = cx;
    out->cz = cz;
    out->present = false;
    if (!in->status)
        in->status = wb_export_present(in->job, wb_box_of_chunk(cx, cz), &out->present, in->error);
    if (!in->status && out->present)
        in->status = wb_world_read(in->job->world, in->worker->codec, cx, cz, in->worker->chunk, in->error);
    out->filled = !in->status;
    out->present = out->present && out->filled;
    if (!out->present)
        return;
    memcpy(out->ground, chunk->ground, sizeof out->ground);
    memcpy(out->biome, chunk->biome, sizeof out->biome);
    memcpy(out->water, chunk->water_kind, sizeof out->water);
}

static sample sample_column(sampler *in, int32_t x, int32_t z) {
    const int32_t cx = wb_chunk_of(x);
    const int32_t cz = wb_chunk_of(z);
    surface *kept = &in->chunks->kept[cz & (KEPT_ROWS - 1)][cx & (KEPT_COLUMNS - 1)];
    if (!kept->filled || kept->cx != cx || kept->cz != cz)
        load_surface(in, cx, cz, kept);
    if (!kept->present)
        return (sample){WB_NO_HEIGHT, WB_NO_INDEX, WB_NO_INDEX};
    const int32_t index = (z - cz * WB_CHUNK_SIZE) * WB_CHUNK_SIZE + x - cx * WB_CHUNK_SIZE;
    return (sample){kept->ground[index], kept->biome[index], kept->water[index]};
}

// Columns outside the area have no part in the height.
static sample sample_between(sampler *in, place x, place z) {
    sample nearest = sample_column(in, x.column + (x.share >= 0.5F), z.column + (z.share >= 0.5F));
    if (nearest.biome == WB_NO_INDEX || (x.share == 0 && z.share == 0))
        return nearest;
    float sum = 0;
    float weights = 0;
    for (int32_t dz = 0; dz <= (z.share > 0); dz++)
        for (int32_t dx = 0; dx <= (x.share > 0); dx++) {
            const sample corner = sample_column(in, x.column + dx, z.column + dz);
            const float weight = (dx ? x.share : 1 - x.share) * (dz ? z.share : 1 - z.share);
            if (corner.biome == WB_NO_INDEX)
                continue;
            sum += weight * (corner.height - nearest.height);
            weights += weight;
        }
    nearest.height += sum / weights;
    return nearest;
}

static place place_of(int32_t pixel, int32_t pixels, int32_t first_chunk, int32_t end_chunk) {
    const int64_t distance = (int64_t)pixel * ((end_chunk - first_chunk) * WB_CHUNK_SIZE - 1);
    return (place){first_chunk * WB_CHUNK_SIZE + (int32_t)(distance / (pixels - 1)),
                   (float)(distance % (pixels - 1)) / (float)(pixels - 1)};
}

static bool allocate(wb_band *band, const wb_raster_shape *shape) {
    if (!band->chunks)
        band->chunks = calloc(1, sizeof *band->chunks);
    bool whole = band->chunks != NULL;
    for (int32_t layer = 0; layer < WB_BAND_LAYERS; layer++) {
        const wb_sample_type type = layer == WB_LAYER_HEIGHT ? shape->type : WB_SAMPLE_INDEX;
        if (!band->layers[layer])
            band->layers[layer] = malloc((size_t)shape->width * WB_BAND_ROWS * wb_sample_size(type));
        whole = whole && band->layers[layer];
    }
    return whole;
}

wb_status wb_band_sample(wb_band *band, const wb_export *job, const wb_raster_shape *shape, int32_t first_row,
                         wb_worker *worker, wb_error *error) {
    if (!allocate(band, shape))
        return wb_fail_memory(error);
    const wb_chunk_box box = job->area->bounds;
    const float steps = (float)wb_height_steps(job->palette);
    sampler in = {.job = job, .worker = worker, .chunks = band->chunks, .error = error};
    place rows[WB_BAND_ROWS];
    band->rows = wb_mini(WB_BAND_ROWS, shape->height - first_row);
    for (int32_t row = 0; row < band->rows; row++)
        rows[row] = place_of(first_row + row, shape->height, box.cz0, box.cz1);
    for (int32_t column = 0; !in.status && column < shape->width; column++) {
        const place x = place_of(column, shape->width, box.cx0, box.cx1);
        for (int32_t row = 0; row < band->rows; row++) {
            const sample value = sample_between(&in, x, rows[row]);
            const int32_t at = row * shape->width + column;
            if (shape->type == WB_SAMPLE_FLOAT)
                ((float *)band->layers[WB_LAYER_HEIGHT])[at] = value.height;
            else
                ((uint16_t *)band->layers[WB_LAYER_HEIGHT])[at] =
                    (uint16_t)wb_floori(wb_maxf(value.height, 0) * steps + 0.5F);
            ((uint8_t *)band->layers[WB_LAYER_BIOME])[at] = value.biome;
            ((uint8_t *)band->layers[WB_LAYER_WATER])[at] = value.water;
        }
    }
    return in.status;
}

void wb_band_free(wb_band *band) {
    for (int32_t layer = 0; layer < WB_BAND_LAYERS; layer++)
        free(band->layers[layer]);
    free(band->chunks);
}
