// Crags and overhangs: rock is added where 3D noise beats a cut-off that rises with height above the
// ground. A lattice point keeps its rock only if it rests on rock or leans on a pillar beside it, and
// blending makes no rock that touches no lattice point, so nothing floats.
#include "core/chunk/workspace.h"

#include <string.h>

#define OPEN_AIR (-2.0F)

static float strength_at(const wb_fields *fields, int32_t n, float setting) {
    if (fields->crag[n] <= 0 && setting <= 1)
        return 0;
    // Past the default, overhangs leave the steep faces and break out anywhere.
    const float wild = wb_clampf(setting - 1, 0, 1) * wb_ease(-0.1F, 0.45F, fields->cave_mouths[n]);
    return 11 * setting * wb_maxf(fields->crag[n], wild) * wb_ease(0.5F, 0.95F, fields->open[n]) *
           wb_ease(1, 6, fields->height[n]);
}

// With no noise, the rock lies just under the real ground.
static float ground_density(const wb_workspace *workspace, int32_t n, int32_t layer) {
    return workspace->fields.height[n] +
           (float)(workspace->generator->settings.world.sea_level - layer * WB_OVERHANG_STEP) - 1.5F;
}

static void sample_column(wb_workspace *workspace, int32_t n) {
    const wb_generator *generator = workspace->generator;
    wb_overhang_column *column = &workspace->overhangs[n];
    column->pillar_top = column->first =
        wb_floori(ground_density(workspace, n, 0) / WB_OVERHANG_STEP - 0.01F);
    if (column->strength <= 0)
        return;
    int32_t x[WB_OVERHANG_LAYERS], y[WB_OVERHANG_LAYERS], z[WB_OVERHANG_LAYERS];
    for (int32_t k = 0; k < WB_OVERHANG_LAYERS; k++) {
        x[k] = workspace->fields.x[n];
        y[k] = (column->first + k) * WB_OVERHANG_STEP;
        z[k] = workspace->fields.z[n];
    }
    wb_noise_3d_at(generator->isa, &generator->textures.overhangs, x, y, z, WB_OVERHANG_LAYERS,
                   column->density);
    for (int32_t k = 0; k < WB_OVERHANG_LAYERS; k++) {
        column->density[k] = ground_density(workspace, n, column->first + k) +
                             column->strength * wb_clampf(column->density[k] + 0.1F, 0, 1);
        if (column->density[k] > 0 && column->pillar_top == column->first + k - 1)
            column->pillar_top++;
    }
}

static void drop_loose_rock(wb_overhang_column *column, int32_t width) {
    const int32_t beside = wb_maxi(wb_maxi(column[-1].pillar_top, column[1].pillar_top),
                                   wb_maxi(column[-width].pillar_top, column[width].pillar_top));
    for (int32_t k = 1; k < WB_OVERHANG_LAYERS; k++)
        if (column->density[k] > 0 && column->density[k - 1] <= 0 && column->first + k > beside)
            column->density[k] = OPEN_AIR;
}

static float density_at(const wb_workspace *workspace, int32_t n, int32_t layer) {
    const wb_overhang_column *column = &workspace->overhangs[n];
    const int32_t k = layer - column->first;
    return column->strength > 0 && k >= 0 && k < WB_OVERHANG_LAYERS ? column->density[k]
                                                                    : ground_density(workspace, n, layer);
}

// Adds rock to one column. `density` is at every fourth y from `first_y`. Only the lowest hollow is kept.
static void raise_column(wb_columns *columns, int32_t at, const float *density, int32_t count,
                         int32_t first_y, int32_t highest) {
    const int32_t ground = columns->ground[at];
    int32_t top = ground;
    wb_gap hollow = {0};
    for (int32_t y = wb_maxi(ground + 1, first_y);
         y < first_y + (count - 1) * WB_OVERHANG_STEP && y <= highest; y++) {
        const float *below = density + (y - first_y) / WB_OVERHANG_STEP;
        if (wb_lerp(below[0], below[1], 0.25F * (float)((y - first_y) % WB_OVERHANG_STEP)) <= 0)
            continue;
        if (y > top + 2 && !hollow.from)
            hollow = (wb_gap){(int16_t)(top + 1), (int16_t)(y - 1)};
        top = y;
    }
    columns->ground[at] = (int16_t)top;
    columns->hollow[at] = hollow;
    if (hollow.from)
        columns->ceiling[at] = (int16_t)(hollow.from - 3);
}

