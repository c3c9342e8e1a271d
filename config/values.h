// Typed values out of a YAML tree. Each fails with the file, line and key, and a likely fix.
#pragma once
#include "config/spelling.h"
#include "config/yaml.h"

#include <stdint.h>

wb_status wb_yaml_text(const wb_yaml *node, const char **out, wb_error *error);
wb_status wb_yaml_bool(const wb_yaml *node, bool *out, wb_error *error); // true, yes, on; in any case
wb_status wb_yaml_integer(const wb_yaml *node, int64_t min, int64_t max, int64_t *out, wb_error *error);
wb_status wb_yaml_number(const wb_yaml *node, double min, double max, double *out, wb_error *error);
wb_status wb_yaml_color(const wb_yaml *node, uint32_t *out, wb_error *error); // "#rrggbb"

// The index of the node's text among NULL-terminated names, in any letter case.
wb_status wb_yaml_choice(const wb_yaml *node, const char *const *names, int *out, wb_error *error);

// Passes a node of that kind (a list or a map), and also one with no value, which has no children.
wb_status wb_yaml_expect(const wb_yaml *node, wb_yaml_kind kind, wb_error *error);

// Expects a map whose keys are all among the NULL-terminated names.
wb_status wb_yaml_check_keys(const wb_yaml *map, const char *const *names, wb_error *error);

// Fails with "unknown WHAT 'word'", and the nearest of the NULL-terminated names or else a list of them.
wb_status wb_yaml_unknown(wb_error *error, const wb_yaml *node, const char *what, const char *word,
                          const char *const *names);

// Passes a name that is printable UTF-8, is not blank, and fits in `size` bytes with its terminator.
wb_status wb_yaml_check_name(const wb_yaml *node, const char *name, size_t size, wb_error *error);
