#include "core/status.h"

#include <stdarg.h>
#include <stdio.h>

wb_status wb_fail(wb_error *error, wb_status status, const char *format, ...) {
    if (!error)
        return status;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->status = status;
    return status;
}
