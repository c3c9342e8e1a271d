// Results go to standard output, and all else to standard error.
#include "daemon/cli/cli.h"

#include <stdarg.h>

bool wb_cli_wants_json(const wb_cli *cli) {
    return wb_cli_has(cli, "json");
}

wb_status wb_cli_print_json(wb_cli *cli, json_t *object, wb_error *error) {
    wb_progress_bar_clear(&cli->bar);
    const bool printed = object && json_dumpf(object, stdout, JSON_REAL_PRECISION(12)) == 0;
    json_decref(object);
    // A failed write is reported when the command ends.
    if (!printed && !ferror(stdout))
        return wb_fail_memory(error);
    putchar('\n');
    return WB_OK;
}

void wb_cli_print(wb_cli *cli, const char *format, ...) {
    wb_progress_bar_clear(&cli->bar);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
}

void wb_cli_note(wb_cli *cli, const char *format, ...) {
    wb_progress_bar_clear(&cli->bar);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

static void show_progress(void *context, int64_t done, int64_t total) {
    wb_progress_bar_show(context, done, total, -1);
}

wb_progress wb_cli_progress(wb_cli *cli, const char *verb, const char *unit) {
    wb_progress_bar_clear(&cli->bar);
    cli->bar = wb_progress_bar_start(verb, unit);
    return (wb_progress){show_progress, &cli->bar};
}
