// dump MODE WORLD OUT: writes the blocks of the 8 x 8 chunks around the origin as uint16 [z][x][y], read
// through the installed library by several threads. MODE is file, mixed, or settings (WORLD is then YAML).
// Exits with the status of the first read that fails, or 9 if the ways of reading disagree.
#include <fenv.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <worldbake.h>

enum { CHUNKS = 8, SIDE = CHUNKS * WORLDBAKE_CHUNK_SIZE, DISAGREE = 9 };

typedef struct {
    worldbake_world *world;
    uint16_t *all;
    int32_t cz;
    int status;
} row;

static int check_column(worldbake_reader *reader, int32_t x, int32_t z, const uint16_t *blocks,
                        int32_t height) {
    const worldbake_chunk *chunk;
    const worldbake_column *column;
    uint16_t ground, sky;
    if (worldbake_read_chunk(reader, worldbake_chunk_of(x), worldbake_chunk_of(z), &chunk, NULL))
        return DISAGREE;
    int at = (z & 31) * 32 + (x & 31), y = chunk->ground[at], water = chunk->water[at],
        biome = chunk->biome[at];
    if (worldbake_read_block(reader, x, y, z, &ground, NULL) ||
        worldbake_read_block(reader, x, height, z, &sky, NULL) ||
        worldbake_read_column(reader, x, z, &column, NULL))
        return DISAGREE;
    int same = ground == blocks[y] && sky == WORLDBAKE_AIR && column->ground == y && column->water == water &&
               column->biome == biome && blocks[column->top] != WORLDBAKE_AIR &&
               memcmp(column->blocks, blocks, (size_t)height * sizeof *blocks) == 0;
    return same ? 0 : DISAGREE;
}

static void *read_row(void *argument) {
    row *job = argument;
    fesetround(FE_UPWARD); // the host's rounding must not reach the generator, and must come back
    int32_t height = worldbake_get_info(job->world)->height;
    size_t count = WORLDBAKE_CHUNK_COLUMNS * (size_t)height;
    uint16_t *blocks = malloc(count * sizeof *blocks);
    worldbake_reader *reader;
    job->status = (int)worldbake_reader_create(job->world, &reader, NULL);
    for (int32_t cx = -CHUNKS / 2; cx < CHUNKS / 2 && !job->status; cx++) {
        job->status = (int)worldbake_read_blocks(reader, cx, job->cz, blocks, count, NULL);
        for (int i = 0; i < WORLDBAKE_CHUNK_COLUMNS && !job->status; i++) {
            int32_t x = cx * 32 + i % 32, z = job->cz * 32 + i / 32;
            memcpy(job->all + ((z + SIDE / 2) * SIDE + x + SIDE / 2) * height, blocks + i * height,
                   (size_t)height * sizeof *blocks);
            if (i % 31 == 0)
                job->status = check_column(reader, x, z, blocks + i * height, height);
        }
    }
    if (fegetround() != FE_UPWARD)
        job->status = DISAGREE;
    worldbake_reader_destroy(reader);
    free(blocks);
    return NULL;
}

static int dump(worldbake_world *world, const char *path) {
    size_t count = SIDE * SIDE * (size_t)worldbake_get_info(world)->height;
    uint16_t *all = calloc(count, sizeof *all);
    pthread_t threads[CHUNKS];
    row rows[CHUNKS];
    int status = 0;
    for (int i = 0; i < CHUNKS; i++) {
        rows[i] = (row){world, all, i - CHUNKS / 2, 0};
        pthread_create(&threads[i], NULL, read_row, &rows[i]);
    }
    for (int i = 0; i < CHUNKS; i++) {
        pthread_join(threads[i], NULL);
        status = status ? status : rows[i].status;
    }
    if (!status) {
        FILE *out = fopen(path, "wb");
        fwrite(all, sizeof *all, count, out);
        fclose(out);
    }
    free(all);
    return status;
}

int main(int argc, char **argv) {
    if (argc != 4)
        return 64;
    worldbake_world *world;
    unsigned flags = strcmp(argv[1], "mixed") == 0 ? WORLDBAKE_GENERATE_MISSING : 0;
    fesetround(FE_DOWNWARD);
    int status = (int)(strcmp(argv[1], "settings") == 0 ? worldbake_open_settings(argv[2], &world, NULL)
                                                        : worldbake_open(argv[2], flags, &world, NULL));
    status = status ? status : dump(world, argv[3]);
    worldbake_close(world);
    return status;
}
