// The route table's types. The table is in routes.c, and openapi.json describes every row of it.
#pragma once
#include "daemon/http/request.h"

typedef enum {
    // Needs no token: for what holds nothing about any world.
    WB_ROUTE_PUBLIC = 1,
    // The handler runs off the server's threads, so it may compute and block for a second or so.
    // Chunk requests never wait for it. When too many are queued the client gets 503.
    WB_ROUTE_SLOW = 2,
} wb_route_flags;

typedef struct {
    const char *method; // "GET" serves HEAD too
    // {name} matches the rest of one segment, less any fixed ending: "/tiles/{layer}/{z}.png".
    const char *path;
    wb_handler *handler;
    unsigned flags;
} wb_route;

extern const wb_route wb_routes[];
extern const size_t wb_route_count;
