// Progress on standard error: a bar on a terminal, and a line now and then elsewhere.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *verb, *unit; // with no unit, only the share and the time left are shown
    bool terminal, drawn;
    double started, next_due;
    int64_t first_done; // negative until the first report
} wb_progress_bar;

wb_progress_bar wb_progress_bar_start(const char *verb, const char *unit);

// Cheap to call often. With a negative rate, it is worked out from the calls so far.
void wb_progress_bar_show(wb_progress_bar *bar, int64_t done, int64_t total, double rate);
void wb_progress_bar_clear(wb_progress_bar *bar);
