// The bytes that libyaml parses: their encoding, and what is wrong with them when it refuses.
#pragma once
#include "core/status.h"

#include <yaml.h>

#define WB_NO_BREAK_SPACE_FAULT "this line has a no-break space, as from a web page; type a plain one"

typedef struct {
    const unsigned char *bytes; // borrowed, and past any byte-order mark
    size_t size;
    yaml_encoding_t encoding;
} wb_yaml_input;

wb_yaml_input wb_yaml_input_of(const char *text, size_t size);

// Puts the parser's problem, which is not lack of memory, into words. `source` names the input.
wb_status wb_yaml_input_explain(const wb_yaml_input *in, const yaml_parser_t *parser, const char *source,
                                wb_error *error);
