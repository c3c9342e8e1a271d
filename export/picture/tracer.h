// Follows rays of sight through a volume: sun and shadow, dark corners, and water that can be seen into.
#pragma once
#include "export/picture/color.h"
#include "export/picture/volume.h"

// x, y and z, from the volume's corner. No part of a direction is 0.
typedef struct {
    float origin[3], direction[3];
} wb_ray;

typedef struct {
    const wb_volume *volume;
    int32_t floor, ceiling; // the blocks from y = floor to just below y = ceiling are there
    float sun[3];           // the way to it, of length 1
    int16_t *summits; // the height of each small square of columns, so that rays cross the sky in strides
} wb_tracer;

// Takes a tracer with all but its summits. The caller frees them.
wb_status wb_tracer_prepare(wb_tracer *tracer, wb_error *error);

bool wb_trace(const wb_tracer *tracer, const wb_ray *ray, wb_rgb *color); // false if it meets nothing
