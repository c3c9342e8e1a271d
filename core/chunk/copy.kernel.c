// One chunk's columns, out of the patch's planes.
#include "core/chunk/workspace.h"
#include "core/math/vector.h"

enum { SIDE = WB_CHUNK_SIZE };

static int16_t copy_row(const wb_columns *restrict columns, int32_t from, wb_chunk *restrict chunk,
                        int32_t to) {
    int16_t highest = 0;
    for (int32_t i = 0; i < SIDE; i++) {
        const int16_t ground = chunk->ground[to + i] = columns->ground[from + i];
        highest = (int16_t)(ground > highest ? ground : highest);
        chunk->water[to + i] = columns->water[from + i];
        chunk->water_kind[to + i] = (uint8_t)columns->water_kind[from + i];
        chunk->biome[to + i] = (uint8_t)wb_biome_of(columns->cover[from + i]);
        chunk->soil[to + i] = (uint8_t)wb_soil_of(columns->cover[from + i]);
    }
    memcpy(chunk->plant + to, columns->plant + from, SIDE);
    memcpy(chunk->gap_count + to, columns->gap_count + from, SIDE);
    return highest;
}

static void copy_flow(const wb_columns *columns, int32_t from, wb_chunk *chunk, int32_t to) {
    for (int32_t i = 0; i < SIDE; i += WB_LANES) {
        for (uint32_t bits = v_bits(v_load_short(columns->water_kind + from + i) == WB_RIVER); bits;
             bits &= bits - 1) {
            const int32_t k = i + __builtin_ctz(bits);
            chunk->flow_x[to + k] = columns->flow[from + k].x;
            chunk->flow_z[to + k] = columns->flow[from + k].z;
            chunk->flow_speed[to + k] = columns->flow[from + k].speed;
        }
    }
}

// A bit for each column of a row that has a gap or a hollow.
static uint32_t columns_with_gaps(const wb_columns *columns, int32_t from) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < SIDE; i += 8) {
        uint64_t counts;
        memcpy(&counts, columns->gap_count + from + i, sizeof counts);
        // Counts are below 16, so adding 15 carries into bit 4 of each byte that is not 0.
        const uint64_t flags = (counts + 0x0f0f0f0f0f0f0f0fU) >> 4 & 0x0101010101010101U;
        bits |= (uint32_t)(flags * 0x0102040810204080U >> 56) << i;
    }
    for (int32_t i = 0; columns->has_hollows && i < SIDE; i++)
        bits |= (uint32_t)(columns->hollow[from + i].from != 0) << i;
    return bits;
}

static void copy_gaps(const wb_columns *columns, int32_t from, wb_chunk *chunk, int32_t to) {
    enum { AT_ONCE = 3 }; // copied whether or not there are so many, which saves a branch
    int32_t total = chunk->gap_total;
    for (uint32_t bits = columns_with_gaps(columns, from); bits; bits &= bits - 1) {
        const int32_t i = __builtin_ctz(bits), count = columns->gap_count[from + i];
#pragma GCC unroll 3
        for (int32_t k = 0; k < AT_ONCE; k++)
            chunk->gaps[total + k] = columns->gaps[k][from + i];
        for (int32_t k = AT_ONCE; k < count; k++)
            chunk->gaps[total + k] = columns->gaps[k][from + i];
        total += count;
        if (columns->has_hollows && columns->hollow[from + i].from) {
            chunk->gaps[total++] = columns->hollow[from + i];
            chunk->gap_count[to + i]++;
        }
    }
    chunk->gap_total = total;
}

int32_t WB_KERNEL(wb_copy_columns)(const wb_columns *columns, int32_t corner, wb_chunk *chunk) {
    memset(chunk->flow_x, 0, sizeof chunk->flow_x);
    memset(chunk->flow_z, 0, sizeof chunk->flow_z);
    memset(chunk->flow_speed, 0, sizeof chunk->flow_speed);
    chunk->gap_total = 0;
    int32_t highest = 0;
    for (int32_t j = 0; j < SIDE; j++) {
        const int32_t from = corner + j * WB_STRIDE, to = j * SIDE;
        highest = wb_maxi(highest, copy_row(columns, from, chunk, to));
        if (columns->has_rivers)
            copy_flow(columns, from, chunk, to);
        copy_gaps(columns, from, chunk, to);
    }
    return highest;
}
