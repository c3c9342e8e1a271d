#include "export/luanti/nodes.h"

#include "config/values.h"

#include <string.h>

static wb_node_nature usual_nature(const wb_block *ours, const char *name) {
    if (ours->kind == WB_KIND_AIR || ours->kind == WB_KIND_PLANT || strcmp(name, "air") == 0)
        return WB_NODE_CLEAR;
    return ours->kind == WB_KIND_SOLID || ours->kind == WB_KIND_WOOD ? WB_NODE_OPAQUE : WB_NODE_DIMS;
}

static wb_status read_byte(const wb_yaml *entry, const char *key, int64_t max, uint8_t *out,
                           wb_error *error) {
    const wb_yaml *node = wb_yaml_get(entry, key);
    int64_t value = 0;
    const wb_status status = node ? wb_yaml_integer(node, 0, max, &value, error) : WB_OK;
    *out = (uint8_t)value;
    return status;
}

static wb_status read_node(const wb_yaml *entry, const wb_block *ours, wb_game_block *node, wb_error *error) {
    static const char *const natures[] = {"clear", "dims", "opaque", NULL};
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_:";
    if (!*node->name || node->name[strspn(node->name, letters)] || strcmp(node->name, "ignore") == 0)
        return wb_yaml_fail(error, entry, "'%s' is not the name of a node; write one such as default:stone",
                            node->name);
    int nature = (int)usual_nature(ours, node->name);
    const wb_yaml *light = wb_yaml_get(entry, "light");
    wb_status status = light ? wb_yaml_choice(light, natures, &nature, error) : WB_OK;
    node->nature = (uint8_t)nature;
    if (!status)
        status = read_byte(entry, "param2", UINT8_MAX, &node->param2, error);
    return status ? status : read_byte(entry, "glow", WB_MAX_GLOW, &node->glow, error);
}

static const char *const keys[] = {"name", "fresh", "param2", "light", "glow", NULL};

const wb_mapping_rules wb_luanti_rules = {
    .table = "luanti-mapping.yaml", .keys = keys, .read_block = read_node};
