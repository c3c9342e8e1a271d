#include "core/plan/shapes/coast.h"

#include "core/math/heap.h"
#include "core/math/scalar.h"

float wb_skew(float height, float skew) {
    return height >= 1 ? height : height / (height + (1 - height) * (1 + skew) / (1 - skew));
}

static void sample_field(const wb_land *land, const wb_coast *self, wb_grid grid, float *field) {
    const wb_census *census = &self->census;
    const float border = 0.24F * census->span, home = wb_home_radius(census);
    self->sampler(land->isa, self->source, grid, field);
    for (int32_t j = 0, n = 0; j < grid.height; j++) {
        for (int32_t i = 0; i < grid.width; i++, n++) {
            const int32_t x = grid.x0 + i * grid.step, z = grid.z0 + j * grid.step;
            const float inset =
                wb_census_inset(census, (float)(x - census->grid.x0), (float)(z - census->grid.z0));
            const float outside = 1 - wb_clampf(inset / border, 0, 1);
            field[n] -= 1.9F * outside * outside * outside;
            if (self->home_lift > 0)
                field[n] +=
                    self->home_lift * wb_ease(2.4F * home, 0.4F * home, wb_length((float)x, (float)z));
        }
    }
}

static void find_levels(const wb_land *land, wb_coast *self) {
    float field[WB_CENSUS_COUNT];
    sample_field(land, self, self->census.grid, field);
    self->level = wb_census_level(&self->census, field, land->settings->terrain.land_share);
    self->top = wb_maxf(wb_census_level(&self->census, field, 0.003F), self->level + 0.5F);
}

// Enough to lift three quarters of the ground around the origin out of the sea.
static float lift_for_home(const wb_land *land, const wb_coast *self) {
    enum { SIDE = 9, COUNT = SIDE * SIDE };
    const int32_t step = (int32_t)wb_home_radius(&self->census) / 40 * 8;
    uint64_t entries[COUNT];
    float field[COUNT];
    sample_field(land, self, (wb_grid){-SIDE / 2 * step, -SIDE / 2 * step, step, SIDE, SIDE}, field);
    wb_heap highest = {entries, 0};
    for (int32_t n = 0; n < COUNT; n++)
        wb_heap_push(&highest, -field[n], n);
    return self->level + 0.16F - wb_minf(wb_heap_pop_share(&highest, field, 0.75F), field[COUNT / 2]);
}

const wb_coast *wb_coast_prepare(const wb_land *land, wb_field_sampler *sampler, const void *source,
                                 float skew, wb_arena *arena) {
    wb_coast *self = WB_TAKE(arena, wb_coast, 1);
    if (!self)
        return NULL;
    self->sampler = sampler;
    self->source = source;
    self->skew = skew;
    wb_census_take(&self->census, land);
    find_levels(land, self);
    // The lifted home takes its part of the land's share, which raises the coast, which needs more lift.
    for (int round = 0; self->census.home && round < 2; round++) {
        self->home_lift += wb_maxf(0, lift_for_home(land, self));
        if (round == 0 && self->home_lift > 0)
            find_levels(land, self);
    }
    return self;
}

const wb_coast *wb_coast_prepare_noise(const wb_land *land, wb_field_sampler *sampler, const wb_noise *noise,
                                       wb_arena *arena) {
    wb_noise *kept = WB_TAKE(arena, wb_noise, 1);
    if (!kept)
        return NULL;
    *kept = *noise;
    return wb_coast_prepare(land, sampler, kept, land->settings->terrain.noise.skew, arena);
}

void wb_coast_sample(const wb_land *land, wb_grid grid, const float *inset, float *height, float *uplift) {
    (void)inset; // chunks give an exact shape none, so the census stands in for it
    const wb_coast *self = land->state;
    const float summit = 0.12F + 0.68F * land->settings->terrain.mountains;
    sample_field(land, self, grid, height);
    for (int32_t n = 0; n < grid.width * grid.height; n++) {
        const float inland = (height[n] - self->level) / (self->top - self->level);
        if (inland < 0) {
            height[n] = 150 * inland;
            continue;
        }
        const float altitude = summit * wb_skew(inland, self->skew);
        height[n] = land->relief * altitude;
        uplift[n] = wb_minf(0.03F + 1.15F * altitude, 1.1F);
    }
}
