// Little-endian reading, writing and comparing, for the chunk encoding.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied to and from bytes as they are");

// Returns the end of what it wrote.
static inline uint8_t *wb_put_u32(uint8_t *out, uint32_t value) {
    memcpy(out, &value, sizeof value);
    return out + sizeof value;
}

// Bit i is set where a[i] and b[i] differ, for 32 bytes.
static inline uint32_t wb_differences(const uint8_t *a, const uint8_t *b) {
    uint32_t mask = 0;
#ifdef __SSE2__
    for (int i = 0; i < 32; i += 16) {
        const __m128i equal =
            _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(a + i)), _mm_loadu_si128((const void *)(b + i)));
        mask |= ((uint32_t)_mm_movemask_epi8(equal) ^ 0xffffU) << i;
    }
#else
    uint8_t differs[32];
    for (int i = 0; i < 32; i++)
        differs[i] = a[i] != b[i];
    for (int i = 0; i < 32; i += 8) {
        uint64_t flags = 0;
        memcpy(&flags, differs + i, sizeof flags);
        mask |= (uint32_t)((flags * 0x0102040810204080U) >> 56) << i;
    }
#endif
    return mask;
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
