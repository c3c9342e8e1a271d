#include "config/embedded.h"

#include <string.h>

const wb_embedded_file *wb_embedded_find(const wb_embedded_file *files, const char *name) {
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0)
            return files;
    return NULL;
}
