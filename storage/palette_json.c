#include "storage/palette_json.h"

#include "core/math/scalar.h"
#include "core/voxel/expand.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Templates have tens of thousands of blocks, which as JSON numbers would take longer to read than all else
// in opening a world. So they are text: dx, dy, dz and the block, in hexadecimal digits.
enum { PART_DIGITS = 10 };
static const char hex_digits[] = "0123456789abcdef";

static const char *rule_name(wb_replace_rule rule) {
    return rule == WB_REPLACE_STONE ? "stone" : "air";
}

// ---- Writing. Jansson's constructors take over their parts and accept NULL, so a failure travels up.

static json_t *append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *indices_json(const uint16_t *indices, int32_t count) {
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++)
        array = append(array, json_integer(indices[i]));
    return array;
}

static json_t *color_json(uint32_t color) {
    return json_sprintf("#%06x", color & 0xffffffU);
}

static json_t *block_json(const wb_palette *palette, int32_t index) {
    const wb_block *block = &palette->blocks[index];
    return json_pack("{ss ss ss so si}", "name", block->name, "properties", block->properties, "kind",
                     wb_block_kind_name(block->kind), "color", color_json(block->color), "turned",
                     block->turned);
}

static json_t *biome_json(const wb_palette *palette, int32_t index) {
    const wb_biome *biome = &palette->biomes[index];
    return json_pack("{ss so sb}", "name", biome->name, "color", color_json(biome->color), "frozen",
                     biome->frozen);
}

static json_t *soil_json(const wb_palette *palette, int32_t index) {
    const wb_soil *soil = &palette->soils[index];
    json_t *layers = json_array();
    for (int32_t i = 0; i < soil->layer_count; i++)
        layers = append(layers,
                        json_pack("{si si}", "block", soil->layers[i].block, "depth", soil->layers[i].depth));
    return json_pack("{ss so so si}", "name", soil->name, "layers", layers, "bands",
                     indices_json(soil->bands, soil->band_count), "band_depth", soil->band_depth);
}

static json_t *plant_json(const wb_palette *palette, int32_t index) {
    const wb_plant *plant = &palette->plants[index];
    return json_pack("{ss so}", "habitat", wb_habitat_name(plant->habitat), "blocks",
                     indices_json(plant->blocks, plant->height));
}

static json_t *parts_json(const wb_template_block *parts, int32_t count) {
    char *text = malloc((size_t)count * PART_DIGITS + 1);
    if (!text)
        return NULL;
    char *next = text;
    for (const wb_template_block *part = parts; part < parts + count; part++) {
        const uint64_t bits = (uint64_t)(uint8_t)part->dx << 32 | (uint64_t)(uint8_t)part->dy << 24 |
                              (uint64_t)(uint8_t)part->dz << 16 | part->block;
        for (int digit = PART_DIGITS - 1; digit >= 0; digit--)
            *next++ = hex_digits[bits >> 4 * digit & 15];
    }
    json_t *string = json_stringn_nocheck(text, (size_t)(next - text));
    free(text);
    return string;
}

static json_t *template_json(const wb_palette *palette, int32_t index) {
    const wb_template *shape = &palette->templates[index];
    return json_pack("{ss ss so}", "name", shape->name, "replaces", rule_name(shape->rule), "blocks",
                     parts_json(palette->template_blocks + shape->first, shape->count));
}

static json_t *list_json(const wb_palette *palette, int32_t count,
                         json_t *item(const wb_palette *, int32_t)) {
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++)
        array = append(array, item(palette, i));
    return array;
}

char *wb_palette_to_json(const wb_palette *p) {
    json_t *root =
        json_pack("{si si si si si si si si so so so so so}", "height", p->height, "sea_level", p->sea_level,
                  "lava_level", p->lava_level, "stone", p->stone, "floor", p->floor, "water", p->water, "ice",
                  p->ice, "lava", p->lava, "blocks", list_json(p, p->block_count, block_json), "biomes",
                  list_json(p, p->biome_count, biome_json), "soils", list_json(p, p->soil_count, soil_json),
                  "plants", list_json(p, p->plant_count, plant_json), "templates",
                  list_json(p, p->template_count, template_json));
    // Measuring first avoids json_dumps, whose growing buffer can drop text when memory runs out.
    const size_t size = root ? json_dumpb(root, NULL, 0, JSON_COMPACT) : 0;
    char *text = size ? calloc(size + 1, 1) : NULL;
    if (text && json_dumpb(root, text, size, JSON_COMPACT) != size) {
        free(text);
        text = NULL;
    }
    json_decref(root);
    return text;
}

