// One HTTP request, as a handler sees it. Strings last until the reply has been sent.
#pragma once
#include "core/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct wb_request wb_request;
typedef struct wb_service wb_service;
typedef struct wb_served_world wb_served_world;

// A handler gives exactly one reply (daemon/http/reply.h).
typedef void wb_handler(wb_request *request);

wb_service *wb_request_service(const wb_request *request);

// The world that {world} in the route's path names. An unknown name never reaches the handler.
wb_served_world *wb_request_world(const wb_request *request);

// The decoded value of {name} in the route's path, else of ?name= in the query, else NULL.
const char *wb_request_text(const wb_request *request, const char *name);

// These leave *value alone where the request has no such name, so set a default first.
wb_status wb_request_int(const wb_request *request, const char *name, int32_t min, int32_t max,
                         int32_t *value, wb_error *error);
wb_status wb_request_bool(const wb_request *request, const char *name, bool *value, wb_error *error);

// For a name that the query may repeat: fills up to `capacity` values, and returns how many it has.
size_t wb_request_all(const wb_request *request, const char *name, const char **values, size_t capacity);

const char *wb_request_header(const wb_request *request, const char *name); // NULL if absent

// Never NULL. A body that is not empty was sent as application/json, but is not parsed yet.
const char *wb_request_body(const wb_request *request, size_t *size);
