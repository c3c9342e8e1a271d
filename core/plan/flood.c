// Priority flood: the land is entered from the sea, lowest node first.
#include "core/math/heap.h"
#include "core/math/scalar.h"
#include "core/plan/lattice.h"

enum { UNSEEN, QUEUED, DRAINED };

static void queue_coast(wb_lattice *lattice, uint8_t *state, wb_heap *queue) {
    for (int32_t node = 0; node < lattice->count; node++) {
        lattice->receiver[node] = WB_NO_NODE;
        lattice->filled[node] = 0;
        if (wb_is_sea(lattice, node)) {
            state[node] = DRAINED;
            continue;
        }
        for (int d = 0; d < WB_DIRECTIONS && state[node] == UNSEEN; d++) {
            if (lattice->links[node] >> d & 1 && wb_is_sea(lattice, node + lattice->steps[d])) {
                state[node] = QUEUED;
                lattice->receiver[node] = node + lattice->steps[d];
                wb_heap_push(queue, lattice->height[node], node);
            }
        }
    }
}

// A node keeps the neighbour that found it as its receiver, unless a drained one lies below it.
static void drain(wb_lattice *lattice, int32_t node, uint8_t *state, wb_heap *queue) {
    float steepest = 0;
    for (int d = 0; d < WB_DIRECTIONS; d++) {
        const int32_t other = node + lattice->steps[d];
        if (!(lattice->links[node] >> d & 1))
            continue;
        if (state[other] == UNSEEN) {
            state[other] = QUEUED;
            lattice->receiver[other] = node;
            wb_heap_push(queue, lattice->height[other], other);
        } else if (state[other] == DRAINED) {
            const float slope =
                (lattice->height[node] - lattice->height[other]) / wb_node_distance(lattice, node, other);
            if (slope > steepest) {
                steepest = slope;
                lattice->receiver[node] = other;
            }
        }
    }
    state[node] = DRAINED;
    lattice->filled[node] = wb_maxf(lattice->height[node], lattice->filled[lattice->receiver[node]]);
    lattice->order[lattice->land_count++] = node;
}

bool wb_flood(wb_lattice *lattice, wb_arena *arena) {
    uint8_t *state = WB_TAKE(arena, uint8_t, lattice->count);
    wb_heap queue = {WB_TAKE(arena, uint64_t, lattice->count), 0};
    if (arena->failed)
        return false;
    lattice->land_count = 0;
    queue_coast(lattice, state, &queue);
    while (queue.count)
        drain(lattice, wb_heap_pop(&queue), state, &queue);
    return true;
}

void wb_accumulate(wb_lattice *lattice) {
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i];
        lattice->area[node] = 1;
        lattice->discharge[node] = wb_runoff(lattice, node);
    }
    for (int32_t i = lattice->land_count - 1; i >= 0; i--) {
        const int32_t node = lattice->order[i], receiver = lattice->receiver[node];
        if (wb_is_sea(lattice, receiver))
            continue;
        lattice->area[receiver] += lattice->area[node];
        lattice->discharge[receiver] += lattice->discharge[node];
    }
}
