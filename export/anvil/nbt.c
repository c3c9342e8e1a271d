#include "export/anvil/nbt.h"

#include <endian.h>
#include <libdeflate.h>
#include <string.h>

enum { MAX_DEPTH = 512 }; // the game's own limit

// Of a number, or of each element of an array or string.
static const uint8_t sizes[] = {0, 1, 2, 4, 8, 4, 8, 1, 1, 0, 0, 4, 8};

uint64_t wb_load_big_endian(const uint8_t *at, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | at[i];
    return value;
}

void wb_store_big_endian(uint8_t *at, size_t size, uint64_t value) {
    for (size_t i = size; i > 0; i--, value >>= 8)
        at[i - 1] = (uint8_t)value;
}

static void put_number(wb_buffer *out, size_t size, uint64_t value) {
    uint8_t *room = wb_buffer_grow(out, size);
    if (room)
        wb_store_big_endian(room, size, value);
}

static void put_text(wb_buffer *out, const char *text) {
    put_number(out, 2, strlen(text));
    wb_buffer_append(out, text, strlen(text));
}

static void put_head(wb_buffer *out, wb_nbt_type type, const char *name) {
    if (!name)
        return;
    put_number(out, 1, type);
    put_text(out, name);
}

static uint64_t bits_of(double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

void wb_nbt_integer(wb_buffer *out, wb_nbt_type type, const char *name, int64_t value) {
    put_head(out, type, name);
    put_number(out, sizes[type], (uint64_t)value);
}

void wb_nbt_double(wb_buffer *out, const char *name, double value) {
    put_head(out, WB_NBT_DOUBLE, name);
    put_number(out, sizeof value, bits_of(value));
}

void wb_nbt_string(wb_buffer *out, const char *name, const char *text) {
    put_head(out, WB_NBT_STRING, name);
    put_text(out, text);
}

void wb_nbt_longs(wb_buffer *out, const char *name, const uint64_t *values, int32_t count) {
    put_head(out, WB_NBT_LONGS, name);
    put_number(out, 4, (uint64_t)count);
    uint8_t *room = wb_buffer_grow(out, (size_t)count * sizeof *values);
    for (int32_t i = 0; room && i < count; i++)
        memcpy(room + (size_t)i * sizeof *values, &(uint64_t){htobe64(values[i])}, sizeof *values);
}

void wb_nbt_list(wb_buffer *out, const char *name, wb_nbt_type items, int32_t count) {
    put_head(out, WB_NBT_LIST, name);
    put_number(out, 1, items);
    put_number(out, 4, (uint64_t)count);
}

void wb_nbt_begin(wb_buffer *out, const char *name) {
    put_head(out, WB_NBT_COMPOUND, name);
}

void wb_nbt_end(wb_buffer *out) {
    put_number(out, 1, WB_NBT_END);
}

// The rest of these pass NULL on, which stands for malformed data.
static uint8_t *advance(uint8_t *at, const uint8_t *end, uint64_t size) {
    return at && size <= (uint64_t)(end - at) ? at + size : NULL;
}

static uint8_t *skip_counted(uint8_t *at, const uint8_t *end, size_t count_size, size_t element_size) {
    uint8_t *elements = advance(at, end, count_size);
    return elements ? advance(elements, end, wb_load_big_endian(at, count_size) * element_size) : NULL;
}

static uint8_t *skip(unsigned type, uint8_t *at, const uint8_t *end, int32_t depth);

static uint8_t *skip_list(uint8_t *at, const uint8_t *end, int32_t depth) {
    uint8_t *item = advance(at, end, 5);
    for (uint64_t left = item ? wb_load_big_endian(at + 1, 4) : 0; item && left > 0; left--)
        item = skip(at[0], item, end, depth);
    return item;
}

static uint8_t *skip_compound(uint8_t *at, const uint8_t *end, int32_t depth) {
    while (at && at < end && *at != WB_NBT_END)
        at = skip(*at, skip_counted(at + 1, end, 2, 1), end, depth);
    return advance(at, end, 1);
}

static uint8_t *skip(unsigned type, uint8_t *at, const uint8_t *end, int32_t depth) {
    if (!at || type == WB_NBT_END || type > WB_NBT_LONGS || depth > MAX_DEPTH)
        return NULL;
    if (type <= WB_NBT_DOUBLE)
        return advance(at, end, sizes[type]);
    if (type == WB_NBT_LIST)
        return skip_list(at, end, depth + 1);
    if (type == WB_NBT_COMPOUND)
        return skip_compound(at, end, depth + 1);
    return skip_counted(at, end, type == WB_NBT_STRING ? 2 : 4, sizes[type]);
}

// The whole document is checked here, so that nothing below can run past its end.
wb_nbt_value wb_nbt_root(const wb_buffer *document) {
    if (!document->size || document->data[0] != WB_NBT_COMPOUND)
        return (wb_nbt_value){0};
    uint8_t *end = document->data + document->size;
    uint8_t *at = skip_counted(document->data + 1, end, 2, 1);
    return skip(WB_NBT_COMPOUND, at, end, 0) ? (wb_nbt_value){WB_NBT_COMPOUND, at, end} : (wb_nbt_value){0};
}

bool wb_nbt_is_text(wb_nbt_value value, const char *text) {
    return value.type == WB_NBT_STRING && wb_load_big_endian(value.at, 2) == strlen(text) &&
           memcmp(value.at + 2, text, strlen(text)) == 0;
}

wb_nbt_value wb_nbt_get(wb_nbt_value compound, const char *name) {
    uint8_t *end = compound.end;
    for (uint8_t *at = compound.type == WB_NBT_COMPOUND ? compound.at : NULL; at && *at != WB_NBT_END;) {
        const wb_nbt_value value = {*at, skip_counted(at + 1, end, 2, 1), end};
        if (wb_nbt_is_text((wb_nbt_value){WB_NBT_STRING, at + 1, end}, name))
            return value;
        at = skip(value.type, value.at, end, 0);
    }
    return (wb_nbt_value){0};
}

int32_t wb_nbt_count(wb_nbt_value list) {
    return list.type == WB_NBT_LIST ? (int32_t)wb_load_big_endian(list.at + 1, 4) : -1;
}

wb_nbt_value wb_nbt_item(wb_nbt_value list, int32_t index) {
    if (index >= wb_nbt_count(list))
        return (wb_nbt_value){0};
    wb_nbt_value item = {list.at[0], list.at + 5, list.end};
    for (; index > 0; index--)
        item.at = skip(item.type, item.at, item.end, 0);
    return item;
}

double wb_nbt_read_double(wb_nbt_value value) {
    double number = 0;
    memcpy(&number, &(uint64_t){wb_load_big_endian(value.at, sizeof number)}, sizeof number);
    return number;
}

void wb_nbt_change_double(wb_nbt_value value, double number) {
    wb_store_big_endian(value.at, sizeof number, bits_of(number));
}

bool wb_nbt_inflate(wb_wrapping wrapping, const void *data, size_t size, size_t limit, wb_buffer *document) {
    document->size = 0;
    uint8_t *room = wb_buffer_grow(document, limit);
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    const bool whole = room && inflater &&
                       (wrapping == WB_GZIP ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
                           inflater, data, size, room, limit, &document->size) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
    if (!whole)
        document->size = 0;
    return whole;
}
