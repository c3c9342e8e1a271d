// Little-endian reading and writing, for the chunk encoding.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied to and from bytes as they are");

// Returns the end of what it wrote.
static inline uint8_t *wb_put_u32(uint8_t *out, uint32_t value) {
    memcpy(out, &value, sizeof value);
    return out + sizeof value;
}

// Bytes that have not been read yet. A read past the end gives 0 or NULL, and sets overrun.
typedef struct {
    const uint8_t *next, *end;
    bool overrun;
} wb_bytes;

static inline const uint8_t *wb_take(wb_bytes *in, size_t size) {
    if (size > (size_t)(in->end - in->next)) {
        in->overrun = true;
        return NULL;
    }
    in->next += size;
    return in->next - size;
}

static inline uint32_t wb_take_number(wb_bytes *in, size_t size) {
    uint32_t value = 0;
    const uint8_t *bytes = wb_take(in, size);
    if (bytes)
        memcpy(&value, bytes, size);
    return value;
}

static inline bool wb_bytes_used_up(const wb_bytes *in) {
    return !in->overrun && in->next == in->end;
}
