#include "daemon/http/routes.h"

#include "daemon/http/api/handlers.h"

const wb_route wb_routes[] = {
    {"GET", "/v1/worlds/{world}/chunks/{cx}/{cz}", wb_handle_chunk, 0},
    {"GET", "/v1/worlds/{world}/chunks", wb_handle_chunk_rectangle, 0},
    {"GET", "/v1/worlds/{world}/columns/{x}/{z}", wb_handle_column, 0},
    {"GET", "/v1/worlds/{world}/palette", wb_handle_palette, WB_ROUTE_SLOW},
    {"POST", "/v1/worlds/{world}/jobs", wb_handle_new_job, 0},
    {"GET", "/v1/worlds/{world}", wb_handle_world, 0},
    {"GET", "/v1/worlds", wb_handle_worlds, 0},
    {"GET", "/v1/jobs", wb_handle_jobs, 0},
    {"GET", "/v1/jobs/{id}", wb_handle_job, 0},
    {"POST", "/v1/jobs/{id}/pause", wb_handle_job_pause, 0},
    {"POST", "/v1/jobs/{id}/resume", wb_handle_job_resume, 0},
    {"POST", "/v1/jobs/{id}/cancel", wb_handle_job_cancel, 0},
    {"GET", "/v1/openapi.json", wb_handle_openapi, WB_ROUTE_PUBLIC},
    {"GET", "/healthz", wb_handle_health, WB_ROUTE_PUBLIC},
    {"GET", "/metrics", wb_handle_metrics, 0},
};

const size_t wb_route_count = sizeof wb_routes / sizeof *wb_routes;
