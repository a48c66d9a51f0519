/* The course: that it leaves nothing out, its menu, its classes, and a teacher's folder. */
#include "support/command.h"
#include "support/folder.h"
#include "support/screen.h"

#include "base/assets.h"
#include "problems/registry.h"
#include "ui/menu/menu.h"

#include <string.h>

#define LESSON(title) "format: 1\ntitle: " title "\nproblem: queens\npages: [{say: a}, {say: b}]\n"

/* With `name`, on that playlist. It keeps progress in the test's folder. */
static struct app *open_menu(const char *name)
{
    struct app *app = app_new(&themes[0]);
    app->progress = progress_open(folder_path());
    language_set(ENGLISH);
    set_size(80, 24);
    if (name)
        assert_true(menu_open_playlist(app, name, &(struct error){0}));
    else
        menu_open(app);
    return app;
}

static void choose(struct app *app, const char *text)
{
    for (int i = 0; i < 200 && !strstr(glimpse(app), FORMAT("▸ %s", text)); i++)
        press(app, "Down");
    assert_contains(glimpse(app), FORMAT("▸ %s", text));
    press(app, "Enter");
}

static void type(struct app *app, const char *text)
{
    for (uint32_t c; (c = text_next(&text));)
        app_key(app, (int)c);
}

static void every_lesson_is_in_the_course_once(void **state)
{
    int files = 0;
    for (int i = 0; i < asset_count; i++) {
        if (strcmp(assets[i].folder, "lessons") != 0)
            continue;
        files++;
        if (course_find(assets[i].name) < 0)
            fail_msg("%s is not in assets/course.yaml", assets[i].path);
        if (!*prose_text(&course_blurb(assets[i].name)->about))
            fail_msg("%s has no 'about' for the menu", assets[i].path);
    }
    assert_int_equal(course_get()->count, files);
}

static void every_problem_has_a_lesson_and_a_level(void **state)
{
    for (int i = 0; i < problem_count; i++)
        if (!course_lesson_on(problems[i]))
            fail_msg("no lesson teaches %s", problems[i]->id);
    for (const struct yaml *level = message_node("levels")->first; level; level = level->next) {
        const struct yaml *ids = yaml_get(level, "problems");
        for (const struct yaml *id = ids ? ids->first : NULL; id; id = id->next)
            assert_non_null(problem_find(id->text, NOWHERE, &(struct error){0}));
    }
    struct app *app = open_menu(NULL);
    choose(app, "Problems");
    set_size(120, 2 * problem_count);
    for (int i = 0; i < problem_count; i++)
        assert_contains(glimpse(app), message(FORMAT("%s.name", problems[i]->id)));
    app_free(app);
}

/* A lesson that a class plays must open and close with a slide, step through its search, ask a
 * question and show its code. */
static int count_pages_of_whole_lesson(const char *id)
{
    struct app *app = open_lesson(id, "");
    const struct lesson *lesson = viewer_of(app)->lesson_run->lesson;
    int pages = lesson->page_count;
    bool steps = false, asks = false, shows_code = false;
    for (int i = 0; i < pages; i++) {
        const struct page *page = &lesson->pages[i];
        viewer_turn(viewer_of(app), i);
        const struct pane_set *set = &viewer_of(app)->panes;
        int code = pane_set_find(set, &pane_code);
        shows_code |= !page_is_slide(page) && code != NO_FOCUS && code < set->listed;
        steps |= page->has_play;
        asks |= page->ask != NULL;
    }
    assert_true(page_is_slide(&lesson->pages[0]) && page_is_slide(&lesson->pages[pages - 1]));
    if (!steps || !asks || !shows_code)
        fail_msg("%s lacks steps, a question or its code", id);
    app_free(app);
    return pages;
}

