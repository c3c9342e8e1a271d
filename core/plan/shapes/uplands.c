#include "core/plan/shapes/uplands.h"

#include "core/math/hash.h"
#include "core/math/scalar.h"

wb_uplands wb_uplands_make(uint64_t key, float grain) {
    return (wb_uplands){wb_noise_2d(wb_key(key, "ridges"), 2 * grain, 4, 0.45F),
                        wb_noise_2d(wb_key(key, "hills"), 1000, 4, 0.52F)};
}

void wb_uplands_sample(const wb_uplands *uplands, const wb_land *land, wb_grid grid, const float *inland,
                       const float *ranges, float *height, float *uplift) {
    float ridges[WB_SHAPE_BATCH], hills[WB_SHAPE_BATCH];
    wb_noise_grid(land->isa, &uplands->ridges, grid, ridges);
    wb_noise_grid(land->isa, &uplands->hills, grid, hills);
    for (int32_t n = 0; n < grid.width * grid.height; n++) {
        if (inland[n] < 0) {
            height[n] = 260 * inland[n];
            continue;
        }
        const float crest = wb_maxf(0, 1 - 1.3F * fabsf(ridges[n]));
        const float range = ranges[n] * land->settings->terrain.mountains * (0.36F + 0.64F * crest * crest);
        const float rolling = wb_ease(0, 0.25F, inland[n]) * wb_maxf(0, 0.8F + hills[n]);
        height[n] = land->relief * (0.12F * inland[n] + (0.055F + 0.1F * range) * rolling + 0.62F * range);
        uplift[n] = wb_minf(0.03F + 0.06F * rolling + 1.1F * range, 1.1F);
    }
}