// Stored texts would not do: two releases may write one palette differently.
wb_status wb_palettes_match(const wb_palette *first, const wb_palette *second, bool *match, wb_error *error) {
    char *texts[] = {wb_palette_to_json(first), wb_palette_to_json(second)};
    const bool written = texts[0] && texts[1];
    *match = written && strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return written ? WB_OK : wb_fail_memory(error);
}

// ---- Reading. A wrong value is noted and replaced by a safe one, so that reading can go on to the end.

typedef struct {
    wb_palette *palette;
    bool wrong;
} parser;

static int32_t number(parser *in, const json_t *value, int32_t low, int32_t high) {
    const json_int_t found = json_integer_value(value);
    if (json_is_integer(value) && found >= low && found <= high)
        return (int32_t)found;
    in->wrong = true;
    return low;
}

static uint16_t block_index(parser *in, const json_t *value) {
    return (uint16_t)number(in, value, 0, in->palette->block_count - 1);
}

static int32_t length(parser *in, const json_t *array, int32_t most) {
    if (json_is_array(array) && json_array_size(array) <= (size_t)most)
        return (int32_t)json_array_size(array);
    in->wrong = true;
    return 0;
}

static const char *text_at(parser *in, const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    if (text && strlen(text) < WB_NAME_SIZE)
        return text;
    in->wrong = true;
    return "";
}

static void read_name(parser *in, const json_t *object, const char *key, char name[WB_NAME_SIZE]) {
    snprintf(name, WB_NAME_SIZE, "%s", text_at(in, object, key));
}

static uint32_t read_color(parser *in, const json_t *object) {
    const char *text = text_at(in, object, "color");
    if (strlen(text) == 7 && text[0] == '#' && strspn(text + 1, hex_digits) == 6)
        return (uint32_t)strtoul(text + 1, NULL, 16);
    in->wrong = true;
    return 0;
}

static int32_t read_indices(parser *in, const json_t *array, uint16_t *indices, int32_t most) {
    const int32_t count = length(in, array, most);
    for (int32_t i = 0; i < count; i++)
        indices[i] = block_index(in, json_array_get(array, (size_t)i));
    return count;
}

static void read_block(parser *in, const json_t *object, int32_t index) {
    wb_block *block = &in->palette->blocks[index];
    read_name(in, object, "name", block->name);
    read_name(in, object, "properties", block->properties);
    const char *kind = text_at(in, object, "kind");
    while (block->kind < WB_KIND_PLANT && strcmp(kind, wb_block_kind_name(block->kind)) != 0)
        block->kind++;
    in->wrong |= strcmp(kind, wb_block_kind_name(block->kind)) != 0;
    block->color = read_color(in, object);
    block->turned = block_index(in, json_object_get(object, "turned"));
}

static void read_biome(parser *in, const json_t *object, int32_t index) {
    wb_biome *biome = &in->palette->biomes[index];
    read_name(in, object, "name", biome->name);
    biome->color = read_color(in, object);
    biome->frozen = json_is_true(json_object_get(object, "frozen"));
}

static void read_soil(parser *in, const json_t *object, int32_t index) {
    wb_soil *soil = &in->palette->soils[index];
    read_name(in, object, "name", soil->name);
    const json_t *layers = json_object_get(object, "layers");
    soil->layer_count = length(in, layers, WB_MAX_SOIL_LAYERS);
    for (int32_t i = 0; i < soil->layer_count; i++) {
        const json_t *layer = json_array_get(layers, (size_t)i);
        soil->layers[i].block = block_index(in, json_object_get(layer, "block"));
        soil->layers[i].depth = (uint16_t)number(in, json_object_get(layer, "depth"), 0, UINT16_MAX);
    }
    soil->band_count = read_indices(in, json_object_get(object, "bands"), soil->bands, WB_MAX_SOIL_BANDS);
    soil->band_depth = number(in, json_object_get(object, "band_depth"), 0, UINT16_MAX);
}

