// The two ways in which a chunk's sections pack numbers. zstd's time goes by its input, so these take
// out what is cheap to take out. Writers return the end of what they wrote.
#pragma once
#include "storage/bytes.h"

// A plane of 32 x 32 bytes, as the columns that differ from what was expected.
typedef enum {
    WB_EXPECT_NORTH, // the same as in the row before: for patches, such as biomes
    WB_EXPECT_ZERO,  // for scattered values, such as plants
} wb_expectation;

uint8_t *wb_put_plane(uint8_t *out, const uint8_t *plane, wb_expectation expectation);
void wb_take_plane(wb_bytes *in, uint8_t *plane, wb_expectation expectation);

// An even count of signed numbers, most of them near 0, at four bits each. Both functions may overwrite
// the array past count, up to the next multiple of WB_RESIDUAL_GROUP. Magnitudes stay below 16384.
enum { WB_RESIDUAL_GROUP = 32 };

uint8_t *wb_put_residuals(uint8_t *out, int16_t *residuals, size_t count);
void wb_take_residuals(wb_bytes *in, int16_t *residuals, size_t count);
