#include "daemon/service/log.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { SPARING_LINES_PER_SECOND = 5 };

// The variable is inherited by processes whose standard error has since been redirected.
static bool goes_to_journal(void) {
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat file;
    if (!stream || fstat(STDERR_FILENO, &file) != 0)
        return false;
    char identity[48];
    snprintf(identity, sizeof identity, "%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
    return strcmp(stream, identity) == 0;
}

static void write_line(wb_log_level level, const char *format, va_list arguments) {
    char text[2048];
    vsnprintf(text, sizeof text, format, arguments);
    // Text from a client must not start a line of its own.
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = ' ';

    if (goes_to_journal()) {
        fprintf(stderr, "<%d>%s\n", (int)level, text);
        return;
    }
    char stamp[32];
    struct tm now;
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &now));
    const char *label = level == WB_LOG_ERROR ? "error: " : level == WB_LOG_WARNING ? "warning: " : "";
    fprintf(stderr, "%s %s%s\n", stamp, label, text);
}

void wb_log(wb_log_level level, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(level, format, arguments);
    va_end(arguments);
}

static bool may_write(void) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static time_t second;
    static int64_t lines;

    pthread_mutex_lock(&lock);
    time_t now = time(NULL);
    if (now != second) {
        if (lines > SPARING_LINES_PER_SECOND)
            wb_log(WB_LOG_WARNING, "left out %jd lines", (intmax_t)(lines - SPARING_LINES_PER_SECOND));
        second = now;
        lines = 0;
    }
    bool allowed = ++lines <= SPARING_LINES_PER_SECOND;
    pthread_mutex_unlock(&lock);
    return allowed;
}

void wb_log_sparingly(wb_log_level level, const char *format, ...) {
    if (!may_write())
        return;
    va_list arguments;
    va_start(arguments, format);
    write_line(level, format, arguments);
    va_end(arguments);
}
