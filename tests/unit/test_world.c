#include "storage/internal.h"
#include "tests/unit/storage_samples.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <dirent.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/worldbake-test-XXXXXX";
static const char path[] = "file:a 'wörld'?.db";
static const char log_path[] = "file:a 'wörld'?.db-wal";
static wb_chunk chunk, decoded;
static wb_codec *codec;
static wb_world *world;
static wb_error error;

#define ASSERT_OK(call) assert_string_equal((call) == WB_OK ? "" : error.message, "")

static int files_in_folder(void) {
    DIR *listing = opendir(".");
    int count = -2;
    while (listing && readdir(listing))
        count++;
    if (listing)
        closedir(listing);
    return count;
}

static uint64_t put(int32_t cx, int32_t cz) {
    wb_packed_chunk packed;
    sample_chunk(&chunk, cx, cz, 3);
    ASSERT_OK(wb_chunk_pack(codec, &chunk, &packed, &error));
    ASSERT_OK(wb_world_put(world, &packed, NULL, &error));
    return packed.digest;
}

static void committed_chunks_last_and_others_do_not(void **state) {
    (void)state;
    const uint64_t digest = put(-2, 7) + put(5, -1);
    put(5, -1);
    assert_int_equal(wb_world_read(world, codec, 5, -1, &decoded, NULL), WB_ERR_NOT_BAKED);
    ASSERT_OK(wb_world_commit(world, &error));
    put(9, 9);
    ASSERT_OK(wb_world_close(world, &error));
    assert_int_equal(files_in_folder(), 1);

    ASSERT_OK(wb_world_open(path, &world, &error));
    wb_world_totals totals;
    ASSERT_OK(wb_world_read_totals(world, &totals, &error));
    assert_int_equal(totals.chunks, 2);
    assert_int_equal(totals.digest, digest);
    assert_memory_equal(&totals.bounds, (&(wb_chunk_box){-2, -1, 6, 8}), sizeof totals.bounds);
    ASSERT_OK(wb_world_read(world, codec, -2, 7, &decoded, &error));
    sample_chunk(&chunk, -2, 7, 3);
    assert_true(same_chunks(&chunk, &decoded));
    assert_string_equal(wb_world_definition(world)->settings, sample_definition().settings);
    assert_int_equal(wb_world_definition(world)->spawn[0], -3);
    assert_int_equal(wb_world_save_job(world, 1, "", NULL), WB_ERR_INPUT);
}

static void a_batch_counts_only_the_chunks_that_it_adds(void **state) {
    (void)state;
    enum { ROWS = 35 }; // two statements of many rows, and three of one
    wb_packed_chunk rows[ROWS];
    uint64_t digest = put(20, 0) + put(33, 0);
    for (int32_t i = 0; i < ROWS; i++) {
        rows[i] =
            (wb_packed_chunk){.cx = i, .digest = wb_hash2(0, i, 0), .data = (const uint8_t *)"x", .size = 1};
        digest += i == 20 || i == 33 ? 0 : rows[i].digest;
    }
    for (int twice = 0; twice < 2; twice++) {
        wb_world_totals totals;
        ASSERT_OK(wb_world_put_missing(world, rows, ROWS, &error));
        ASSERT_OK(wb_world_commit(world, &error));
        ASSERT_OK(wb_world_read_totals(world, &totals, &error));
        assert_int_equal(totals.chunks, ROWS);
        assert_int_equal(totals.digest, digest);
    }
}

static bool is_stored(int32_t cx, int32_t cz) {
    return abs(cx) <= 20 && abs(cz) <= 20 && cx != 3 && wb_hash2(1, cx, cz) % 4 != 0;
}

static void any_box_is_listed_rightly(void **state) {
    (void)state;
    for (int32_t i = 0; i < 41 * 41; i++)
        if (is_stored(i % 41 - 20, i / 41 - 20))
            put(i % 41 - 20, i / 41 - 20);
    ASSERT_OK(wb_world_commit(world, &error));
    wb_random random = {5};
    for (int round = 0; round < 100; round++) {
        wb_chunk_box box;
        box.cx0 = round ? wb_random_below(&random, 50) - 25 : -25;
        box.cz0 = round ? wb_random_below(&random, 50) - 25 : -25;
        box.cx1 = round ? box.cx0 + wb_random_below(&random, 30) : 25;
        box.cz1 = round ? box.cz0 + wb_random_below(&random, 30) : 25;
        bool present[50 * 50];
        ASSERT_OK(wb_world_present(world, box, present, &error));
        const bool *flag = present;
        for (int32_t cz = box.cz0; cz < box.cz1; cz++)
            for (int32_t cx = box.cx0; cx < box.cx1; cx++)
                assert_int_equal(*flag++, is_stored(cx, cz));
    }
}

static void a_second_writer_learns_who_holds_the_world(void **state) {
    (void)state;
    wb_world *second = NULL;
    assert_int_equal(wb_world_open_writer(path, "another", &second, &error), WB_ERR_LOCKED);
    assert_non_null(strstr(error.message, "the test, process"));
    assert_int_equal(symlink(path, "link"), 0);
    assert_int_equal(wb_world_open_writer("link", "another", &second, &error), WB_ERR_LOCKED);
    unlink("link");
}

static bool never_wait(void *context, const char *name, bool first_call) {
    (void)context, (void)name, (void)first_call;
    return false;
}

