#include "core/plan/channels.h"

#include "core/math/hash.h"

// A disc of this radius always covers the column that holds its centre.
#define LEAST_RADIUS 0.75F
enum { SHORTEST_OXBOW = 6 }; // points

typedef struct {
    const wb_weave *weave;
    const wb_routes *routes;
    WB_LIST(wb_channel) list;
} builder;

static wb_channel capsule(wb_channel_kind kind, float x, float z, float to_x, float to_z, float radius,
                          int32_t level) {
    const float dx = to_x - x, dz = to_z - z;
    return (wb_channel){
        .x = x,
        .z = z,
        .dx = dx,
        .dz = dz,
        .inverse_length_squared = 1 / (dx * dx + dz * dz + 1e-6F),
        .radius = wb_maxf(radius, LEAST_RADIUS),
        .depth = wb_minf(0.7F + 0.42F * radius, 9),
        .bank = (float)level + 0.6F,
        .reach = 16 + 3 * radius,
        .level = (int16_t)level,
        .kind = (uint8_t)kind,
    };
}

// Pools and riffles: the width swells and narrows along the river, and flares where it meets the sea.
static float radius_at(const wb_vertex *vertex) {
    const float phase = (vertex->x * 0.8F + vertex->z * 0.6F) / 83,
                across = (vertex->z * 0.9F - vertex->x * 0.4F) / 59;
    const float swell = 1 + 0.09F * (wb_sin_turns(phase) + wb_sin_turns(across));
    const float flare = wb_ease(200 + 14 * vertex->width, 20, vertex->to_sea) * wb_ease(5, 16, vertex->width);
    return 0.5F * vertex->width * swell * (1 + 1.3F * flare * flare);
}

static wb_channel river_channel(const wb_vertex *before, const wb_vertex *from, const wb_vertex *to) {
    wb_channel channel =
        capsule(WB_CHANNEL_RIVER, from->x, from->z, to->x, to->z, radius_at(from), from->level);
    const float length = wb_length(channel.dx, channel.dz) + 1e-6F;
    channel.flow_x = (int8_t)wb_floori(WB_FLOW_UNIT * channel.dx / length + 0.5F);
    channel.flow_z = (int8_t)wb_floori(WB_FLOW_UNIT * channel.dz / length + 0.5F);
    if (!channel.flow_x && !channel.flow_z)
        channel.flow_x = WB_FLOW_UNIT;
    const float speed = 2 + 55 * sqrtf(from->slope) + 0.15F * from->width +
                        4 * (float)wb_maxi(from->level - to->level - 1, 0);
    channel.speed = (uint8_t)(2 * wb_clampi(wb_floori(0.5F * speed), 1, 40));
    channel.depth =
        wb_minf(channel.depth, 0.7F + 0.21F * from->width) * (1 - 0.45F * wb_ease(400, 50, from->to_sea));
    // Below a fall the walls stay high, around a plunge pool.
    const float fall = (float)wb_clampi(before->level - from->level, 0, 12);
    channel.bank += 0.7F * fall;
    channel.radius += 0.14F * fall + 0.08F * (float)wb_clampi(from->level - to->level, 0, 12);
    channel.depth += 0.25F * fall;
    channel.plain = from->freedom * wb_minf(2.2F * from->width, 52);
    channel.reach = channel.plain + wb_minf(20 + 14 * from->freedom + 3 * from->width, 96);
    const float in_x = from->x - before->x, in_z = from->z - before->z;
    const float turn = (in_x * channel.dz - in_z * channel.dx) / (length * (wb_length(in_x, in_z) + 1e-6F));
    channel.bar =
        wb_clampf(0.9F * turn * from->width * from->width / length, -0.4F * from->width, 0.4F * from->width);
    return channel;
}

static void add_rivers(builder *self) {
    const wb_vertex *vertices = self->weave->vertices.items;
    for (int32_t at = 0; at < self->weave->vertices.count; at++) {
        const wb_vertex *from = &vertices[at];
        const wb_channel_kind end = from->lake < 0 ? WB_CHANNEL_SEA : WB_CHANNEL_POND;
        wb_channel channel =
            from->next < 0 ? capsule(end, from->x, from->z, from->x, from->z, radius_at(from), from->level)
                           : river_channel(from->starts ? from : from - 1, from, &vertices[from->next]);
        // Segments are much shorter than a valley is wide, so every other one can do without.
        if (at % 2 && from->next == at + 1 && !from->starts && from[-1].level - from[1].level <= 2)
            channel.reach = 0;
        (void)WB_PUSH(self->weave->arena, self->list, channel);
    }
}

static void add_lakes(builder *self) {
    const wb_lattice *lattice = self->weave->lattice;
    const int32_t *lake_at = self->routes->lake_at;
    const uint64_t key = wb_key(self->routes->land->key, "shores");
    for (int32_t node = 0; node < lattice->count; node++) {
        if (lake_at[node] < 0 || !self->weave->lakes[lake_at[node]].wet)
            continue;
        const float open = (float)wb_lake_neighbours(self->routes, node);
        // One capsule for the node itself, then one for each edge that leads east or south from it.
        for (int d = -1; d < WB_DIRECTIONS / 2; d++) {
            const int32_t other = d < 0 ? node : node + lattice->steps[d];
            if (d >= 0 && (!(lattice->links[node] >> d & 1) || lake_at[other] != lake_at[node]))
                continue;
            const float shared = wb_minf(open, (float)wb_lake_neighbours(self->routes, other));
            const float radius = d < 0 ? 26 + 14 * wb_unit(wb_hash2(key, node, 0)) + 0.5F * open * open
                                       : 30 + 0.4F * shared * shared;
            wb_channel channel =
                capsule(WB_CHANNEL_LAKE, lattice->x[node], lattice->z[node], lattice->x[other],
                        lattice->z[other], radius, self->weave->lakes[lake_at[node]].level);
            channel.reach = 56;
            (void)WB_PUSH(self->weave->arena, self->list, channel);
        }
    }
}

