// Veins grow from their anchor one face at a time, so each is a single ragged lump.
#include "core/chunk/templates/sketch.h"

#include <stdlib.h>

// Twice the room that the vein needs, and no more: a wide vein is stored in more chunks.
static int32_t reach_for(int32_t size) {
    int32_t reach = 1;
    while (reach < WB_TEMPLATE_REACH && (2 * reach + 1) * (2 * reach + 1) * (2 * reach + 1) < 2 * size)
        reach++;
    return reach;
}

void wb_sketch_vein(wb_sketch *sketch, uint64_t key, int32_t size) {
    const int32_t reach = reach_for(size);
    *sketch = (wb_sketch){.bottom = -reach, .top = reach, .random = {key}};
    // A spot is listed once for each face that it shares with the vein, so hollows fill first.
    struct {
        int16_t x, y, z;
    } rim[WB_MAX_VEIN_BLOCKS * WB_FACES + 1] = {{0, 0, 0}};
    int32_t rim_count = 1;
    while (size > 0 && rim_count > 0) {
        const int32_t pick = wb_random_below(&sketch->random, rim_count);
        const wb_spot at = {rim[pick].x, rim[pick].y, rim[pick].z};
        rim[pick] = rim[--rim_count];
        if (abs(at.x) > reach || abs(at.y) > reach || abs(at.z) > reach || wb_sketch_get(sketch, at))
            continue;
        wb_sketch_set(sketch, at, WB_INK_ORE);
        size--;
        for (int32_t face = 0; face < WB_FACES; face++, rim_count++) {
            const wb_spot next = wb_spot_beside(at, face);
            rim[rim_count].x = (int16_t)next.x;
            rim[rim_count].y = (int16_t)next.y;
            rim[rim_count].z = (int16_t)next.z;
        }
    }
}
