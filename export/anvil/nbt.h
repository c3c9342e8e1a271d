// Minecraft's Named Binary Tags: enough to write them, and to find values in what the game wrote.
#pragma once
#include "export/buffer.h"

typedef enum {
    WB_NBT_END,
    WB_NBT_BYTE,
    WB_NBT_SHORT,
    WB_NBT_INT,
    WB_NBT_LONG,
    WB_NBT_FLOAT,
    WB_NBT_DOUBLE,
    WB_NBT_BYTES,
    WB_NBT_STRING,
    WB_NBT_LIST,
    WB_NBT_COMPOUND,
    WB_NBT_INTS,
    WB_NBT_LONGS,
} wb_nbt_type;

// Writing. The items of a list have NULL for a name. Text must be ASCII.
void wb_nbt_integer(wb_buffer *out, wb_nbt_type type, const char *name, int64_t value);
void wb_nbt_double(wb_buffer *out, const char *name, double value);
void wb_nbt_string(wb_buffer *out, const char *name, const char *text);
void wb_nbt_longs(wb_buffer *out, const char *name, const uint64_t *values, int32_t count);
void wb_nbt_list(wb_buffer *out, const char *name, wb_nbt_type items, int32_t count); // the items follow
void wb_nbt_begin(wb_buffer *out, const char *name);                                  // a compound
void wb_nbt_end(wb_buffer *out);

// Reading takes any bytes. What is missing or malformed has the type WB_NBT_END, and so has all within it.
typedef struct {
    wb_nbt_type type;
    uint8_t *at, *end; // the payload's start, and the end of the whole document
} wb_nbt_value;

wb_nbt_value wb_nbt_root(const wb_buffer *document);
wb_nbt_value wb_nbt_get(wb_nbt_value compound, const char *name);
int32_t wb_nbt_count(wb_nbt_value list); // -1 if it is no list
wb_nbt_value wb_nbt_item(wb_nbt_value list, int32_t index);
bool wb_nbt_is_text(wb_nbt_value value, const char *text);

// These two need a value of the type WB_NBT_DOUBLE.
double wb_nbt_read_double(wb_nbt_value value);
void wb_nbt_change_double(wb_nbt_value value, double number);

// Big-endian numbers of up to eight bytes, which region files use too.
uint64_t wb_load_big_endian(const uint8_t *at, size_t size);
void wb_store_big_endian(uint8_t *at, size_t size, uint64_t value);

typedef enum { WB_GZIP = 1, WB_ZLIB = 2 } wb_wrapping; // numbered as in region files

// Replaces the content of *document. False if the data is damaged or grows past limit bytes.
bool wb_nbt_inflate(wb_wrapping wrapping, const void *data, size_t size, size_t limit, wb_buffer *document);
