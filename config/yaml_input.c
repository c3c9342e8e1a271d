#include "config/yaml_input.h"

#include <stdbool.h>
#include <string.h>

// libyaml finds UTF-16 only by its byte-order mark, which some programs leave out.
static yaml_encoding_t guess_encoding(const unsigned char *bytes, size_t size) {
    if (size >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1])))
        return YAML_UTF16LE_ENCODING;
    if (size >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1])))
        return YAML_UTF16BE_ENCODING;
    return YAML_UTF8_ENCODING;
}

// The code unit at *offset, which moves past it; 0 at the end.
static int next_unit(const wb_yaml_input *in, size_t *offset) {
    size_t width = in->encoding == YAML_UTF8_ENCODING ? 1 : 2;
    if (*offset + width > in->size)
        return 0;
    const unsigned char *at = in->bytes + *offset;
    *offset += width;
    if (width == 1)
        return at[0];
    return in->encoding == YAML_UTF16LE_ENCODING ? at[0] | at[1] << 8 : at[1] | at[0] << 8;
}

static size_t byte_order_mark_size(const wb_yaml_input *in) {
    size_t offset = 0;
    if (in->encoding != YAML_UTF8_ENCODING)
        return next_unit(in, &offset) == 0xfeff ? 2 : 0;
    return in->size >= 3 && memcmp(in->bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

wb_yaml_input wb_yaml_input_of(const char *text, size_t size) {
    wb_yaml_input in = {.bytes = (const unsigned char *)(size ? text : ""), .size = size};
    in.encoding = guess_encoding(in.bytes, size);
    const size_t mark = byte_order_mark_size(&in);
    in.bytes += mark;
    in.size -= mark;
    return in;
}

static int line_of_offset(const wb_yaml_input *in, size_t end) {
    int line = 1, unit = 1;
    for (size_t offset = 0; offset < end && unit;) {
        unit = next_unit(in, &offset);
        line += unit == '\n';
    }
    return line;
}

static bool ends_no_break_space(const wb_yaml_input *in, int before, int unit) {
    return unit == 0xa0 && (in->encoding != YAML_UTF8_ENCODING || before == 0xc2);
}

// A no-break space after a key's colon makes its whole line plain text, so libyaml stops only at a later one.
// Gives the last such line before `end`, or 0.
static int last_joined_key(const wb_yaml_input *in, int end) {
    int found = 0;
    size_t offset = 0;
    for (int line = 1, unit = 1; line < end && unit; line += unit == '\n') {
        unit = next_unit(in, &offset);
        size_t ahead = offset;
        const int first = next_unit(in, &ahead);
        if (unit == ':' && (ends_no_break_space(in, unit, first) ||
                            (first == 0xc2 && ends_no_break_space(in, first, next_unit(in, &ahead)))))
            found = line;
    }
    return found;
}

// Why a line that looks right is not, or NULL. libyaml's own messages name none of these causes.
static const char *invisible_fault(const wb_yaml_input *in, int wanted) {
    size_t offset = 0;
    int unit = 1;
    for (int line = 1; line < wanted && unit; line += unit == '\n')
        unit = next_unit(in, &offset);
    do
        unit = next_unit(in, &offset);
    while (unit == ' ' || unit == '-');
    if (unit == '\t')
        return "this line is indented with a tab; YAML needs spaces";
    if (unit == '`')
        return "this line starts with a backtick, as a Markdown fence does; remove the fence";
    for (int before = 0; unit && unit != '\n'; before = unit, unit = next_unit(in, &offset))
        if (ends_no_break_space(in, before, unit))
            return WB_NO_BREAK_SPACE_FAULT;
    return NULL;
}

wb_status wb_yaml_input_explain(const wb_yaml_input *in, const yaml_parser_t *parser, const char *source,
                                wb_error *error) {
    if (parser->error == YAML_READER_ERROR)
        return wb_fail(error, WB_ERR_INPUT, "%s:%d: %s; save the file as plain UTF-8 text", source,
                       line_of_offset(in, parser->problem_offset), parser->problem);
    int line = (int)parser->problem_mark.line + 1, start = (int)parser->context_mark.line + 1;
    const char *fault = invisible_fault(in, line);
    if (!fault && last_joined_key(in, line)) {
        line = last_joined_key(in, line);
        fault = WB_NO_BREAK_SPACE_FAULT;
    }
    if (fault)
        return wb_fail(error, WB_ERR_INPUT, "%s:%d: %s", source, line, fault);
    if (parser->context && start != line)
        return wb_fail(error, WB_ERR_INPUT, "%s:%d: not valid YAML: %s %s that starts on line %d", source,
                       line, parser->problem, parser->context, start);
    return wb_fail(error, WB_ERR_INPUT, "%s:%d: not valid YAML: %s", source, line, parser->problem);
}
