/* A class on a real terminal: the remote, the mouse, and the command that students paste. */
#include "support/screen.h"
#include "support/tmux.h"

#include <stdlib.h>
#include <string.h>

/* What must be on the terminal once it has caught up with `app`: the place, and the next hint. */
static void expect_as(struct app *app)
{
    const struct viewer *viewer = viewer_of(app);
    const char *screen = glimpse(app), *text = strstr(screen, "\n ▌ ");
    bool slide = page_is_slide(lesson_run_page(viewer->lesson_run));
    tmux_expect(FORMAT("page %d/%d%s", viewer->lesson_run->page + 1,
                       viewer->lesson_run->lesson->page_count,
                       slide ? "" : FORMAT("   step %s/", NUM(run_of(app)->tally.steps))));
    if (text) /* up to any number, which may still be counted */
        tmux_expect(FORMAT("%.*s", (int)strcspn(text + 1, "0123456789\n"), text + 1));
    if (!viewer->notice.length)
        tmux_expect(question_open(viewer) && page_text_shows_question(viewer) ? "PgDn show me"
                                                                              : "PgDn");
}

/* The same lesson runs in memory, to say what each press should lead to. */
static void play_with_page_down(const char *id)
{
    struct app *app = open_lesson(id, "");
    app->theme = theme_find("projector", &(struct error){0});
    set_size(60, 18);
    TMUX("resize-window", "-x", "60", "-y", "18");
    tmux_shell(FORMAT("\"$SEARCHLAB\" %s --theme projector", id));
    int presses = 0, last = viewer_of(app)->lesson_run->lesson->page_count - 1;
    for (press(app, "F5");
         !strstr(navigation_hint(viewer_of(app), (char[FORMAT_SIZE]){0}), "next lesson");
         presses++) {
        expect_as(app);
        press(app, "NPage");
        tmux_press("NPage");
        if (viewer_of(app)
                ->playback.playing) { /* a long stretch takes seconds, so this skips to its end */
            press(app, "NPage");
            tmux_press("NPage");
        }
        assert_true(presses < 300);
    }
    expect_as(app);
    assert_int_equal(viewer_of(app)->lesson_run->page, last);
    app_free(app);
}

static void depth_first(void **state)
{
    play_with_page_down("backtracking");
}

static void frontier(void **state)
{
    play_with_page_down("bfs");
}

static void meeting_in_the_middle(void **state)
{
    play_with_page_down("four-sum");
}

static void dancing_links(void **state)
{
    play_with_page_down("dancing-links");
}

static void local_search(void **state)
{
    play_with_page_down("annealing");
}

static void the_command_works_without_the_file(void **state)
{
    tmux_shell("searchlab() { \"$SEARCHLAB\" \"$@\"; }; printf '6\\n5 2 1 5 2 1\\n' >mine.in");
    tmux_shell("searchlab open sticks mine.in; rm mine.in");
    tmux_expect("step 0/");
    tmux_press("1 Right Right Right");
    tmux_expect("step 3/");
    tmux_press("#");
    tmux_expect("searchlab open sticks --board \"6\\n5 2 1 5 2 1\"");
    tmux_press("Escape Left q"); /* Esc and q together would be Alt-q */
    tmux_expect("To reopen");
    const char *line = strstr(TMUX("capture-pane", "-p", "-J"), "\nsearchlab open sticks --board");
    assert_non_null(line);
    char *command = xstrdup(line + 1);
    command[strcspn(command, "\n")] = '\0';
    tmux_shell(command);
    tmux_expect("step 3/");
    tmux_press("Home"); /* at a cut, the list scrolls to the rule that made it */
    tmux_expect("1 [ ]");
    free(command);
}

/* Each terminal gets reports in its own form, and in the other. */
static void the_mouse_and_the_blank_button(void **state)
{
    static const char *const terminals[] = {"screen-256color", "xterm-256color"};
    for (int i = 0; i < COUNT(terminals); i++) {
        tmux_shell(
            FORMAT("TERM=%s \"$SEARCHLAB\" open queens; echo left $((%d))", terminals[i], i));
        tmux_expect("step 0/");
        assert_string_equal(TMUX("display-message", "-p", "#{mouse_any_flag}"), "1\n");
        TMUX("send-keys", "-l", "\033[<65;5;5M");
        tmux_expect("step 1/");
        TMUX("send-keys", "-l", "\033[Ma%%");
        tmux_expect("step 2/");
        TMUX("send-keys", "-l", i ? "\033[<0;5;2M\033[<0;5;2m" : "\033[M %\"\033[M#%\"");
        tmux_expect("z zoom");
        tmux_press(". F5 Right");
        tmux_expect("step 3/");
        tmux_press("q");
        tmux_expect(FORMAT("left %d", i));
        assert_string_equal(TMUX("display-message", "-p", "#{mouse_any_flag}"), "0\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tmux_test(depth_first),
        tmux_test(frontier),
        tmux_test(meeting_in_the_middle),
        tmux_test(dancing_links),
        tmux_test(local_search),
        tmux_test(the_command_works_without_the_file),
        tmux_test(the_mouse_and_the_blank_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
