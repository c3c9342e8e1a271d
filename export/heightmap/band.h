// Samples a band of a height map's rows. The corner pixels are the area's corner columns. Between columns,
// heights are interpolated and masks take the nearest.
#pragma once
#include "export/export.h"
#include "export/heightmap/raster.h"

enum { WB_BAND_ROWS = WB_CHUNK_SIZE };
enum { WB_LAYER_HEIGHT, WB_LAYER_BIOME, WB_LAYER_WATER, WB_BAND_LAYERS };

typedef struct wb_band_chunks wb_band_chunks;

// Start from {0}.
typedef struct {
    int32_t rows;
    void *layers[WB_BAND_LAYERS]; // heights have the shape's type, and masks are indices
    wb_band_chunks *chunks;
} wb_band;

// 16-bit heights count in steps of one block divided by this, so that they use their whole range.
int32_t wb_height_steps(const wb_palette *palette);

wb_status wb_band_sample(wb_band *band, const wb_export *job, const wb_raster_shape *shape, int32_t first_row,
                         wb_worker *worker, wb_error *error);
void wb_band_free(wb_band *band);
