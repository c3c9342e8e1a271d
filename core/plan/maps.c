// The lattice redrawn on regular grids, which chunks can sample quickly.
#include "core/math/hash.h"
#include "core/plan/plan.h"

static void draw_triangle(wb_plan *plan, const wb_lattice *lattice, int32_t a, int32_t b, int32_t c) {
    const float unit = 1.0F / WB_RELIEF_SPACING;
    const float ax = lattice->x[a] * unit, az = lattice->z[a] * unit;
    const float bx = lattice->x[b] * unit - ax, bz = lattice->z[b] * unit - az;
    const float cx = lattice->x[c] * unit - ax, cz = lattice->z[c] * unit - az;
    const float area = bx * cz - bz * cx;
    if (fabsf(area) < 1e-3F)
        return;
    const int32_t west = wb_maxi(0, -wb_floori(-ax - wb_minf(0, wb_minf(bx, cx))));
    const int32_t north = wb_maxi(0, -wb_floori(-az - wb_minf(0, wb_minf(bz, cz))));
    const int32_t east = wb_mini(plan->relief_width - 1, wb_floori(ax + wb_maxf(0, wb_maxf(bx, cx))));
    const int32_t south = wb_mini(plan->relief_height - 1, wb_floori(az + wb_maxf(0, wb_maxf(bz, cz))));
    const float *height = lattice->height;
    for (int32_t j = north; j <= south; j++) {
        for (int32_t i = west; i <= east; i++) {
            const float x = (float)i - ax, z = (float)j - az;
            const float of_b = (x * cz - z * cx) / area, of_c = (bx * z - bz * x) / area;
            if (of_b >= 0 && of_c >= 0 && of_b + of_c <= 1)
                plan->relief[j * plan->relief_width + i] =
                    height[a] + of_b * (height[b] - height[a]) + of_c * (height[c] - height[a]);
        }
    }
}

// Blends between nodes as if they had no jitter, which is all that the sea floor needs.
static void draw_unjittered(wb_plan *plan, const wb_lattice *lattice) {
    const int32_t width = lattice->grid.width;
    for (int32_t j = 0; j < plan->relief_height; j++) {
        const float *north = lattice->height + j / 2 * width, *south = north + j % 2 * width;
        for (int32_t i = 0; i < plan->relief_width; i++) {
            const int32_t west = i / 2, east = (i + 1) / 2;
            plan->relief[j * plan->relief_width + i] =
                0.25F * (north[west] + north[east] + south[west] + south[east]);
        }
    }
}

static void draw_triangles(wb_plan *plan, const wb_lattice *lattice) {
    const int32_t width = lattice->grid.width;
    for (int32_t node = 0; node + width + 1 < lattice->count; node++) {
        const int32_t east = node + 1, south = node + width, far = south + 1;
        if (wb_is_sea(lattice, node) && wb_is_sea(lattice, east) && wb_is_sea(lattice, south) &&
            wb_is_sea(lattice, far))
            continue;
        const bool falling = lattice->links[node] >> 1 & 1;
        draw_triangle(plan, lattice, node, east, falling ? far : south);
        draw_triangle(plan, lattice, far, south, falling ? node : east);
    }
}

// Creases suit mountains. Elsewhere the facets would show, so they are rounded off.
static void soften_lowlands(wb_plan *plan, const wb_lattice *lattice, float *rows) {
    const int32_t width = plan->relief_width;
    float *above = rows, *here = rows + width;
    for (int32_t i = 0; i < width; i++)
        above[i] = plan->relief[i];
    for (int32_t j = 1; j + 1 < plan->relief_height; j++) {
        float *row = plan->relief + j * width;
        const float *uplift = lattice->uplift + j / 2 * lattice->grid.width;
        for (int32_t i = 0; i < width; i++)
            here[i] = row[i];
        for (int32_t i = 1; i + 1 < width; i++) {
            const float around = 0.25F * (here[i - 1] + here[i + 1] + above[i] + row[i + width]);
            row[i] = wb_lerp(here[i], around, wb_clampf(0.9F - 1.6F * uplift[i / 2], 0, 0.7F));
        }
        float *swap = above;
        above = here;
        here = swap;
    }
}

