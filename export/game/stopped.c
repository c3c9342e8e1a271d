#include "export/game/stopped.h"

#include "export/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_locked(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const bool locked = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return locked;
}

static bool has_open(long process, const char *path) {
    char target[PATH_MAX];
    snprintf(target, sizeof target, "/proc/%ld/fd", process);
    DIR *descriptors = opendir(target);
    if (!descriptors)
        return false;
    bool found = false;
    for (const struct dirent *item = readdir(descriptors); item && !found; item = readdir(descriptors)) {
        const ssize_t length = readlinkat(dirfd(descriptors), item->d_name, target, sizeof target);
        found = length == (ssize_t)strlen(path) && memcmp(target, path, (size_t)length) == 0;
    }
    closedir(descriptors);
    return found;
}

// Luanti holds no lock between saves, so its open file is the only sign of it. 0 if none is seen.
static long find_user(const char *path) {
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    long user = 0;
    for (const struct dirent *item = readdir(processes); item && !user; item = readdir(processes)) {
        const long process = strtol(item->d_name, NULL, 10);
        if (process > 0 && process != getpid() && has_open(process, path))
            user = process;
    }
    closedir(processes);
    return user;
}

static wb_status fail_locked(const char *path, wb_error *error) {
    return wb_fail(error, WB_ERR_LOCKED, "%s is locked by a running program; stop the server first", path);
}

wb_status wb_check_stopped(const char *folder, const char *name, wb_error *error) {
    char joined[PATH_MAX];
    char path[PATH_MAX];
    const wb_status status = wb_join_path(folder, name, joined, error);
    if (status || !realpath(joined, path))
        return status;
    const long user = find_user(path);
    if (user)
        return wb_fail(error, WB_ERR_LOCKED, "process %ld has %s open; stop the server first", user, joined);
    if (is_locked(path))
        return fail_locked(joined, error);
    return WB_OK;
}

wb_status wb_keep_stopped(const char *folder, const char *name, int *descriptor, wb_error *error) {
    char path[PATH_MAX];
    const wb_status status = wb_join_path(folder, name, path, error);
    *descriptor = status ? -1 : open(path, O_RDONLY | O_CLOEXEC);
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    if (*descriptor >= 0 && fcntl(*descriptor, F_SETLK, &lock) && (errno == EAGAIN || errno == EACCES))
        return fail_locked(path, error);
    return status;
}
