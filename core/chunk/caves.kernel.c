// Caves from three 3D fields on a lattice of 8-block cells. Tunnels follow the lines where two of
// them are both near 0; caverns are where the third is above 0. Only cells that may hold either are
// blended, into one bit for each block, and the bits become each column's gaps.
#include "core/chunk/workspace.h"
#include "core/math/noise_vector.h"

enum {
    CELL = WB_CAVE_CELL,
    STACK = CELL * CELL,
    WORDS = WB_MAX_HEIGHT / 32,
    LOWEST_CAVE = 3,
    THICKEST_ROOF = 6
};

typedef struct {
    wb_workspace *workspace;
    int32_t width, points, layers; // of the lattice; a layer is the cells between two of its levels
    int32_t gap_total;
    float east[STACK], south[STACK]; // where each column of a stack lies in its cell
} digger;

static void sample_lattice(const digger *self) {
    const wb_generator *generator = self->workspace->generator;
    const wb_textures *textures = &generator->textures;
    const wb_grid grid = self->workspace->columns.grid;
    wb_cave_lattice *caves = &self->workspace->caves;
    int32_t xs[WB_CAVE_LAYER_ROOM], zs[WB_CAVE_LAYER_ROOM];
    for (int32_t n = 0; n < self->points + WB_LANES; n++) {
        xs[n] = grid.x0 + n % self->width * CELL;
        zs[n] = grid.z0 + n / self->width * CELL;
    }
    const float tunnels = sqrtf(generator->settings.caves.tunnels),
                caverns = generator->settings.caves.caverns;
    for (int32_t level = 0; level <= self->layers; level++) {
        const float shallow = (float)(level * CELL) / (float)generator->settings.world.sea_level;
        const float cut_off =
            caverns > 0 ? 0.9F - 0.2F * sqrtf(caverns) + 0.7F * wb_ease(0.45F, 1.1F, shallow) : 9;
        const vint y = v_splat_int(level * CELL);
        for (int32_t n = 0; n < self->points; n += WB_LANES) {
            const vint x = v_load_int(xs + n), z = v_load_int(zs + n);
            // White noise at the lattice's points makes walls lumpy for next to nothing.
            const vuint lumps = v_hash(textures->caverns.seed, x + (y >> 3), z + (y >> 6));
            const vfloat roominess =
                v_simplex_3d(&textures->caverns, x, y, z) + v_float((vint)lumps) * (0.13F * 0x1p-31F);
            const vfloat wall = v_simplex_3d(&textures->tunnel_walls, x, y, z) +
                                v_float((vint)(lumps << 10)) * (0.05F * 0x1p-31F);
            const vfloat floor = v_simplex_3d(&textures->tunnel_floors, x, y, z) +
                                 v_float((vint)(lumps << 20)) * (0.03F * 0x1p-31F);
            // Scaled so that a tunnel's wall is at 1. They pinch out where there is least room.
            const vfloat scale = 1 / (tunnels * v_clamp(0.068F + 0.06F * roominess, 0.02F, 0.11F) + 1e-4F);
            v_store(caves->walls[level] + n, tunnels > 0 ? wall * scale : v_splat(9));
            v_store(caves->floors[level] + n, floor * scale);
            v_store(caves->caverns[level] + n, roominess - cut_off);
        }
    }
}

typedef struct {
    vfloat low, high;
} bounds;

WB_INLINE bounds face_bounds(const float *corner, int32_t width) {
    const vfloat a = v_load(corner), b = v_load(corner + 1), c = v_load(corner + width),
                 d = v_load(corner + width + 1);
    return (bounds){v_min(v_min(a, b), v_min(c, d)), v_max(v_max(a, b), v_max(c, d))};
}

// How near 0 a field can come between two faces.
WB_INLINE vfloat least_size(bounds below, bounds above) {
    return v_positive(v_max(v_min(below.low, above.low), -v_max(below.high, above.high)));
}

