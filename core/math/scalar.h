// Scalar arithmetic that gives the same bits on every CPU, which libm's does not.
#pragma once
#include <math.h>
#include <stdint.h>

#define WB_COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline float wb_minf(float a, float b) {
    return a < b ? a : b;
}

static inline float wb_maxf(float a, float b) {
    return a > b ? a : b;
}

static inline float wb_clampf(float value, float low, float high) {
    return wb_minf(wb_maxf(value, low), high);
}

static inline int32_t wb_mini(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t wb_maxi(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t wb_clampi(int32_t value, int32_t low, int32_t high) {
    return wb_mini(wb_maxi(value, low), high);
}

static inline int32_t wb_floori(float value) {
    value = wb_clampf(value, -2e9F, 2e9F);
    const int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

// Rounds down. The divisor is positive.
static inline int32_t wb_floor_div(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline float wb_lerp(float a, float b, float share) {
    return a + (b - a) * share;
}

// 0 at from, 1 at to, and level at both.
static inline float wb_ease(float from, float to, float value) {
    const float t = wb_clampf((value - from) * (1 / (to - from)), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline float wb_length(float x, float z) {
    return sqrtf(x * x + z * z);
}

// The sine of an angle given in whole turns, within 0.0002.
static inline float wb_sin_turns(float turns) {
    float t = turns - floorf(turns + 0.5F);
    t = t > 0.25F ? 0.5F - t : t < -0.25F ? -0.5F - t : t;
    const float square = t * t;
    return t * (6.2812800F + square * (-41.095240F + square * 73.585500F));
}

static inline float wb_cos_turns(float turns) {
    return wb_sin_turns(turns + 0.25F);
}
