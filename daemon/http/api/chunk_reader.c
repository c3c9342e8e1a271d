#include "daemon/http/api/chunk_reader.h"

#include "core/voxel/expand.h"

#include <endian.h>
#include <pthread.h>
#include <stdlib.h>
#include <zstd.h>

enum { MAX_BLOCKS = WB_CHUNK_COLUMNS * WB_MAX_HEIGHT, DENSE_LEVEL = 1 };

// Pages that a thread never touches cost nothing.
struct wb_chunk_reader {
    wb_codec *codec;
    ZSTD_CCtx *compressor;
    wb_chunk chunk;
    uint16_t blocks[MAX_BLOCKS];
    uint8_t frame[ZSTD_COMPRESSBOUND(MAX_BLOCKS * sizeof(uint16_t))];
};

static pthread_key_t reader_key;
static bool has_key;

static void destroy_reader(void *context) {
    wb_chunk_reader *reader = context;
    wb_codec_destroy(reader->codec);
    ZSTD_freeCCtx(reader->compressor);
    free(reader);
}

static void make_key(void) {
    has_key = pthread_key_create(&reader_key, destroy_reader) == 0;
}

static wb_chunk_reader *make_reader(void) {
    wb_chunk_reader *reader = malloc(sizeof *reader);
    if (!reader)
        return NULL;
    reader->codec = wb_codec_create();
    reader->compressor = ZSTD_createCCtx();
    if (!reader->codec || !reader->compressor || pthread_setspecific(reader_key, reader) != 0) {
        destroy_reader(reader);
        return NULL;
    }
    ZSTD_CCtx_setParameter(reader->compressor, ZSTD_c_compressionLevel, DENSE_LEVEL);
    ZSTD_CCtx_setParameter(reader->compressor, ZSTD_c_checksumFlag, 1);
    return reader;
}

wb_status wb_chunk_reader_get(wb_chunk_reader **reader, wb_error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_key);
    *reader = has_key ? pthread_getspecific(reader_key) : NULL;
    if (has_key && !*reader)
        *reader = make_reader();
    return *reader ? WB_OK : wb_fail_memory(error);
}

wb_status wb_chunk_reader_fetch(wb_chunk_reader *reader, const wb_source *source, int32_t cx, int32_t cz,
                                wb_packed_chunk *packed, wb_error *error) {
    return wb_world_fetch(source->world, reader->codec, cx, cz, packed, error);
}

wb_status wb_chunk_reader_unpack(wb_chunk_reader *reader, const wb_source *source,
                                 const wb_packed_chunk *packed, const wb_chunk **chunk, wb_error *error) {
    *chunk = &reader->chunk;
    return wb_chunk_unpack(reader->codec, source->palette, packed, &reader->chunk, error);
}

wb_status wb_chunk_reader_densify(wb_chunk_reader *reader, const wb_source *source, wb_packed_chunk *packed,
                                  wb_error *error) {
    const wb_chunk *chunk;
    wb_status status = wb_chunk_reader_unpack(reader, source, packed, &chunk, error);
    if (status != WB_OK)
        return status;
    size_t count = WB_CHUNK_COLUMNS * (size_t)source->palette->height;
    wb_expand_chunk(source->palette, chunk, reader->blocks);
    for (size_t i = 0; BYTE_ORDER != LITTLE_ENDIAN && i < count; i++)
        reader->blocks[i] = htole16(reader->blocks[i]);

    size_t size = ZSTD_compress2(reader->compressor, reader->frame, sizeof reader->frame, reader->blocks,
                                 count * sizeof *reader->blocks);
    if (ZSTD_isError(size))
        return wb_fail(error, WB_ERR_MEMORY, "cannot compress a chunk: %s", ZSTD_getErrorName(size));
    packed->data = reader->frame;
    packed->size = size;
    return WB_OK;
}
