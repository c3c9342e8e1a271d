// Walking the lattice with its water.
#include "core/plan/lattice.h"

// Nodes are taken in their old order, so few have to wait for a receiver.
void wb_order_upstream(wb_lattice *lattice) {
    int32_t *old = lattice->order, *order = lattice->spare_order, count = 0;
    bool *waiting = lattice->waiting;
    for (int32_t i = 0; i < lattice->land_count; i++)
        waiting[old[i]] = true;
    for (int32_t i = 0; i < lattice->land_count; i++) {
        int32_t first = count;
        for (int32_t node = old[i]; node != WB_NO_NODE && waiting[node]; node = lattice->receiver[node]) {
            waiting[node] = false;
            order[count++] = node;
        }
        for (int32_t last = count - 1; first < last; first++, last--) {
            const int32_t swapped = order[first];
            order[first] = order[last];
            order[last] = swapped;
        }
    }
    lattice->order = order;
    lattice->spare_order = old;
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
