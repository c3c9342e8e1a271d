#include "engine/locate.h"

#include "config/values.h"
#include "core/math/scalar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_RING = 512,
    WIDEST_RING = 16384,
    CLOSE_LOOK = 64,  // this near to the start and to an answer, every column is generated
    MOUTH_REACH = 48, // how far a centre line may run on into the sea
    SURVEY_STEP = 16,
    PEAK_REACH = 256,
};

typedef enum { RIVER, LAKE, MOUTH, PEAK, BIOME } goal;
static const char *const landmarks[BIOME] = {"river", "lake", "mouth", "peak"};

typedef struct {
    wb_cell cell;
    int64_t distance; // squared, as all distances here are
    wb_point corner;
    bool hinted;
    wb_point hint; // the nearest place in the tile where the river network shows the goal
} tile;

typedef struct {
    int64_t score; // the lowest wins
    wb_location place;
} match;

typedef struct {
    const wb_source *source;
    wb_pool *pool;
    wb_worker *worker;
    wb_locate_request request;
    goal goal;
    int32_t biome;
    match best; // by distance
} search;

static int64_t distance_between(wb_point a, wb_point b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.z - b.z) * (a.z - b.z);
}

static wb_point point_of(const wb_location *place) {
    return (wb_point){place->x, place->z};
}

// ---- Looking at real columns.

static bool is_goal(const search *s, const wb_chunk *chunk, int32_t index) {
    if (s->goal == BIOME)
        return chunk->biome[index] == s->biome;
    return chunk->water_kind[index] == (s->goal == PEAK ? WB_DRY : s->goal == LAKE ? WB_LAKE : WB_RIVER);
}

static void scan_chunk(const search *s, const wb_chunk *chunk, wb_point target, match *best) {
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++) {
        const wb_point at = {chunk->cx * WB_CHUNK_SIZE + i % WB_CHUNK_SIZE,
                             chunk->cz * WB_CHUNK_SIZE + i / WB_CHUNK_SIZE};
        const int32_t y = wb_maxi(chunk->ground[i], chunk->water[i]);
        const int64_t score = s->goal == PEAK ? -y : distance_between(at, target);
        if (score < best->score && is_goal(s, chunk, i))
            *best = (match){score, {.found = true, .x = at.x, .y = y, .z = at.z, .biome = chunk->biome[i]}};
    }
}

// Improves on *best with the goal's nearest column to the target, or for a peak the highest.
static wb_status scan_box(const search *s, wb_chunk_box box, wb_point target, match *best, wb_error *error) {
    box = wb_box_intersect(box, wb_box_world());
    for (int32_t cz = box.cz0 & -WB_TILE_CHUNKS; cz < box.cz1; cz += WB_TILE_CHUNKS)
        for (int32_t cx = box.cx0 & -WB_TILE_CHUNKS; cx < box.cx1; cx += WB_TILE_CHUNKS) {
            const wb_chunk_box part =
                wb_box_intersect(box, (wb_chunk_box){cx, cz, cx + WB_TILE_CHUNKS, cz + WB_TILE_CHUNKS});
            const wb_patch patch = {part.cx0, part.cz0, part.cx1 - part.cx0, part.cz1 - part.cz0};
            const wb_status status =
                wb_plan_cache_generate(s->source->plans, s->worker->workspace, patch, error);
            if (status)
                return status;
            for (int32_t i = 0; i < patch.width * patch.height; i++) {
                wb_patch_chunk(s->worker->workspace, patch.cx + i % patch.width, patch.cz + i / patch.width,
                               s->worker->chunk);
                scan_chunk(s, s->worker->chunk, target, best);
            }
        }
    return WB_OK;
}

static wb_chunk_box box_around(wb_point at, int32_t reach) {
    return (wb_chunk_box){wb_chunk_of(at.x - reach), wb_chunk_of(at.z - reach), wb_chunk_of(at.x + reach) + 1,
                          wb_chunk_of(at.z + reach) + 1};
}

// Looks around the match until nothing better lies close by.
static wb_status refine(const search *s, match *best, wb_error *error) {
    wb_status status = WB_OK;
    for (int64_t before = INT64_MAX; !status && best->place.found && best->score < before;) {
        before = best->score;
        status = scan_box(s, box_around(point_of(&best->place), CLOSE_LOOK), s->request.near, best, error);
    }
    return status;
}

static void offer(search *s, wb_location place) {
    const int64_t distance = distance_between(point_of(&place), s->request.near);
    if (place.found && distance < s->best.score)
        s->best = (match){distance, place};
}

