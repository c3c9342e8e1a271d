#include "core/plan/cells.h"
#include "core/math/noise_vector.h"

WB_INLINE vfloat distance_to(wb_cell_centre centre, vfloat x, vfloat z) {
    return v_sqrt((x - centre.x) * (x - centre.x) + (z - centre.z) * (z - centre.z)) - centre.pull;
}

void WB_KERNEL(wb_cell_inset)(const wb_cell_map *map, const wb_cell_outline *outline, wb_grid grid,
                              float *out) {
    const float warp = WB_CELL_WARP * (float)map->size;
    for (int32_t j = 0; j < grid.height; j++, out += grid.width) {
        const vint z = v_splat_int(grid.z0 + j * grid.step);
        for (int32_t i = 0; i < grid.width; i += WB_LANES) {
            const vint x = grid.x0 + (i + v_lane_index()) * grid.step;
            const vfloat local_x = v_float(x - outline->x) + warp * v_noise(&map->warp_x, x, z);
            const vfloat local_z = v_float(z - outline->z) + warp * v_noise(&map->warp_z, x, z);
            vfloat rival = v_splat(INFINITY);
            for (int32_t k = 0; k < WB_CELL_RIVALS; k++)
                rival = v_min(rival, distance_to(outline->rivals[k], local_x, local_z));
            const vfloat inset = 0.5F * (rival - distance_to(outline->own, local_x, local_z));
            memcpy(out + i, &inset, (size_t)wb_mini(WB_LANES, grid.width - i) * sizeof *out);
        }
    }
}
