#include "export/picture/relief.h"

#include "core/math/scalar.h"

#include <stdlib.h>

// Heights are blurred as integers, so that a sample's light is the same in whichever piece it falls.
enum { UNITS_PER_BLOCK = 256 };

static void blur_rows(const int32_t *from, int32_t *to, wb_grid grid, int32_t radius) {
    const float share = 1 / (float)(2 * radius + 1);
    for (int32_t j = 0; j < grid.height; j++) {
        const int32_t *row = from + j * grid.width;
        int32_t sum = 0;
        for (int32_t i = -radius; i < radius; i++)
            sum += row[wb_maxi(i, 0)];
        for (int32_t i = 0; i < grid.width; i++) {
            sum += row[wb_mini(i + radius, grid.width - 1)];
            to[j * grid.width + i] = (int32_t)((float)sum * share + 0.5F);
            sum -= row[wb_maxi(i - radius, 0)];
        }
    }
}

// Takes one row more than the grid's height in `from`, for its running sums.
static void blur_columns(int32_t *from, int32_t *to, wb_grid grid, int32_t radius) {
    const float share = 1 / (float)(2 * radius + 1);
    int32_t *sums = from + grid.height * grid.width;
    for (int32_t i = 0; i < grid.width; i++) {
        sums[i] = 0;
        for (int32_t j = -radius; j < radius; j++)
            sums[i] += from[wb_maxi(j, 0) * grid.width + i];
    }
    for (int32_t j = 0; j < grid.height; j++) {
        const int32_t *entering = from + wb_mini(j + radius, grid.height - 1) * grid.width;
        const int32_t *leaving = from + wb_maxi(j - radius, 0) * grid.width;
        for (int32_t i = 0; i < grid.width; i++) {
            const int32_t sum = sums[i] + entering[i];
            to[j * grid.width + i] = (int32_t)((float)sum * share + 0.5F);
            sums[i] = sum - leaving[i];
        }
    }
}

static void blur(const int32_t *from, int32_t *to, int32_t *scratch, wb_grid grid, int32_t radius) {
    blur_rows(from, scratch, grid, radius);
    blur_columns(scratch, to, grid, radius);
}

// The slopes rise to the east and the south.
static float sunlight(float east, float south) {
    const float facing = (1 + 0.78F * east + 0.62F * south) / sqrtf(1 + east * east + south * south);
    return 0.42F + 0.58F * wb_maxf(facing, -0.05F);
}

static void shade(const wb_field *field, const int32_t *fine, const int32_t *broad, float *light) {
    const wb_grid grid = field->grid;
    const int32_t down = grid.width;
    // Land is flatter over longer distances, so heights are stretched to keep the relief in sight.
    const float stretch = powf((float)grid.step, 0.4F) * 1.3F / (UNITS_PER_BLOCK * (float)grid.step);
    const int32_t margin = WB_FIELD_MARGIN - 1;
    for (int32_t j = margin; j < grid.height - margin; j++)
        for (int32_t at = j * down + margin; at < (j + 1) * down - margin; at++) {
            const float east = (float)(fine[at + 1] - fine[at - 1]) * stretch / 2;
            const float south = (float)(fine[at + down] - fine[at - down]) * stretch / 2;
            const float broad_east = (float)(broad[at + 1] - broad[at - 1]) * stretch / 2;
            const float broad_south = (float)(broad[at + down] - broad[at - down]) * stretch / 2;
            // One-block steps on gentle ground are contour lines, not slopes: there the broad view counts.
            const float sharp =
                field->details ? wb_lerp(0.2F, 0.8F, wb_ease(0.2F, 0.8F, wb_length(east, south))) : 0.7F;
            const float ridge = (float)(fine[at] - broad[at]) * stretch;
            light[at] = sunlight(wb_lerp(broad_east, east, sharp), wb_lerp(broad_south, south, sharp)) +
                        wb_clampf(ridge * 0.035F, -0.12F, 0.08F);
        }
}

wb_status wb_relief_light(const wb_field *field, float *light, wb_error *error) {
    const wb_grid grid = field->grid;
    const int32_t count = grid.width * grid.height;
    int32_t *fine = calloc((size_t)(3 * count + grid.width), sizeof *fine);
    if (!fine)
        return wb_fail_memory(error);
    int32_t *broad = fine + count;
    int32_t *scratch = broad + count;
    for (int32_t i = 0; i < count; i++)
        fine[i] = (int32_t)(wb_clampf(field->points[i].height, 0, WB_MAX_HEIGHT) * UNITS_PER_BLOCK);
    if (field->details) {
        blur(fine, fine, scratch, grid, 1);
        blur(fine, fine, scratch, grid, 1);
    }
    blur(fine, broad, scratch, grid, 5);
    blur(broad, broad, scratch, grid, 3);
    shade(field, fine, broad, light);
    free(fine);
    return WB_OK;
}

float wb_crown_light(const wb_field *field, int32_t index) {
    const wb_column_detail *here = &field->details[index];
    const int32_t down = field->grid.width;
    float shadow = 0;
    for (int32_t distance = 1; distance <= 4; distance++) {
        const wb_column_detail *sunward = here - distance * (down + 1);
        if (sunward->crown && sunward->top - here->top > 2 * distance)
            shadow = wb_maxf(shadow, 0.3F - 0.04F * (float)distance);
    }
    if (!here->crown)
        return 1 - shadow;
    const int32_t rise =
        wb_clampi(here[1].top - here[-1].top, -3, 3) + wb_clampi(here[down].top - here[-down].top, -3, 3);
    return 1 + 0.045F * (float)rise - shadow / 2;
}