static bool clear_of_rivers(const wb_weave *weave, const wb_course_point *point) {
    return wb_weave_nearest(weave, point->x, point->z, 1.15F * point->width + 4) < 0;
}

// An oxbow keeps the longest part of its loop that no river has come back to, and tapers at its ends.
static void add_oxbow(builder *self, const wb_course_point *loop, int32_t count) {
    int32_t first = 0, length = 0;
    for (int32_t i = 0, run = 0; i < count; i++) {
        run = clear_of_rivers(self->weave, &loop[i]) ? run + 1 : 0;
        first = run > length ? i + 1 - run : first;
        length = wb_maxi(run, length);
    }
    const int32_t river = wb_weave_nearest(self->weave, loop[0].x, loop[0].z, 5 * loop[0].width);
    if (length < SHORTEST_OXBOW || river < 0 ||
        self->weave->vertices.items[river].width < 0.6F * loop[0].width)
        return;
    for (int32_t i = 0; i + 1 < length; i++) {
        const wb_course_point *from = &loop[first + i];
        const float taper = 0.4F + 0.6F * wb_ease(0, 4, (float)wb_mini(i, length - 2 - i));
        wb_channel channel = capsule(WB_CHANNEL_POND, from->x, from->z, from[1].x, from[1].z,
                                     0.42F * taper * from->width, self->weave->vertices.items[river].level);
        channel.plain = from->width;
        channel.reach = channel.plain + wb_minf(30 + 3 * from->width, 96);
        (void)WB_PUSH(self->weave->arena, self->list, channel);
    }
}

static int32_t bucket_index(float position, int32_t count) {
    return wb_clampi(wb_floori(position / WB_CHANNEL_BUCKET), 0, count - 1);
}

static int32_t bucket_of(const wb_channels *channels, const wb_channel *channel) {
    return bucket_index(channel->z, channels->rows) * channels->columns +
           bucket_index(channel->x, channels->columns);
}

bool wb_channels_make(wb_channels *channels, const wb_weave *weave, const wb_routes *routes, wb_arena *keep) {
    builder self = {.weave = weave, .routes = routes};
    self.list.capacity = weave->vertices.count + weave->vertices.count / 4;
    self.list.items = WB_TAKE(weave->arena, wb_channel, self.list.capacity);
    if (!self.list.items)
        return false;
    add_rivers(&self);
    add_lakes(&self);
    for (int32_t i = 0; i < weave->drafting.oxbows.count; i++) {
        const wb_oxbow oxbow = weave->drafting.oxbows.items[i];
        add_oxbow(&self, &weave->drafting.oxbow_points.items[oxbow.first], oxbow.count);
    }
    const wb_grid grid = weave->lattice->grid;
    *channels = (wb_channels){.columns = grid.width * grid.step / WB_CHANNEL_BUCKET + 1,
                              .rows = grid.height * grid.step / WB_CHANNEL_BUCKET + 1};
    const int32_t buckets = channels->columns * channels->rows;
    channels->items = WB_TAKE(keep, wb_channel, self.list.count);
    int32_t *starts = channels->bucket_starts = WB_TAKE(keep, int32_t, buckets + 1);
    if (keep->failed || weave->arena->failed)
        return false;
    for (int32_t i = 0; i < self.list.count; i++) {
        const wb_channel *channel = &self.list.items[i];
        starts[bucket_of(channels, channel)]++;
        channels->farthest =
            wb_maxf(channels->farthest, wb_channel_extent(channel) + wb_length(channel->dx, channel->dz));
    }
    for (int32_t bucket = 0; bucket < buckets; bucket++)
        starts[bucket + 1] += starts[bucket];
    for (int32_t i = self.list.count - 1; i >= 0; i--)
        channels->items[--starts[bucket_of(channels, &self.list.items[i])]] = self.list.items[i];
    return true;
}

wb_channel_cursor wb_channels_near(const wb_channels *channels, float west, float north, float east,
                                   float south) {
    return (wb_channel_cursor){
        .channels = channels,
        .west = west,
        .north = north,
        .east = east,
        .south = south,
        .first_column = bucket_index(west - channels->farthest, channels->columns),
        .last_column = bucket_index(east + channels->farthest, channels->columns),
        .row = bucket_index(north - channels->farthest, channels->rows),
        .last_row = bucket_index(south + channels->farthest, channels->rows),
    };
}

const wb_channel *wb_next_channel(wb_channel_cursor *cursor) {
    const wb_channels *channels = cursor->channels;
    for (;;) {
        while (cursor->at < cursor->row_end) {
            const wb_channel *channel = &channels->items[cursor->at++];
            const float extent = wb_channel_extent(channel);
            if (channel->x + wb_maxf(channel->dx, 0) + extent >= cursor->west &&
                channel->x + wb_minf(channel->dx, 0) - extent <= cursor->east &&
                channel->z + wb_maxf(channel->dz, 0) + extent >= cursor->north &&
                channel->z + wb_minf(channel->dz, 0) - extent <= cursor->south)
                return channel;
        }
        if (cursor->row > cursor->last_row)
            return NULL;
        const int32_t *starts = channels->bucket_starts + cursor->row++ * channels->columns;
        cursor->at = starts[cursor->first_column];
        cursor->row_end = starts[cursor->last_column + 1];
    }
}
