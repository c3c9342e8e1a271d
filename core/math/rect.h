// Rectangles on the ground, edges included.
#pragma once
#include "core/math/scalar.h"

#include <stdbool.h>

typedef struct {
    float west, north, east, south;
} wb_rect;

static inline wb_rect wb_rect_at(float x, float z) {
    return (wb_rect){x, z, x, z};
}

static inline wb_rect wb_rect_including(wb_rect rect, float x, float z) {
    return (wb_rect){wb_minf(rect.west, x), wb_minf(rect.north, z), wb_maxf(rect.east, x),
                     wb_maxf(rect.south, z)};
}

static inline wb_rect wb_rect_between(float x, float z, float to_x, float to_z) {
    return wb_rect_including(wb_rect_at(x, z), to_x, to_z);
}

static inline wb_rect wb_rect_grown(wb_rect rect, float by) {
    return (wb_rect){rect.west - by, rect.north - by, rect.east + by, rect.south + by};
}

// How much either would have to grow to touch the other; 0 or less if they do.
static inline float wb_rect_gap(wb_rect a, wb_rect b) {
    return wb_maxf(wb_maxf(a.west - b.east, b.west - a.east), wb_maxf(a.north - b.south, b.north - a.south));
}
