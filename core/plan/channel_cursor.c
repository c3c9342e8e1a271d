#include "core/plan/channels.h"

wb_channel_cursor wb_channels_near(const wb_channels *channels, wb_rect rect, wb_channel_use use) {
    const float extent = use == WB_FOR_WATER ? channels->water_extent : channels->valley_extent;
    return (wb_channel_cursor){.channels = channels,
                               .use = use,
                               .rect = rect,
                               .search = wb_rect_search_start(&channels->index, wb_rect_grown(rect, extent))};
}

static bool run_may_touch(const wb_channel_cursor *cursor, const wb_channel_run *run, wb_rect part) {
    return wb_rect_gap(part, cursor->rect) <=
           (cursor->use == WB_FOR_WATER ? run->water_extent : run->valley_extent);
}

static bool enter_next_run(wb_channel_cursor *cursor) {
    const wb_channels *channels = cursor->channels;
    for (int32_t found; (found = wb_rect_search_next(&cursor->search)) >= 0;) {
        if (run_may_touch(cursor, &channels->runs[found], channels->index.entries.items[found].rect)) {
            cursor->run = &channels->runs[found];
            cursor->at = cursor->run->first;
            return true;
        }
    }
    return false;
}

// Segments are much shorter than a valley is wide, so every other one can do without.
static bool has_valley(const wb_network *network, const wb_channel_run *run, int32_t segment) {
    const wb_river_bed *bed = &network->beds[segment];
    return segment % 2 == 0 || (run->starts && segment == run->first) ||
           (run->ends && segment + 1 == run->end) || bed[-1].level - bed[1].level > 2;
}

static bool take_river(const wb_channel_cursor *cursor, int32_t segment, wb_channel *channel) {
    const wb_network *network = cursor->channels->network;
    const wb_river_point *from = &network->points[segment];
    if ((cursor->use == WB_FOR_VALLEYS && !has_valley(network, cursor->run, segment)) ||
        !run_may_touch(cursor, cursor->run, wb_rect_between(from->x, from->z, from[1].x, from[1].z)))
        return false;
    *channel = wb_river_channel(network, segment, cursor->run->starts && segment == cursor->run->first);
    return true;
}

bool wb_next_channel(wb_channel_cursor *cursor, wb_channel *channel) {
    while ((cursor->run && cursor->at < cursor->run->end) || enter_next_run(cursor)) {
        const int32_t at = cursor->at++;
        if (!cursor->run->still) {
            if (take_river(cursor, at, channel))
                return true;
        } else if (cursor->use == WB_FOR_VALLEYS || cursor->channels->still[at].kind != WB_CHANNEL_LAKE) {
            *channel = cursor->channels->still[at];
            return true;
        }
    }
    return false;
}
