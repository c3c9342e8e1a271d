#include "core/plan/erosion.h"
#include "core/math/vector.h"

#define STEEPEST_SLOPE 0.85F

// The length of each node's way to its receiver, or to the coast between them.
WB_INLINE vfloat runs_of(const wb_lattice *lattice, const wb_erosion *erosion, int32_t first) {
    const vint nodes = first + v_lane_index(), listed = v_load_int(lattice->receiver + first);
    const vint receiver = v_select_int(listed == WB_NO_NODE, nodes, listed), step = receiver - nodes;
    const vfloat dx = v_gather_float(lattice->x, receiver) - v_load(lattice->x + first);
    const vfloat dz = v_gather_float(lattice->z, receiver) - v_load(lattice->z + first);
    const int32_t width = lattice->grid.width;
    const vint along_axis = (step == 1) | (step == -1) | (step == width) | (step == -width);
    const vfloat run = v_sqrt(dx * dx + dz * dz) *
                       v_select(along_axis, v_splat(WB_AXIS_STRETCH), v_splat(WB_DIAGONAL_STRETCH));
    const vfloat shore = v_load(erosion->shore + first), beyond = v_gather_float(erosion->shore, receiver);
    return v_select(beyond < 0, run * shore / v_max(shore - beyond, v_splat(1e-6F)), run);
}

WB_INLINE void weigh(const wb_lattice *lattice, const wb_erosion *erosion, int32_t first) {
    const vfloat power = v_sqrt(v_max(v_load(lattice->discharge + first), v_splat(0.1F)));
    // Ice and debris cut mountain valleys deeper than water alone would.
    const vfloat uplift = v_max(v_load(lattice->uplift + first), v_splat(0.015F));
    const vfloat cutting = v_lerp(power, power * v_sqrt(power), v_min(0.55F * uplift, v_splat(0.5F)));
    const vfloat rise = runs_of(lattice, erosion, first) *
                        v_min(erosion->steepness * uplift / cutting, v_splat(STEEPEST_SLOPE));
    const vfloat kept = 1 / (1 + 0.7F * power);
    v_store(erosion->own + first, v_lerp(rise, v_load(lattice->height + first), kept));
    v_store(erosion->carried + first, 1 - kept);
}

void WB_KERNEL(wb_weigh_erosion)(const wb_lattice *lattice, const wb_erosion *erosion) {
    for (int32_t group = 0; group < lattice->group_count; group++)
        for (int32_t lane = 0; lane < WB_MAX_LANES; lane += WB_LANES)
            weigh(lattice, erosion, lattice->groups[group] + lane);
}
