// A point's displacement is a hash of its place, and a point on a tile's border is averaged from both sides.
// So two tiles agree on their border, and no crease shows. No tile is ever stored: a request refines only
// the window that it needs.
#include "core/plan/shapes/diamond_square.h"

#include "core/math/hash.h"
#include "core/math/scalar.h"
#include "core/plan/shapes/coast.h"

enum {
    WIDEST_WINDOW = 48,
    WIDEST_PARENT = WIDEST_WINDOW / 2 + 3,
    SPARSEST_WINDOW = 4, // with more points than this between samples, each is cheaper alone
};

wb_diamond_square wb_diamond_square_of(const wb_settings *settings) {
    wb_diamond_square field = {wb_key(settings->seed, "diamond-square"), WB_DIAMOND_SQUARE_FINEST,
                               settings->terrain.diamond_square.roughness};
    while (2 * field.tile_size <= settings->terrain.diamond_square.tile_size)
        field.tile_size *= 2;
    return field;
}

float wb_diamond_square_offset(const wb_diamond_square *field, int32_t x, int32_t z) {
    return 2 * wb_unit(wb_hash2(field->key, x, z)) - 1;
}

// The points of twice the spacing that a window is made from.
static wb_grid parent_of(wb_grid window) {
    const int32_t step = 2 * window.step;
    const int32_t west = wb_floor_div(window.x0 - window.step, step);
    const int32_t north = wb_floor_div(window.z0 - window.step, step);
    const int32_t east = wb_floor_div(window.x0 + (window.width + 1) * window.step, step);
    const int32_t south = wb_floor_div(window.z0 + (window.height + 1) * window.step, step);
    return (wb_grid){west * step, north * step, step, east - west + 1, south - north + 1};
}

// The middle of each square, stored at the index of its north-west corner.
static void find_centres(const wb_diamond_square *field, wb_grid parent, const float *corners, float scale,
                         float *centres) {
    for (int32_t j = 0; j + 1 < parent.height; j++) {
        for (int32_t i = 0; i + 1 < parent.width; i++) {
            const float *north = corners + j * parent.width + i, *south = north + parent.width;
            const int32_t x = parent.x0 + i * parent.step + parent.step / 2;
            const int32_t z = parent.z0 + j * parent.step + parent.step / 2;
            centres[j * parent.width + i] = 0.25F * (north[0] + north[1] + south[0] + south[1]) +
                                            scale * wb_diamond_square_offset(field, x, z);
        }
    }
}

// The mean around the middle of a square's side. `along` and `across` are steps in the arrays.
static float side_mean(const float *corner, const float *centre, int32_t along, int32_t across) {
    return 0.25F * (corner[0] + corner[along] + centre[-across] + centre[0]);
}

// Fills a window whose step is a power of two that divides its corner. Returns the scale of its offsets.
static float refine(const wb_diamond_square *field, wb_grid window, float *out) {
    if (window.step == field->tile_size) {
        for (int32_t n = 0; n < window.width * window.height; n++)
            out[n] = wb_diamond_square_offset(field, window.x0 + n % window.width * window.step,
                                              window.z0 + n / window.width * window.step);
        return 1;
    }
    const wb_grid parent = parent_of(window);
    float corners[WIDEST_PARENT * WIDEST_PARENT] = {0}, centres[WIDEST_PARENT * WIDEST_PARENT] = {0};
    const float scale = field->roughness * refine(field, parent, corners);
    find_centres(field, parent, corners, scale, centres);
    const int32_t first_i = (window.x0 - parent.x0) / window.step;
    const int32_t first_j = (window.z0 - parent.z0) / window.step;
    for (int32_t j = first_j; j < first_j + window.height; j++) {
        for (int32_t i = first_i; i < first_i + window.width; i++, out++) {
            const int32_t at = j / 2 * parent.width + i / 2;
            const int32_t x = parent.x0 + i * window.step, z = parent.z0 + j * window.step;
            if (i % 2 == j % 2) {
                *out = i % 2 ? centres[at] : corners[at];
                continue;
            }
            *out = i % 2 ? side_mean(corners + at, centres + at, 1, parent.width)
                         : side_mean(corners + at, centres + at, parent.width, 1);
            *out += scale * wb_diamond_square_offset(field, x, z);
        }
    }
    return scale;
}

// The widest spacing of points that has one at every number whose bits are among these.
static int32_t spacing_for(const wb_diamond_square *field, int32_t bits) {
    bits |= field->tile_size;
    return bits & -bits;
}

static void sample_singly(const wb_diamond_square *field, wb_grid grid, float *out) {
    for (int32_t n = 0; n < grid.width * grid.height; n++) {
        const int32_t x = (grid.x0 + n % grid.width * grid.step) & -WB_DIAMOND_SQUARE_FINEST;
        const int32_t z = (grid.z0 + n / grid.width * grid.step) & -WB_DIAMOND_SQUARE_FINEST;
        refine(field, (wb_grid){x, z, spacing_for(field, x | z), 1, 1}, out + n);
    }
}

// Samples a part of a grid that fits one window. The rows of `out` are `stride` apart.
static void sample_part(const wb_diamond_square *field, wb_grid part, int32_t spacing, float *out,
                        int32_t stride) {
    const int32_t x0 = part.x0 & -spacing, z0 = part.z0 & -spacing;
    const wb_grid window = {x0, z0, spacing, (part.x0 - x0 + (part.width - 1) * part.step) / spacing + 1,
                            (part.z0 - z0 + (part.height - 1) * part.step) / spacing + 1};
    float points[WIDEST_WINDOW * WIDEST_WINDOW] = {0};
    refine(field, window, points);
    for (int32_t j = 0; j < part.height; j++) {
        const float *row = points + (part.z0 - z0 + j * part.step) / spacing * window.width;
        for (int32_t i = 0; i < part.width; i++)
            out[j * stride + i] = row[(part.x0 - x0 + i * part.step) / spacing];
    }
}

void wb_diamond_square_grid(const wb_diamond_square *field, wb_grid grid, float *out) {
    const int32_t spacing =
        wb_maxi(spacing_for(field, grid.x0 | grid.z0 | grid.step), WB_DIAMOND_SQUARE_FINEST);
    if (grid.step > SPARSEST_WINDOW * spacing) {
        sample_singly(field, grid, out);
        return;
    }
    const int32_t side = (WIDEST_WINDOW - 2) * spacing / grid.step + 1;
    for (int32_t j = 0; j < grid.height; j += side) {
        for (int32_t i = 0; i < grid.width; i += side) {
            const wb_grid part = {grid.x0 + i * grid.step, grid.z0 + j * grid.step, grid.step,
                                  wb_mini(side, grid.width - i), wb_mini(side, grid.height - j)};
            sample_part(field, part, spacing, out + j * grid.width + i, grid.width);
        }
    }
}

static void sample_field(wb_isa isa, const void *field, wb_grid grid, float *out) {
    (void)isa;
    wb_diamond_square_grid(field, grid, out);
    for (int32_t n = 0; n < grid.width * grid.height; n++)
        out[n] *= 0.85F;
}

static const void *prepare(const wb_land *land, wb_arena *arena) {
    wb_diamond_square *field = WB_TAKE(arena, wb_diamond_square, 1);
    if (!field)
        return NULL;
    *field = wb_diamond_square_of(land->settings);
    return wb_coast_prepare(land, sample_field, field, land->settings->terrain.diamond_square.skew, arena);
}

const wb_shape wb_shape_diamond_square = {
    .prepare = prepare, .sample = wb_coast_sample, .exact = true, .detail = 0.7F};