static void find_busy_cells(const digger *self) {
    wb_cave_lattice *caves = &self->workspace->caves;
    for (int32_t n = 0; n < self->points - self->width; n += WB_LANES) {
        bounds walls = face_bounds(caves->walls[0] + n, self->width),
               floors = face_bounds(caves->floors[0] + n, self->width);
        vfloat caverns = face_bounds(caves->caverns[0] + n, self->width).high;
        vuint busy = {0};
        for (int32_t layer = 0; layer < self->layers; layer++) {
            const bounds next_walls = face_bounds(caves->walls[layer + 1] + n, self->width);
            const bounds next_floors = face_bounds(caves->floors[layer + 1] + n, self->width);
            const vfloat next_caverns = face_bounds(caves->caverns[layer + 1] + n, self->width).high;
            const vfloat wall = least_size(walls, next_walls), floor = least_size(floors, next_floors);
            const vint may = (wall * wall + floor * floor < 1) | (v_max(caverns, next_caverns) > 0);
            busy = (layer % 32 ? busy : (vuint){0}) | ((vuint)may & 1U << layer % 32);
            v_store_int(caves->busy[layer / 32] + n, (vint)busy);
            walls = next_walls;
            floors = next_floors;
            caverns = next_caverns;
        }
    }
}

WB_INLINE vfloat on_face(const float *corner, int32_t width, vfloat east, vfloat south) {
    const vfloat north_side = corner[0] + (corner[1] - corner[0]) * east;
    return v_lerp(north_side, corner[width] + (corner[width + 1] - corner[width]) * east, south);
}

// Sets the bit of each hollow block of one cell, in its columns' words.
static void blend_cell(const digger *self, int32_t corner, int32_t layer, int32_t *words) {
    const wb_cave_lattice *caves = &self->workspace->caves;
    for (int32_t n = 0; n < STACK; n += WB_LANES) {
        const vfloat east = v_load(self->east + n), south = v_load(self->south + n);
        vfloat wall = on_face(caves->walls[layer] + corner, self->width, east, south);
        vfloat floor = on_face(caves->floors[layer] + corner, self->width, east, south);
        vfloat cavern = on_face(caves->caverns[layer] + corner, self->width, east, south);
        const vfloat wall_step =
            (on_face(caves->walls[layer + 1] + corner, self->width, east, south) - wall) * (1.0F / CELL);
        const vfloat floor_step =
            (on_face(caves->floors[layer + 1] + corner, self->width, east, south) - floor) * (1.0F / CELL);
        const vfloat cavern_step =
            (on_face(caves->caverns[layer + 1] + corner, self->width, east, south) - cavern) * (1.0F / CELL);
        vuint bits = {0};
#pragma GCC unroll 8
        for (int y = 0; y < CELL; y++) {
            bits |= (vuint)(v_max(1 - wall * wall - floor * floor, cavern) > 0) & 1U << y;
            wall += wall_step;
            floor += floor_step;
            cavern += cavern_step;
        }
        v_store_int(words + n, v_load_int(words + n) | (vint)(bits << (layer % 4 * CELL)));
    }
}

// Blocks of rock that must stay over a cave. Where it is 0, caves may break the surface.
static inline int32_t roof_at(const wb_fields *fields, int32_t n) {
    return wb_clampi(
        (int32_t)(25 * (0.56F - fields->cave_mouths[n] - 0.35F * wb_minf(fields->uplift[n], 0.6F))), 0,
        THICKEST_ROOF);
}

