// Noise dips below zero here and there far inland. A river that ended in such a puddle of sea would
// seem to end nowhere, so the puddles become low ground, for a lake to fill or a river to cross.
#include "core/plan/lattice.h"

// Lists the sea that is joined to `first`, and returns how many nodes it has.
static int32_t gather_sea(const wb_lattice *lattice, int32_t first, bool *seen, int32_t *nodes) {
    int32_t count = 1;
    nodes[0] = first;
    seen[first] = true;
    for (int32_t i = 0; i < count; i++) {
        for (int d = 0; d < WB_DIRECTIONS; d += 2) {
            // A step off one side comes in at the other, where the outer rings are the same open sea.
            const int32_t other = nodes[i] + lattice->steps[d];
            if (other >= 0 && other < lattice->count && !seen[other] && wb_is_sea(lattice, other)) {
                seen[other] = true;
                nodes[count++] = other;
            }
        }
    }
    return count;
}

static void raise_puddles(wb_lattice *lattice, int32_t largest, bool *seen, int32_t *nodes) {
    gather_sea(lattice, 0, seen, nodes); // the open sea, however small the lattice
    for (int32_t node = 0; node < lattice->count; node++) {
        if (seen[node] || !wb_is_sea(lattice, node))
            continue;
        const int32_t count = gather_sea(lattice, node, seen, nodes);
        for (int32_t i = 0; count <= largest && i < count; i++)
            lattice->height[nodes[i]] =
                0.5F + 0.5F / (1 - lattice->height[nodes[i]]); // the deepest stays lowest
    }
}

bool wb_raise_puddles(wb_lattice *lattice, int32_t largest) {
    wb_arena arena = {0};
    bool *seen = WB_TAKE(&arena, bool, lattice->count);
    int32_t *nodes = WB_TAKE(&arena, int32_t, lattice->count);
    if (seen && nodes)
        raise_puddles(lattice, largest, seen, nodes);
    wb_arena_free(&arena);
    return seen && nodes;
}
