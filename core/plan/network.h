// A plan's rivers and lakes. Every router ends in this one form: an acyclic graph of reaches.
#pragma once
#include <stdint.h>

typedef enum { WB_END_RIVER, WB_END_LAKE, WB_END_SEA } wb_reach_end;

// Coordinates are blocks from the network's origin; the point lies in column (floor(x), floor(z)).
typedef struct {
    float x, z;
    float width;
    int16_t level; // y of the water's top block; never rises downstream
} wb_river_point;

enum { WB_PACE_UNIT = 2 };

// What carving needs to know of a point besides.
typedef struct {
    int16_t level;   // of the segment that starts here, above the sea
    uint16_t to_sea; // blocks to go; the largest value where a lake comes first
    uint8_t pace;    // what its slope adds to its speed, times WB_PACE_UNIT
    uint8_t freedom; // 255 on a flood plain, 0 between steep walls
} wb_river_bed;

// From junction to junction, downstream. Its last point is the first of the reaches that follow,
// except where it ends in a lake: those start at the lake's outlet.
typedef struct {
    int32_t first, count; // its points
    int32_t to[2];        // the reaches that follow, or -1
    wb_reach_end end;
    int32_t order;   // Strahler's
    float area_km2;  // drained, at its lower end
    float discharge; // area weighted by rain, in square kilometres of average rain
    float width;     // at its lower end
} wb_reach;

typedef struct {
    float x, z; // a place in open water
    float area_km2;
    int16_t level;
} wb_lake;

typedef struct {
    int32_t origin_x, origin_z;
    int32_t point_count, reach_count, lake_count, source_count;
    wb_river_point *points;
    wb_river_bed *beds; // for each point
    wb_reach *reaches;
    wb_lake *lakes;
    int32_t *sources; // the reaches that start at a spring
} wb_network;
