/* The progress file: shared, damaged, newer, locked or out of reach. */
#include "support/command.h"
#include "support/folder.h"

#include "lesson/course/progress.h"
#include "lesson/course/questions.h"
#include "lesson/course/task.h"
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
    struct grade score = progress_score(progress, GAME_DRIVE, "queens");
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

static const struct question_list three_pages = {3, 2, {{"first", 0}, {"last", 2}}};

static void assert_record(const struct progress *progress, const char *task, const char *wanted)
{
    struct lesson_record record = progress_record(progress, task);
    assert_string_equal(FORMAT("seen %d/%d, answered %d/%d, right %d%s", record.seen, record.pages,
                               record.score.answered, record.questions, record.score.right,
                               record.done ? ", done" : ""),
                        wanted);
}

static void two_copies_merge_and_the_first_answer_stands(void **state)
{
    struct progress *a = progress_open(IN_FOLDER("x/y")), *b = progress_open(IN_FOLDER("x/y"));
    progress_save(a);
    assert_int_equal(folder_count("*"), 0);
    progress_visit(a, (struct visit){"sticks", "class-1", .page = 0}, &three_pages);
    progress_reply(a, "sticks", "first", (struct reply){REPLY_WRONG, .answer = "7"});
    progress_visit(b, (struct visit){"sticks", "", .page = 2}, &three_pages);
    progress_reply(b, "sticks", "first", (struct reply){REPLY_RIGHT, .answer = "8"});
    progress_reply(b, "sticks", "last", (struct reply){REPLY_RIGHT, .answer = "9"});
    progress_save(a);
    progress_free(b);
    progress_free(a);

    struct progress *later = progress_open(IN_FOLDER("x/y"));
    struct reply first = progress_first_reply(later, "sticks", &three_pages, 0);
    assert_record(later, "sticks", "seen 2/3, answered 2/2, right 1");
    assert_string_equal(first.answer, "7");
    assert_true(first.at > 0);
    assert_int_equal(progress_resume(later).page, 2);
    progress_free(later);
    assert_int_equal(folder_count("x/y/*.new"), 0);
}

static void students_who_arrive_at_once_get_a_record_each(void **state)
{
    struct progress *copies[] = {progress_open(folder_path()), progress_open(folder_path())};
    for (int i = 0; i < COUNT(copies); i++) {
        progress_arrive(copies[i], i ? "Bo" : "Al");
        progress_reply(copies[i], "sticks", "first",
                       (struct reply){.kind = i ? REPLY_RIGHT : REPLY_WRONG});
    }
    progress_free(copies[0]);
    progress_free(copies[1]);
    struct progress *later = progress_open(folder_path());
    assert_string_equal(progress_student(later), "Bo");
    assert_int_equal(progress_first_reply(later, "sticks", &three_pages, 0).kind, REPLY_RIGHT);
    progress_arrive(later, "al");
    assert_int_equal(progress_first_reply(later, "sticks", &three_pages, 0).kind, REPLY_WRONG);
    assert_int_equal(progress_students(later), 2);
    progress_free(later);
}

static struct question_list visit(struct progress *progress, const char *name)
{
    struct question_list list;
    struct lesson *lesson = task_begin(name, &(struct error){0});
    questions_list(lesson, &list);
    lesson_free(lesson);
    progress_visit(progress, (struct visit){name, "", .page = 0}, &list);
    return list;
}

