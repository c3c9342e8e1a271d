// The lock that keeps a second writer out. It is on a file of its own, WORLD.lock, because closing any
// descriptor of the database would drop SQLite's locks. The kernel frees it when its process dies.
#pragma once
#include "storage/paths.h"

typedef struct {
    bool held;
    int file;
} wb_lock;

// Writes holder into the file, for the message that the next writer gets. A holder of NULL is for a
// moment's work: it does not wait, and other writers wait for it instead of failing.
wb_status wb_lock_take(wb_lock *lock, const wb_path *path, const char *holder, wb_error *error);
void wb_lock_release(wb_lock *lock, const wb_path *path); // harmless if not held
