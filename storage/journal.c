// The write-ahead log: a world has one while it is written, and is a single file otherwise.
//
// Both changes of mode pass through journal_mode OFF. They rewrite a few bytes of the header, which
// cannot tear, and a rollback journal left by a kill would lock out every read-only reader.
#include "storage/internal.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    CHECKPOINT_PAGES = 64, // 2 MB: a short one holds up the next commit less
    LONG_LOG_PAGES = 1024,
    READER_WAIT_MS = 250, // far longer than any of our own reads
    RETRY_MS = 100,
    TRIES_PER_SPELL = 20,
    QUIET_TRIES = 8,
    MOST_UNWATCHED_TRIES = 500, // about a minute
};

static wb_wait_watcher *wait_watcher;
static void *wait_context;

void wb_world_watch_waits(wb_wait_watcher *watcher, void *context) {
    wait_watcher = watcher;
    wait_context = context;
}

// Readers that always overlap would keep the log from ever starting over, so a long log makes the writer
// wait for them. One that never lets go costs a single wait for each further LONG_LOG_PAGES.
static int after_commit(void *context, sqlite3 *handle, const char *database, int pages) {
    wb_writer *writer = context;
    if (pages < CHECKPOINT_PAGES) {
        writer->restart_at = LONG_LOG_PAGES;
        return SQLITE_OK;
    }
    const int mode = pages >= writer->restart_at ? SQLITE_CHECKPOINT_RESTART : SQLITE_CHECKPOINT_PASSIVE;
    // The commit is safe whatever happens here, and the next one tries again.
    sqlite3_busy_timeout(handle, READER_WAIT_MS);
    const int code = sqlite3_wal_checkpoint_v2(handle, database, mode, NULL, NULL);
    sqlite3_busy_timeout(handle, WB_BUSY_WAIT_MS);
    if (mode == SQLITE_CHECKPOINT_RESTART)
        writer->restart_at = LONG_LOG_PAGES + (code == SQLITE_OK ? 0 : pages);
    return SQLITE_OK;
}

wb_status wb_journal_has_log(wb_sql *sql, bool *logged, wb_error *error) {
    wb_query query = wb_query_start(sql, "PRAGMA journal_mode");
    *logged = wb_query_row(&query) && strcmp(wb_column_text(&query, 0), "wal") == 0;
    return wb_query_end(&query, error);
}

static wb_status try_to_start_log(wb_sql *sql, wb_error *error) {
    bool logged = false;
    wb_status status = wb_sql_script(sql, "PRAGMA synchronous = FULL", error); // also reads the header
    if (status == WB_OK)
        status = wb_journal_has_log(sql, &logged, error);
    if (status != WB_OK || logged)
        return status;
    status = wb_sql_script(sql, "PRAGMA journal_mode = OFF; PRAGMA journal_mode = WAL", error);
    if (status == WB_OK)
        status = wb_journal_has_log(sql, &logged, error);
    if (status == WB_OK && !logged)
        return wb_fail(error, WB_ERR_IO, "cannot write %s: SQLite cannot keep a log there", sql->name);
    return status;
}

static wb_status wait_for_reader(const wb_sql *sql, int64_t tries, wb_error *error) {
    if (!wait_watcher && tries >= MOST_UNWATCHED_TRIES)
        return WB_ERR_LOCKED; // the last try has said why
    const bool stopped =
        wait_watcher && tries >= QUIET_TRIES && !wait_watcher(wait_context, sql->name, tries == QUIET_TRIES);
    if (stopped || (usleep(RETRY_MS * 1000) != 0 && !wait_watcher))
        return wb_fail(error, WB_ERR_INTERRUPTED, "interrupted while waiting for a reader of %s", sql->name);
    return WB_OK;
}

// The change needs a moment with no read under way. While SQLite waits for one it shuts out new readers,
// which fails those that have no timeout. So only a few tries wait: enough to get between reads that overlap.
static wb_status start_log(wb_sql *sql, wb_error *error) {
    for (int64_t tries = 0;; tries++) {
        sqlite3_busy_timeout(sql->handle, tries % TRIES_PER_SPELL == 2 ? READER_WAIT_MS : 0);
        wb_status status = try_to_start_log(sql, error);
        if (status != WB_ERR_LOCKED)
            return status;
        status = wait_for_reader(sql, tries, error);
        if (status != WB_OK)
            return status;
    }
}

wb_status wb_journal_start(wb_world *world, wb_error *error) {
    wb_sql *sql = &world->writer.sql;
    if (access(world->path.real, W_OK) != 0) // SQLite would quietly open it for reading
        return wb_fail_system(error, errno, "write", world->path.given);
    wb_status status = wb_sql_open(sql, world->path.real, SQLITE_OPEN_READWRITE, world->path.given, error);
    if (status == WB_OK)
        status = start_log(sql, error);
    if (status != WB_OK)
        return status;
    sqlite3_busy_timeout(sql->handle, WB_BUSY_WAIT_MS);
    world->writer.restart_at = LONG_LOG_PAGES;
    sqlite3_wal_hook(sql->handle, after_commit, &world->writer);
    // The read creates the log's files, which readers who cannot write in the folder need.
    return wb_sql_script(sql,
                         "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -2048; PRAGMA journal_size_limit = "
                         "67108864; SELECT 1 FROM totals",
                         error);
}

wb_status wb_journal_finish(wb_world *world, wb_error *error) {
    wb_sql *sql = &world->writer.sql;
    sqlite3_busy_timeout(sql->handle, READER_WAIT_MS);
    wb_status status = sqlite3_get_autocommit(sql->handle) ? WB_OK : wb_sql_script(sql, "ROLLBACK", error);
    if (status == WB_OK)
        status = wb_sql_script(sql, "PRAGMA wal_checkpoint(TRUNCATE)", error);
    if (status == WB_OK)
        status = wb_sql_script(sql, "PRAGMA journal_mode = OFF", error);
    return status == WB_ERR_LOCKED ? WB_OK : status;
}

void wb_journal_fold(const wb_path *path) {
    if (access(wb_path_with(path, "-wal").text, F_OK) != 0)
        return;
    wb_sql sql;
    if (wb_sql_open(&sql, path->real, SQLITE_OPEN_READWRITE, path->given, NULL) == WB_OK) {
        sqlite3_busy_timeout(sql.handle, READER_WAIT_MS);
        wb_sql_script(&sql, "PRAGMA wal_checkpoint(TRUNCATE)", NULL);
    }
    wb_sql_close(&sql);
}

void wb_journal_tidy(wb_world *world) {
    const wb_path *path = &world->path;
    struct stat log;
    if (stat(wb_path_with(path, "-wal").text, &log) != 0 || log.st_size != 0 ||
        access(path->real, W_OK) != 0 || wb_lock_take(&world->lock, path, NULL, NULL) != WB_OK)
        return;
    wb_sql *sql = &world->writer.sql;
    if (wb_sql_open(sql, path->real, SQLITE_OPEN_READWRITE, path->given, NULL) != WB_OK)
        return;
    sqlite3_busy_timeout(sql->handle, 0);
    wb_sql_script(sql, "SELECT 1 FROM totals; PRAGMA journal_mode = OFF", NULL);
}
