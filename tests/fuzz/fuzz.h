// What the libFuzzer targets share.
#pragma once
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                                   \
    ((condition) ? (void)0                                                                                   \
                 : (fprintf(stderr, "%s:%d: not true: %s\n", __FILE__, __LINE__, #condition), abort()))

// The caller frees it.
static inline char *fuzz_text(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    return memcpy(text, data, size);
}

// Adds a first input to the corpus folder, which is the last argument.
static inline void fuzz_seed(int argc, char **argv, int number, const void *data, size_t size) {
    char path[4096];
    snprintf(path, sizeof path, "%s/seed-%d", argv[argc - 1], number);
    FILE *file = fopen(path, "wb");
    if (!file)
        return; // one saved input is being replayed
    REQUIRE(fwrite(data, 1, size, file) == size);
    REQUIRE(fclose(file) == 0);
}

#define FUZZ_TEXT_SEEDS(...)                                                                                 \
    int LLVMFuzzerInitialize(int *argc, char ***argv) {                                                      \
        const char *const seeds[] = {__VA_ARGS__, NULL};                                                     \
        for (int i = 0; seeds[i]; i++)                                                                       \
            fuzz_seed(*argc, *argv, i, seeds[i], strlen(seeds[i]));                                          \
        return 0;                                                                                            \
    }