// Whether the goal is any column of some kind, rather than one particular place.
static bool is_region(const search *s) {
    return s->goal == BIOME || s->goal == LAKE || (s->goal == RIVER && s->request.min_width == 0);
}

// ---- Deciding where to look.

static wb_status survey(const search *s, wb_grid grid, wb_survey_point *points, wb_error *error) {
    const wb_status status = wb_survey(s->worker->workspace, s->source->generator,
                                       wb_plan_cache_source(s->source->plans), grid, points);
    return status ? wb_fail(error, status, "out of memory") : WB_OK;
}

enum { TILE_SAMPLES = WB_TILE_SIZE / SURVEY_STEP };

static wb_grid tile_grid(const tile *at) {
    return (wb_grid){at->corner.x + SURVEY_STEP / 2, at->corner.z + SURVEY_STEP / 2, SURVEY_STEP,
                     TILE_SAMPLES, TILE_SAMPLES};
}

static wb_status visit_region(search *s, const tile *at, wb_error *error) {
    bool promising = at->hinted;
    if (!promising && s->goal != RIVER) {
        wb_survey_point points[TILE_SAMPLES * TILE_SAMPLES];
        const wb_status status = survey(s, tile_grid(at), points, error);
        if (status)
            return status;
        for (int32_t i = 0; i < WB_COUNT(points); i++)
            promising |= s->goal == LAKE ? points[i].water_kind == WB_LAKE : points[i].biome == s->biome;
    }
    const wb_point middle = {at->corner.x + WB_TILE_SIZE / 2, at->corner.z + WB_TILE_SIZE / 2};
    return promising ? scan_box(s, box_around(middle, WB_TILE_SIZE / 2 - 1), s->request.near, &s->best, error)
                     : WB_OK;
}

static wb_status visit_hint(search *s, const tile *at, wb_error *error) {
    if (!at->hinted)
        return WB_OK;
    match water = {.score = MOUTH_REACH * MOUTH_REACH};
    const wb_status status = scan_box(s, box_around(at->hint, MOUTH_REACH), at->hint, &water, error);
    offer(s, water.place);
    return status;
}

static int32_t highest_of(const wb_survey_point *points, int32_t count) {
    int32_t highest = 0;
    for (int32_t i = 1; i < count; i++)
        if (points[i].height > points[highest].height)
            highest = i;
    return highest;
}

static wb_status visit_peak(search *s, const tile *at, wb_error *error) {
    enum { SIDE = 2 * PEAK_REACH / SURVEY_STEP + 1 };
    const wb_settings *settings = s->source->settings;
    const float headroom = (float)(settings->world.height - settings->world.sea_level);
    wb_survey_point points[SIDE * SIDE];
    const wb_grid grid = tile_grid(at);
    wb_status status = survey(s, grid, points, error);
    if (status)
        return status;
    const int32_t top = highest_of(points, TILE_SAMPLES * TILE_SAMPLES);
    const wb_point summit = {grid.x0 + top % TILE_SAMPLES * SURVEY_STEP,
                             grid.z0 + top / TILE_SAMPLES * SURVEY_STEP};
    const float height = points[top].height;
    if (height < (float)settings->world.sea_level + headroom / 2)
        return WB_OK;
    status = survey(s, (wb_grid){summit.x - PEAK_REACH, summit.z - PEAK_REACH, SURVEY_STEP, SIDE, SIDE},
                    points, error);
    bool stands_out = false;
    for (int32_t i = 0; i < WB_COUNT(points) && !status; i++)
        stands_out |= points[i].height <= height - headroom / 8;
    if (!stands_out ||
        points[highest_of(points, WB_COUNT(points))].height > points[WB_COUNT(points) / 2].height)
        return status;
    match peak = {.place = {.found = true, .x = summit.x, .z = summit.z},
                  .score = 1}; // any ground scores lower
    status = refine(s, &peak, error);
    if (peak.score <= 0)
        offer(s, peak.place);
    return status;
}

// ---- Walking outward, a ring of tiles at a time, and each ring cell by cell so that plans are built once.

static tile tile_at(const search *s, wb_point at) {
    const wb_point corner = {at.x & -WB_TILE_SIZE, at.z & -WB_TILE_SIZE};
    const wb_point near = s->request.near;
    const wb_point closest = {wb_clampi(near.x, corner.x, corner.x + WB_TILE_SIZE - 1),
                              wb_clampi(near.z, corner.z, corner.z + WB_TILE_SIZE - 1)};
    return (tile){.distance = distance_between(closest, near), .corner = corner};
}

