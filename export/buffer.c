#include "export/buffer.h"

#include <stdlib.h>
#include <string.h>

uint8_t *wb_buffer_grow(wb_buffer *buffer, size_t size) {
    if (!buffer->data || size > buffer->capacity - buffer->size) {
        const size_t capacity = (buffer->size + size) * 3 / 2 + 256;
        uint8_t *data = realloc(buffer->data, capacity);
        if (!data) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = data;
        buffer->capacity = capacity;
    }
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

void wb_buffer_append(wb_buffer *buffer, const void *data, size_t size) {
    uint8_t *room = wb_buffer_grow(buffer, size);
    if (room)
        memcpy(room, data, size);
}

wb_status wb_buffer_check(const wb_buffer *buffer, wb_error *error) {
    return buffer->failed ? wb_fail_memory(error) : WB_OK;
}

void wb_buffer_free(wb_buffer *buffer) {
    free(buffer->data);
    *buffer = (wb_buffer){0};
}
