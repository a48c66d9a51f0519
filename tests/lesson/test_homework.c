/* Homework: it is set, done at a shared computer, handed in, and reported. */
#include "support/command.h"
#include "support/folder.h"
#include "support/screen.h"

#include "lesson/course/questions.h"
#include "lesson/course/task.h"
#include "lesson/games/practice.h"
#include "lesson/games/round_name.h"
#include "problems/registry.h"
#include "ui/menu/menu.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define TOP "format: 1\ntitle: Mine\nproblem: queens\nboard: '4'\npages:\n- say: Hello.\n"
#define TYPED "- ask: {question: How many queens are there?, answer: 4}\n"
#define CHOSEN(words)                                                                              \
    "- goto: 2\n  ask:\n    question: {en: " words ", zh: 车怎么走？}\n    answer: 1\n"       \
    "    choices: [{en: straight, zh: 直走}, {en: slantwise, zh: 斜走}, {en: leaps, zh: 跳}]\n"
#define MINE TOP TYPED CHOSEN("How does a rook move?")
#define WEEK "format: 1\ntitle: Week 3\nhomework:\n"
#define ROUND "  practice: [{problem: queens, seed: 7}]\n"

static struct app *sit_down(const char *playlist, enum language language)
{
    struct app *app = app_new(&themes[0]);
    app->progress = progress_open(IN_FOLDER("searchlab"));
    language_set(language);
    set_size(80, 24);
    assert_true(menu_open_playlist(app, playlist, &(struct error){0}));
    return app;
}

/* Opens the first task, and says who is working. */
static void begin_as_new_student(struct app *app, const char *name)
{
    press(app, progress_students(app->progress) ? "Enter Home Enter" : "Enter");
    paste(app, name);
    press(app, "Enter");
}

/* One page for each letter: right, wrong, shown by PageDown, or passed with no reply. */
static void play(struct app *app, const char *replies)
{
    struct viewer *viewer = viewer_of(app);
    for (int page = 0; replies[page]; page++) {
        const struct quiz *quiz = &viewer->lesson_run->quiz;
        viewer_turn(viewer, page);
        lesson_run_seek(viewer->lesson_run, INFINITY);
        glimpse(app);
        int option = -1; /* by number, so that all languages choose alike */
        for (int i = 0; i < quiz->option_count; i++)
            if (quiz->options[i].right == (replies[page] == 'r') &&
                (option < 0 || quiz->options[i].number < quiz->options[option].number))
                option = i;
        if (replies[page] == 's')
            app_key(app, PRESS_PAGE_DOWN);
        else if (replies[page] != '.' && option >= 0)
            app_key(app, quiz_key(quiz, option));
        else if (replies[page] != '.')
            for (const char *key = NUM(quiz->number + (replies[page] == 'w')); *key; key++)
                app_key(app, *key);
        if (strchr("rw", replies[page]) && option < 0)
            app_key(app, PRESS_ENTER);
    }
}

static void hand_in(const char *name, const char *file)
{
    struct result result = command(FORMAT("hand-in %s", name), NULL);
    assert_int_equal(result.status, 0);
    mkdir("inbox", 0700);
    folder_write(FORMAT("inbox/%s", file), result.out);
}

static void do_homework(const char *name, enum language language, const char *replies,
                        const char *file)
{
    struct app *app = sit_down("week.yaml", language);
    begin_as_new_student(app, name);
    play(app, replies);
    app_free(app);
    hand_in(name, file);
}

static void set_my_lesson(void)
{
    folder_write("mine.yaml", MINE);
    folder_write("week.yaml", WEEK "  lessons: [mine.yaml]\n");
}

/* Runs the report's first command, and returns the screen that it opens. */
static const char *open_first_question(const char *report)
{
    const char *line = strstr(report, "   searchlab ") + strlen("   searchlab ");
    return command(FORMAT("%.*s --export text", (int)strcspn(line, "\n"), line), NULL).out;
}

