// Implicit stream-power erosion. Where uplift and erosion balance, slope is uplift over the square
// root of discharge: valleys branch, and rivers are steep at the head and level at the mouth.
#include "core/math/scalar.h"
#include "core/plan/lattice.h"

#include <stdlib.h>

#define STEEPEST_SLOPE 0.85F
#define LEAST_DROP 0.002F // keeps every node above its receiver, so that no pit forms

typedef struct {
    float *nearness; // per land node and direction: 1 / distance, or 0 with no edge
    int32_t *nodes;  // the land nodes in memory order, which indexes nearness
    int32_t *stack;
    uint8_t *ordered;
    float *shore; // the heights that the shape gave
} erosion;

// Only half of the diagonals exist, so a slanting way is longer than one along an axis, and rivers
// would favour the axes. Counting diagonals a little short evens that out.
static float edge_length(const wb_lattice *lattice, int32_t from, int32_t to) {
    const int32_t step = abs(to - from);
    return wb_node_distance(lattice, from, to) * (step == 1 || step == lattice->grid.width ? 1.05F : 0.9F);
}

static void measure_edges(const wb_lattice *lattice, erosion *self) {
    for (int32_t node = 0, i = 0; node < lattice->count; node++) {
        self->shore[node] = lattice->height[node];
        self->ordered[node] = true;
        if (wb_is_sea(lattice, node))
            continue;
        for (int d = 0; d < WB_DIRECTIONS; d++)
            if (lattice->links[node] >> d & 1)
                self->nearness[i * WB_DIRECTIONS + d] =
                    1 / edge_length(lattice, node, node + lattice->steps[d]);
        self->nodes[i++] = node;
    }
}

static void choose_receivers(wb_lattice *lattice, const erosion *self) {
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = self->nodes[i];
        int32_t receiver = lattice->receiver[node];
        float steepest = 0;
        for (int d = 0; d < WB_DIRECTIONS; d++) {
            const int32_t other = node + lattice->steps[d];
            const float drop = lattice->height[node] - wb_maxf(lattice->height[other], 0);
            const float slope = drop * self->nearness[i * WB_DIRECTIONS + d];
            receiver = slope > steepest ? other : receiver;
            steepest = wb_maxf(slope, steepest);
        }
        lattice->receiver[node] = receiver;
        self->ordered[node] = false;
    }
}

static void order_upstream(wb_lattice *lattice, const erosion *self) {
    for (int32_t i = 0, count = 0; i < lattice->land_count; i++) {
        int32_t depth = 0;
        for (int32_t node = self->nodes[i]; !self->ordered[node]; node = lattice->receiver[node]) {
            self->ordered[node] = true;
            self->stack[depth++] = node;
        }
        while (depth)
            lattice->order[count++] = self->stack[--depth];
    }
}

static void settle(wb_lattice *lattice, const erosion *self, float steepness) {
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i], receiver = lattice->receiver[node];
        const float power = sqrtf(lattice->discharge[node]);
        float run = edge_length(lattice, node, receiver);
        // The coast lies between two nodes, where the shape crossed zero.
        if (wb_is_sea(lattice, receiver))
            run *= self->shore[node] / (self->shore[node] - self->shore[receiver]);
        const float base = wb_maxf(lattice->height[receiver], 0);
        // Ice and debris cut mountain valleys deeper than water alone would.
        const float uplift = wb_maxf(lattice->uplift[node], 0.015F);
        const float slope =
            steepness * uplift / wb_lerp(power, power * sqrtf(power), wb_minf(0.55F * uplift, 0.5F));
        const float balanced = base + run * wb_minf(slope, STEEPEST_SLOPE);
        const float rate = 0.7F * power;
        lattice->height[node] =
            wb_maxf((lattice->height[node] + rate * balanced) / (1 + rate), base + LEAST_DROP);
    }
}

// The height of the summits around each node: every peak spreads as a very flat cone.
static void find_summit_level(const wb_lattice *lattice, const erosion *self, float *summits) {
    for (int32_t node = 0; node < lattice->count; node++)
        summits[node] = lattice->height[node];
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < lattice->land_count; i++) {
            const int32_t node = self->nodes[pass ? lattice->land_count - 1 - i : i];
            for (int d = pass ? 0 : 4; d < (pass ? 4 : 8); d++)
                summits[node] =
                    wb_maxf(summits[node], summits[node + lattice->steps[d]] * (d % 2 ? 0.951F : 0.965F));
        }
    }
}

// Scales each massif as a whole to fit under the ceiling, which keeps its peaks sharp.
static void fit_relief(wb_lattice *lattice, const erosion *self, float ceiling) {
    float *summits = self->shore; // no longer needed
    find_summit_level(lattice, self, summits);
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = self->nodes[i];
        float power = summits[node] / ceiling;
        for (int squarings = 0; squarings < 3; squarings++)
            power *= power;
        lattice->height[node] /= sqrtf(sqrtf(sqrtf(1 + power)));
    }
}

bool wb_erode(wb_lattice *lattice, const wb_land *land, wb_arena *arena) {
    erosion self = {0};
    self.stack = WB_TAKE(arena, int32_t, lattice->count);
    self.ordered = WB_TAKE(arena, uint8_t, lattice->count);
    self.shore = WB_TAKE(arena, float, lattice->count);
    if (arena->failed || !wb_flood(lattice, arena))
        return false;
    self.nodes = WB_TAKE(arena, int32_t, lattice->land_count);
    self.nearness = WB_TAKE(arena, float, WB_DIRECTIONS * lattice->land_count);
    if (arena->failed)
        return false;
    measure_edges(lattice, &self);
    wb_accumulate(lattice);
    for (int32_t step = 0; step < land->settings->terrain.erosion_steps; step++) {
        // After the first few steps few rivers move, so they are traced less often.
        if (step > 0 && (step < 6 || step % 2)) {
            choose_receivers(lattice, &self);
            order_upstream(lattice, &self);
            wb_accumulate(lattice);
        }
        settle(lattice, &self, land->relief / 195);
    }
    fit_relief(lattice, &self, 0.92F * land->relief);
    return true;
}
