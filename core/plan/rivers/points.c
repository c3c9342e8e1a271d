// The points of the reaches: where they lie, how high their water stands, and how far off the sea is.
#include "core/plan/rivers/weave.h"

// A column takes the lowest level of any segment that covers it, so a step lies half a width upstream
// of its vertex.
static int32_t level_shown(const wb_vertex *vertices, const wb_river_point *points, int32_t at) {
    int32_t lowest = at;
    for (int32_t next = vertices[at].next; next >= 0; lowest = next, next = vertices[next].next) {
        const float dx = vertices[next].x - vertices[at].x, dz = vertices[next].z - vertices[at].z;
        if (4 * (dx * dx + dz * dz) > points[next].width * points[next].width)
            break;
    }
    return vertices[lowest].level;
}

static void lower_to(wb_river_point *point, const wb_river_point *upstream) {
    point->level = (int16_t)wb_mini(point->level, upstream->level);
}

// The cover of one segment is no reason for the points after it to rise again.
static void keep_falling(const wb_vertex *vertices, wb_network *network, const wb_reach *reach) {
    wb_river_point *points = network->points;
    const int32_t last = reach->first + reach->count - 1;
    for (int32_t at = reach->first; at < last; at++)
        lower_to(&points[vertices[at].next], &points[at]);
    for (int k = 0; k < 2 && reach->to[k] >= 0; k++)
        lower_to(&points[network->reaches[reach->to[k]].first], &points[vertices[last - 1].next]);
}

static void measure_to_sea(wb_network *network, const wb_reach *reach) {
    float to_sea = reach->end == WB_END_SEA ? 0 : UINT16_MAX;
    if (reach->end == WB_END_RIVER)
        to_sea = network->beds[network->reaches[reach->to[0]].first].to_sea;
    for (int32_t at = reach->first + reach->count - 1;; at--) {
        network->beds[at].to_sea = (uint16_t)wb_minf(to_sea, UINT16_MAX);
        if (at == reach->first)
            return;
        const wb_river_point *to = &network->points[at];
        to_sea += wb_length(to->x - to[-1].x, to->z - to[-1].z);
    }
}

void wb_weave_describe_points(const wb_weave *weave, const int32_t *order, int32_t sea_level,
                              wb_network *network) {
    const wb_vertex *vertices = weave->vertices.items;
    wb_river_point *points = network->points;
    for (int32_t at = 0; at < network->point_count; at++) {
        const wb_vertex *vertex = &vertices[at];
        points[at].x = vertex->x;
        points[at].z = vertex->z;
        points[at].level = (int16_t)(sea_level + level_shown(vertices, points, at));
        network->beds[at] =
            (wb_river_bed){.level = vertex->level, .pace = vertex->pace, .freedom = vertex->freedom};
    }
    for (int32_t i = 0; i < network->reach_count; i++)
        keep_falling(vertices, network, &network->reaches[order[i]]);
    for (int32_t s = 0; s < weave->strands.count; s++)
        if (weave->strands.items[s].joins >= 0)
            points[weave->strands.items[s].last].level = points[weave->strands.items[s].joins].level;
    for (int32_t i = network->reach_count - 1; i >= 0; i--)
        measure_to_sea(network, &network->reaches[order[i]]);
}