static void three_students_answer_a_round_and_are_reported(void **state)
{
    folder_write("week.yaml", WEEK ROUND);
    do_homework("Ann", ENGLISH, "rrrwrrrrrr", "a.txt");
    do_homework("张伟", CHINESE, "rwrwrrrrrs", "b.txt");
    do_homework("=1+1", ENGLISH, "rssw", "c.txt");

    struct lesson_run *round = lesson_run_new(round_open("practice queens --seed 7", NULL));
    lesson_run_turn(round, 3);
    lesson_run_seek(round, INFINITY);
    const struct quiz_option *wrong = NULL;
    for (const struct quiz_option *at = round->quiz.options; at->number; at++)
        wrong = !at->right && (!wrong || at->number < wrong->number) ? at : wrong;
    assert_non_null(wrong);

    struct result result = command("report inbox", NULL);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "Student  Answered  Right  A\n"
                                "=1+1         2/10      1  ✓??✗......\n"
                                "Ann         10/10      9  ✓✓✓✗✓✓✓✓✓✓\n"
                                "张伟         9/10      7  ✓✗✓✗✓✓✓✓✓?\n\n"
                                "3 students handed in, and 2 finished. Not finished: =1+1.\n");
    assert_contains(result.out, "1. A, page 4. ");
    assert_contains(result.out, FORMAT("3 wrong, 0 revealed, 0 right. 3 said “%s”", wrong->text));
    assert_contains(result.out, "searchlab practice queens --seed 7 --page 4\n2. A, page 2. ");
    assert_contains(open_first_question(result.out), wrong->text);
    lesson_run_free(round);

    const char *csv = command("report inbox --csv", NULL).out;
    assert_ptr_equal(strstr(csv, "\xEF\xBB\xBF\"Student\",\"Questions\",\"Answered\""), csv);
    assert_contains(csv, "\r\n\"'=1+1\",10,2,1,2,0,20");
    assert_contains(csv, ",4,2,1,1,,,0,,,,,,,\"inbox/c.txt\"\r\n\"Ann\",10,10,9,0,1,20");
    assert_contains(csv, ",10,10,9,1,1,1,0,1,1,1,1,1,1,\"inbox/a.txt\"\r\n\"张伟\",10,9,7,1,1,20");
    assert_contains(csv, ",10,9,7,1,0,1,0,1,1,1,1,1,,\"inbox/b.txt\"\r\n");
}

static void only_a_first_reply_counts_and_paging_answers_nothing(void **state)
{
    set_my_lesson();
    do_homework("Ann", ENGLISH, ".ws", "first.txt");
    struct app *app = sit_down("week.yaml", ENGLISH);
    assert_contains(glimpse(app), "seen answered right");
    assert_contains(glimpse(app), "3/3      1/2     0  ");
    assert_lacks(glimpse(app), "✓");
    press(app, "Enter");
    assert_contains(glimpse(app), "Who is working?");
    press(app, "Enter");
    play(app, ".rr");
    assert_contains(glimpse(app), "this answer is not recorded");
    app_free(app);
    hand_in("ann", "second.txt");
    assert_contains(command("report inbox/second.txt", NULL).out,
                    "Ann           1/2      0  3/3 ✗?\n");
}

static void the_menu_hands_in_and_then_asks_who_is_next(void **state)
{
    set_my_lesson();
    struct app *app = sit_down("week.yaml", ENGLISH);
    press(app, "Enter Escape"); /* with no student, the lesson does not open */
    assert_true(menu_is_open(app));
    begin_as_new_student(app, "An/n");
    play(app, ".rr");
    press(app, "m");
    assert_contains(glimpse(app), "3/3      2/2     2 ✓");
    press(app, "Down Down Enter End Enter"); /* corrects the name */
    paste(app, "Ann  Li/");
    press(app, "Enter Up Enter");
    assert_contains(glimpse(app), "Ann_Li_-hand-in.txt");
    press(app, "Escape Enter Enter Escape Home");
    assert_int_equal(folder_count("Ann_Li_-hand-in*.txt"), 2);
    begin_as_new_student(app, "Bo");
    press(app, "m");
    assert_contains(glimpse(app), "1/3      0/2");
    app_free(app);

    assert_contains(command("report Ann_Li_-hand-in.txt", NULL).out, "Ann Li/       2/2      2");
    struct result result = command("hand-in Cy", NULL);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "there is work by Ann Li/, Bo");
    assert_contains(command("hand-in Ann Li", NULL).err, "in quotes");
}

static void work_outside_a_playlist_is_handed_in_too(void **state)
{
    assert_contains(command("hand-in Ann", NULL).err, "nothing to hand in");
    struct app *app = open_board("queens", "5", "--algorithm dfs --off mirror");
    app->progress = progress_open(IN_FOLDER("searchlab"));
    press(app, "T");
    play(app, "rw");
    app_free(app);
    hand_in("Ann", "a.txt");
    const char *report = command("report inbox", NULL).out;
    assert_contains(report, "Ann          2/10      1  ✓✗........");
    assert_contains(open_first_question(report), "page 2/10");
}

