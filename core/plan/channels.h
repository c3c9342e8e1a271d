// All of a cell's water as the carver takes it: capsules, each with one level.
//
// A column takes the lowest level of the capsules that cover it. Each capsule is wide enough to be
// edge-connected, shares a column with the next, and is no lower than it. So from any river column
// there is a way to the sea or a lake that never climbs.
#pragma once
#include "core/plan/rivers/weave.h"

typedef enum {
    WB_CHANNEL_RIVER,
    WB_CHANNEL_POND, // an oxbow, or the sure end of a river in a lake
    WB_CHANNEL_SEA,  // the sure end of a river in the sea
    WB_CHANNEL_LAKE, // part of a lake's body: noise moves its edge
} wb_channel_kind;

#define WB_LAKE_SHORE_NOISE 20.0F // the furthest that noise moves a lake's edge

typedef struct {
    float x, z, dx, dz; // from one end, to the other
    float inverse_length_squared;
    float radius, depth;
    float bank;  // the height that the land beside it tends to
    float plain; // from the water's edge, the width of its flood plain
    float reach; // and the distance at which its valley ends; 0 if its neighbours' valleys serve
    float bar;   // the width of the bar inside its bend: above 0 on the right bank, below on the left
    int16_t level;
    int8_t flow_x, flow_z;
    uint8_t speed, kind;
} wb_channel;

// Sorted by the bucket that holds each one's first end. Any query sees them in that same order, so
// sums over them do not depend on who asks.
typedef struct {
    wb_channel *items;
    int32_t *bucket_starts;
    int32_t columns, rows;
    float farthest; // from its first end, that any channel matters
} wb_channels;

enum { WB_CHANNEL_BUCKET = 128 };

bool wb_channels_make(wb_channels *channels, const wb_weave *weave, const wb_routes *routes, wb_arena *keep);

// Walks the channels whose valleys may touch a box.
typedef struct {
    const wb_channels *channels;
    float west, north, east, south;
    int32_t first_column, last_column, row, last_row, at, row_end;
} wb_channel_cursor;

wb_channel_cursor wb_channels_near(const wb_channels *channels, float west, float north, float east,
                                   float south);
const wb_channel *wb_next_channel(wb_channel_cursor *cursor); // NULL after the last

// From its centre line, the furthest that a channel changes the land.
static inline float wb_channel_extent(const wb_channel *channel) {
    return channel->radius + wb_maxf(channel->reach, fabsf(channel->bar)) +
           (channel->kind == WB_CHANNEL_LAKE ? WB_LAKE_SHORE_NOISE : 0) + 2;
}
