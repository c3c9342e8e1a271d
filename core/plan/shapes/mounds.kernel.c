// Few of a bucket's mounds can be the highest anywhere in a small box, so the rest are culled first.
#include "core/plan/shapes/mounds.h"
#include "core/math/vector.h"

enum { WIDEST_PART = 10 * 16, TALLEST_PART = 16 }; // in samples; a row is whole vectors

WB_INLINE void raise_row(const wb_mound *mound, wb_grid row, float *heights) {
    const vfloat dz = v_abs(v_splat((float)(row.z0 - mound->z)));
    for (int32_t i = 0; i < row.width; i += WB_LANES) {
        const vfloat dx = v_abs(v_float(row.x0 - mound->x + (i + v_lane_index()) * row.step));
        const vfloat distance = mound->pyramid ? v_max(dx, dz) : v_sqrt(dx * dx + dz * dz);
        v_store(heights + i, v_max(v_load(heights + i), mound->peak - distance / mound->level_width));
    }
}

// Samples a part of a grid that lies in one bucket. The rows of `out` are `stride` apart.
static void sample_part(const wb_mound_field *field, wb_grid part, float *out, int32_t stride) {
    const wb_mound_box box = {part.x0, part.z0, part.x0 + (part.width - 1) * part.step,
                              part.z0 + (part.height - 1) * part.step};
    const int32_t first =
        field->buckets[wb_mound_bucket(field, part.z0) * WB_MOUND_BUCKETS + wb_mound_bucket(field, part.x0)];
    float lowest = field->floor; // no sample is below this
    for (int32_t link = first; link; link = field->links.items[link - 1].next) {
        const wb_mound *mound = &field->mounds.items[field->links.items[link - 1].mound];
        if (mound->peak > lowest)
            lowest = wb_maxf(lowest, wb_mound_lowest_in(mound, box));
    }
    float heights[TALLEST_PART][WIDEST_PART];
    for (int32_t j = 0; j < part.height; j++)
        for (int32_t i = 0; i < part.width; i += WB_LANES)
            v_store(heights[j] + i, v_splat(lowest));
    for (int32_t link = first; link; link = field->links.items[link - 1].next) {
        const wb_mound mound = field->mounds.items[field->links.items[link - 1].mound];
        if (mound.peak <= lowest || wb_mound_highest_in(&mound, box) <= lowest)
            continue;
        for (int32_t j = 0; j < part.height; j++)
            raise_row(&mound, (wb_grid){part.x0, part.z0 + j * part.step, part.step, part.width, 1},
                      heights[j]);
    }
    for (int32_t j = 0; j < part.height; j++)
        memcpy(out + j * stride, heights[j], (size_t)part.width * sizeof *out);
}

// How many samples from a position on lie in its bucket, up to `most`.
static int32_t run_in_bucket(const wb_mound_field *field, int32_t position, int32_t step, int32_t most) {
    const int32_t bucket = wb_mound_bucket(field, position);
    const int32_t left = (bucket + 1) * field->bucket_size - 1 - position;
    return bucket == WB_MOUND_BUCKETS - 1 ? most : wb_mini(most, left / step + 1);
}

void WB_KERNEL(wb_mounds_grid)(const wb_mound_field *field, wb_grid grid, float *out) {
    wb_grid part = grid;
    for (int32_t j = 0; j < grid.height; j += part.height) {
        part.z0 = grid.z0 + j * grid.step;
        part.height = run_in_bucket(field, part.z0, grid.step, wb_mini(TALLEST_PART, grid.height - j));
        for (int32_t i = 0; i < grid.width; i += part.width) {
            part.x0 = grid.x0 + i * grid.step;
            part.width = run_in_bucket(field, part.x0, grid.step, wb_mini(WIDEST_PART, grid.width - i));
            sample_part(field, part, out + j * grid.width + i, grid.width);
        }
    }
}
