// Any text, as the values of --radius, --center, --shape, --area and --polygon parted by `|`, and as an
// area stored in a world file.
#include "tests/fuzz/area_checks.h"

static wb_area area;

FUZZ_TEXT_SEEDS("5k", "1.5k|-300,20|circle", "29999999|1,1|square", "|||-64,-64,2k,30000000",
                "||||0,0 900,10 -50,700 400,-1k")

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size), *rest = text;
    if (wb_area_decode(text, &area, NULL) == WB_OK)
        check_area(&area);
    const char *values[5];
    for (int i = 0; i < 5; i++) {
        const char *value = strsep(&rest, "|");
        values[i] = value && *value ? value : NULL;
    }
    const wb_area_text flags = {values[0], values[1], values[2], values[3], values[4]};
    if (wb_area_parse(&flags, &area, NULL) == WB_OK)
        check_area(&area);
    free(text);
    return 0;
}
