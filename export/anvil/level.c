#include "export/anvil/level.h"

#include "export/anvil/chunk.h"
#include "export/anvil/nbt.h"
#include "export/files.h"

#include <libdeflate.h>
#include <math.h>
#include <stdlib.h>

enum { ANVIL_STORAGE = 19133, NORMAL_DIFFICULTY = 2, GZIP_LEVEL = 6, LARGEST_LEVEL = 64 << 20 };
enum { CENTER_X, CENTER_Z, SIZE, TARGET_SIZE, BORDER_TAGS };

static const char file_name[] = "level.dat";
static const char *const border_tags[BORDER_TAGS] = {"BorderCenterX", "BorderCenterZ", "BorderSize",
                                                     "BorderSizeLerpTarget"};

typedef struct {
    double x0, z0, x1, z1;
} rectangle;

static rectangle land_of(const wb_export *job) {
    const wb_chunk_box box = job->area->bounds;
    return (rectangle){box.cx0 * WB_CHUNK_SIZE, box.cz0 * WB_CHUNK_SIZE, box.cx1 * WB_CHUNK_SIZE,
                       box.cz1 * WB_CHUNK_SIZE};
}

// The game's border is always a square.
static void border_around(rectangle land, double border[BORDER_TAGS]) {
    border[CENTER_X] = (land.x0 + land.x1) / 2;
    border[CENTER_Z] = (land.z0 + land.z1) / 2;
    border[SIZE] = border[TARGET_SIZE] = fmax(land.x1 - land.x0, land.z1 - land.z0);
}

static double overlap_of(rectangle a, rectangle b) {
    return fmax(fmin(a.x1, b.x1) - fmax(a.x0, b.x0), 0) * fmax(fmin(a.z1, b.z1) - fmax(a.z0, b.z0), 0);
}

// `elsewhere` counts the columns beyond the export's bounds that may have land already.
static void warn_of_void(const wb_export *job, double size, double elsewhere) {
    if (elsewhere + (double)job->chunks * WB_CHUNK_COLUMNS < size * size)
        json_object_set_new(
            job->report, "warning",
            json_sprintf("the land does not fill the game's square border, %.0f blocks wide, so "
                         "players can walk off its edge; export a square, or fill it with --extend",
                         size));
}

static void begin_dimension(wb_buffer *out, const char *name, const char *generator) {
    wb_nbt_begin(out, name);
    wb_nbt_string(out, "type", name);
    wb_nbt_begin(out, "generator");
    wb_nbt_string(out, "type", generator);
}

static void end_compounds(wb_buffer *out, int32_t count) {
    for (; count > 0; count--)
        wb_nbt_end(out);
}

// Beyond the export there is only air, which --extend knows from anything that players made.
static void put_overworld(wb_buffer *out) {
    begin_dimension(out, "minecraft:overworld", "minecraft:flat");
    wb_nbt_begin(out, "settings");
    wb_nbt_string(out, "biome", "minecraft:the_void");
    wb_nbt_integer(out, WB_NBT_BYTE, "features", 0);
    wb_nbt_integer(out, WB_NBT_BYTE, "lakes", 0);
    wb_nbt_list(out, "structure_overrides", WB_NBT_END, 0);
    wb_nbt_list(out, "layers", WB_NBT_COMPOUND, 1);
    wb_nbt_string(out, "block", "minecraft:air");
    wb_nbt_integer(out, WB_NBT_INT, "height", 1);
    end_compounds(out, 4);
}

static void put_own_dimension(wb_buffer *out, const char *name, const char *settings, const char *biomes,
                              const char *preset) {
    begin_dimension(out, name, "minecraft:noise");
    wb_nbt_string(out, "settings", settings);
    wb_nbt_begin(out, "biome_source");
    wb_nbt_string(out, "type", biomes);
    if (preset)
        wb_nbt_string(out, "preset", preset);
    end_compounds(out, 3);
}

static void put_generation(wb_buffer *out, uint64_t seed) {
    wb_nbt_begin(out, "WorldGenSettings");
    wb_nbt_integer(out, WB_NBT_LONG, "seed", (int64_t)seed);
    wb_nbt_integer(out, WB_NBT_BYTE, "generate_features", 1); // fortresses and End cities
    wb_nbt_integer(out, WB_NBT_BYTE, "bonus_chest", 0);
    wb_nbt_begin(out, "dimensions");
    put_overworld(out);
    put_own_dimension(out, "minecraft:the_nether", "minecraft:nether", "minecraft:multi_noise",
                      "minecraft:nether");
    put_own_dimension(out, "minecraft:the_end", "minecraft:end", "minecraft:the_end", NULL);
    end_compounds(out, 2);
}

static void put_version(wb_buffer *out) {
    wb_nbt_integer(out, WB_NBT_INT, "version", ANVIL_STORAGE);
    wb_nbt_integer(out, WB_NBT_INT, "DataVersion", WB_ANVIL_DATA_VERSION);
    wb_nbt_begin(out, "Version");
    wb_nbt_integer(out, WB_NBT_INT, "Id", WB_ANVIL_DATA_VERSION);
    wb_nbt_string(out, "Name", WB_ANVIL_VERSION_NAME);
    wb_nbt_string(out, "Series", "main");
    wb_nbt_integer(out, WB_NBT_BYTE, "Snapshot", 0);
    wb_nbt_end(out);
    wb_nbt_begin(out, "DataPacks");
    wb_nbt_list(out, "Enabled", WB_NBT_STRING, 1);
    wb_nbt_string(out, NULL, "vanilla");
    wb_nbt_list(out, "Disabled", WB_NBT_END, 0);
    wb_nbt_end(out);
}