// Turns one column's bits into gaps. A gap that reaches the surface lowers the ground instead.
static inline void list_gaps(digger *self, int32_t at, int32_t roof, const int32_t *words,
                             int32_t word_count) {
    wb_columns *columns = &self->workspace->columns;
    const wb_settings *settings = &self->workspace->generator->settings;
    const int32_t ground = columns->ground[at], ceiling = wb_mini(ground - roof, columns->ceiling[at]);
    wb_gap *gaps = columns->gaps + self->gap_total;
    int32_t edges[WB_MAX_HEIGHT + 2], edge_count = 0, count = 0;
    uint64_t carry = 0;
    for (int32_t word = 0; word < word_count; word += 2) {
        const uint64_t bits = (uint32_t)words[word * STACK] | (uint64_t)(uint32_t)words[(word + 1) * STACK]
                                                                  << 32;
        for (uint64_t changes = bits ^ (bits << 1 | carry); changes; changes &= changes - 1)
            edges[edge_count++] = word * 32 + __builtin_ctzll(changes);
        carry = bits >> 63;
    }
    edges[edge_count] = WB_MAX_HEIGHT;
    for (int32_t edge = 0; edge < edge_count && count < WB_MAX_COLUMN_GAPS - 1; edge += 2) {
        gaps[count] = (wb_gap){(int16_t)wb_maxi(edges[edge], LOWEST_CAVE),
                               (int16_t)wb_mini(edges[edge + 1] - 1, ceiling)};
        count += gaps[count].to > gaps[count].from; // nobody fits through one block
    }
    // A roof one block thick would crumble, but lava must not be laid open.
    if (count && gaps[count - 1].to >= ground - 1 && !roof && ceiling == ground &&
        gaps[count - 1].from > settings->caves.lava_level + 1) {
        columns->ground[at] = (int16_t)(gaps[--count].from - 1);
        wb_set_soil(&columns->cover[at], settings->materials.rock_soil);
    } else if (count) {
        gaps[count - 1].to = (int16_t)wb_mini(gaps[count - 1].to, ground - 1);
    }
    columns->first_gap[at] = self->gap_total;
    columns->gap_count[at] = (uint8_t)count;
    self->gap_total += count;
}

static int32_t highest_ground(const wb_columns *columns, int32_t first, int32_t width, int32_t height) {
    int16_t highest = 0;
    for (int32_t j = 0; j < height; j++)
        for (int32_t at = first + j * WB_STRIDE; at < first + j * WB_STRIDE + width; at++)
            highest = (int16_t)(columns->ground[at] > highest ? columns->ground[at] : highest);
    return highest;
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
    const int32_t layers =
        highest_ground(&self->workspace->columns, j * WB_STRIDE + i, CELL, CELL) / CELL + 1;
    int32_t words[WORDS][STACK], word_count = 0;
    for (int32_t base = 0; base < layers; base += 32) {
        uint32_t busy = (uint32_t)self->workspace->caves.busy[base / 32][corner];
        for (busy &= UINT32_MAX >> wb_maxi(0, base + 32 - layers); busy; busy &= busy - 1) {
            const int32_t layer = base + __builtin_ctz(busy);
            for (; word_count <= layer / 4; word_count += 2)
                memset(words[word_count], 0, 2 * sizeof words[0]);
            blend_cell(self, corner, layer, words[layer / 4]);
        }
    }
    uint64_t hollow = 0;
    for (int32_t word = 0; word < word_count; word++)
        for (int32_t n = 0; n < STACK; n += WB_LANES)
            hollow |= (uint64_t)v_bits(v_load_int(words[word] + n) != 0) << n;
    for (; hollow; hollow &= hollow - 1) {
        const int32_t n = __builtin_ctzll(hollow);
        list_gaps(self, (j + n / CELL) * WB_STRIDE + i + n % CELL, roofs[n / 32 * 2 + n % CELL / 4],
                  &words[0][n], word_count);
    }
}

void WB_KERNEL(wb_dig_caves)(wb_workspace *workspace) {
    wb_columns *columns = &workspace->columns;
    const wb_grid grid = columns->grid;
    memset(columns->gap_count, 0, sizeof columns->gap_count);
    if (!workspace->generator->settings.caves.enabled)
        return;
    digger self = {.workspace = workspace, .width = grid.width / CELL + 1};
    self.points = self.width * (grid.height / CELL + 1);
    self.layers = highest_ground(columns, 0, grid.width, grid.height) / CELL + 1;
    for (int32_t n = 0; n < STACK; n++) {
        const int32_t row = n / CELL;
        self.east[n] = (float)(n % CELL) / CELL;
        self.south[n] = (float)row / CELL;
    }
    sample_lattice(&self);
    find_busy_cells(&self);
    for (int32_t j = 0; j < grid.height; j += CELL)
        for (int32_t i = 0; i < grid.width; i += CELL)
            dig_stack(&self, i, j, i == 0 || j == 0 || i + CELL == grid.width || j + CELL == grid.height);
}
