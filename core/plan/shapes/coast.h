// Makes a cell's land out of an endless field: it sinks the field toward the cell's border, puts the
// coast where it leaves terrain.land_share dry, and scales the rest to the height of the world.
#pragma once
#include "core/plan/shapes/census.h"

// Writes values with a standard deviation near 0.4.
typedef void wb_field_sampler(wb_isa isa, const void *source, wb_grid grid, float *out);

typedef struct {
    wb_field_sampler *sampler;
    const void *source;
    float skew;
    wb_census census;
    float level, top; // the field's values at the coast and at the summits
    float home_lift;
} wb_coast;

// Bends a height from 0 to 1 and keeps both ends. A skew above 0 widens the lowlands and sharpens the
// peaks; one below 0 makes steep coasts and high plateaus. It lies strictly between -1 and 1.
float wb_skew(float height, float skew);

// The `prepare` and `sample` of a shape. The source must last as long as the arena.
const wb_coast *wb_coast_prepare(const wb_land *land, wb_field_sampler *sampler, const void *source,
                                 float skew, wb_arena *arena);
// The same for terrain.noise, of which it keeps a copy as the sampler's source.
const wb_coast *wb_coast_prepare_noise(const wb_land *land, wb_field_sampler *sampler, const wb_noise *noise,
                                       wb_arena *arena);
void wb_coast_sample(const wb_land *land, wb_grid grid, const float *inset, float *height, float *uplift);
