// One island around the origin, high in the middle. Every other cell is open sea.
#include "core/math/hash.h"
#include "core/math/scalar.h"
#include "core/plan/shapes/uplands.h"

typedef struct {
    float radius; // no land lies beyond it; 0 in a cell with no island
    wb_noise bays;
    wb_uplands uplands;
} island;

static const void *prepare(const wb_land *land, wb_arena *arena) {
    island *self = WB_TAKE(arena, island, 1);
    if (!self || land->cell.i || land->cell.j)
        return self;
    const wb_settings *settings = land->settings;
    self->radius = wb_minf(0.5F * (float)settings->terrain.island.size, 0.4F * (float)land->cells->size);
    if (settings->world.extent)
        self->radius = wb_minf(self->radius, 0.9F * (float)settings->world.extent);
    self->bays = wb_noise_2d(wb_key(land->key, "bays"), 0.9F * self->radius, 6, 0.56F);
    self->uplands = wb_uplands_make(land->key, wb_clampf(0.3F * self->radius, 500, 1600));
    return self;
}

static void sample(const wb_land *land, wb_grid grid, const float *inset, float *height, float *uplift) {
    const island *self = land->state;
    if (self->radius == 0) {
        for (int32_t n = 0; n < grid.width * grid.height; n++)
            height[n] = -100;
        return;
    }
    float bays[WB_SHAPE_BATCH], inland[WB_SHAPE_BATCH], ranges[WB_SHAPE_BATCH];
    wb_noise_grid(land->isa, &self->bays, grid, bays);
    for (int32_t j = 0, n = 0; j < grid.height; j++) {
        for (int32_t i = 0; i < grid.width; i++, n++) {
            const float distance =
                wb_length((float)(grid.x0 + i * grid.step), (float)(grid.z0 + j * grid.step));
            // Where the cell is too tight for the island, its border stands in for the rim.
            const float rim = wb_minf(1 - distance / self->radius, 2 * inset[n] / self->radius);
            const float bite = wb_ease(-0.7F, 1.3F, bays[n]) * wb_ease(1.1F, 0.1F, rim);
            inland[n] = rim - 0.42F * bite;
            ranges[n] = wb_ease(0.2F, 0.95F, inland[n]);
        }
    }
    wb_uplands_sample(&self->uplands, land, grid, inland, ranges, height, uplift);
}

const wb_shape wb_shape_island = {.prepare = prepare, .sample = sample, .detail = 1};
