#include "daemon/http/traffic.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { FIRST_STATUS = 200, STATUS_COUNT = 400, BUCKET_COUNT = 9 };

static const char *const bucket_labels[BUCKET_COUNT] = {"0.0001", "0.001", "0.005", "0.02", "0.1",
                                                        "0.5",    "1",     "5",     "+Inf"};
static const double bucket_limits[BUCKET_COUNT - 1] = {0.0001, 0.001, 0.005, 0.02, 0.1, 0.5, 1, 5};

// An array with one of these for each route, and a last one for requests that matched none.
struct wb_traffic {
    atomic_llong statuses[STATUS_COUNT];
    atomic_llong buckets[BUCKET_COUNT];
    atomic_llong microseconds;
};

wb_traffic *wb_traffic_create(void) {
    return calloc(wb_http_route_count + 1, sizeof(wb_traffic));
}

void wb_traffic_destroy(wb_traffic *traffic) {
    free(traffic);
}

void wb_traffic_count(wb_traffic *traffic, const wb_http_route *route, unsigned status, double seconds) {
    wb_traffic *row = &traffic[route ? (size_t)(route - wb_http_routes) : wb_http_route_count];
    int32_t bucket = 0;
    while (bucket < BUCKET_COUNT - 1 && seconds > bucket_limits[bucket])
        bucket++;
    row->statuses[status - FIRST_STATUS]++;
    row->buckets[bucket]++;
    row->microseconds += (long long)(seconds * 1e6 + 0.5);
}

static const char *route_label(size_t index) {
    return index < wb_http_route_count ? wb_http_routes[index].path : "none";
}

static void print_statuses(const wb_traffic *row, const char *route, FILE *out) {
    for (int32_t i = 0; i < STATUS_COUNT; i++)
        if (row->statuses[i])
            fprintf(out, "worldbake_http_requests_total{route=\"%s\",code=\"%d\"} %lld\n", route,
                    FIRST_STATUS + i, row->statuses[i]);
}

static void print_durations(const wb_traffic *row, const char *route, FILE *out) {
    long long up_to[BUCKET_COUNT], count = 0;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        up_to[i] = count += row->buckets[i];
    if (count == 0)
        return;
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        fprintf(out, "worldbake_http_request_duration_seconds_bucket{route=\"%s\",le=\"%s\"} %lld\n", route,
                bucket_labels[i], up_to[i]);
    fprintf(out, "worldbake_http_request_duration_seconds_sum{route=\"%s\"} %.6f\n", route,
            (double)row->microseconds / 1e6);
    fprintf(out, "worldbake_http_request_duration_seconds_count{route=\"%s\"} %lld\n", route, count);
}

void wb_traffic_print(const wb_traffic *traffic, FILE *out) {
    fputs("# HELP worldbake_http_requests_total Requests answered.\n"
          "# TYPE worldbake_http_requests_total counter\n",
          out);
    for (size_t i = 0; i <= wb_http_route_count; i++)
        print_statuses(&traffic[i], route_label(i), out);
    fputs("# HELP worldbake_http_request_duration_seconds Time from a request's headers to its answer.\n"
          "# TYPE worldbake_http_request_duration_seconds histogram\n",
          out);
    for (size_t i = 0; i < wb_http_route_count; i++)
        print_durations(&traffic[i], route_label(i), out);
}
