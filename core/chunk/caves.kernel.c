// Digging caves. Only the lattice's cells that may hold one are blended, into one bit for each block, and
// the bits become each column's gaps.
#include "core/chunk/workspace.h"
#include "core/math/vector.h"

enum {
    CELL = WB_CAVE_CELL,
    STACK = CELL * CELL,
    WORDS = WB_MAX_HEIGHT / 32,
    LOWEST_CAVE = 3,
    THICKEST_ROOF = 6
};

typedef struct {
    wb_workspace *workspace;
    int32_t width; // of the lattice
    int32_t gap_total;
} digger;

// A field on one face of a cell, along the rows of its columns.
typedef struct {
    vfloat north, per_row;
} face;

WB_INLINE face face_at(const float *corner, int32_t width, vfloat east) {
    const vfloat north = corner[0] + (corner[1] - corner[0]) * east;
    return (face){north,
                  (corner[width] + (corner[width + 1] - corner[width]) * east - north) * (1.0F / CELL)};
}

WB_INLINE vfloat next_row(face *self) {
    const vfloat value = self->north;
    self->north += self->per_row;
    return value;
}

// A bit for each of a cell's blocks whose height, from 0 to 1, lies above `low` and up to `high`.
WB_INLINE vuint bits_between(vfloat low, vfloat high) {
    // Counts of blocks become powers of two by way of a float's exponent.
    const vint from = __builtin_convertvector(v_clamp(low * CELL + 1, 0, CELL), vint);
    const vint to = __builtin_convertvector(v_clamp(high * CELL + 1, 0, CELL), vint);
    return (vuint) __builtin_convertvector(
        v_positive((vfloat)((to + 127) << 23) - (vfloat)((from + 127) << 23)), vint);
}

WB_INLINE void add_bits(int32_t *words, vuint bits, int32_t layer) {
    v_store_int(words, v_load_int(words) | (vint)(bits << (layer % 4 * CELL)));
}

// Up a column the two fields change in a straight line, so a tunnel lies between a quadratic's roots.
static void blend_tunnels(const digger *self, int32_t corner, int32_t layer, int32_t *words) {
    const wb_cave_lattice *caves = &self->workspace->caves;
    for (int32_t i = 0; i < CELL; i += WB_LANES) {
        const vfloat east = v_float(i + v_lane_index()) * (1.0F / CELL);
        face walls_below = face_at(caves->walls[layer] + corner, self->width, east);
        face walls_above = face_at(caves->walls[layer + 1] + corner, self->width, east);
        face floors_below = face_at(caves->floors[layer] + corner, self->width, east);
        face floors_above = face_at(caves->floors[layer + 1] + corner, self->width, east);
        for (int32_t j = 0; j < CELL; j++) {
            const vfloat wall = next_row(&walls_below), wall_rise = next_row(&walls_above) - wall;
            const vfloat floor = next_row(&floors_below), floor_rise = next_row(&floors_above) - floor;
            const vfloat rate = wall_rise * wall_rise + floor_rise * floor_rise + 1e-6F;
            const vfloat miss = wall * floor_rise - floor * wall_rise, per_rate = 1 / rate;
            const vfloat middle = -(wall * wall_rise + floor * floor_rise) * per_rate;
            const vfloat half = v_sqrt(v_positive(rate - miss * miss)) * per_rate;
            add_bits(words + j * CELL + i, bits_between(middle - half, middle + half), layer);
        }
    }
}

static void blend_caverns(const digger *self, int32_t corner, int32_t layer, int32_t *words) {
    const wb_cave_lattice *caves = &self->workspace->caves;
    for (int32_t i = 0; i < CELL; i += WB_LANES) {
        const vfloat east = v_float(i + v_lane_index()) * (1.0F / CELL);
        face faces[2] = {face_at(caves->caverns[layer] + corner, self->width, east),
                         face_at(caves->caverns[layer + 1] + corner, self->width, east)};
        for (int32_t j = 0; j < CELL; j++) {
            const vfloat below = next_row(&faces[0]), above = next_row(&faces[1]);
            const vfloat wall = v_abs(below) / (v_abs(below) + v_abs(above) + 1e-9F);
            add_bits(
                words + j * CELL + i,
                bits_between(v_select(below > 0, v_splat(-1), wall), v_select(above > 0, v_splat(1), wall)),
                layer);
        }
    }
}

// Blocks of rock that must stay over a cave. Where it is 0, caves may break the surface.
static inline int32_t roof_at(const wb_fields *fields, int32_t n) {
    return wb_clampi(
        (int32_t)(25 * (0.56F - fields->cave_mouths[n] - 0.35F * wb_minf(fields->uplift[n], 0.6F))), 0,
        THICKEST_ROOF);
}

// A gap that reaches the surface lowers the ground instead. So does one whose roof would crumble,
// but lava must not be laid open.
static void open_mouth(wb_workspace *workspace, int32_t at, wb_gap *top) {
    wb_columns *columns = &workspace->columns;
    const wb_settings *settings = &workspace->generator->settings;
    if (columns->ceiling[at] < columns->ground[at] || top->from <= settings->caves.lava_level + 1) {
        top->to = (int16_t)(columns->ground[at] - 1);
        return;
    }
    columns->ground[at] = (int16_t)(top->from - 1);
    columns->gap_count[at]--;
    wb_set_soil(&columns->cover[at], settings->materials.rock_soil);
}