static void there_are_five_whole_classes(void **state)
{
    int count = 0;
    for (struct error err; playlist_shipped(count); count++) {
        struct playlist *playlist = playlist_open(playlist_shipped(count), &err);
        if (!playlist || !playlist_check(playlist, &err)) {
            fail_msg("%s:%d: %s", err.file, err.line, err.text);
            return;
        }
        assert_int_equal(playlist->minutes, 45);
        assert_true(playlist->homework_count > 0);
        int pages = 0;
        for (int i = 0; i < playlist->count; i++) {
            assert_true(playlist->slots[i].minutes && *prose_text(&playlist->slots[i].note));
            pages += count_pages_of_whole_lesson(playlist->slots[i].lesson);
        }
        assert_in_range(pages, 1, 40);
        playlist_free(playlist);
    }
    assert_int_equal(count, 5);
}

static void a_newcomer_lands_in_the_tour_and_later_resumes(void **state)
{
    struct app *app = open_menu(NULL);
    press(app, "Enter");
    assert_string_equal(viewer_of(app)->lesson_run->lesson->id, "tour");
    while (!question_open(viewer_of(app)))
        press(app, "NPage");
    int page = viewer_of(app)->lesson_run->page, right = 0;
    while (!viewer_of(app)->lesson_run->quiz.options[right].right)
        right++;
    app_key(app, quiz_key(&viewer_of(app)->lesson_run->quiz, right));
    app_free(app);

    app = open_menu(NULL);
    assert_contains(glimpse(app), "▸ Resume: A two-minute tour");
    assert_int_equal(progress_record(app->progress, "tour").score.right, 1);
    press(app, "Enter");
    assert_int_equal(viewer_of(app)->lesson_run->page, page);
    app_free(app);
}

static void page_down_runs_through_a_class_to_its_homework(void **state)
{
    struct app *app = open_menu("class-2");
    const struct playlist *playlist = menu_playlist(app);
    for (int i = 0; i < playlist->count; i++) {
        if (!i)
            press(app, "NPage");
        struct viewer *viewer = viewer_of(app);
        assert_string_equal(viewer->lesson_run->lesson->id, playlist->slots[i].lesson);
        viewer_turn(viewer, viewer->lesson_run->lesson->page_count - 1);
        while (app->top == &viewer->screen)
            app_key(app, PRESS_PAGE_DOWN);
    }
    assert_contains(glimpse(app), "Homework");
    assert_contains(glimpse(app), "P1379");
    press(app, "NPage");
    assert_contains(glimpse(app), "▸ 3. ");
    app_free(app);
}

static void the_notes_give_the_timings(void **state)
{
    struct app *app = open_menu("class-1");
    press(app, "End Enter");
    assert_contains(glimpse(app), "0-11  Backtracking");
    assert_lacks(glimpse(app), "which-pruning");
    press(app, "Down*60");
    assert_contains(glimpse(app), "28-45");
    press(app, "Escape Home Enter N");
    assert_contains(glimpse(app), "Teacher's notes");
    app_free(app);
}

static void search_takes_numbers_and_either_language(void **state)
{
    static const char *const queries[] = {"1120", "１１２０", "/STICKS seven", "木棍 七"};
    for (int i = 0; i < COUNT(queries); i++) {
        struct app *app = open_menu(NULL);
        type(app, queries[i]);
        assert_lacks(glimpse(app), "Backtracking");
        choose(app, "Sticks: seven");
        assert_string_equal(viewer_of(app)->lesson_run->lesson->id, "sticks");
        press(app, "m");
        type(app, "qqq");
        assert_contains(glimpse(app), "Nothing has");
        press(app, "Down Enter Escape");
        assert_contains(glimpse(app), "Classes");
        app_free(app);
    }
}

static void every_list_works_without_letters_in_both_languages(void **state)
{
    for (enum language language = 0; language < LANGUAGES; language++) {
        struct app *app = open_menu(NULL);
        const struct screen *front = app->top;
        language_set(language);
        while (app->top) { /* the last line quits */
            press(app, "Down Enter");
            assert_ptr_not_equal(app->top, front);
            assert_lacks(glimpse(app), MESSAGE_MISSING);
            assert_lacks(glimpse(app), message("menu.hints.more")); /* the summary is one page */
            app_key(app, PRESS_ESCAPE);
        }
        app_free(app);
    }
}