static int compare_tiles(const void *first, const void *second) {
    const tile *a = first;
    const tile *b = second;
    const int64_t differences[] = {a->cell.i - b->cell.i, a->cell.j - b->cell.j, a->distance - b->distance,
                                   a->corner.z - b->corner.z, a->corner.x - b->corner.x};
    for (int32_t i = 0; i < WB_COUNT(differences); i++)
        if (differences[i])
            return differences[i] < 0 ? -1 : 1;
    return 0;
}

typedef struct {
    tile *tiles;
    size_t count;
} tile_list;

static void hint(const search *s, tile_list cell, const wb_network *network, float x, float z) {
    const wb_point at = {network->origin_x + wb_floori(x), network->origin_z + wb_floori(z)};
    tile key = tile_at(s, at);
    key.cell = cell.tiles[0].cell;
    if (key.distance > cell.tiles[cell.count - 1].distance)
        return;
    tile *found = bsearch(&key, cell.tiles, cell.count, sizeof key, compare_tiles);
    if (found && (!found->hinted ||
                  distance_between(at, s->request.near) < distance_between(found->hint, s->request.near))) {
        found->hinted = true;
        found->hint = at;
    }
}

static wb_status hint_from_network(const search *s, tile_list cell, wb_error *error) {
    const wb_plan *plan = NULL;
    const wb_status status = wb_plan_cache_acquire(s->source->plans, cell.tiles[0].cell, &plan, error);
    if (status)
        return status;
    const wb_network *network = wb_plan_network(plan);
    for (int32_t i = 0; s->goal == LAKE && i < network->lake_count; i++)
        hint(s, cell, network, network->lakes[i].x, network->lakes[i].z);
    for (int32_t i = 0; s->goal != LAKE && i < network->reach_count; i++) {
        const wb_reach *reach = &network->reaches[i];
        const int32_t end = reach->first + reach->count;
        const int32_t first = s->goal == RIVER ? reach->first : reach->end == WB_END_SEA ? end - 1 : end;
        for (const wb_river_point *point = network->points + first; point < network->points + end; point++)
            if (point->width >= (float)s->request.min_width)
                hint(s, cell, network, point->x, point->z);
    }
    wb_plan_cache_release(s->source->plans, plan);
    return WB_OK;
}

static wb_status search_cell(search *s, tile_list cell, wb_error *error) {
    wb_status status = WB_OK;
    if (s->goal != BIOME && s->goal != PEAK && cell.tiles[0].distance < s->best.score)
        status = hint_from_network(s, cell, error);
    for (size_t i = 0; i < cell.count && !status && cell.tiles[i].distance < s->best.score; i++) {
        if (wb_pool_interrupted(s->pool))
            return wb_fail(error, WB_ERR_INTERRUPTED, "interrupted");
        status = (is_region(s)      ? visit_region
                  : s->goal == PEAK ? visit_peak
                                    : visit_hint)(s, &cell.tiles[i], error);
    }
    return status;
}

// The tiles whose distance is at least inner and less than outer. With tiles NULL, only counts them.
static size_t list_ring(const search *s, int32_t inner, int32_t outer, tile *tiles) {
    const wb_chunk_box box = wb_box_intersect(box_around(s->request.near, outer), wb_box_world());
    size_t count = 0;
    for (int32_t cz = box.cz0 & -WB_TILE_CHUNKS; cz < box.cz1; cz += WB_TILE_CHUNKS)
        for (int32_t cx = box.cx0 & -WB_TILE_CHUNKS; cx < box.cx1; cx += WB_TILE_CHUNKS) {
            tile next = tile_at(s, (wb_point){cx * WB_CHUNK_SIZE, cz * WB_CHUNK_SIZE});
            if (next.distance < (int64_t)inner * inner || next.distance >= (int64_t)outer * outer)
                continue;
            if (tiles) {
                next.cell = wb_cell_at(s->source->generator, next.corner.x, next.corner.z);
                tiles[count] = next;
            }
            count++;
        }
    return count;
}

static wb_status search_ring(search *s, int32_t inner, int32_t outer, wb_error *error) {
    tile *tiles = calloc(list_ring(s, inner, outer, NULL) + 1, sizeof *tiles);
    if (!tiles)
        return wb_fail(error, WB_ERR_MEMORY, "out of memory");
    const size_t count = list_ring(s, inner, outer, tiles);
    qsort(tiles, count, sizeof *tiles, compare_tiles);
    wb_status status = WB_OK;
    for (size_t first = 0, end = 0; first < count && !status; first = end) {
        while (end < count && tiles[end].cell.i == tiles[first].cell.i &&
               tiles[end].cell.j == tiles[first].cell.j)
            end++;
        status = search_cell(s, (tile_list){tiles + first, end - first}, error);
    }
    free(tiles);
    return status;
}

