// The steps of planning, in order.
#include "core/plan/plan.h"

#include <stdlib.h>

enum { LARGEST_PUDDLE = 40, LARGEST_ERODED_PUDDLE = 200 }; // nodes

static bool raise_land(wb_lattice *lattice, const wb_land *land, const wb_climate *climate,
                       wb_arena *scratch) {
    if (!wb_lattice_make(lattice, land, scratch) || !wb_rain_on(lattice, land, climate, scratch))
        return false;
    if (!wb_raise_puddles(lattice, land->shape->eroded ? LARGEST_ERODED_PUDDLE : LARGEST_PUDDLE, scratch))
        return false;
    if (land->shape->eroded && !(wb_erode(lattice, land, scratch) && wb_scoop_basins(lattice, land, scratch)))
        return false;
    return wb_flood(lattice, scratch);
}

static bool fill_plan(wb_plan *plan, const wb_climate *climate, wb_arena *scratch) {
    const wb_settings *settings = plan->land.settings;
    const wb_router *router = wb_router_of(settings->rivers.router);
    wb_lattice lattice;
    wb_routes routes;
    wb_weave weave;
    return raise_land(&lattice, &plan->land, climate, scratch) &&
           wb_routes_open(&routes, &plan->land, &lattice, scratch) && router->route(&routes) &&
           wb_routes_gather_runoff(&routes) && wb_weave_routes(&weave, &routes, router->wander) &&
           wb_weave_accumulate(&weave, settings) &&
           wb_weave_to_network(&weave, &routes, &plan->network, &plan->arena) &&
           wb_channels_make(&plan->channels, &weave, &routes, &plan->arena) &&
           wb_plan_draw_maps(plan, &lattice, &weave, scratch);
}

wb_plan *wb_plan_make(const wb_settings *settings, const wb_cell_map *cells, const wb_climate *climate,
                      wb_cell cell) {
    wb_plan *plan = calloc(1, sizeof *plan);
    wb_arena scratch = {0};
    const bool made = plan && wb_land_open(&plan->land, settings, cells, cell, &plan->arena) &&
                      fill_plan(plan, climate, &scratch);
    wb_arena_free(&scratch);
    if (made)
        return plan;
    wb_plan_destroy(plan);
    return NULL;
}

void wb_plan_destroy(wb_plan *plan) {
    if (plan)
        wb_arena_free(&plan->arena);
    free(plan);
}

size_t wb_plan_bytes(const wb_plan *plan) {
    return sizeof *plan + plan->arena.bytes;
}

const wb_network *wb_plan_network(const wb_plan *plan) {
    return &plan->network;
}
