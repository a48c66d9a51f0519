/* The progress file: shared, damaged, newer, locked or out of reach. */
#include "command.h"
#include "folder.h"

#include "lesson/logbook.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_trouble(const struct logbook *logbook, const char *part)
{
    struct buf text = {0};
    assert_true(logbook_trouble(logbook, &text));
    assert_contains(buf_text(&text), part);
    buf_free(&text);
}

static struct grade saved_score(void)
{
    struct logbook *logbook = logbook_open(folder_path());
    struct grade score = logbook_score(logbook, GAME_PRACTICE, "queens");
    logbook_free(logbook);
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
        assert_int_equal(logbook_folder(&folder), *cases[i][2] != 0);
        assert_string_equal(buf_text(&folder), cases[i][2]);
        buf_free(&folder);
    }
}

static void two_copies_merge_and_the_first_answer_stands(void **state)
{
    struct logbook *a = logbook_open(IN_FOLDER("x/y")), *b = logbook_open(IN_FOLDER("x/y"));
    logbook_save(a);
    assert_int_equal(folder_count("*"), 0);
    logbook_visit(a, (struct visit){"sticks", "class-1", 0}, 3);
    logbook_answer(a, "sticks", 0, false);
    logbook_visit(b, (struct visit){"sticks", "", 2}, 3);
    logbook_answer(b, "sticks", 0, true);
    logbook_answer(b, "sticks", 2, true);
    logbook_save(a);
    logbook_free(b);
    logbook_free(a);

    struct logbook *later = logbook_open(IN_FOLDER("x/y"));
    struct lesson_record record = logbook_record(later, "sticks");
    assert_memory_equal(&record, (&(struct lesson_record){2, 3, {1, 2}}), sizeof record);
    assert_int_equal(logbook_resume(later).page, 2);
    logbook_free(later);
    assert_int_equal(folder_count("x/y/*.new"), 0);
}

static void racing_processes_lose_nothing(void **state)
{
    enum { COPIES = 3, ANSWERS = 20 };
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork())
            continue;
        struct logbook *logbook = logbook_open(folder_path());
        for (int i = 0; i < ANSWERS; i++) {
            logbook_play(logbook, GAME_PRACTICE, "queens", i % 2);
            logbook_save(logbook);
        }
        logbook_free(logbook);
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
    struct logbook *logbook = logbook_open(folder_path());
    logbook_play(logbook, GAME_PRACTICE, "queens", true);
    logbook_save(logbook);
    assert_int_equal(saved_score().asked, 0);
    close(lock);
    logbook_free(logbook);
    assert_int_equal(saved_score().asked, 1);
}

static void every_damaged_file_is_kept(void **state)
{
    static const char *const texts[] = {"{\"format\": 1, \"recor", "", "[1]", "\xff\xfe",
                                        "{\"format\": 1, \"records\": {\"seen\": {\"tour\": 7}}}"};
    for (int i = 0; i < COUNT(texts); i++) {
        folder_write("progress.json", texts[i]);
        struct logbook *logbook = logbook_open(folder_path());
        logbook_play(logbook, GAME_PRACTICE, "queens", true);
        logbook_save(logbook);
        assert_trouble(logbook, "progress.json.damaged-");
        logbook_free(logbook);
        assert_int_equal(folder_count("*.damaged-*"), i + 1);
        assert_contains(folder_read("*.damaged-*"), texts[i]);
        assert_int_equal(saved_score().asked, 1);
    }
}

static void play_unsaved(const char *folder, const char *trouble)
{
    struct logbook *logbook = logbook_open(folder);
    for (int asked = 1; asked <= 2; asked++) {
        logbook_play(logbook, GAME_DRIVE, "queens", true);
        logbook_save(logbook);
        assert_int_equal(logbook_score(logbook, GAME_DRIVE, "queens").asked, asked);
    }
    assert_trouble(logbook, trouble);
    logbook_free(logbook);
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
