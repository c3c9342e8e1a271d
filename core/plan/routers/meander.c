// A river with a heading, which a sine swings from side to side and the slope bends downhill.
#include "core/math/blend.h"
#include "core/math/hash.h"
#include "core/plan/routers/classic.h"

enum { CHOICES_TO_A_SIDE = 12, CHOICES_PER_TURN = 64, MOST_STEPS_LOST = 48 };
#define LEAST_FALL 0.4F // blocks from a node to its receiver

static float altitude_at(wb_grid nodes, const float *altitude, float x, float z) {
    return wb_blend_map(altitude, nodes.width, nodes.height, x / WB_NODE_SPACING, z / WB_NODE_SPACING);
}

void wb_meander_step(wb_meanderer *river, const wb_meander_settings *settings, wb_grid nodes,
                     const float *altitude) {
    river->phase += river->phase_step;
    river->heading += settings->swing / 360 * wb_sin_turns(river->phase);
    const wb_meanderer from = *river;
    float least = INFINITY;
    // Straight on comes first, then each side in turn, so that a tie goes to the smaller angle.
    for (int32_t choice = 0; choice <= 2 * CHOICES_TO_A_SIDE; choice++) {
        const int32_t notches = choice % 2 ? (choice + 1) / 2 : -choice / 2;
        const float angle = (float)notches / CHOICES_PER_TURN, heading = from.heading + angle;
        const float x = from.x + WB_MEANDER_STEP * wb_cos_turns(heading);
        const float z = from.z + WB_MEANDER_STEP * wb_sin_turns(heading);
        const float cost = altitude_at(nodes, altitude, x, z) + settings->penalty * 16 * angle * angle;
        if (cost < least) {
            least = cost;
            *river = (wb_meanderer){x, z, heading, from.phase, from.phase_step};
        }
    }
}

typedef struct {
    wb_routes *routes;
    float *altitude; // the land with its pits filled and tilted, so that no river is caught circling in one
} meander;

static void lay(void *context, int32_t source) {
    const meander *self = context;
    wb_routes *routes = self->routes;
    const wb_lattice *lattice = routes->lattice;
    const wb_meander_settings *settings = &routes->land->settings->rivers.meander;
    wb_random random = {wb_hash2(wb_key(routes->land->key, "meander"), source, 0)};
    wb_meanderer river = {.x = lattice->x[source], .z = lattice->z[source]};
    for (int d = 0; d < WB_DIRECTIONS; d++)
        if (source + lattice->steps[d] == lattice->receiver[source])
            river.heading = (float)d / WB_DIRECTIONS;
    river.phase = wb_random_below(&random, 2) ? 0.25F : 0.75F; // so that its swings centre on that heading
    wb_route_begin(routes, false);
    wb_route_add_node(routes, source);
    float lowest = INFINITY;
    int32_t steps_lost = 0;
    for (int32_t node = source; !wb_ends_routes(routes, node) && !routes->arena->failed;
         node = wb_node_near(lattice, river.x, river.z)) {
        // A river that has stopped falling goes back to its lowest point, and takes the steepest way on.
        steps_lost = self->altitude[node] < lowest ? 0 : steps_lost + 1;
        if (steps_lost == MOST_STEPS_LOST) {
            routes->points.count -= steps_lost;
            break;
        }
        lowest = wb_minf(lowest, self->altitude[node]);
        river.phase_step = wb_random_between(&random, 0.5F, 1.5F) / (float)settings->period;
        wb_meander_step(&river, settings, lattice->grid, self->altitude);
        wb_route_add_point(routes, river.x, river.z);
    }
    wb_route_end(routes);
}

static bool route(wb_routes *routes) {
    const wb_lattice *lattice = routes->lattice;
    meander self = {routes, WB_TAKE(routes->arena, float, lattice->count)};
    if (!self.altitude)
        return false;
    for (int32_t node = 0; node < lattice->count; node++)
        self.altitude[node] = wb_maxf(lattice->height[node], -2);
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i];
        self.altitude[node] =
            wb_maxf(self.altitude[node], self.altitude[lattice->receiver[node]] + LEAST_FALL);
    }
    wb_routes_fill_pits(routes);
    return wb_lay_from_random_sources(routes, lay, &self);
}

const wb_router wb_router_meander = {.route = route, .wander = 0.3F};
