#include "core/plan/shapes/mounds.h"

float wb_mounds_height(const wb_mound_field *field, int32_t x, int32_t z) {
    float height = field->floor;
    int32_t link = field->buckets[wb_mound_bucket(field, z) * WB_MOUND_BUCKETS + wb_mound_bucket(field, x)];
    for (; link; link = field->links.items[link - 1].next) {
        const wb_mound *mound = &field->mounds.items[field->links.items[link - 1].mound];
        if (mound->peak > height)
            height = wb_maxf(
                height, wb_mound_height(mound, fabsf((float)(x - mound->x)), fabsf((float)(z - mound->z))));
    }
    return height;
}

// Lists the latest mound in a bucket, unless earlier ones bury it there.
static void link_latest(wb_mound_field *field, int32_t i, int32_t j, wb_arena *arena) {
    const wb_mound *mound = &field->mounds.items[field->mounds.count - 1];
    const int32_t bucket = j * WB_MOUND_BUCKETS + i, size = field->bucket_size;
    if (wb_mini(i, j) > 0 && wb_maxi(i, j) < WB_MOUND_BUCKETS - 1) {
        const wb_mound_box box = {i * size, j * size, (i + 1) * size, (j + 1) * size};
        if (wb_mound_highest_in(mound, box) - field->floor < field->cover[bucket])
            return;
        field->cover[bucket] = wb_maxf(field->cover[bucket], wb_mound_lowest_in(mound, box) - field->floor);
    }
    if (WB_PUSH(arena, field->links, (wb_mound_link){field->mounds.count - 1, field->buckets[bucket]}))
        field->buckets[bucket] = field->links.count;
}

void wb_mounds_add(wb_mound_field *field, wb_mound mound, wb_arena *arena) {
    mound.peak += wb_mounds_height(field, mound.x, mound.z);
    if (!WB_PUSH(arena, field->mounds, mound))
        return;
    const int32_t foot = wb_floori((mound.peak - field->floor) * mound.level_width) + 1;
    const int32_t west = wb_mound_bucket(field, mound.x - foot),
                  east = wb_mound_bucket(field, mound.x + foot);
    const int32_t south = wb_mound_bucket(field, mound.z + foot);
    for (int32_t j = wb_mound_bucket(field, mound.z - foot); j <= south; j++)
        for (int32_t i = west; i <= east; i++)
            link_latest(field, i, j, arena);
}
