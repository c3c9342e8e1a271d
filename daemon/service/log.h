// The daemon's log: one line per event on standard error. The journal gets each line's priority, and
// anything else gets the time.
#pragma once

typedef enum { WB_LOG_ERROR = 3, WB_LOG_WARNING = 4, WB_LOG_INFO = 6 } wb_log_level; // as in syslog

void wb_log(wb_log_level level, const char *format, ...) __attribute__((format(printf, 2, 3)));

// For what clients can cause again and again: keeps to a few lines a second, and counts the rest.
void wb_log_sparingly(wb_log_level level, const char *format, ...) __attribute__((format(printf, 2, 3)));