// Counts the chunks. The first time, a whole bake comes and goes while its query is unfinished.
static wb_status count_during_a_bake(wb_sql *sql, void *context, wb_error *failure) {
    int64_t *count = context;
    wb_query query = wb_query_start(sql, "SELECT count(*) FROM chunks");
    assert_true(wb_query_row(&query));
    if (*count < 0) {
        ASSERT_OK(wb_world_open_writer(path, "the test", &world, &error));
        put(1, 1);
        ASSERT_OK(wb_world_commit(world, &error));
        ASSERT_OK(wb_world_close(world, &error));
    }
    *count = wb_column_number(&query, 0);
    return wb_query_end(&query, failure);
}

static void a_long_read_lets_a_bake_by_and_starts_again(void **state) {
    (void)state;
    wb_world *reader = NULL;
    ASSERT_OK(wb_world_close(world, &error));
    ASSERT_OK(wb_world_open(path, &reader, &error));
    wb_world_watch_waits(never_wait, NULL);
    int64_t count = -1;
    ASSERT_OK(wb_read_at_length(reader, count_during_a_bake, &count, &error));
    wb_world_watch_waits(NULL, NULL);
    world = reader;
    assert_int_equal(count, 1);
}

static void the_last_reader_leaves_one_file(void **state) {
    (void)state;
    wb_world *reader = NULL;
    ASSERT_OK(wb_world_open(path, &reader, &error));
    put(0, 0);
    ASSERT_OK(wb_world_commit(world, &error));
    ASSERT_OK(wb_world_close(world, &error));
    world = NULL;
    assert_int_equal(files_in_folder(), 3);
    ASSERT_OK(wb_world_read(reader, codec, 0, 0, &decoded, &error));
    ASSERT_OK(wb_world_close(reader, &error));
    assert_int_equal(files_in_folder(), 1);
}

static wb_status note_area(void *text, const char *area, wb_error *failure) {
    (void)failure;
    sprintf(strchr(text, '\0'), "%s ", area);
    return WB_OK;
}

static wb_status note_job(void *text, int64_t id, const char *job, wb_error *failure) {
    (void)failure;
    sprintf(strchr(text, '\0'), "%d=%s ", (int)id, job);
    return WB_OK;
}

static void areas_and_jobs_are_kept(void **state) {
    (void)state;
    static const char *const areas[] = {"it's", "b", "it's"};
    for (int32_t i = 0; i < WB_COUNT(areas); i++)
        ASSERT_OK(wb_world_record_area(world, areas[i], &error));
    ASSERT_OK(wb_world_forget_area(world, "b", &error));
    for (int64_t id = 3; id > 0; id--)
        ASSERT_OK(wb_world_save_job(world, id, "old", &error));
    ASSERT_OK(wb_world_save_job(world, 3, "new", &error));
    ASSERT_OK(wb_world_delete_job(world, 2, &error));
    char text[100] = "";
    ASSERT_OK(wb_world_each_area(world, note_area, text, &error));
    ASSERT_OK(wb_world_each_job(world, note_job, text, &error));
    assert_string_equal(text, "it's 1=old 3=new ");
}

static atomic_bool writing;

static void *read_while_writing(void *failures) {
    wb_codec *own = wb_codec_create();
    wb_packed_chunk packed;
    while (writing)
        *(int *)failures += wb_world_fetch(world, own, 0, 0, &packed, NULL) != WB_OK;
    wb_codec_destroy(own);
    return NULL;
}

static void the_log_stays_bounded_among_readers(void **state) {
    (void)state;
    put(0, 0);
    ASSERT_OK(wb_world_commit(world, &error));
    writing = true;
    pthread_t threads[3];
    int failures[3] = {0};
    for (int i = 0; i < 3; i++)
        pthread_create(&threads[i], NULL, read_while_writing, &failures[i]);
    static const uint8_t filler[100000];
    struct stat log = {0};
    off_t longest = 0;
    wb_status status = WB_OK;
    for (int32_t i = 1; i <= 1200 && status == WB_OK; i++) {
        status = wb_world_put(world, &(wb_packed_chunk){.cx = i, .data = filler, .size = sizeof filler}, NULL,
                              &error);
        if (status == WB_OK && i % 30 == 0)
            status = wb_world_commit(world, &error);
        if (stat(log_path, &log) == 0 && log.st_size > longest)
            longest = log.st_size;
    }
    writing = false;
    for (int i = 0; i < 3; i++)
        pthread_join(threads[i], NULL);
    ASSERT_OK(status);
    assert_int_equal(failures[0] + failures[1] + failures[2], 0);
    assert_in_range(longest, 1, 80 << 20);
}

static int create_world(void **state) {
    (void)state;
    const wb_world_def def = sample_definition();
    ASSERT_OK(wb_world_create(path, "the test", &def, &world, &error));
    return 0;
}

static int remove_world(void **state) {
    (void)state;
    return wb_world_close(world, NULL) != WB_OK || unlink(path) != 0 || files_in_folder() != 0;
}

#define WORLD_TEST(name) cmocka_unit_test_setup_teardown(name, create_world, remove_world)

int main(void) {
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return 1;
    codec = wb_codec_create();
    const struct CMUnitTest tests[] = {
        WORLD_TEST(committed_chunks_last_and_others_do_not),
        WORLD_TEST(a_batch_counts_only_the_chunks_that_it_adds),
        WORLD_TEST(any_box_is_listed_rightly),
        WORLD_TEST(a_second_writer_learns_who_holds_the_world),
        WORLD_TEST(a_long_read_lets_a_bake_by_and_starts_again),
        WORLD_TEST(the_last_reader_leaves_one_file),
        WORLD_TEST(areas_and_jobs_are_kept),
        WORLD_TEST(the_log_stays_bounded_among_readers),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    wb_codec_destroy(codec);
    rmdir(folder);
    return failed;
}
