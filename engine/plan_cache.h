// Plans of one generator, shared among threads. One thread builds a cell's plan while others that
// want it wait. Plans in use always stay; idle ones go, oldest first, while the cache is over its limit.
#pragma once
#include "core/generator.h"

enum { WB_PLAN_CACHE_BYTES = 96 << 20 }; // suits work that wanders, such as pictures and requests

typedef struct wb_plan_cache wb_plan_cache;

typedef struct {
    int64_t built, hits, plans, bytes;
} wb_plan_cache_counters;

// The generator must outlive the cache. The plan that was used last stays even if it alone is over the limit.
wb_status wb_plan_cache_create(const wb_generator *generator, size_t limit_bytes, wb_plan_cache **out,
                               wb_error *error);
void wb_plan_cache_destroy(wb_plan_cache *cache); // NULL is harmless

// Fails only for lack of memory.
wb_status wb_plan_cache_acquire(wb_plan_cache *cache, wb_cell cell, const wb_plan **plan, wb_error *error);
void wb_plan_cache_release(wb_plan_cache *cache, const wb_plan *plan);

const wb_plan_source *wb_plan_cache_source(const wb_plan_cache *cache); // lives as long as the cache
wb_plan_cache_counters wb_plan_cache_count(wb_plan_cache *cache);

// Prepares a patch in the workspace from its cell's plan, ready for wb_patch_chunk.
wb_status wb_plan_cache_generate(wb_plan_cache *cache, wb_workspace *workspace, wb_patch patch,
                                 wb_error *error);
