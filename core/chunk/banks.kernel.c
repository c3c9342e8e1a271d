// Keeps water in: banks rise to any fresh water within two steps, since a game may spill it that far
// beside a step, and caves stay well below every bed that near.
#include "core/chunk/workspace.h"
#include "core/math/vector.h"

enum { ROCK_UNDER_BEDS = 5, NO_WATER = -2 * WB_MAX_HEIGHT };

WB_INLINE int16_t larger(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

// The largest of each column and its four neighbours. The outermost columns come out wrong.
WB_INLINE void spread_once(const int16_t *restrict from, int16_t *restrict to, int32_t count) {
    for (int32_t at = WB_STRIDE; at < count - WB_STRIDE; at++)
        to[at] = larger(
            larger(larger(from[at - 1], from[at + 1]), larger(from[at - WB_STRIDE], from[at + WB_STRIDE])),
            from[at]);
}

static void spread_twice(int16_t *plane, int16_t *spare, int32_t count) {
    spread_once(plane, spare, count);
    spread_once(spare, plane, count);
}

// At the lip of a fall the bed drops to the water below, so that the face is water and not rock.
static void open_falls(wb_workspace *workspace, int32_t count) {
    wb_columns *columns = &workspace->columns;
    for (int32_t at = 0; at < count; at++) {
        const int16_t depth = (int16_t)-columns->water[at];
        workspace->spread[0][at] = (int16_t)(columns->water_kind[at] == WB_DRY ? NO_WATER : depth);
    }
    spread_once(workspace->spread[0], workspace->spread[1], count);
    for (int32_t at = WB_STRIDE; at < count - WB_STRIDE; at++) {
        const int16_t ground = columns->ground[at], below = (int16_t)-workspace->spread[1][at];
        columns->ground[at] =
            (int16_t)(((columns->water_kind[at] == WB_RIVER) & (below < ground)) ? below : ground);
    }
}

void WB_KERNEL(wb_hold_water)(wb_workspace *workspace) {
    wb_columns *columns = &workspace->columns;
    const int32_t count = columns->grid.height * WB_STRIDE;
    if (columns->has_rivers)
        open_falls(workspace, count);
    if (columns->has_fresh_water) {
        for (int32_t at = 0; at < count; at++) {
            const int16_t level = columns->water[at];
            workspace->spread[0][at] = (int16_t)(columns->water_kind[at] > WB_SEA ? level : 0);
        }
        spread_twice(workspace->spread[0], workspace->spread[1], count);
        for (int32_t at = 0; at < count; at++) {
            const int16_t level = workspace->spread[0][at];
            columns->ground[at] =
                larger(columns->ground[at], (int16_t)(columns->water_kind[at] == WB_DRY ? level : 0));
        }
    }
    // Negated, so that the largest is the lowest bed.
    for (int32_t at = 0; at < count; at++) {
        const int16_t depth = (int16_t)-columns->ground[at];
        workspace->spread[0][at] = (int16_t)(columns->water_kind[at] == WB_DRY ? NO_WATER : depth);
    }
    spread_twice(workspace->spread[0], workspace->spread[1], count);
    for (int32_t at = 0; at < count; at++)
        columns->ceiling[at] = (int16_t)(-workspace->spread[0][at] - ROCK_UNDER_BEDS);
}