static void the_report_follows_a_lesson_that_was_edited(void **state)
{
    set_my_lesson();
    do_homework("Ann", CHINESE, ".rw", "a.txt");
    folder_write("mine.yaml", TOP "- say: New.\n" TYPED CHOSEN("How does a rook move?"));
    do_homework("Bo", ENGLISH, "..rw", "b.txt");
    folder_write("mine.yaml", TOP CHOSEN("How does a rook move?") TYPED);
    const char *report = command("report inbox", NULL).out;
    assert_contains(report, "2 wrong, 0 revealed, 0 right. 2 said “slantwise”. It is “straight”.");
    assert_contains(report, "1. A, page 2. How does a rook move?");
    assert_contains(open_first_question(report), "How does a rook move?");

    folder_write("mine.yaml", TOP TYPED "- say: A.\n- say: B.\n" CHOSEN("How do rooks move?"));
    report = command("report inbox week.yaml", NULL).out;
    assert_contains(report, "has been changed since");
    assert_contains(open_first_question(report), "How do rooks move?");
    folder_write("mine.yaml", TOP TYPED);
    report = command("report inbox", NULL).out;
    assert_contains(report, "is not in your copy");
    assert_lacks(report, "--page");
    remove("mine.yaml");
    assert_contains(command("report inbox", NULL).out, "lesson was not found");
}

static void write_utf16(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    fputs("\xFF\xFE", file);
    for (; *text; text++)
        fprintf(file, "%c%c", *text, 0);
    fclose(file);
}

static void files_are_read_as_they_really_arrive(void **state)
{
    set_my_lesson();
    do_homework("张伟", ENGLISH, ".w", "early.txt");
    struct app *app = sit_down("week.yaml", ENGLISH);
    press(app, "Enter Enter");
    play(app, "..r");
    app_free(app);
    hand_in("张伟", "late.txt");
    write_utf16("inbox/late (1).txt", folder_read("inbox/late.txt"));
    remove("searchlab/progress.json");
    do_homework("张伟", ENGLISH, ".rr", "namesake.txt");
    struct buf text = {0};
    buf_printf(&text, "\xEF\xBB\xBF老师好 {:\r\n%s\r\n谢谢", folder_read("inbox/namesake.txt"));
    folder_write("inbox/namesake.txt", text.data);
    buf_cut(&text, text.length / 2);
    folder_write("inbox/cut.txt", text.data);
    folder_write("inbox/new.txt", "{\"searchlab-hand-in\": 2}");
    folder_write("inbox/notes.json", "{\"name\": \"Ann\"}");
    folder_write("week.yaml", WEEK "  lessons: [tour]\n");
    do_homework("Bo", ENGLISH, ".", "other.txt");

    struct result result = command("report inbox/", NULL);
    assert_contains(result.out, "张伟           2/2      1  3/3 ✗✓\n"
                                "张伟 (2)       2/2      2  3/3 ✓✓\n\n");
    assert_contains(result.out, "6 files were skipped");
    static const char *const notes[] = {"inbox/cut.txt: skipped: it is damaged",
                                        "inbox/new.txt: skipped: a newer",
                                        "inbox/notes.json: skipped: it is not a",
                                        "inbox/early.txt: skipped: 张伟's work is also",
                                        "late (1).txt: skipped: 张伟's work is also",
                                        "inbox/other.txt: skipped: it is Bo's work",
                                        "inbox/namesake.txt: inbox/late.txt is also"};
    for (int i = 0; i < COUNT(notes); i++)
        assert_contains(result.err, notes[i]);
    assert_int_equal(result.status, 0);
    assert_contains(command("report inbox week.yaml", NULL).out, "1 student handed in");
    assert_int_equal(command("report inbox/cut.txt", NULL).status, 1);
    buf_free(&text);
}

static struct result report_on(const char *name, const char *task, const char *options)
{
    struct buf text = {0};
    buf_printf(&text,
               "{\"searchlab-hand-in\": 1, \"name\": \"%s\", \"id\": \"1\", \"at\": 1, \"tasks\": ["
               "{\"task\": \"%s\", \"set\": true, \"pages\": 1, \"seen\": 1, \"questions\": ["
               "{\"id\": \"1\", \"page\": 1, \"mark\": \"wrong\", \"answer\": \"\\u001b[2J\"}]}]}",
               name, task);
    struct result result = command(FORMAT("report @ %s", options), text.data);
    buf_free(&text);
    return result;
}

