// What the routers that walk from a source share: the way walked so far, and the choice of sources.
#pragma once
#include "core/plan/routes.h"

typedef struct {
    wb_routes *routes;
    const wb_lattice *lattice;
    int32_t count;
    int32_t *nodes;
    float *level;   // for each index, the lowest that the land up to there would be with its pits full
    int32_t *place; // for each node, its index when it was last put on a trail
    int32_t *seen;  // for each node, the last walk that was there
    int32_t walk;
} wb_trail;

bool wb_trail_open(wb_trail *trail, wb_routes *routes);
void wb_trail_start(wb_trail *trail, int32_t source);

// A step onto the trail itself cuts off the loop.
void wb_trail_step(wb_trail *trail, int32_t node);

static inline int32_t wb_trail_head(const wb_trail *trail) {
    return trail->nodes[trail->count - 1];
}

static inline bool wb_trail_has_seen(const wb_trail *trail, int32_t node) {
    return trail->seen[node] == trail->walk;
}

// The direction of the step to the trail's node `index`, which is not the first.
int wb_trail_direction(const wb_trail *trail, int32_t index);

// Picks the next node, which the trail must not have seen, or WB_NO_NODE at a dead end.
typedef int32_t wb_trail_chooser(const wb_trail *trail);

// Walks on, backing out of dead ends, until it reaches the sea, a river, or a lake if `lakes_end`. False
// if it has to back out of the nodes that it began with.
bool wb_trail_search(wb_trail *trail, wb_trail_chooser *choose, bool lakes_end);

// Wherever the trail comes back beside itself, goes straight there. `directions` has a bit for each that
// may be used; a diagonal also needs its link.
void wb_trail_cut_corners(wb_trail *trail, unsigned directions);

void wb_trail_lay(const wb_trail *trail, bool branch);

// Whether a land node could be a source: no sea, lake or river is at it or beside it.
bool wb_is_clear_of_water(const wb_routes *routes, int32_t node);

// Hands such nodes to `lay` at random, until rivers.sources of them have given a river or none is left.
// False if the arena failed.
bool wb_lay_from_random_sources(wb_routes *routes, void (*lay)(void *context, int32_t source), void *context);
