/* The progress file: shared, damaged, newer, locked or out of reach. */
#include "support/command.h"
#include "support/folder.h"

#include "lesson/course/progress.h"
#include "platform/path.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_trouble(const struct progress *progress, const char *part)
{
    struct buf text = {0};
    assert_true(progress_trouble(progress, &text));
    assert_contains(buf_text(&text), part);
    buf_free(&text);
}

static struct grade saved_score(void)
{
    struct progress *progress = progress_open(folder_path());
    struct grade score = progress_score(progress, GAME_PRACTICE, "queens");
    progress_free(progress);
    return score;
}

static void the_folder_follows_the_xdg_rules(void **state)
{
    static const char *const cases[][3] = {{"/state", "/home", "/state/searchlab"},
                                           {"", "/home", "/home/.local/state/searchlab"},
                                           {"relative", "/home", "/home/.local/state/searchlab"},
                                           {"", "", ""}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct buf folder = {0};
        setenv("XDG_STATE_HOME", cases[i][0], 1);
        setenv("HOME", cases[i][1], 1);
        assert_int_equal(path_state_folder(&folder), *cases[i][2] != 0);
        assert_string_equal(buf_text(&folder), cases[i][2]);
        buf_free(&folder);
    }
}

static void two_copies_merge_and_the_first_answer_stands(void **state)
{
    struct progress *a = progress_open(IN_FOLDER("x/y")), *b = progress_open(IN_FOLDER("x/y"));
    progress_save(a);
    assert_int_equal(folder_count("*"), 0);
    progress_visit(a, (struct visit){"sticks", "class-1", 0}, 3);
    progress_answer(a, "sticks", 0, false);
    progress_visit(b, (struct visit){"sticks", "", 2}, 3);
    progress_answer(b, "sticks", 0, true);
    progress_answer(b, "sticks", 2, true);
    progress_save(a);
    progress_free(b);
    progress_free(a);

    struct progress *later = progress_open(IN_FOLDER("x/y"));
    struct lesson_record record = progress_record(later, "sticks");
    assert_memory_equal(&record, (&(struct lesson_record){2, 3, {1, 2}}), sizeof record);
    assert_int_equal(progress_resume(later).page, 2);
    progress_free(later);
    assert_int_equal(folder_count("x/y/*.new"), 0);
}

static void racing_processes_lose_nothing(void **state)
{
    enum { COPIES = 3, ANSWERS = 20 };
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork())
            continue;
        struct progress *progress = progress_open(folder_path());
        for (int i = 0; i < ANSWERS; i++) {
            progress_play(progress, GAME_PRACTICE, "queens", i % 2);
            progress_save(progress);
        }
        progress_free(progress);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    assert_int_equal(saved_score().asked, COPIES * ANSWERS);
    assert_int_equal(saved_score().right, COPIES * ANSWERS / 2);
}

static void a_held_lock_only_delays_the_save(void **state)
{
    int lock = open(IN_FOLDER("progress.lock"), O_RDWR | O_CREAT, 0600);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    struct progress *progress = progress_open(folder_path());
    progress_play(progress, GAME_PRACTICE, "queens", true);
    progress_save(progress);
    assert_int_equal(saved_score().asked, 0);
    close(lock);
    progress_free(progress);
    assert_int_equal(saved_score().asked, 1);
}

static void every_damaged_file_is_kept(void **state)
{
    static const char *const texts[] = {"{\"format\": 1, \"recor", "", "[1]", "\xff\xfe",
                                        "{\"format\": 1, \"records\": {\"seen\": {\"tour\": 7}}}"};
    for (int i = 0; i < COUNT(texts); i++) {
        folder_write("progress.json", texts[i]);
        struct progress *progress = progress_open(folder_path());
        progress_play(progress, GAME_PRACTICE, "queens", true);
        progress_save(progress);
        assert_trouble(progress, "progress.json.damaged-");
        progress_free(progress);
        assert_int_equal(folder_count("*.damaged-*"), i + 1);
        assert_contains(folder_read("*.damaged-*"), texts[i]);
        assert_int_equal(saved_score().asked, 1);
    }
}

static void play_unsaved(const char *folder, const char *trouble)
{
    struct progress *progress = progress_open(folder);
    for (int asked = 1; asked <= 2; asked++) {
        progress_play(progress, GAME_DRIVE, "queens", true);
        progress_save(progress);
        assert_int_equal(progress_score(progress, GAME_DRIVE, "queens").asked, asked);
    }
    assert_trouble(progress, trouble);
    progress_free(progress);
}

static void a_newer_file_is_left_alone(void **state)
{
    const char *text = "{\"format\": 2, \"records\": [\"anything\"]}";
    folder_write("progress.json", text);
    play_unsaved(folder_path(), "newer");
    assert_string_equal(folder_read("progress.json*"), text);
}

/* A file in the way stops even root, as a read-only mode would not. */
static void an_unwritable_home_keeps_progress_for_the_sitting(void **state)
{
    folder_write("home", "");
    play_unsaved(IN_FOLDER("home/state"), "not being saved");
}

static void only_the_screen_keeps_progress(void **state)
{
    static const char *const lines[] = {"tour --export text", "--export text", "check tour",
                                        "practice queens --export text", "tour"};
    for (int i = 0; i < COUNT(lines); i++)
        command(lines[i], NULL);
    assert_int_equal(folder_count("*"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_folder_follows_the_xdg_rules),
        folder_test(two_copies_merge_and_the_first_answer_stands),
        folder_test(racing_processes_lose_nothing),
        folder_test(a_held_lock_only_delays_the_save),
        folder_test(every_damaged_file_is_kept),
        folder_test(a_newer_file_is_left_alone),
        folder_test(an_unwritable_home_keeps_progress_for_the_sitting),
        folder_test(only_the_screen_keeps_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
