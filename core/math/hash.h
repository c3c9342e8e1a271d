// All randomness is a hash of the seed, a purpose and coordinates. No stream is shared.
#pragma once
#include <stdint.h>

static inline uint64_t wb_mix64(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

// A key for one purpose, such as "caves", from the seed or from another key.
static inline uint64_t wb_key(uint64_t parent, const char *purpose) {
    uint64_t key = wb_mix64(parent + 0x9e3779b97f4a7c15U);
    for (; *purpose; purpose++)
        key = (key ^ (uint8_t)*purpose) * 0x100000001b3U;
    return wb_mix64(key);
}

static inline uint64_t wb_hash2(uint64_t key, int32_t x, int32_t z) {
    return wb_mix64(key + wb_mix64(((uint32_t)x * 0x100000000U + (uint32_t)z) + 0x9e3779b97f4a7c15U));
}

// In [0, 1).
static inline float wb_unit(uint64_t hash) {
    return (float)(int32_t)(hash >> 40) * 0x1p-24F;
}

// A private run of numbers for one object, started from a hash that names the object. Draw once per
// statement: C leaves open the order in which arguments, operands and initialisers are evaluated.
typedef struct {
    uint64_t state;
} wb_random;

static inline uint64_t wb_random_bits(wb_random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return wb_mix64(random->state);
}

static inline float wb_random_between(wb_random *random, float low, float high) {
    return low + (high - low) * wb_unit(wb_random_bits(random));
}

// In [0, count).
static inline int32_t wb_random_below(wb_random *random, int32_t count) {
    return (int32_t)(((wb_random_bits(random) >> 32) * (uint64_t)count) >> 32);
}
