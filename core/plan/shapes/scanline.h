// A scan-line polygon filler.
#pragma once
#include <stdint.h>

enum { WB_MOST_CORNERS = 64 };

// Corners are in pixels, in order around the outline, which may be concave or cross itself.
typedef struct {
    int32_t count;
    float x[WB_MOST_CORNERS], z[WB_MOST_CORNERS];
} wb_polygon;

// Sets to 1 each pixel of a square mask whose middle is inside the polygon, by the even-odd rule.
// Returns how many of them were 0.
int32_t wb_fill_polygon(uint8_t *mask, int32_t side, const wb_polygon *polygon);
