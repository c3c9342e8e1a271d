#pragma once
#include "core/math/scalar.h"

// Bilinear blending in a map indexed [z][x]. A place beyond the map takes the value at its edge.
static inline float wb_blend_map(const float *map, int32_t width, int32_t height, float x, float z) {
    x = wb_clampf(x, 0, (float)(width - 1));
    z = wb_clampf(z, 0, (float)(height - 1));
    const int32_t i = wb_mini((int32_t)x, width - 2), j = wb_mini((int32_t)z, height - 2);
    const float *north = map + j * width + i, *south = north + width;
    return wb_lerp(wb_lerp(north[0], north[1], x - (float)i), wb_lerp(south[0], south[1], x - (float)i),
                   z - (float)j);
}
