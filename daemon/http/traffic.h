// Counts of answered requests, by route, status and duration.
#pragma once
#include "daemon/http/routes.h"

#include <stdio.h>

typedef struct wb_traffic wb_traffic;

wb_traffic *wb_traffic_create(void); // NULL if out of memory
void wb_traffic_destroy(wb_traffic *traffic);

// From any thread. route is NULL for a request that matched none.
void wb_traffic_count(wb_traffic *traffic, const wb_http_route *route, unsigned status, double seconds);

// As Prometheus text.
void wb_traffic_print(const wb_traffic *traffic, FILE *out);
