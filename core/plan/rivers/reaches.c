// The weave as outsiders see it: reaches from junction to junction.
#include "core/plan/rivers/weave.h"

static bool starts_reach(const wb_vertex *vertex) {
    return vertex->next >= 0 && (vertex->starts || vertex->inflows > 1 || vertex->fork >= 0);
}

typedef struct {
    const wb_weave *weave;
    wb_network *network;
    int32_t *reach_at; // for each vertex that starts a reach
    int16_t *levels;   // for each vertex, the y of its water
} describer;

// A column takes the lowest level of any segment that covers it, so a step lies half a width upstream
// of its vertex.
static void find_levels(describer *self, int32_t sea_level) {
    const wb_vertex *vertices = self->weave->vertices.items;
    for (int32_t i = self->weave->vertices.count - 1; i >= 0; i--) {
        const int32_t at = self->weave->order[i];
        int32_t lowest = at;
        for (int32_t next = vertices[at].next; next >= 0; next = vertices[next].next) {
            if (wb_length(vertices[next].x - vertices[at].x, vertices[next].z - vertices[at].z) >
                0.5F * vertices[next].width)
                break;
            lowest = next;
        }
        self->levels[at] = (int16_t)(sea_level + vertices[lowest].level);
    }
    // The cover of one segment is no reason for the points after it to rise again.
    for (int32_t i = 0; i < self->weave->vertices.count; i++) {
        const int32_t at = self->weave->order[i];
        const int32_t onward[] = {wb_weave_downstream(self->weave, at), vertices[at].fork};
        for (int k = 0; k < 2; k++)
            if (onward[k] >= 0 && self->levels[onward[k]] > self->levels[at])
                self->levels[onward[k]] = self->levels[at];
    }
}

static void add_point(describer *self, int32_t at, float width) {
    const wb_vertex *vertex = &self->weave->vertices.items[at];
    self->network->points[self->network->point_count++] =
        (wb_river_point){vertex->x, vertex->z, width, self->levels[at]};
}

static void describe_reach(describer *self, int32_t start, wb_reach *reach) {
    const wb_vertex *vertices = self->weave->vertices.items, *last = NULL;
    reach->first = self->network->point_count;
    int32_t at = start;
    do {
        last = &vertices[at];
        add_point(self, at, last->width);
        at = last->next;
    } while (vertices[at].next >= 0 && !starts_reach(&vertices[at]));
    add_point(self, at, last->width);

    const wb_vertex *end = &vertices[at];
    const int32_t onward = end->next >= 0 ? at : wb_weave_downstream(self->weave, at);
    if (end->next < 0 && end->inflows == 1)
        last = end;
    reach->count = self->network->point_count - reach->first;
    reach->to[0] = onward < 0 ? -1 : self->reach_at[onward];
    reach->to[1] = end->fork < 0 ? -1 : self->reach_at[end->fork];
    reach->end = end->lake >= 0 ? WB_END_LAKE : end->next < 0 ? WB_END_SEA : WB_END_RIVER;
    reach->area_km2 = last->area * WB_NODE_AREA_KM2;
    reach->discharge = last->discharge * WB_NODE_AREA_KM2;
    reach->width = last->width;
}

// Reaches are numbered downstream. Until its turn, a reach's order is twice the highest that feeds
// it, plus one if two of that order do.
static void assign_orders(wb_network *network) {
    for (int32_t r = 0; r < network->reach_count; r++) {
        wb_reach *reach = &network->reaches[r];
        reach->order = wb_maxi(1, reach->order / 2 + reach->order % 2);
        for (int k = 0; k < 2 && reach->to[k] >= 0; k++) {
            int32_t *tally = &network->reaches[reach->to[k]].order;
            *tally = *tally / 2 == reach->order ? *tally | 1 : wb_maxi(*tally, 2 * reach->order);
        }
    }
}

static bool describe_lakes(const wb_weave *weave, const wb_routes *routes, wb_network *network,
                           wb_arena *keep) {
    const wb_lattice *lattice = weave->lattice;
    wb_lake *lakes = network->lakes = WB_TAKE(keep, wb_lake, routes->lake_levels.count);
    int32_t *most_open = WB_TAKE(weave->arena, int32_t, routes->lake_levels.count);
    if (!lakes || !most_open)
        return false;
    for (int32_t node = 0; node < lattice->count; node++) {
        const int32_t lake = routes->lake_at[node];
        if (lake < 0)
            continue;
        const int32_t open = 1 + wb_lake_neighbours(routes, node);
        lakes[lake].area_km2 += WB_NODE_AREA_KM2;
        if (open > most_open[lake]) {
            most_open[lake] = open;
            lakes[lake].x = lattice->x[node];
            lakes[lake].z = lattice->z[node];
        }
    }
    for (int32_t lake = 0; lake < routes->lake_levels.count; lake++) {
        lakes[lake].level = (int16_t)(routes->land->settings->world.sea_level + weave->lakes[lake].level);
        if (weave->lakes[lake].wet)
            lakes[network->lake_count++] = lakes[lake];
    }
    return true;
}

bool wb_weave_to_network(const wb_weave *weave, const wb_routes *routes, wb_network *network,
                         wb_arena *keep) {
    const wb_vertex *vertices = weave->vertices.items;
    const int32_t count = weave->vertices.count;
    *network = (wb_network){.origin_x = weave->lattice->grid.x0, .origin_z = weave->lattice->grid.z0};
    describer self = {weave, network, WB_TAKE(weave->arena, int32_t, count), NULL};
    self.levels = WB_TAKE(weave->arena, int16_t, count);
    if (weave->arena->failed)
        return false;
    for (int32_t i = 0; i < count; i++)
        self.reach_at[weave->order[i]] =
            starts_reach(&vertices[weave->order[i]]) ? network->reach_count++ : -1;
    network->points = WB_TAKE(keep, wb_river_point, count + 2 * network->reach_count);
    network->reaches = WB_TAKE(keep, wb_reach, network->reach_count);
    network->sources = WB_TAKE(keep, int32_t, network->reach_count);
    if (keep->failed)
        return false;
    find_levels(&self, routes->land->settings->world.sea_level);
    for (int32_t at = 0; at < count; at++) {
        if (self.reach_at[at] < 0)
            continue;
        describe_reach(&self, at, &network->reaches[self.reach_at[at]]);
        if (!vertices[at].inflows && vertices[at].lake < 0)
            network->sources[network->source_count++] = self.reach_at[at];
    }
    assign_orders(network);
    return describe_lakes(weave, routes, network, keep);
}
