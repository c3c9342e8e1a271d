// Round hills and pyramids, piled on one another. Positions are blocks from the field's corner.
#pragma once
#include "core/arena.h"
#include "core/math/grid.h"
#include "core/math/isa.h"
#include "core/math/scalar.h"

enum { WB_MOUND_BUCKETS = 96 }; // along each side of the field

typedef struct {
    int32_t x, z;
    float peak;
    float level_width; // blocks outward for each block down
    bool pyramid;
} wb_mound;

typedef struct {
    int32_t mound, next;
} wb_mound_link;

typedef struct {
    float floor; // the height where there is no mound
    int32_t bucket_size;
    WB_LIST(wb_mound) mounds;
    WB_LIST(wb_mound_link) links;
    // For each bucket, one more than its first link to the mounds that may be the highest in it.
    int32_t buckets[WB_MOUND_BUCKETS * WB_MOUND_BUCKETS];
    float cover[WB_MOUND_BUCKETS * WB_MOUND_BUCKETS]; // all of a bucket is at least this far above the floor
} wb_mound_field;

// dx and dz are from its centre, and not negative.
static inline float wb_mound_height(const wb_mound *mound, float dx, float dz) {
    return mound->peak - (mound->pyramid ? wb_maxf(dx, dz) : wb_length(dx, dz)) / mound->level_width;
}

typedef struct {
    int32_t west, north, east, south; // all included
} wb_mound_box;

static inline float wb_mound_highest_in(const wb_mound *mound, wb_mound_box box) {
    return wb_mound_height(mound, (float)wb_maxi(0, wb_maxi(box.west - mound->x, mound->x - box.east)),
                           (float)wb_maxi(0, wb_maxi(box.north - mound->z, mound->z - box.south)));
}

static inline float wb_mound_lowest_in(const wb_mound *mound, wb_mound_box box) {
    return wb_mound_height(mound, (float)wb_maxi(mound->x - box.west, box.east - mound->x),
                           (float)wb_maxi(mound->z - box.north, box.south - mound->z));
}

// The bucket of a position along either axis. Those at the edge also serve all beyond it.
static inline int32_t wb_mound_bucket(const wb_mound_field *field, int32_t position) {
    return wb_clampi(position / field->bucket_size, 0, WB_MOUND_BUCKETS - 1);
}

// The highest of all mounds at a place.
float wb_mounds_height(const wb_mound_field *field, int32_t x, int32_t z);

// Stands a mound on the height that is already at its centre: its `peak` is how far it rises from there.
void wb_mounds_add(wb_mound_field *field, wb_mound mound, wb_arena *arena);

// wb_mounds_height for every sample of a grid.
WB_DECLARE_KERNEL(void, wb_mounds_grid, const wb_mound_field *, wb_grid, float *);