// Turns one column's bits into gaps, 64 blocks at a time.
WB_INLINE int32_t list_gaps(const int32_t *words, int32_t word_count, int32_t ceiling, wb_gap *gaps) {
    int32_t count = 0, from = 0;
    uint64_t open = 0; // 1 while a gap runs on from the word below
    for (int32_t word = 0; word < word_count || open; word += 2) {
        const uint64_t bits = word < word_count ? (uint32_t)words[word * STACK] |
                                                      (uint64_t)(uint32_t)words[(word + 1) * STACK] << 32
                                                : 0;
        const uint64_t below = bits << 1 | open;
        uint64_t starts = bits & ~below;
        for (uint64_t ends = below & ~bits; ends; ends &= ends - 1, open = 0) {
            if (!open) {
                from = word * 32 + __builtin_ctzll(starts);
                starts &= starts - 1;
            }
            const int32_t low = wb_maxi(from, LOWEST_CAVE),
                          high = wb_mini(word * 32 + __builtin_ctzll(ends) - 1, ceiling);
            gaps[count] = (wb_gap){(int16_t)low, (int16_t)high};
            // Nobody fits through one block, and one gap is kept free for an overhang.
            count += (high > low) & (count < WB_MAX_COLUMN_GAPS - 1);
        }
        from = starts ? word * 32 + __builtin_ctzll(starts) : from;
        open = bits >> 63;
    }
    return count;
}

// Returns how many words of each column it has filled: an even number.
static int32_t blend_stack(const digger *self, int32_t corner, int32_t (*words)[STACK]) {
    const wb_cave_lattice *caves = &self->workspace->caves;
    const int32_t layers = caves->layers[corner];
    int32_t word_count = 0;
    for (int32_t base = 0; base < layers; base += 32) {
        const uint32_t underground = UINT32_MAX >> wb_maxi(0, base + 32 - layers);
        uint32_t tunnels = (uint32_t)caves->tunnel_cells[base / 32][corner] & underground;
        uint32_t caverns = (uint32_t)caves->cavern_cells[base / 32][corner] & underground;
        if (!(tunnels | caverns))
            continue;
        for (; word_count <= (base + 31 - __builtin_clz(tunnels | caverns)) / 4; word_count += 2)
            memset(words + word_count, 0, 2 * sizeof *words);
        for (; tunnels; tunnels &= tunnels - 1)
            blend_tunnels(self, corner, base + __builtin_ctz(tunnels),
                          words[(base + __builtin_ctz(tunnels)) / 4]);
        for (; caverns; caverns &= caverns - 1)
            blend_caverns(self, corner, base + __builtin_ctz(caverns),
                          words[(base + __builtin_ctz(caverns)) / 4]);
    }
    return word_count;
}

// One column of cells, from the floor to the highest ground in it.
static void dig_stack(digger *self, int32_t i, int32_t j, bool in_apron) {
    const wb_fields *fields = &self->workspace->fields;
    const int32_t field = wb_field_index(fields, i, j), corner = j / CELL * self->width + i / CELL;
    const int32_t roofs[4] = {roof_at(fields, field), roof_at(fields, field + 1),
                              roof_at(fields, field + fields->grid.width),
                              roof_at(fields, field + fields->grid.width + 1)};
    // In the apron only the ground matters, and only a cave's mouth can move it.
    if (in_apron && roofs[0] && roofs[1] && roofs[2] && roofs[3])
        return;
    int32_t words[WORDS][STACK];
    const int32_t word_count = blend_stack(self, corner, words);
    uint64_t hollow = 0;
    for (int32_t n = 0; n < STACK; n += WB_LANES) {
        vint any = {0};
        for (int32_t word = 0; word < word_count; word++)
            any |= v_load_int(words[word] + n);
        hollow |= (uint64_t)v_bits(any != 0) << n;
    }
    wb_columns *columns = &self->workspace->columns;
    for (; hollow; hollow &= hollow - 1) {
        const uint32_t n = (uint32_t)__builtin_ctzll(hollow);
        const int32_t at = j * WB_STRIDE + i + (int32_t)(n / CELL * WB_STRIDE + n % CELL);
        const int32_t roof = roofs[n / 32 * 2 + n % CELL / 4], ground = columns->ground[at];
        wb_gap *gaps = columns->gaps + self->gap_total;
        const int32_t count =
            list_gaps(&words[0][n], word_count, wb_mini(ground - roof, columns->ceiling[at]), gaps);
        columns->first_gap[at] = self->gap_total;
        columns->gap_count[at] = (uint8_t)count;
        self->gap_total += count;
        if (!roof && count && gaps[count - 1].to >= ground - 1)
            open_mouth(self->workspace, at, &gaps[count - 1]);
    }
}

void WB_KERNEL(wb_dig_caves)(wb_workspace *workspace) {
    wb_columns *columns = &workspace->columns;
    const wb_grid grid = columns->grid;
    memset(columns->gap_count, 0, sizeof columns->gap_count);
    if (!workspace->generator->settings.caves.enabled)
        return;
    WB_KERNEL(wb_sample_caves)(workspace);
    digger self = {.workspace = workspace, .width = workspace->caves.width};
    for (int32_t j = 0; j < grid.height; j += CELL)
        for (int32_t i = 0; i < grid.width; i += CELL)
            dig_stack(&self, i, j, i == 0 || j == 0 || i + CELL == grid.width || j + CELL == grid.height);
}