/* Version 0.1.0 wrote this file, apart from its spaces and the path of the teacher's lesson. */
static void the_progress_of_the_first_release_is_kept_whole(void **state)
{
    const char *mine = IN_FOLDER("mine.yaml");
    const char *top = "format: 1\ntitle: Mine\nproblem: queens\npages:\n- say: Hello.\n",
               *questions = "- ask: {question: A, answer: 4}\n- ask: {question: B, answer: 1}\n";
    struct buf old = {0};
    buf_printf(
        &old,
        "{\"format\": 1, \"records\": {\"seen\": {\"%s\": {\"2\": 1, \"pages\": 3, \"3\": 1}, "
        "\"tour\": {\"3\": 1, \"pages\": 7, \"4\": 1, \"1\": 1, \"2\": 1}}, "
        "\"answers\": {\"%s\": {\"2\": 1, \"3\": 0}, \"tour\": {\"4\": 1}}, "
        "\"practice\": {\"queens\": {\"asked\": 1, \"right\": 0}}, "
        "\"drive\": {\"jugs\": {\"asked\": 1, \"right\": 0}}}, "
        "\"resume\": {\"lesson\": \"tour\", \"playlist\": \"class-1\", \"page\": 4}}",
        mine, mine);
    folder_write("progress.json", old.data);
    for (int sitting = 0; sitting < 2; sitting++) { /* before and after it is saved again */
        struct progress *progress = progress_open(folder_path());
        assert_false(progress_trouble(progress, &old));
        assert_record(progress, "tour", "seen 4/7, answered 1/0, right 1");
        assert_record(progress, mine, "seen 2/3, answered 2/0, right 1");
        assert_int_equal(progress_score(progress, GAME_PRACTICE, "queens").answered, 1);
        assert_int_equal(progress_score(progress, GAME_DRIVE, "jugs").answered, 1);
        assert_string_equal(progress_resume(progress).playlist, "class-1");
        assert_int_equal(progress_resume(progress).page, 3);
        progress_arrive(progress, "Al");
        progress_free(progress);
        assert_contains(folder_read("progress.json"), "\"format\": 2");
    }
    /* The tour has other questions now. The teacher's are the same, and keep their answers. */
    struct progress *progress = progress_open(folder_path());
    struct question_list list = visit(progress, "tour");
    assert_int_equal(progress_first_reply(progress, "tour", &list, 0).kind, REPLY_NONE);
    assert_int_equal(progress_record(progress, "tour").score.right, 1);
    for (int added = 0; added < 2; added++) {
        folder_write("mine.yaml", FORMAT("%s%s%s", top, added ? "- say: New.\n" : "", questions));
        list = visit(progress, mine);
        assert_int_equal(progress_first_reply(progress, mine, &list, 0).kind, REPLY_RIGHT);
        assert_int_equal(progress_first_reply(progress, mine, &list, 1).kind, REPLY_WRONG);
    }
    progress_free(progress);
    buf_free(&old);
}

static void racing_processes_lose_nothing(void **state)
{
    enum { COPIES = 3, ANSWERS = 20 };
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork())
            continue;
        struct progress *progress = progress_open(folder_path());
        for (int i = 0; i < ANSWERS; i++) {
            progress_drive(progress, "queens", i % 2);
            progress_save(progress);
        }
        progress_free(progress);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    assert_int_equal(saved_score().answered, COPIES * ANSWERS);
    assert_int_equal(saved_score().right, COPIES * ANSWERS / 2);
}

static void a_held_lock_only_delays_the_save(void **state)
{
    int lock = open(IN_FOLDER("progress.lock"), O_RDWR | O_CREAT, 0600);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    struct progress *progress = progress_open(folder_path());
    progress_drive(progress, "queens", true);
    progress_save(progress);
    assert_int_equal(saved_score().answered, 0);
    close(lock);
    progress_free(progress);
    assert_int_equal(saved_score().answered, 1);
}

static void every_damaged_file_is_kept(void **state)
{
    static const char *const texts[] = {
        "{\"format\": 1, \"recor",
        "",
        "[1]",
        "\xff\xfe",
        "{\"format\": 1, \"records\": {\"seen\": {\"tour\": 7}}}",
        "{\"format\": 2, \"students\": []}",
        "{\"format\": 2, \"students\": [{\"name\": 5, \"records\": {}}]}"};
    for (int i = 0; i < COUNT(texts); i++) {
        folder_write("progress.json", texts[i]);
        struct progress *progress = progress_open(folder_path());
        progress_drive(progress, "queens", true);
        progress_save(progress);
        assert_trouble(progress, "progress.json.damaged-");
        progress_free(progress);
        assert_int_equal(folder_count("*.damaged-*"), i + 1);
        assert_contains(folder_read("*.damaged-*"), texts[i]);
        assert_int_equal(saved_score().answered, 1);
    }
}

static void play_unsaved(const char *folder, const char *trouble)
{
    struct progress *progress = progress_open(folder);
    for (int asked = 1; asked <= 2; asked++) {
        progress_drive(progress, "queens", true);
        progress_save(progress);
        assert_int_equal(progress_score(progress, GAME_DRIVE, "queens").answered, asked);
    }
    assert_trouble(progress, trouble);
    progress_free(progress);
}

static void a_newer_file_is_left_alone(void **state)
{
    const char *text = "{\"format\": 3, \"records\": [\"anything\"]}";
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
        folder_test(students_who_arrive_at_once_get_a_record_each),
        folder_test(the_progress_of_the_first_release_is_kept_whole),
        folder_test(racing_processes_lose_nothing),
        folder_test(a_held_lock_only_delays_the_save),
        folder_test(every_damaged_file_is_kept),
        folder_test(a_newer_file_is_left_alone),
        folder_test(an_unwritable_home_keeps_progress_for_the_sitting),
        folder_test(only_the_screen_keeps_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