static wb_status run_search(void *context, wb_worker *worker, int64_t index, void *slot, wb_error *error) {
    (void)index, (void)slot;
    search *s = context;
    s->worker = worker;
    wb_status status = WB_OK;
    if (is_region(s))
        status = scan_box(s, box_around(s->request.near, CLOSE_LOOK), s->request.near, &s->best, error);
    for (int32_t inner = 0, outer = 0; !status && (int64_t)inner * inner < s->best.score; inner = outer) {
        outer = wb_mini(inner + wb_clampi(inner, FIRST_RING, WIDEST_RING), s->request.max_distance + 1);
        status = search_ring(s, inner, outer, error);
    }
    return !status && is_region(s) ? refine(s, &s->best, error) : status;
}

// ---- The request.

static wb_status refuse_name(const char *word, const char *const *names, wb_error *error) {
    const char *nearest = wb_nearest_name(word, names);
    if (nearest)
        return wb_fail(error, WB_ERR_INPUT, "there is no '%.64s' to locate; did you mean '%s'?", word,
                       nearest);
    char list[sizeof error->message];
    size_t length = 0;
    for (int32_t i = 0; names[i] && length < sizeof list; i++)
        length += (size_t)snprintf(list + length, sizeof list - length, "%s%s", i ? ", " : "", names[i]);
    return wb_fail(error, WB_ERR_INPUT, "there is no '%.64s' to locate; choose from %s", word, list);
}

static wb_status read_goal(search *s, wb_error *error) {
    static const char prefix[] = "biome:";
    const wb_palette *palette = s->source->palette;
    const char *names[BIOME + WB_MAX_BIOMES + 1] = {0};
    memcpy(names, landmarks, sizeof landmarks);
    for (int32_t i = 0; i < palette->biome_count; i++)
        names[BIOME + i] = palette->biomes[i].name;
    const bool prefixed = strncmp(s->request.what, prefix, strlen(prefix)) == 0;
    const char *word = s->request.what + (prefixed ? strlen(prefix) : 0);
    const int32_t first = prefixed ? BIOME : 0;
    for (int32_t i = first; names[i]; i++)
        if (strcmp(word, names[i]) == 0) {
            s->goal = (goal)wb_mini(i, BIOME);
            s->biome = i - BIOME;
            return WB_OK;
        }
    return refuse_name(word, names + first, error);
}

static wb_status check_request(search *s, wb_error *error) {
    const wb_locate_request *request = &s->request;
    const wb_status status = read_goal(s, error);
    if (status)
        return status;
    if (request->max_distance < 1 || request->max_distance > WB_MAX_LOCATE_DISTANCE)
        return wb_fail(error, WB_ERR_INPUT, "the distance to search must be from 1 to %d blocks",
                       WB_MAX_LOCATE_DISTANCE);
    if (request->min_width != 0 && s->goal != RIVER && s->goal != MOUTH)
        return wb_fail(error, WB_ERR_INPUT, "only a river or a mouth has a width; leave the width out");
    if (!wb_box_holds(wb_box_world(), wb_chunk_of(request->near.x), wb_chunk_of(request->near.z)))
        return wb_fail(error, WB_ERR_INPUT, "%d,%d lies beyond the world's edge", request->near.x,
                       request->near.z);
    return WB_OK;
}

wb_status wb_locate(const wb_source *source, wb_pool *pool, const wb_locate_request *request,
                    wb_location *location, wb_error *error) {
    const int32_t limit = request->max_distance ? request->max_distance : WB_LOCATE_DISTANCE;
    search s = {
        .source = source, .pool = pool, .request = *request, .best.score = (int64_t)limit * limit + 1};
    s.request.max_distance = limit;
    const wb_loop loop = {.priority = WB_PRIORITY_INTERACTIVE, .count = 1, .context = &s, .work = run_search};
    wb_status status = check_request(&s, error);
    if (!status)
        status = wb_pool_run(pool, &loop, error);
    *location = s.best.place;
    if (status)
        return status;
    if (!location->found)
        return wb_fail(error, WB_OK, "found no %s%s within %d blocks of %d,%d", request->what,
                       request->min_width ? " that wide" : "", limit, request->near.x, request->near.z);
    location->distance = (int32_t)(sqrt((double)s.best.score) + 0.5);
    return WB_OK;
}

json_t *wb_location_json(const wb_source *source, const wb_location *location) {
    return json_pack("{si si si si ss}", "x", location->x, "y", location->y, "z", location->z, "distance",
                     location->distance, "biome", source->palette->biomes[location->biome].name);
}
