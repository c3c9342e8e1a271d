#include "core/math/vector.h"
#include "core/plan/lattice.h"

// Slopes are compared as drop squared over length squared, cross-multiplied, which needs no root.
WB_INLINE void descend(const wb_lattice *lattice, int32_t first) {
    const vfloat x = v_load(lattice->x + first), z = v_load(lattice->z + first);
    const vfloat height = v_load(lattice->height + first);
    const vint links = v_load_byte(lattice->links + first), nodes = first + v_lane_index();
    vint receiver = v_load_int(lattice->receiver + first);
    vfloat best_drop = {0}, best_length = v_splat(1);
    for (int d = 0; d < WB_DIRECTIONS; d++) {
        const int32_t other = first + lattice->steps[d];
        const vfloat dx = v_load(lattice->x + other) - x, dz = v_load(lattice->z + other) - z;
        const float stretch = d % 2 ? WB_DIAGONAL_STRETCH : WB_AXIS_STRETCH;
        const vfloat length = (dx * dx + dz * dz) * (stretch * stretch);
        const vfloat fall = v_positive(height - v_load(lattice->height + other)), drop = fall * fall;
        const vint steeper = (drop * best_length > best_drop * length) & ((links >> d & 1) != 0);
        receiver = v_select_int(steeper, nodes + lattice->steps[d], receiver);
        best_drop = v_select(steeper, drop, best_drop);
        best_length = v_select(steeper, length, best_length);
    }
    v_store_int(lattice->receiver + first, v_select_int(height < 0, v_splat_int(WB_NO_NODE), receiver));
}

void WB_KERNEL(wb_find_descents)(const wb_lattice *lattice) {
    for (int32_t group = 0; group < lattice->group_count; group++)
        for (int32_t lane = 0; lane < WB_MAX_LANES; lane += WB_LANES)
            descend(lattice, lattice->groups[group] + lane);
}
