// A region file: 32 x 32 of Minecraft's chunks, and so 16 x 16 of ours. It is made of 4 KiB sectors. The
// first has a u24 sector and a u8 count of sectors for each chunk, and the second a timestamp for each. A
// chunk is a u32 length, a u8 kind of compression, and its data.
#pragma once
#include "export/anvil/chunk.h"
#include "export/export.h"

enum { WB_REGION_SIDE = 16, WB_SECTOR_SIZE = 4096 };

typedef struct {
    const wb_export *job;
    wb_chunk_box box;   // within one region
    const char *folder; // to write in
    const char *world;  // with --extend, the folder of the regions to add to; else NULL
} wb_region_task;

// How many of the task's chunks the world lacks, in whole or in part.
wb_status wb_region_count_missing(const wb_region_task *task, int64_t *count, wb_error *error);

// Writes the region. With a world, the chunks that it has keep their bytes and their place in the file, and
// the new file takes the place of the old one once it is whole.
wb_status wb_region_write(const wb_region_task *task, wb_anvil_encoder *encoder, wb_worker *worker,
                          wb_error *error);