static void read_plant(parser *in, const json_t *object, int32_t index) {
    wb_plant *plant = &in->palette->plants[index];
    const char *habitat = text_at(in, object, "habitat");
    while (plant->habitat < WB_HABITAT_FLOATING && strcmp(habitat, wb_habitat_name(plant->habitat)) != 0)
        plant->habitat++;
    in->wrong |= strcmp(habitat, wb_habitat_name(plant->habitat)) != 0;
    plant->height = read_indices(in, json_object_get(object, "blocks"), plant->blocks, WB_MAX_PLANT_HEIGHT);
}

static wb_template_block read_part(const char *digits) {
    uint64_t bits = 0;
    for (int i = 0; i < PART_DIGITS; i++)
        bits = bits << 4 | (uint64_t)(digits[i] <= '9' ? digits[i] - '0' : digits[i] - 'a' + 10);
    return (wb_template_block){(int8_t)(bits >> 32), (int8_t)(bits >> 24), (int8_t)(bits >> 16),
                               (uint16_t)bits};
}

static void read_template(parser *in, const json_t *object, int32_t index) {
    wb_palette *palette = in->palette;
    wb_template *shape = &palette->templates[index];
    read_name(in, object, "name", shape->name);
    const char *rule = text_at(in, object, "replaces");
    shape->rule = strcmp(rule, rule_name(WB_REPLACE_STONE)) == 0 ? WB_REPLACE_STONE : WB_REPLACE_AIR;
    in->wrong |= strcmp(rule, rule_name(shape->rule)) != 0;

    const char *digits = json_string_value(json_object_get(object, "blocks"));
    const size_t size = digits ? strspn(digits, hex_digits) : 0;
    shape->first = palette->template_block_count;
    if (!digits || digits[size] || size % PART_DIGITS ||
        size / PART_DIGITS > (size_t)(WB_MAX_TEMPLATE_BLOCKS - shape->first)) {
        in->wrong = true;
        return;
    }
    shape->count = (int32_t)(size / PART_DIGITS);
    for (size_t i = 0; i < size; i += PART_DIGITS) {
        const wb_template_block part = read_part(digits + i);
        palette->template_blocks[palette->template_block_count++] = part;
        shape->reach = wb_maxi(shape->reach, wb_maxi(abs(part.dx), abs(part.dz)));
        in->wrong |= part.block >= palette->block_count || shape->reach > WB_TEMPLATE_REACH;
    }
}

static void read_list(parser *in, const json_t *array, int32_t *count, int32_t most,
                      void item(parser *, const json_t *, int32_t)) {
    *count = length(in, array, most);
    for (int32_t i = 0; i < *count; i++)
        item(in, json_array_get(array, (size_t)i), i);
}

wb_status wb_palette_from_json(const char *text, wb_palette *p) {
    errno = 0; // Jansson reports most failed allocations as bad syntax
    json_t *root = json_loads(text, 0, NULL);
    if (!root)
        return errno == ENOMEM ? WB_ERR_MEMORY : WB_ERR_DAMAGED;
    parser in = {.palette = p};
    read_list(&in, json_object_get(root, "blocks"), &p->block_count, WB_MAX_BLOCKS, read_block);
    read_list(&in, json_object_get(root, "biomes"), &p->biome_count, WB_MAX_BIOMES, read_biome);
    read_list(&in, json_object_get(root, "soils"), &p->soil_count, WB_MAX_SOILS, read_soil);
    read_list(&in, json_object_get(root, "plants"), &p->plant_count, WB_MAX_PLANTS, read_plant);
    read_list(&in, json_object_get(root, "templates"), &p->template_count, WB_MAX_TEMPLATES, read_template);
    p->height = number(&in, json_object_get(root, "height"), 1, WB_MAX_HEIGHT);
    p->sea_level = number(&in, json_object_get(root, "sea_level"), -1, WB_MAX_HEIGHT);
    p->lava_level = number(&in, json_object_get(root, "lava_level"), -1, WB_MAX_HEIGHT);
    p->stone = block_index(&in, json_object_get(root, "stone"));
    p->floor = block_index(&in, json_object_get(root, "floor"));
    p->water = block_index(&in, json_object_get(root, "water"));
    p->ice = block_index(&in, json_object_get(root, "ice"));
    p->lava = block_index(&in, json_object_get(root, "lava"));
    json_decref(root);
    return in.wrong ? WB_ERR_DAMAGED : WB_OK;
}
