#include "export/chunk_json.h"

#include "config/json_build.h"
#include "core/voxel/expand.h"

static json_t *water_json(const wb_chunk *chunk, int32_t index) {
    return chunk->water[index] < 0 ? json_null() : json_integer(chunk->water[index]);
}

static json_t *flow_json(const wb_chunk *chunk, int32_t index) {
    return json_pack("[ii]", chunk->flow_x[index], chunk->flow_z[index]);
}

static json_t *speed_json(const wb_chunk *chunk, int32_t index) {
    return json_real(chunk->flow_speed[index] / 10.0);
}

static json_t *runs_json(const wb_palette *palette, const wb_chunk *chunk, int32_t x, int32_t z) {
    wb_run runs[WB_MAX_HEIGHT];
    const int32_t count = wb_column_runs(palette, chunk, x, z, runs);
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        const wb_block *block = &palette->blocks[runs[i].block];
        list = wb_with_item(list, json_pack("{ss si si ss*}", "block", block->name, "from", runs[i].from,
                                            "to", runs[i].to, "properties",
                                            block->properties[0] ? block->properties : NULL));
    }
    return list;
}

json_t *wb_column_json(const wb_palette *palette, const wb_chunk *chunk, int32_t x, int32_t z) {
    const int32_t inner_x = x - chunk->cx * WB_CHUNK_SIZE;
    const int32_t inner_z = z - chunk->cz * WB_CHUNK_SIZE;
    const int32_t index = inner_z * WB_CHUNK_SIZE + inner_x;
    return json_pack("{si si si so ss ss ss so so so}", "x", x, "z", z, "ground", chunk->ground[index],
                     "water", water_json(chunk, index), "water_kind",
                     wb_water_kind_name(chunk->water_kind[index]), "biome",
                     palette->biomes[chunk->biome[index]].name, "soil",
                     palette->soils[chunk->soil[index]].name, "flow", flow_json(chunk, index), "flow_speed",
                     speed_json(chunk, index), "runs", runs_json(palette, chunk, inner_x, inner_z));
}

static json_t *ground_json(const wb_chunk *chunk, int32_t index) {
    return json_integer(chunk->ground[index]);
}

static json_t *plant_json(const wb_chunk *chunk, int32_t index) {
    return chunk->plant[index] ? json_integer(chunk->plant[index] - 1) : json_null();
}

static json_t *plane_json(const wb_chunk *chunk, json_t *(*column)(const wb_chunk *, int32_t)) {
    json_t *list = json_array();
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++)
        list = wb_with_item(list, column(chunk, i));
    return list;
}

static json_t *bytes_json(const uint8_t *plane) {
    json_t *list = json_array();
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++)
        list = wb_with_item(list, json_integer(plane[i]));
    return list;
}

static json_t *gaps_json(const wb_chunk *chunk) {
    json_t *list = json_array();
    const wb_gap *gap = chunk->gaps;
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++) {
        json_t *column = json_array();
        for (const wb_gap *end = gap + chunk->gap_count[i]; gap < end; gap++)
            column = wb_with_item(column, json_pack("[ii]", gap->from, gap->to));
        list = wb_with_item(list, column);
    }
    return list;
}

static json_t *placements_json(const wb_chunk *chunk) {
    json_t *list = json_array();
    for (int32_t i = 0; i < chunk->placement_count; i++) {
        const wb_placement *placed = &chunk->placements[i];
        list =
            wb_with_item(list, json_pack("{si si si si si}", "template", placed->template_index, "x",
                                         placed->x, "y", placed->y, "z", placed->z, "turns", placed->turns));
    }
    return list;
}

json_t *wb_chunk_json(const wb_chunk *chunk) {
    return json_pack("{si si si si si so so so so so so so so so so}", "cx", chunk->cx, "cz", chunk->cz, "x0",
                     chunk->cx * WB_CHUNK_SIZE, "z0", chunk->cz * WB_CHUNK_SIZE, "size", WB_CHUNK_SIZE,
                     "ground", plane_json(chunk, ground_json), "water", plane_json(chunk, water_json),
                     "water_kind", bytes_json(chunk->water_kind), "biome", bytes_json(chunk->biome), "soil",
                     bytes_json(chunk->soil), "plant", plane_json(chunk, plant_json), "flow",
                     plane_json(chunk, flow_json), "flow_speed", plane_json(chunk, speed_json), "gaps",
                     gaps_json(chunk), "placements", placements_json(chunk));
}
