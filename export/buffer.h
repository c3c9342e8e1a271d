// Bytes that grow as they are written. Start from {0}. A failure to grow is remembered, so that writers check
// only once, at the end.
#pragma once
#include "core/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool failed;
} wb_buffer;

// Appends size bytes for the caller to fill. NULL if out of memory.
uint8_t *wb_buffer_grow(wb_buffer *buffer, size_t size);
void wb_buffer_append(wb_buffer *buffer, const void *data, size_t size);
wb_status wb_buffer_check(const wb_buffer *buffer, wb_error *error);
void wb_buffer_free(wb_buffer *buffer);
