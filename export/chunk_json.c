#include "export/chunk_json.h"

#include "core/voxel/expand.h"

#include <string.h>

// Takes both references. Failure gives NULL, which passes up through later calls and json_pack.
static json_t *append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *with(json_t *object, const char *key, size_t key_length, json_t *value) {
    if (json_object_setn_new(object, key, key_length, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *color_json(uint32_t color) {
    return json_sprintf("#%06x", color);
}

static json_t *properties_json(const char *text) {
    json_t *properties = json_object();
    while (*text) {
        const size_t key_length = strcspn(text, "=,");
        const char *value = text + key_length + (text[key_length] == '=');
        const size_t value_length = strcspn(value, ",");
        properties = with(properties, text, key_length, json_stringn(value, value_length));
        text = value + value_length + (value[value_length] == ',');
    }
    return properties;
}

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
    static const char properties[] = "properties";
    wb_run runs[WB_MAX_HEIGHT];
    const int32_t count = wb_column_runs(palette, chunk, x, z, runs);
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        const wb_block *block = &palette->blocks[runs[i].block];
        json_t *run = json_pack("{ss si si}", "block", block->name, "from", runs[i].from, "to", runs[i].to);
        if (block->properties[0])
            run = with(run, properties, strlen(properties), properties_json(block->properties));
        list = append(list, run);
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
        list = append(list, column(chunk, i));
    return list;
}

static json_t *bytes_json(const uint8_t *plane) {
    json_t *list = json_array();
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++)
        list = append(list, json_integer(plane[i]));
    return list;
}

static json_t *gaps_json(const wb_chunk *chunk) {
    json_t *list = json_array();
    const wb_gap *gap = chunk->gaps;
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++) {
        json_t *column = json_array();
        for (const wb_gap *end = gap + chunk->gap_count[i]; gap < end; gap++)
            column = append(column, json_pack("[ii]", gap->from, gap->to));
        list = append(list, column);
    }
    return list;
}

static json_t *placements_json(const wb_chunk *chunk) {
    json_t *list = json_array();
    for (int32_t i = 0; i < chunk->placement_count; i++) {
        const wb_placement *placed = &chunk->placements[i];
        list = append(list, json_pack("{si si si si si}", "template", placed->template_index, "x", placed->x,
                                      "y", placed->y, "z", placed->z, "turns", placed->turns));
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

json_t *wb_block_json(const wb_block *block) {
    return json_pack("{ss ss so so si}", "name", block->name, "kind", wb_block_kind_name(block->kind),
                     "color", color_json(block->color), "properties", properties_json(block->properties),
                     "turned", block->turned);
}

static json_t *indices_json(const uint16_t *blocks, int32_t count) {
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        list = append(list, json_integer(blocks[i]));
    return list;
}

static json_t *block_entry(const wb_palette *palette, int32_t index) {
    return wb_block_json(&palette->blocks[index]);
}

static json_t *biome_entry(const wb_palette *palette, int32_t index) {
    const wb_biome *biome = &palette->biomes[index];
    return json_pack("{ss so sb}", "name", biome->name, "color", color_json(biome->color), "frozen",
                     biome->frozen);
}

static json_t *soil_entry(const wb_palette *palette, int32_t index) {
    const wb_soil *soil = &palette->soils[index];
    json_t *layers = json_array();
    for (int32_t i = 0; i < soil->layer_count; i++)
        layers = append(layers,
                        json_pack("{si si}", "block", soil->layers[i].block, "depth", soil->layers[i].depth));
    return json_pack("{ss so so si}", "name", soil->name, "layers", layers, "bands",
                     indices_json(soil->bands, soil->band_count), "band_depth", soil->band_depth);
}

static json_t *plant_entry(const wb_palette *palette, int32_t index) {
    const wb_plant *plant = &palette->plants[index];
    return json_pack("{ss so}", "habitat", wb_habitat_name(plant->habitat), "blocks",
                     indices_json(plant->blocks, plant->height));
}

static json_t *template_entry(const wb_palette *palette, int32_t index) {
    const wb_template *shape = &palette->templates[index];
    json_t *parts = json_array();
    for (int32_t i = shape->first; i < shape->first + shape->count; i++) {
        const wb_template_block *part = &palette->template_blocks[i];
        parts = append(parts, json_pack("[iiii]", part->dx, part->dy, part->dz, part->block));
    }
    return json_pack("{ss ss so}", "name", shape->name, "replaces",
                     shape->rule == WB_REPLACE_STONE ? "stone" : "air", "blocks", parts);
}

static json_t *table_json(const wb_palette *palette, int32_t count,
                          json_t *(*entry)(const wb_palette *, int32_t)) {
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        list = append(list, entry(palette, i));
    return list;
}

json_t *wb_palette_json(const wb_palette *palette) {
    return json_pack("{si si si s{si si si si si} so so so so so}", "height", palette->height, "sea_level",
                     palette->sea_level, "lava_level", palette->lava_level, "materials", "stone",
                     palette->stone, "floor", palette->floor, "water", palette->water, "ice", palette->ice,
                     "lava", palette->lava, "blocks", table_json(palette, palette->block_count, block_entry),
                     "biomes", table_json(palette, palette->biome_count, biome_entry), "soils",
                     table_json(palette, palette->soil_count, soil_entry), "plants",
                     table_json(palette, palette->plant_count, plant_entry), "templates",
                     table_json(palette, palette->template_count, template_entry));
}
