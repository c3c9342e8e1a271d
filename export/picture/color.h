// Colours for painting: red, green and blue from 0 to 255, as they go into the file.
#pragma once
#include "core/math/scalar.h"

typedef struct {
    float r, g, b;
} wb_rgb;

typedef struct {
    uint8_t r, g, b, a;
} wb_pixel;

// A ramp is a list of stops in rising order.
typedef struct {
    float at;
    uint32_t color;
} wb_stop;

typedef struct {
    const wb_stop *stops;
    int32_t count;
} wb_ramp;

static inline wb_rgb wb_hex(uint32_t color) {
    return (wb_rgb){(float)((color >> 16) & 255), (float)((color >> 8) & 255), (float)(color & 255)};
}

static inline wb_rgb wb_blend(wb_rgb a, wb_rgb b, float share) {
    return (wb_rgb){wb_lerp(a.r, b.r, share), wb_lerp(a.g, b.g, share), wb_lerp(a.b, b.b, share)};
}

static inline wb_rgb wb_dim(wb_rgb color, float factor) {
    return (wb_rgb){color.r * factor, color.g * factor, color.b * factor};
}

static inline wb_rgb wb_add_color(wb_rgb sum, wb_rgb color, float weight) {
    return (wb_rgb){sum.r + color.r * weight, sum.g + color.g * weight, sum.b + color.b * weight};
}

static inline wb_pixel wb_opaque(wb_rgb color) {
    return (wb_pixel){(uint8_t)wb_clampf(color.r + 0.5F, 0, 255), (uint8_t)wb_clampf(color.g + 0.5F, 0, 255),
                      (uint8_t)wb_clampf(color.b + 0.5F, 0, 255), 255};
}

// Light is 1 on level ground. Shadows turn cool and highlights warm, as on a printed relief map.
static inline wb_rgb wb_lit(wb_rgb color, float light) {
    if (light > 1)
        return wb_blend(wb_dim(color, 0.6F + 0.4F * light), wb_hex(0xfff6dc), (light - 1) * 0.35F);
    return wb_add_color(wb_dim(color, light), wb_hex(0x0e1a38), 1 - light);
}

// How land that is not baked looks.
static inline wb_rgb wb_pale(wb_rgb color) {
    return wb_blend(color, wb_hex(0xeef1f2), 0.3F);
}

wb_rgb wb_ramp_color(wb_ramp ramp, float value);
wb_rgb wb_hue(float turns);                  // 0 is red
wb_rgb wb_distinct_color(uint32_t number);   // soft colours that tell numbers apart
wb_rgb wb_heading_color(float dx, float dz); // one hue for each point of the compass
