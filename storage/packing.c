#include "storage/packing.h"

#include "core/voxel/chunk.h"

enum {
    ROW = WB_CHUNK_SIZE,
    GROUP = WB_RESIDUAL_GROUP,
    ESCAPE = 15,      // a code too large for four bits: the rest of it follows the half-bytes
    WIDE_ESCAPE = 255 // a rest too large for one byte
};

uint8_t *wb_put_plane(uint8_t *out, const uint8_t *plane, wb_expectation expectation) {
    uint8_t first[ROW];
    memset(first, expectation == WB_EXPECT_NORTH ? plane[0] : 0, ROW);
    *out++ = first[0];
    uint8_t *row_mask = out;
    out += sizeof(uint32_t);

    const bool even = plane[0] == first[0] && memcmp(plane, plane + 1, WB_CHUNK_COLUMNS - 1) == 0; // most are
    uint32_t rows = 0;
    uint32_t columns[ROW];
    for (size_t z = 0; z < ROW && !even; z++) {
        const uint8_t *row = plane + z * ROW;
        columns[z] = wb_differences(row, z && expectation == WB_EXPECT_NORTH ? row - ROW : first);
        rows |= (uint32_t)(columns[z] != 0) << z;
    }
    wb_put_u32(row_mask, rows);
    for (uint32_t left = rows; left; left &= left - 1)
        out = wb_put_u32(out, columns[__builtin_ctz(left)]);
    for (uint32_t left = rows; left; left &= left - 1) {
        const int z = __builtin_ctz(left);
        for (uint32_t changed = columns[z]; changed; changed &= changed - 1)
            *out++ = plane[z * ROW + __builtin_ctz(changed)];
    }
    return out;
}

void wb_take_plane(wb_bytes *in, uint8_t *plane, wb_expectation expectation) {
    memset(plane, (int)wb_take_number(in, 1), WB_CHUNK_COLUMNS);
    const uint32_t rows = wb_take_number(in, sizeof(uint32_t));
    const uint8_t *masks = wb_take(in, sizeof(uint32_t) * (size_t)__builtin_popcount(rows));
    if (!rows || !masks)
        return;
    wb_bytes values = *in; // a local copy stays in registers
    for (size_t z = (size_t)__builtin_ctz(rows); z < ROW; z++) {
        uint8_t *row = plane + z * ROW;
        if (z && expectation == WB_EXPECT_NORTH)
            memcpy(row, row - ROW, ROW);
        if (!(rows >> z & 1))
            continue;
        uint32_t changed = 0;
        memcpy(&changed, masks, sizeof changed);
        masks += sizeof changed;
        for (; changed; changed &= changed - 1)
            row[__builtin_ctz(changed)] = (uint8_t)wb_take_number(&values, 1);
    }
    *in = values;
}

static inline uint32_t escapes_in(const uint8_t halves[GROUP]) {
    uint8_t escapes[GROUP];
    memset(escapes, ESCAPE, sizeof escapes);
    return ~wb_differences(halves, escapes);
}

static inline uint8_t *put_rest(uint8_t *out, uint16_t rest) {
    *out++ = (uint8_t)(rest < WIDE_ESCAPE ? rest : WIDE_ESCAPE);
    if (rest < WIDE_ESCAPE)
        return out;
    memcpy(out, &rest, sizeof rest);
    return out + sizeof rest;
}

// 0, -1, 1, -2 ... become 0, 1, 2, 3 ...
static inline int16_t code_of(int16_t residual) {
    return (int16_t)(residual * 2 ^ residual >> 15);
}

static inline int16_t residual_of(uint16_t code) {
    return (int16_t)(code >> 1 ^ -(code & 1));
}

uint8_t *wb_put_residuals(uint8_t *out, int16_t *residuals, size_t count) {
    memset(residuals + count, 0, (GROUP - count % GROUP) % GROUP * sizeof *residuals);
    uint8_t *rests = out + count / 2;
    for (size_t first = 0; first < count; first += GROUP) {
        int16_t codes[GROUP];
        uint8_t halves[GROUP];
        uint8_t pairs[GROUP / 2];
        for (size_t i = 0; i < GROUP; i++) {
            codes[i] = code_of(residuals[first + i]);
            halves[i] = (uint8_t)(codes[i] < ESCAPE ? codes[i] : ESCAPE);
        }
        for (size_t i = 0; i < GROUP / 2; i++)
            pairs[i] = (uint8_t)(halves[2 * i] | halves[2 * i + 1] << 4);
        if (count - first >= GROUP)
            memcpy(out + first / 2, pairs, sizeof pairs);
        else
            memcpy(out + first / 2, pairs, (count - first) / 2);
        for (uint32_t left = escapes_in(halves); left; left &= left - 1)
            rests = put_rest(rests, (uint16_t)(codes[__builtin_ctz(left)] - ESCAPE));
    }
    return rests;
}

void wb_take_residuals(wb_bytes *in, int16_t *residuals, size_t count) {
    const uint8_t *packed = wb_take(in, count / 2);
    if (!packed) {
        memset(residuals, 0, count * sizeof *residuals);
        return;
    }
    wb_bytes rests = *in;
    for (size_t first = 0; first < count; first += GROUP) {
        uint8_t pairs[GROUP / 2] = {0};
        uint8_t halves[GROUP];
        if (count - first >= GROUP)
            memcpy(pairs, packed + first / 2, sizeof pairs);
        else
            memcpy(pairs, packed + first / 2, (count - first) / 2);
        for (size_t i = 0; i < GROUP / 2; i++) {
            halves[2 * i] = pairs[i] & 15;
            halves[2 * i + 1] = pairs[i] >> 4;
        }
        for (size_t i = 0; i < GROUP; i++)
            residuals[first + i] = residual_of(halves[i]);
        for (uint32_t left = escapes_in(halves); left; left &= left - 1) {
            uint32_t rest = wb_take_number(&rests, 1);
            if (rest == WIDE_ESCAPE)
                rest = wb_take_number(&rests, sizeof(uint16_t));
            residuals[first + (size_t)__builtin_ctz(left)] = residual_of((uint16_t)(rest + ESCAPE));
        }
    }
    *in = rests;
}