static void text_from_a_file_stays_text(void **state)
{
    static const char *const cells[][2] = {{"+1+A1", "\"'+1+A1\""},
                                           {"\\t@SUM(1)", "\"'@SUM(1)\""},
                                           {"＝1", "\"'=1\""},
                                           {"-x", "\"'-x\""},
                                           {"007", "\"'007\""},
                                           {"3-12", "\"'3-12\""},
                                           {"a,\\\"b", "\"a,\"\"b\""},
                                           {"a;=1", "\"a;'=1\""},
                                           {"12", "\"12\""}};
    for (int i = 0; i < COUNT(cells); i++)
        assert_contains(report_on(cells[i][0], "tour", "--csv").out, FORMAT("\n%s,", cells[i][1]));
    static const char *const tasks[] = {"practice queens --set a=$(x) --seed 7", "a$(x).yaml",
                                        "practice queens --seed 7;x", "stress", "inbox/mine.py"};
    for (int i = 0; i < COUNT(tasks); i++) {
        const char *report = report_on("A\\u001b[2J", tasks[i], "").out;
        assert_lacks(report, "\x1b");
        assert_lacks(report, "--page");
    }
}

/* Hand-ins hold these ids, so a change to how they are made would lose every student's answers. */
static void a_stored_hand_in_still_finds_its_questions(void **state)
{
    folder_write("mine.yaml", MINE);
    const char *report =
        command(FORMAT("report %s/tests/lesson/hand-in.txt", getenv("SOURCE_ROOT")), NULL).out;
    assert_contains(report, "How many queens are there?");
    assert_contains(report, "How does a rook move?");
}

static void an_option_has_one_number_in_both_languages(void **state)
{
    static const char *const rounds[] = {"sticks", "grid --algorithm bfs", "hockey",
                                         "sudoku --algorithm dlx"};
    for (int i = 0; i < COUNT(rounds); i++) {
        struct question_list lists[LANGUAGES] = {0};
        unsigned rights[LANGUAGES][MAX_PAGES] = {0};
        for (enum language language = 0; language < LANGUAGES; language++) {
            language_set(language);
            struct lesson_run *run = lesson_run_new(
                task_begin(FORMAT("practice %s --seed 3", rounds[i]), &(struct error){0}));
            questions_list(run->lesson, &lists[language]);
            for (int page = 0; page < run->lesson->page_count; page++) {
                lesson_run_turn(run, page);
                lesson_run_seek(run, INFINITY);
                for (const struct quiz_option *at = run->quiz.options; at->number; at++)
                    rights[language][page] |= (unsigned)at->right << at->number;
            }
            lesson_run_free(run);
        }
        assert_memory_equal(&lists[ENGLISH], &lists[CHINESE], sizeof *lists);
        assert_memory_equal(rights[ENGLISH], rights[CHINESE], sizeof *rights);
    }
}

/* A name that cannot be read back has no title, and its round would be left out of a hand-in. */
static void every_round_of_the_menu_has_a_name_that_reads_back(void **state)
{
    struct arena arena = {0};
    for (int i = 0; i < problem_count; i++)
        for (int m = 0; m < problems[i]->method_count; m++) {
            struct setup setup = setup_new(problems[i], &problems[i]->methods[m]);
            struct request request = request_like(&setup);
            const char *name = round_name(problems[i], &request, &arena);
            assert_string_not_equal(round_title(name, &arena), name);
            request_free(&request);
        }
    arena_free(&arena);
}

static void check_finds_what_is_wrong_with_a_round(void **state)
{
    static const char *const cases[][2] = {
        {"[queens]", ":4:14: list each round with its problem and a seed"},
        {"[{problem: queens}]", "'seed'"},
        {"[{problem: queen, seed: 1}]", "did you mean 'queens'?"},
        {"[{problem: queens, seed: 1, off: [diagonl]}]", ":4:47: unknown switch"},
        {"[{problem: queens, seed: 1}, {seed: 1, problem: queens}]", "is listed twice"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        folder_write("week.yaml", FORMAT(WEEK "  practice: %s\n", cases[i][0]));
        assert_contains(command("check week.yaml", NULL).err, cases[i][1]);
    }
    folder_write("week.yaml", WEEK "  practice: [{problem: queens, seed: 7, algorithm: dlx}]\n");
    assert_int_equal(command("check week.yaml", NULL).status, 0);
    assert_contains(command(". --export text", NULL).out, "Practice: N queens (dlx), seed 7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_folder(three_students_answer_a_round_and_are_reported),
        in_folder(only_a_first_reply_counts_and_paging_answers_nothing),
        in_folder(the_menu_hands_in_and_then_asks_who_is_next),
        in_folder(work_outside_a_playlist_is_handed_in_too),
        in_folder(the_report_follows_a_lesson_that_was_edited),
        in_folder(files_are_read_as_they_really_arrive),
        in_folder(text_from_a_file_stays_text),
        in_folder(a_stored_hand_in_still_finds_its_questions),
        cmocka_unit_test(an_option_has_one_number_in_both_languages),
        cmocka_unit_test(every_round_of_the_menu_has_a_name_that_reads_back),
        in_folder(check_finds_what_is_wrong_with_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