static void measure_to_coast(wb_plan *plan, const wb_lattice *lattice) {
    wb_node_traits *traits = plan->traits;
    for (int32_t node = 0; node < lattice->count; node++)
        traits[node] = (wb_node_traits){lattice->height[node], lattice->rain[node], lattice->uplift[node],
                                        wb_is_sea(lattice, node) ? 0 : 1e5F, lattice->share[node]};
    // Down the lattice from the neighbours already passed, then back up it.
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < lattice->count; i++) {
            const int32_t node = pass ? lattice->count - 1 - i : i;
            for (int d = pass ? 0 : 4; traits[node].to_coast > 0 && d < (pass ? 4 : 8); d++) {
                const float onward =
                    traits[node + lattice->steps[d]].to_coast + WB_NODE_SPACING * (d % 2 ? 1.4F : 1);
                traits[node].to_coast = wb_minf(traits[node].to_coast, onward);
            }
        }
    }
}

// A node belongs with the river that passes it or, failing that, with its receiver.
static bool name_basins(wb_plan *plan, const wb_lattice *lattice, const wb_weave *weave, wb_arena *scratch) {
    uint32_t *basin_of = WB_TAKE(scratch, uint32_t, weave->vertices.count);
    if (!basin_of)
        return false;
    for (int32_t i = weave->vertices.count - 1; i >= 0; i--) {
        const int32_t at = weave->order[i], onward = wb_weave_downstream(weave, at);
        const int32_t lake = weave->vertices.items[at].lake;
        basin_of[at] =
            onward >= 0 ? basin_of[onward] : (uint32_t)wb_hash2(plan->land.key, lake < 0 ? at : -1, lake) | 1;
    }
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i], river = weave->buckets[node];
        const uint32_t below = plan->basins[lattice->receiver[node]];
        plan->basins[node] = river >= 0 ? basin_of[river]
                             : below    ? below
                                        : (uint32_t)wb_hash2(plan->land.key, node, -2) | 1;
    }
    return true;
}

// Chunks add an exact shape back themselves, so its relief holds only what the plan changed.
static bool take_out_shape(wb_lattice *lattice, const wb_land *land, wb_arena *scratch) {
    float *own = WB_TAKE(scratch, float, lattice->count);
    if (!own)
        return false;
    wb_land_sample_exact(land, lattice->grid, own);
    for (int32_t node = 0; node < lattice->count; node++)
        lattice->height[node] -= lattice->share[node] * own[node];
    return true;
}

bool wb_plan_draw_maps(wb_plan *plan, wb_lattice *lattice, const wb_weave *weave, wb_arena *scratch) {
    plan->nodes = lattice->grid;
    plan->relief_width = 2 * lattice->grid.width - 1;
    plan->relief_height = 2 * lattice->grid.height - 1;
    plan->relief = WB_TAKE(&plan->arena, float, plan->relief_width * plan->relief_height);
    plan->traits = WB_TAKE(&plan->arena, wb_node_traits, lattice->count);
    plan->basins = WB_TAKE(&plan->arena, uint32_t, lattice->count);
    float *rows = WB_TAKE(scratch, float, 2 * plan->relief_width);
    if (plan->arena.failed || !rows || !name_basins(plan, lattice, weave, scratch))
        return false;
    measure_to_coast(plan, lattice);
    if (plan->land.shape->exact && !take_out_shape(lattice, &plan->land, scratch))
        return false;
    draw_unjittered(plan, lattice);
    if (!plan->land.shape->exact)
        draw_triangles(plan, lattice);
    soften_lowlands(plan, lattice, rows);
    return true;
}
