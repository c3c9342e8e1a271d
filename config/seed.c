#include "config/seed.h"

#include "config/values.h"
#include "core/math/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

wb_status wb_seed_read(const wb_yaml *node, wb_settings *settings, wb_error *error) {
    const char *text = node->text;
    wb_status status = wb_yaml_expect(node, WB_YAML_SCALAR, error);
    if (status)
        return status;
    if (!wb_yaml_has_value(node) || !text[strspn(text, " \t\r\n")])
        return wb_yaml_fail(error, node, "is blank; give a number or some text, or leave it out to draw one");
    if ((status = wb_yaml_check_name(node, text, sizeof settings->seed_text, error)))
        return status;
    snprintf(settings->seed_text, sizeof settings->seed_text, "%s", text);

    const char *sign = text + strspn(text, " ");
    const char *digits = sign + (*sign == '-' || *sign == '+');
    const char *end = digits + strspn(digits, "0123456789");
    if (end == digits || end[strspn(end, " ")]) {
        settings->seed = wb_key(0, text);
        return WB_OK;
    }
    errno = 0;
    uint64_t magnitude = strtoull(digits, NULL, 10);
    if (errno == ERANGE || (*sign == '-' && magnitude > UINT64_C(1) << 63))
        return wb_yaml_fail(error, node,
                            "%.60s is out of range: a whole number must be from %" PRId64 " to %" PRIu64,
                            text, INT64_MIN, UINT64_MAX);
    settings->seed = *sign == '-' ? 0 - magnitude : magnitude;
    return WB_OK;
}

wb_status wb_seed_draw(wb_settings *settings, wb_error *error) {
    if (getentropy(&settings->seed, sizeof settings->seed) != 0)
        return wb_fail(error, WB_ERR_IO, "cannot draw a seed (%s); give one with --seed", strerror(errno));
    settings->seed >>= 1; // so that programs with signed seeds can take it
    snprintf(settings->seed_text, sizeof settings->seed_text, "%" PRIu64, settings->seed);
    return WB_OK;
}