static void a_problem_leads_to_its_lesson_example_and_games(void **state)
{
    static const char *const rows[][2] = {
        {"Backtracking", "page 1/"}, {"Explore", "step 0/"}, {"dancing links", "0/10 right"}};
    struct app *app = open_menu(NULL);
    choose(app, "Problems");
    choose(app, "N queens");
    for (int i = 0; i < COUNT(rows); i++) {
        choose(app, rows[i][0]);
        assert_contains(glimpse(app), rows[i][1]);
        press(app, "m");
    }
    press(app, "End Enter");
    assert_contains(glimpse(app), "You drive · N queens");
    app_free(app);
}

static void a_folder_is_a_course_in_the_order_of_its_names(void **state)
{
    folder_write("10-last.yaml", LESSON("Last"));
    folder_write("2-first.yaml", LESSON("First"));
    folder_write("30-broken.yaml", "title: [");
    folder_write("notes.txt", "");
    struct app *app = open_menu(folder_path());
    assert_lacks(glimpse(app), "notes.txt");
    choose(app, "30-broken.yaml");
    assert_contains(glimpse(app), "bad YAML");
    press(app, "Home NPage*3");
    assert_contains(glimpse(app), "Last");
    press(app, "PPage");
    assert_contains(glimpse(app), "First");
    assert_int_equal(viewer_of(app)->lesson_run->page, 1);
    app_free(app);

    app = open_menu(NULL);
    assert_contains(glimpse(app), strrchr(folder_path(), '/') + 1);
    press(app, "Enter NPage");
    assert_contains(glimpse(app), "Last");
    press(app, "m Escape / L a s t");
    assert_contains(glimpse(app), "▸ Last");
    app_free(app);
}

static void check_finds_what_is_wrong_with_a_playlist(void **state)
{
    static const char *const cases[][2] = {
        {"lessons: [stiks]", ":3:11: unknown lesson 'stiks'; did you mean 'sticks'?"},
        {"lessons: [a.yaml, ./a.yaml]", "is listed twice"},
        {"lessons: [b.yaml]", "b.yaml: No such file"},
        {"minutes: 45\nlessons: [{lesson: a.yaml, minutes: 40}]", "take 40 minutes"},
        {"lessons: [{lesson: tour, note: {en: x}}]", "translation is missing"},
        {"lessons: [{lesson: tour, minute: 3}]", "did you mean 'minutes'?"},
        {"lessons: [tour]\nhomework: {lessons: [nothing-like-it]}", "unknown lesson"},
        {"lessons: tour", ":3:10:"},
        {"lessons: []", "no lessons here"},
    };
    assert_int_equal(command(folder_path(), NULL).status, 1);
    folder_write("a.yaml", LESSON("Mine"));
    for (int i = 0; i < COUNT(cases); i++) {
        folder_write(PLAYLIST_FILE, FORMAT("format: 1\ntitle: Club\n%s\n", cases[i][0]));
        struct result result = command(FORMAT("check %s", folder_path()), NULL);
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 1);
    }
    folder_write(PLAYLIST_FILE, "format: 1\ntitle: Club\nlessons: [tour, a.yaml]\n");
    assert_contains(command(FORMAT("check %s", IN_FOLDER(PLAYLIST_FILE)), NULL).out,
                    "ok, 2 lessons");
    assert_contains(command(FORMAT("%s --export text", folder_path()), NULL).out, "  Mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_is_in_the_course_once),
        folder_test(every_problem_has_a_lesson_and_a_level),
        cmocka_unit_test(there_are_five_whole_classes),
        folder_test(a_newcomer_lands_in_the_tour_and_later_resumes),
        folder_test(page_down_runs_through_a_class_to_its_homework),
        folder_test(the_notes_give_the_timings),
        folder_test(search_takes_numbers_and_either_language),
        folder_test(every_list_works_without_letters_in_both_languages),
        folder_test(a_problem_leads_to_its_lesson_example_and_games),
        folder_test(a_folder_is_a_course_in_the_order_of_its_names),
        folder_test(check_finds_what_is_wrong_with_a_playlist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
