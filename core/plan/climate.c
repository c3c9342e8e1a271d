#include "core/plan/climate.h"

#include "core/math/hash.h"
#include "core/math/scalar.h"

wb_climate wb_climate_make(const wb_settings *settings) {
    const float scale = (float)settings->climate.scale;
    return (wb_climate){
        .warmth = wb_noise_2d(wb_key(settings->seed, "warmth"), 1.6F * scale, 4, 0.42F),
        .clouds = wb_noise_2d(wb_key(settings->seed, "clouds"), 0.7F * scale, 4, 0.55F),
        .mean_temperature = 0.6F + settings->climate.temperature,
        .mean_rain = 0.5F + settings->climate.rain,
    };
}

// The air over a node: the height that it was lifted to, sinking slowly, and a slower average of
// the ground that it has crossed.
typedef struct {
    float crest, ground;
} air;

bool wb_rain_on(wb_lattice *lattice, const wb_land *land, const wb_climate *climate, wb_arena *arena) {
    const int32_t width = lattice->grid.width, height = lattice->grid.height;
    air *upwind = WB_TAKE(arena, air, width); // the row before, overwritten as this one is done
    if (!upwind)
        return false;
    wb_noise_grid(land->isa, &climate->clouds, lattice->grid, lattice->rain);
    const float turn = wb_unit(wb_key(land->key, "wind"));
    const float wind_x = wb_cos_turns(turn), wind_z = wb_sin_turns(turn);
    const float from_side = wb_clampf(fabsf(wind_x) / (fabsf(wind_x) + fabsf(wind_z)), 0.25F, 0.75F);
    for (int32_t row = 0; row < height; row++) {
        air here = {0};
        for (int32_t column = 0; column < width; column++) {
            const int32_t node =
                (wind_z < 0 ? height - 1 - row : row) * width + (wind_x < 0 ? width - 1 - column : column);
            const float ground = wb_maxf(lattice->height[node], 0) / land->relief;
            here.crest = wb_maxf(0.975F * wb_lerp(upwind[column].crest, here.crest, from_side), ground);
            here.ground = wb_lerp(wb_lerp(upwind[column].ground, here.ground, from_side), ground, 0.06F);
            upwind[column] = here;
            const float windward = wb_maxf(ground - here.ground, 0), shadow = here.crest - ground;
            const float relief_rain = (0.04F + 1.1F * windward - 1.5F * shadow) * lattice->share[node];
            lattice->rain[node] = wb_clampf(wb_cloud_rain(climate, lattice->rain[node]) + relief_rain, 0, 1);
        }
    }
    return true;
}
