// The weave as outsiders see it: reaches from junction to junction, and the water that each carries.
#include "core/plan/rivers/weave.h"

typedef struct {
    float area, discharge; // that arrive at its first point, in nodes
    int32_t feeders;       // that have not been summed yet
    int32_t branch;        // the reach that leaves from its first point too, or -1
} reach_head;

typedef struct {
    const wb_weave *weave;
    const wb_settings *settings;
    wb_network *network;
    reach_head *heads;
    int32_t *order;
} describer;

// Marks each vertex that starts a reach, and returns how many do.
static int32_t mark_starts(const wb_weave *weave, bool *starts) {
    int32_t count = 0;
    for (int32_t s = 0; s < weave->strands.count; s++) {
        const wb_strand *strand = &weave->strands.items[s];
        const int32_t junctions[] = {strand->first, strand->joins, strand->parent};
        for (int32_t k = 0; k < WB_COUNT(junctions); k++) {
            const int32_t at = junctions[k];
            if (at >= 0 && !starts[at] && weave->vertices.items[at].next >= 0) {
                starts[at] = true;
                count++;
            }
        }
    }
    return count;
}

static void cut_reaches(describer *self, const bool *starts) {
    const wb_vertex *vertices = self->weave->vertices.items;
    for (int32_t at = 0, r = 0; r < self->network->reach_count;) {
        const int32_t first = at++;
        while (!starts[at] && vertices[at].next >= 0)
            at++;
        self->heads[r].branch = -1;
        self->network->reaches[r++] = (wb_reach){.first = first, .count = at - first + 1};
        at += !starts[at]; // on to the next strand
    }
}

// The reach that starts at a vertex; -1 for -1.
static int32_t reach_from(const wb_network *network, int32_t vertex) {
    int32_t low = -1;
    for (int32_t high = network->reach_count - 1; low < high;) {
        const int32_t middle = (low + high + 1) / 2;
        if (network->reaches[middle].first <= vertex)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static void link_reach(describer *self, wb_reach *reach) {
    const int32_t end = self->weave->vertices.items[reach->first + reach->count - 2].next;
    const wb_strand *strand = wb_strand_of(self->weave, end);
    if (end == strand->last) {
        reach->end = strand->to_lake < 0 ? WB_END_SEA : WB_END_LAKE;
        reach->to[0] = reach_from(self->network, wb_strand_onward(self->weave, strand));
        reach->to[1] = -1;
    } else {
        reach->end = end == strand->first && strand->from_lake >= 0 ? WB_END_LAKE : WB_END_RIVER;
        reach->to[0] = reach_from(self->network, end);
        reach->to[1] = self->heads[reach->to[0]].branch;
    }
    for (int k = 0; k < 2 && reach->to[k] >= 0; k++)
        self->heads[reach->to[k]].feeders++;
}

static void link_reaches(describer *self) {
    wb_network *network = self->network;
    for (int32_t s = 0; s < self->weave->strands.count; s++) {
        const wb_strand *strand = &self->weave->strands.items[s];
        if (strand->parent >= 0)
            self->heads[reach_from(network, strand->parent)].branch = reach_from(network, strand->first);
    }
    for (int32_t r = 0; r < network->reach_count; r++)
        link_reach(self, &network->reaches[r]);
}

// Gives each point its width, and returns what leaves the reach.
static reach_head carry_water(describer *self, wb_reach *reach, reach_head head) {
    const wb_vertex *vertices = self->weave->vertices.items;
    if (wb_strand_of(self->weave, reach->first)->first != reach->first) {
        head.area -= vertices[reach->first - 1].area;
        head.discharge -= vertices[reach->first - 1].discharge;
    }
    // A junction on its own strand belongs to the next reach.
    const int32_t end = reach->first + reach->count - 1, last = end - (vertices[end].next >= 0);
    for (int32_t at = reach->first; at <= last; at++)
        self->network->points[at].width =
            wb_river_width(self->settings, wb_maxf(0, head.discharge + vertices[at].discharge));
    head.area = wb_maxf(0, head.area + vertices[last].area);
    head.discharge = wb_maxf(0, head.discharge + vertices[last].discharge);
    reach->area_km2 = head.area * WB_NODE_AREA_KM2;
    reach->discharge = head.discharge * WB_NODE_AREA_KM2;
    reach->width = self->network->points[last].width;
    return head;
}

// Until its turn, a reach's order is twice the highest that feeds it, plus one if two of that order do.
static void pass_order_on(int32_t order, int32_t *tally) {
    *tally = *tally / 2 == order ? *tally | 1 : wb_maxi(*tally, 2 * order);
}

static void run_downstream(describer *self) {
    wb_network *network = self->network;
    int32_t ordered = 0;
    for (int32_t r = 0; r < network->reach_count; r++) {
        if (self->heads[r].feeders)
            continue;
        self->order[ordered++] = r;
        if (wb_strand_of(self->weave, network->reaches[r].first)->from_lake < 0)
            network->sources[network->source_count++] = r;
    }
    for (int32_t i = 0; i < ordered; i++) {
        wb_reach *reach = &network->reaches[self->order[i]];
        const reach_head leaving = carry_water(self, reach, self->heads[self->order[i]]);
        reach->order = wb_maxi(1, reach->order / 2 + reach->order % 2);
        for (int k = 0; k < 2 && reach->to[k] >= 0; k++) {
            const float share = reach->to[1] < 0 ? 1 : k ? WB_BRANCH_SHARE : 1 - WB_BRANCH_SHARE;
            reach_head *next = &self->heads[reach->to[k]];
            next->area += share * leaving.area;
            next->discharge += share * leaving.discharge;
            pass_order_on(reach->order, &network->reaches[reach->to[k]].order);
            if (--next->feeders == 0)
                self->order[ordered++] = reach->to[k];
        }
    }
}

static bool describe_lakes(const wb_weave *weave, const wb_routes *routes, wb_network *network,
                           wb_arena *keep) {
    const wb_lattice *lattice = routes->lattice;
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
    const wb_grid grid = routes->lattice->grid;
    *network = (wb_network){.origin_x = grid.x0, .origin_z = grid.z0, .point_count = weave->vertices.count};
    bool *starts = WB_TAKE(weave->arena, bool, network->point_count);
    if (!starts)
        return false;
    network->reach_count = mark_starts(weave, starts);
    describer self = {.weave = weave, .settings = routes->land->settings, .network = network};
    self.heads = WB_TAKE(weave->arena, reach_head, network->reach_count);
    self.order = WB_TAKE(weave->arena, int32_t, network->reach_count);
    network->points = WB_TAKE(keep, wb_river_point, network->point_count);
    network->beds = WB_TAKE(keep, wb_river_bed, network->point_count);
    network->reaches = WB_TAKE(keep, wb_reach, network->reach_count);
    network->sources = WB_TAKE(keep, int32_t, network->reach_count);
    if (keep->failed || weave->arena->failed)
        return false;
    cut_reaches(&self, starts);
    link_reaches(&self);
    run_downstream(&self);
    wb_weave_describe_points(weave, self.order, self.settings->world.sea_level, network);
    return describe_lakes(weave, routes, network, keep);
}
