// Whoever waits for a long answer, so that the work can end when they no longer do.
#pragma once
#include "core/status.h"

#include <stdbool.h>

typedef struct {
    bool (*has_left)(const void *context); // NULL if they never do; any thread may call it, and often
    const void *context;
} wb_asker;

static inline wb_status wb_asker_check(wb_asker asker, wb_error *error) {
    return asker.has_left && asker.has_left(asker.context)
               ? wb_fail(error, WB_ERR_INTERRUPTED, "nobody waits for the answer")
               : WB_OK;
}
