#pragma once
#include "core/status.h"

// Fails with WB_ERR_LOCKED if another process has a lock on the named file of the game world, or can be seen
// to have it open. Only root sees the open files of other users.
wb_status wb_check_stopped(const char *folder, const char *name, wb_error *error);
