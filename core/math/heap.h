// A priority queue of indices: the lowest priority first, and the lowest index among equals.
#pragma once
#include <stdint.h>
#include <string.h>

// The caller supplies room for as many entries as it will hold at once.
typedef struct {
    uint64_t *entries;
    int32_t count;
} wb_heap;

static inline void wb_heap_push(wb_heap *heap, float priority, int32_t index) {
    uint32_t bits;
    memcpy(&bits, &priority, sizeof bits);
    bits = bits >> 31 ? ~bits : bits | 0x80000000U; // now in the order of the floats
    const uint64_t entry = (uint64_t)bits << 32 | (uint32_t)index;
    int32_t at = heap->count++;
    for (; at > 0 && heap->entries[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

static inline int32_t wb_heap_pop(wb_heap *heap) {
    const uint64_t first = heap->entries[0], last = heap->entries[--heap->count];
    int32_t at = 0;
    for (int32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += heap->entries[child + 1] < heap->entries[child];
        if (heap->entries[child] >= last)
            break;
        heap->entries[at] = heap->entries[child];
    }
    heap->entries[at] = last;
    return (int32_t)(first & INT32_MAX);
}

// Pops that share of the entries and one more, and returns the last one's value; 0 if there is none.
static inline float wb_heap_pop_share(wb_heap *heap, const float *values, float share) {
    float value = 0;
    for (int32_t left = (int32_t)(share * (float)heap->count); left >= 0 && heap->count; left--)
        value = values[wb_heap_pop(heap)];
    return value;
}
