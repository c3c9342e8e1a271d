// A rectangle of evenly spaced columns. Sample (i, j) is the column (x0 + i * step, z0 + j * step),
// and arrays over a grid are indexed j * width + i.
#pragma once
#include <stdint.h>

typedef struct {
    int32_t x0, z0, step, width, height;
} wb_grid;
