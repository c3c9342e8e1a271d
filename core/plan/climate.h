// Warmth and rain, each on a scale from 0 to 1.
#pragma once
#include "core/plan/lattice.h"

typedef struct {
    wb_noise warmth, clouds;
    float mean_temperature, mean_rain;
} wb_climate;

wb_climate wb_climate_make(const wb_settings *settings);

// At the level of the sea, from a value of the warmth noise.
static inline float wb_sea_temperature(const wb_climate *climate, float warmth) {
    return climate->mean_temperature + 0.5F * warmth;
}

// How much colder it is at the top of the relief.
#define WB_LAPSE 0.42F

// Before wind and mountains have their say, from a value of the cloud noise.
static inline float wb_cloud_rain(const wb_climate *climate, float clouds) {
    return climate->mean_rain + 0.5F * clouds;
}

// Sets the lattice's rain. Wind off the sea drops its water on rising ground, and leaves the far
// side of a range dry. False if the arena failed.
bool wb_rain_on(wb_lattice *lattice, const wb_land *land, const wb_climate *climate, wb_arena *arena);
