// From what was asked to a search, and from its end to an answer.
#include "config/spelling.h"
#include "core/math/scalar.h"
#include "engine/locate/search.h"

#include <string.h>

static const char *const landmarks[WB_GOAL_BIOME] = {"river", "lake", "mouth", "peak"};

static wb_status refuse_name(const char *word, const char *const *names, wb_error *error) {
    const char *nearest = wb_nearest_name(word, names);
    if (nearest)
        return wb_fail(error, WB_ERR_INPUT, "there is no '%.64s' to locate; did you mean '%s'?", word,
                       nearest);
    char list[800];
    wb_list_names(names, list, sizeof list);
    return wb_fail(error, WB_ERR_INPUT, "there is no '%.64s' to locate; choose from %s", word, list);
}

static wb_status read_goal(wb_search *s, wb_error *error) {
    static const char prefix[] = "biome:";
    const wb_palette *palette = s->source->palette;
    const char *names[WB_GOAL_BIOME + WB_MAX_BIOMES + 1] = {0};
    memcpy(names, landmarks, sizeof landmarks);
    for (int32_t i = 0; i < palette->biome_count; i++)
        names[WB_GOAL_BIOME + i] = palette->biomes[i].name;
    const bool prefixed = strncmp(s->request.what, prefix, strlen(prefix)) == 0;
    const char *word = s->request.what + (prefixed ? strlen(prefix) : 0);
    const int32_t first = prefixed ? WB_GOAL_BIOME : 0;
    for (int32_t i = first; names[i]; i++)
        if (strcmp(word, names[i]) == 0) {
            s->goal = (wb_goal)wb_mini(i, WB_GOAL_BIOME);
            s->biome = i - WB_GOAL_BIOME;
            return WB_OK;
        }
    return refuse_name(word, names + first, error);
}

static wb_status check_request(wb_search *s, wb_error *error) {
    const wb_locate_request *request = &s->request;
    const wb_status status = read_goal(s, error);
    if (status)
        return status;
    if (request->max_distance < 1 || request->max_distance > WB_MAX_LOCATE_DISTANCE)
        return wb_fail(error, WB_ERR_INPUT, "the distance to search must be from 1 to %d blocks",
                       WB_MAX_LOCATE_DISTANCE);
    if (request->min_width != 0 && s->goal != WB_GOAL_RIVER && s->goal != WB_GOAL_MOUTH)
        return wb_fail(error, WB_ERR_INPUT, "only a river or a mouth has a width; leave the width out");
    if (!wb_box_holds(wb_box_world(), wb_chunk_of(request->near.x), wb_chunk_of(request->near.z)))
        return wb_fail(error, WB_ERR_INPUT, "%d,%d lies beyond the world's edge", request->near.x,
                       request->near.z);
    return WB_OK;
}

wb_status wb_locate(const wb_source *source, wb_pool *pool, const wb_locate_request *request,
                    wb_location *location, wb_error *error) {
    const int32_t limit = request->max_distance ? request->max_distance : WB_LOCATE_DISTANCE;
    wb_search s = {
        .source = source, .pool = pool, .request = *request, .best.score = (int64_t)limit * limit + 1};
    s.request.max_distance = limit;
    wb_status status = check_request(&s, error);
    if (!status)
        status = wb_search_run(&s, error);
    *location = s.best.place;
    if (status)
        return status;
    if (!s.best.found)
        return wb_fail(error, WB_ERR_NOT_FOUND, "found no %s%s within %d blocks of %d,%d", request->what,
                       request->min_width ? " that wide" : "", limit, request->near.x, request->near.z);
    location->distance = (int32_t)(sqrt((double)s.best.score) + 0.5);
    return WB_OK;
}

json_t *wb_location_json(const wb_source *source, const wb_location *location) {
    return json_pack("{si si si si ss}", "x", location->x, "y", location->y, "z", location->z, "distance",
                     location->distance, "biome", source->palette->biomes[location->biome].name);
}