static void put_new_game(wb_buffer *out, const int32_t spawn[3]) {
    wb_nbt_string(out, "LevelName", "worldbake");
    wb_nbt_integer(out, WB_NBT_BYTE, "initialized", 1); // or the game would choose a spawn point
    wb_nbt_integer(out, WB_NBT_INT, "SpawnX", spawn[0]);
    wb_nbt_integer(out, WB_NBT_INT, "SpawnY", spawn[1]);
    wb_nbt_integer(out, WB_NBT_INT, "SpawnZ", spawn[2]);
    wb_nbt_integer(out, WB_NBT_INT, "GameType", 0);
    wb_nbt_integer(out, WB_NBT_BYTE, "Difficulty", NORMAL_DIFFICULTY);
    wb_nbt_integer(out, WB_NBT_BYTE, "hardcore", 0);
    wb_nbt_integer(out, WB_NBT_BYTE, "allowCommands", 0);
    wb_nbt_integer(out, WB_NBT_LONG, "Time", 0);
    wb_nbt_integer(out, WB_NBT_LONG, "DayTime", 0);
    wb_nbt_integer(out, WB_NBT_LONG, "LastPlayed", 0);
    wb_nbt_begin(out, "GameRules");
    wb_nbt_end(out);
    wb_nbt_begin(out, "DragonFight");
    wb_nbt_integer(out, WB_NBT_BYTE, "NeedsStateScanning", 1);
    wb_nbt_integer(out, WB_NBT_BYTE, "DragonKilled", 0);
    wb_nbt_integer(out, WB_NBT_BYTE, "PreviouslyKilled", 0);
    wb_nbt_end(out);
}

static wb_status save(const char *folder, const wb_buffer *document, wb_error *error) {
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(GZIP_LEVEL);
    const size_t bound = libdeflate_gzip_compress_bound(NULL, document->size);
    void *packed = malloc(bound);
    const wb_status status =
        deflater && packed && !document->failed
            ? wb_save_bytes(folder, file_name, packed,
                            libdeflate_gzip_compress(deflater, document->data, document->size, packed, bound),
                            error)
            : wb_fail_memory(error);
    free(packed);
    libdeflate_free_compressor(deflater);
    return status;
}

wb_status wb_level_write(const wb_export *job, const int32_t spawn[3], wb_error *error) {
    wb_buffer document = {0};
    wb_nbt_begin(&document, "");
    wb_nbt_begin(&document, "Data");
    put_version(&document);
    put_new_game(&document, spawn);
    put_generation(&document, job->source->settings->seed);
    double border[BORDER_TAGS];
    border_around(land_of(job), border);
    warn_of_void(job, border[SIZE], 0);
    for (int32_t i = 0; i < BORDER_TAGS; i++)
        wb_nbt_double(&document, border_tags[i], border[i]);
    end_compounds(&document, 2);
    const wb_status status = save(job->path, &document, error);
    wb_buffer_free(&document);
    return status;
}

static wb_status load(const char *folder, wb_buffer *document, wb_nbt_value *data, wb_error *error) {
    char *packed = NULL;
    size_t size = 0;
    const wb_status status = wb_load_bytes(folder, file_name, LARGEST_LEVEL, &packed, &size, error);
    if (status)
        return status;
    wb_nbt_inflate(WB_GZIP, packed, size, LARGEST_LEVEL, document);
    free(packed);
    *data = wb_nbt_get(wb_nbt_root(document), "Data");
    if (data->type == WB_NBT_COMPOUND || document->failed)
        return wb_buffer_check(document, error);
    return wb_fail(error, WB_ERR_DAMAGED, "%s/%s is damaged; restore it from level.dat_old or a backup",
                   folder, file_name);
}

wb_status wb_level_check(const wb_export *job, wb_error *error) {
    wb_buffer document = {0};
    wb_nbt_value data;
    const wb_status status = load(job->request->out, &document, &data, error);
    wb_buffer_free(&document);
    return status;
}

// Returns whether anything was changed.
static bool widen(const wb_export *job, wb_nbt_value data) {
    wb_nbt_value tags[BORDER_TAGS];
    double border[BORDER_TAGS];
    for (int32_t i = 0; i < BORDER_TAGS; i++) {
        tags[i] = wb_nbt_get(data, border_tags[i]);
        if (tags[i].type != WB_NBT_DOUBLE) {
            json_object_set_new(
                job->report, "warning",
                json_string("level.dat holds no border; widen it with the game's /worldborder"));
            return false;
        }
        border[i] = wb_nbt_read_double(tags[i]);
    }
    const double half = border[SIZE] / 2;
    const rectangle old = {border[CENTER_X] - half, border[CENTER_Z] - half, border[CENTER_X] + half,
                           border[CENTER_Z] + half};
    const rectangle land = land_of(job);
    if (old.x0 <= land.x0 && old.z0 <= land.z0 && old.x1 >= land.x1 && old.z1 >= land.z1)
        return false;
    border_around((rectangle){fmin(old.x0, land.x0), fmin(old.z0, land.z0), fmax(old.x1, land.x1),
                              fmax(old.z1, land.z1)},
                  border);
    warn_of_void(job, border[SIZE], 4 * half * half - overlap_of(old, land));
    for (int32_t i = 0; i < BORDER_TAGS; i++)
        wb_nbt_change_double(tags[i], border[i]);
    return true;
}

wb_status wb_level_widen_border(const wb_export *job, wb_error *error) {
    wb_buffer document = {0};
    wb_nbt_value data = {0};
    wb_status status = load(job->request->out, &document, &data, error);
    if (!status && widen(job, data)) {
        status = save(job->path, &document, error);
        if (!status)
            status = wb_replace_file(job->path, job->request->out, file_name, error);
    }
    wb_buffer_free(&document);
    return status ? status : wb_sync_path(job->request->out, error);
}
