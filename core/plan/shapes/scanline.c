#include "core/plan/shapes/scanline.h"

#include "core/math/scalar.h"

// The first pixel whose middle is at or past a position.
static int32_t pixel_from(float position, int32_t side) {
    return wb_clampi(-wb_floori(0.5F - position), 0, side);
}

// The pixels at which the outline crosses a line, from west to east. Returns their number.
static int32_t find_crossings(const wb_polygon *polygon, float z, int32_t side, int32_t *crossings) {
    int32_t count = 0;
    for (int32_t to = 0, from = polygon->count - 1; to < polygon->count; from = to++) {
        if ((polygon->z[from] <= z) == (polygon->z[to] <= z))
            continue;
        const float along = (z - polygon->z[from]) / (polygon->z[to] - polygon->z[from]);
        const int32_t pixel = pixel_from(wb_lerp(polygon->x[from], polygon->x[to], along), side);
        int32_t at = count++;
        for (; at > 0 && crossings[at - 1] > pixel; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = pixel;
    }
    return count;
}

int32_t wb_fill_polygon(uint8_t *mask, int32_t side, const wb_polygon *polygon) {
    float north = INFINITY, south = -INFINITY;
    for (int32_t i = 0; i < polygon->count; i++) {
        north = wb_minf(north, polygon->z[i]);
        south = wb_maxf(south, polygon->z[i]);
    }
    int32_t gained = 0, crossings[WB_MOST_CORNERS];
    for (int32_t row = pixel_from(north, side), end = pixel_from(south, side); row < end; row++) {
        const int32_t count = find_crossings(polygon, (float)row + 0.5F, side, crossings);
        uint8_t *line = mask + row * side;
        for (int32_t k = 0; k + 1 < count; k += 2) {
            for (int32_t i = crossings[k]; i < crossings[k + 1]; i++) {
                gained += !line[i];
                line[i] = 1;
            }
        }
    }
    return gained;
}
