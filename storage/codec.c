#include "storage/codec.h"

#include "storage/encoding.h"

#include <stdlib.h>
#include <xxhash.h>
#define ZSTD_STATIC_LINKING_ONLY // for the name of one parameter; no such function is called
#include <zstd.h>
#include <zstd_errors.h>

struct wb_codec {
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
    wb_packed_chunk encoded; // the place and digest of what wb_codec_encode left in canonical
    size_t canonical_size;
    wb_encoding_scratch scratch;
    uint8_t canonical[WB_MAX_CHUNK_BYTES];
    uint8_t frame[WB_MAX_CHUNK_BYTES];
};

// The canonical bytes have few repeats left, so zstd is told to skim for them and to spend its time on
// entropy coding. A release that refuses one of these hints still writes a good frame.
static bool set_up_compressor(ZSTD_CCtx *compressor) {
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_minMatch, 7);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_hashLog, 7);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_targetLength, 256);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_literalCompressionMode, ZSTD_ps_enable);
    return !ZSTD_isError(ZSTD_CCtx_setParameter(compressor, ZSTD_c_checksumFlag, 1));
}

wb_codec *wb_codec_create(void) {
    wb_codec *codec = calloc(1, sizeof *codec);
    if (!codec)
        return NULL;
    codec->compressor = ZSTD_createCCtx();
    codec->decompressor = ZSTD_createDCtx();
    if (codec->compressor && codec->decompressor && set_up_compressor(codec->compressor))
        return codec;
    wb_codec_destroy(codec);
    return NULL;
}

void wb_codec_destroy(wb_codec *codec) {
    if (!codec)
        return;
    ZSTD_freeCCtx(codec->compressor);
    ZSTD_freeDCtx(codec->decompressor);
    free(codec);
}

uint64_t wb_codec_digest(const wb_codec *codec) {
    return XXH3_64bits(codec->canonical, codec->canonical_size);
}

uint64_t wb_packed_hash(const wb_packed_chunk *packed) {
    const uint64_t place = (uint64_t)(uint32_t)packed->cx << 32 | (uint32_t)packed->cz;
    return XXH3_64bits_withSeed(packed->data, packed->size, place ^ packed->digest);
}

uint64_t wb_codec_encode(wb_codec *codec, const wb_chunk *chunk) {
    codec->canonical_size = wb_encode_chunk(chunk, &codec->scratch, codec->canonical);
    codec->encoded = (wb_packed_chunk){.cx = chunk->cx, .cz = chunk->cz, .digest = wb_codec_digest(codec)};
    return codec->encoded.digest;
}

wb_status wb_codec_compress(wb_codec *codec, wb_packed_chunk *packed, wb_error *error) {
    const size_t size = ZSTD_compress2(codec->compressor, codec->frame, sizeof codec->frame, codec->canonical,
                                       codec->canonical_size);
    if (ZSTD_isError(size)) {
        const bool memory = ZSTD_getErrorCode(size) == ZSTD_error_memory_allocation;
        return wb_fail(error, memory ? WB_ERR_MEMORY : WB_ERR_IO, "cannot compress chunk %d,%d: %s",
                       codec->encoded.cx, codec->encoded.cz,
                       memory ? "out of memory" : ZSTD_getErrorName(size));
    }
    *packed = codec->encoded;
    packed->data = codec->frame;
    packed->size = size;
    packed->hash = wb_packed_hash(packed);
    return WB_OK;
}

wb_status wb_chunk_pack(wb_codec *codec, const wb_chunk *chunk, wb_packed_chunk *packed, wb_error *error) {
    wb_codec_encode(codec, chunk);
    return wb_codec_compress(codec, packed, error);
}

wb_status wb_fail_damaged_chunk(wb_error *error, int32_t cx, int32_t cz, const char *part) {
    return wb_fail(error, WB_ERR_DAMAGED,
                   "chunk %d,%d is damaged (bad %s); `worldbake verify --repair` generates it again", cx, cz,
                   part);
}

const char *wb_chunk_decode(wb_codec *codec, const wb_palette *palette, const wb_packed_chunk *packed,
                            wb_chunk *chunk) {
    const size_t size = ZSTD_decompressDCtx(codec->decompressor, codec->canonical, sizeof codec->canonical,
                                            packed->data, packed->size);
    if (ZSTD_isError(size))
        return "zstd frame";
    codec->canonical_size = size;
    return wb_decode_chunk(codec->canonical, size, palette, &codec->scratch, chunk);
}

wb_status wb_chunk_unpack(wb_codec *codec, const wb_palette *palette, const wb_packed_chunk *packed,
                          wb_chunk *chunk, wb_error *error) {
    const char *wrong = wb_chunk_decode(codec, palette, packed, chunk);
    if (!wrong && (chunk->cx != packed->cx || chunk->cz != packed->cz))
        wrong = "position";
    return wrong ? wb_fail_damaged_chunk(error, packed->cx, packed->cz, wrong) : WB_OK;
}

void wb_codec_keep(wb_codec *codec, wb_packed_chunk *packed) {
    if (packed->size)
        memmove(codec->frame, packed->data, packed->size);
    packed->data = codec->frame;
}
