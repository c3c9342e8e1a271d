#include "export/picture/color.h"

#include "core/math/hash.h"

wb_rgb wb_ramp_color(wb_ramp ramp, float value) {
    int32_t upper = 1;
    while (upper < ramp.count - 1 && ramp.stops[upper].at < value)
        upper++;
    const wb_stop low = ramp.stops[upper - 1];
    const wb_stop high = ramp.stops[upper];
    const float share = wb_clampf((value - low.at) / (high.at - low.at), 0, 1);
    return wb_blend(wb_hex(low.color), wb_hex(high.color), share);
}

wb_rgb wb_hue(float turns) {
    return (wb_rgb){135 + 105 * wb_cos_turns(turns), 125 + 90 * wb_cos_turns(turns - 1 / 3.0F),
                    130 + 110 * wb_cos_turns(turns - 2 / 3.0F)};
}

wb_rgb wb_distinct_color(uint32_t number) {
    wb_random random = {number};
    const wb_rgb hue = wb_hue(wb_random_between(&random, 0, 1));
    return wb_blend(hue, wb_hex(0xf4efe2), wb_random_between(&random, 0.35F, 0.7F));
}

wb_rgb wb_heading_color(float dx, float dz) {
    return wb_hue(atan2f(dz, dx) / (2 * (float)M_PI));
}