static void raise_square(wb_workspace *workspace, int32_t first_i, int32_t first_j) {
    enum { MOST_LAYERS = 3 * WB_OVERHANG_LAYERS };
    wb_columns *columns = &workspace->columns;
    const int32_t corner = wb_field_index(&workspace->fields, first_i, first_j),
                  width = workspace->fields.grid.width;
    const int32_t corners[4] = {corner, corner + 1, corner + width, corner + width + 1};
    const wb_overhang_column *all = workspace->overhangs;
    if (all[corners[0]].strength + all[corners[1]].strength + all[corners[2]].strength + all[corners[3]].strength <= 0)
        return;
    int32_t first = INT32_MAX, last = INT32_MIN;
    for (int c = 0; c < 4; c++) {
        const wb_overhang_column *column = &workspace->overhangs[corners[c]];
        first = wb_mini(first, column->first);
        for (int32_t k = 0; column->strength > 0 && k < WB_OVERHANG_LAYERS; k++)
            last = column->density[k] > 0 ? wb_maxi(last, column->first + k + 1) : last;
    }
    if (last == INT32_MIN)
        return;
    const int32_t count = wb_mini(last - first + 1, MOST_LAYERS);
    float at_corner[MOST_LAYERS][4], density[MOST_LAYERS];
    for (int32_t k = 0; k < count; k++)
        for (int c = 0; c < 4; c++)
            at_corner[k][c] = density_at(workspace, corners[c], first + k);
    for (int32_t n = 0; n < WB_FIELD_STEP * WB_FIELD_STEP; n++) {
        const int32_t i = n % WB_FIELD_STEP, j = n / WB_FIELD_STEP,
                      at = (first_j + j) * WB_STRIDE + first_i + i;
        if (columns->ceiling[at] < WB_MAX_HEIGHT) // near water
            continue;
        const float east = 0.25F * (float)i, south = 0.25F * (float)j;
        for (int32_t k = 0; k < count; k++)
            density[k] = wb_lerp(wb_lerp(at_corner[k][0], at_corner[k][1], east),
                                 wb_lerp(at_corner[k][2], at_corner[k][3], east), south);
        raise_column(columns, at, density, count, first * WB_OVERHANG_STEP,
                     workspace->generator->settings.world.height - 4);
    }
}

void wb_add_overhangs(wb_workspace *workspace) {
    const wb_fields *fields = &workspace->fields;
    wb_columns *columns = &workspace->columns;
    columns->has_hollows = false;
    for (int32_t n = 0; n < fields->count; n++) {
        workspace->overhangs[n].strength =
            strength_at(fields, n, workspace->generator->settings.terrain.overhangs);
        columns->has_hollows |= workspace->overhangs[n].strength > 0;
    }
    if (!columns->has_hollows)
        return;
    memset(columns->hollow, 0, sizeof columns->hollow);
    for (int32_t n = 0; n < fields->count; n++)
        sample_column(workspace, n);
    const int32_t width = fields->grid.width;
    for (int32_t n = width; n < fields->count - width; n++)
        if (workspace->overhangs[n].strength > 0)
            drop_loose_rock(&workspace->overhangs[n], width);
    for (int32_t j = 0; j < columns->grid.height; j += WB_FIELD_STEP)
        for (int32_t i = 0; i < columns->grid.width; i += WB_FIELD_STEP)
            raise_square(workspace, i, j);
}
