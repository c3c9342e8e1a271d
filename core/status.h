// How every layer reports failure: a code for programs and a sentence for people.
#pragma once

typedef enum {
    WB_OK,
    WB_ERR_INPUT,     // bad flags, settings or input file; nothing was changed
    WB_ERR_NOT_BAKED, // that place is not in the world file
    WB_ERR_IO,
    WB_ERR_DISK_FULL,
    WB_ERR_LOCKED,
    WB_ERR_DAMAGED,
    WB_ERR_MEMORY,
    WB_ERR_BUSY,
    WB_ERR_INTERRUPTED,
    WB_ERR_NOT_FOUND, // a search came to its end with nothing
} wb_status;

typedef struct {
    wb_status status;
    char message[1024]; // names the cause and the fix
} wb_error;

// Fills *error, which may be NULL, and returns status.
wb_status wb_fail(wb_error *error, wb_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

static inline wb_status wb_fail_memory(wb_error *error) {
    wb_fail(error, WB_ERR_MEMORY, "out of memory");
    return WB_ERR_MEMORY;
}
