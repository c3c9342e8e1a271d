// Files built into the program. In a file under mk/,
//     $(eval $(call embed,wb_example_files,$(wildcard example/*.txt)))
// defines `const wb_embedded_file wb_example_files[]`, sorted by path and ended by an entry with no name.
#pragma once
#include <stddef.h>

typedef struct {
    const char *name; // without its folder
    const char *data; // followed by a zero byte
    size_t size;
} wb_embedded_file;

const wb_embedded_file *wb_embedded_find(const wb_embedded_file *files, const char *name); // or NULL
