// The classic routers, a step or a river at a time. Those that lay a river add one route from a land node
// that has none, unless they find no way from it.
#pragma once
#include "core/plan/routers/trail.h"

// descent
void wb_descent_lay(wb_trail *trail, int32_t source);

// meander: headings and phases are in whole turns, from east toward south.
typedef struct {
    float x, z; // as a node's
    float heading;
    float phase, phase_step;
} wb_meanderer;

enum { WB_MEANDER_STEP = 32 }; // blocks

// Swings the heading, then takes the cheapest step over a map of altitudes for the lattice's nodes.
void wb_meander_step(wb_meanderer *river, const wb_meander_settings *settings, wb_grid nodes,
                     const float *altitude);

// steamroller: a region is the square around a node. Returns each land region's nearest region of sea.
int32_t *wb_steamroller_coasts(const wb_lattice *lattice, wb_arena *arena);
void wb_steamroller_lay(wb_trail *trail, const int32_t *coasts, int32_t source);

// A place on the way through a region, from its middle. `in` and `out` are the lattice's directions of
// travel, and `along` runs from 0 to 1.
void wb_steamroller_curve(int in, int out, float along, float sway, float *x, float *z);

// backtrack: lists land nodes, best score first, each `spacing` blocks from all before. Returns their number.
int32_t wb_backtrack_sources(const wb_lattice *lattice, const float *clouds, const float *spread,
                             float spacing, int32_t *sources, wb_arena *arena);
void wb_backtrack_lay(wb_trail *trail, int32_t source);
void wb_backtrack_add_rain(wb_routes *routes);

// scored: the score of a step between two whole heights. A river comes with its branches.
int32_t wb_scored_score(const wb_scored_settings *settings, int32_t from, int32_t to, bool ahead);
void wb_scored_lay(wb_trail *trail, int32_t source);
