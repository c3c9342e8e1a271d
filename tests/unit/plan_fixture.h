// The default settings and an arena, set up afresh for each test of a part of the plan.
#pragma once
#include "config/config.h"
#include "core/arena.h"

static wb_settings settings;
static wb_arena arena;

static int use_defaults(void **state) {
    wb_error error;
    *state = NULL;
    return (int)wb_settings_resolve(&(wb_settings_request){.seed = "1"}, &settings, NULL, &error);
}

static int free_arena(void **state) {
    *state = NULL;
    wb_arena_free(&arena);
    return 0;
}
