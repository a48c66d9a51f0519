/* The real program on a real terminal. */
#include "support/tmux.h"

#include <stdlib.h>
#include <string.h>

static void expect_terminal_restored(int status)
{
    tmux_expect("ready$");
    tmux_shell("echo status $? $(stty -a | tr ' ' '\\n' | grep -x -e icanon -e echo)");
    tmux_expect(FORMAT("status %d icanon echo", status));
    assert_string_equal(TMUX("display-message", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n");
}

static void a_newcomer_picks_a_lesson_and_plays(void **state)
{
    tmux_shell("\"$SEARCHLAB\"");
    tmux_expect("Backtracking");
    tmux_press("Down Down Enter Enter");
    tmux_expect("page 1/");
    tmux_press("NPage");
    tmux_expect("page 2/");
    tmux_press("1 2 Home");
    tmux_expect("step 0/81");
    tmux_press("Right Right Right");
    tmux_expect("Cut by 'column taken'");
    tmux_press("Left");
    tmux_expect("step 2/81");
    tmux_press("2");
    tmux_expect("17 → 65 nodes");
    TMUX("resize-window", "-x", "40", "-y", "10");
    tmux_expect("The window is 40x10");
    TMUX("resize-window", "-x", "140", "-y", "40");
    tmux_expect("17 → 65 nodes");
    assert_true(strcspn(tmux_screen(), "\n") > 130);
    tmux_press("F2");
    tmux_expect("答案不变");
    tmux_press("q");
    expect_terminal_restored(0);
}

static void a_student_who_was_cut_off_can_resume(void **state)
{
    tmux_shell("\"$SEARCHLAB\" sticks --page 2 --export text >/dev/null; \"$SEARCHLAB\"");
    tmux_expect("Start here");
    tmux_press("Enter NPage");
    tmux_expect("page 2/");
    tmux_press("C-c");
    tmux_expect("ready$");
    tmux_shell("\"$SEARCHLAB\"");
    tmux_expect("Resume: A two-minute tour");
    tmux_press("Enter");
    tmux_expect("page 2/");
}

static void a_search_without_end_leaves_the_keys_alive(void **state)
{
    tmux_shell("echo 32 | \"$SEARCHLAB\" open queens --algorithm dfs");
    tmux_expect("step 0/");
    tmux_press("End");
    tmux_expect("Esc stop");
    tmux_press("Home Right");
    tmux_expect("step 1/");
    tmux_press("q");
    expect_terminal_restored(0);
}

static void interrupting_and_suspending_restore_the_terminal(void **state)
{
    tmux_shell("\"$SEARCHLAB\" open queens --step 3");
    tmux_expect("step 3/");
    tmux_press("C-z");
    tmux_expect("ready$");
    tmux_shell("fg");
    tmux_expect("step 3/");
    tmux_press("C-c");
    expect_terminal_restored(130);
}

static void a_resize_during_a_suspension_is_noticed(void **state)
{
    tmux_shell("\"$SEARCHLAB\" open queens");
    for (int width = 40; width < 42; width++) {
        tmux_expect(width == 40 ? "step 0/" : "The window is 40x10");
        tmux_press("C-z");
        tmux_expect("Stopped");
        TMUX("resize-window", "-x", NUM(width), "-y", "10");
        tmux_shell("clear; fg");
    }
    tmux_expect("The window is 41x10");
}

static void accents_and_wide_characters_keep_their_places(void **state)
{
    write_file(FORMAT("%s/my.yaml", tmux_folder()),
               "format: 1\ntitle: t\nproblem: queens\npages:\n"
               "  - say: cafe\u0301 u\u0308\u0304 中\u0301文 end\n");
    tmux_shell("\"$SEARCHLAB\" my.yaml");
    tmux_expect("cafe\u0301 u\u0308\u0304 中\u0301文 end");
}

/* Curses sends each frame as its difference from the last, wide characters and colours included. */
static void changes_add_up_to_the_whole_frame(void **state)
{
    tmux_shell("\"$SEARCHLAB\" open eight-puzzle --algorithm bfs --lang zh --step 40");
    tmux_expect("40/944");
    tmux_press("F2 Right Right");
    tmux_expect("step 42/944");
    tmux_press("F2 Left");
    tmux_expect("步 41/944");
    char *stepped = xstrdup(tmux_screen());
    tmux_press("Home");
    tmux_expect("步 0/944");
    tmux_press("g 4 1 Enter C-l");
    tmux_expect(stepped);
    free(stepped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tmux_test(a_newcomer_picks_a_lesson_and_plays),
        tmux_test(changes_add_up_to_the_whole_frame),
        tmux_test(a_resize_during_a_suspension_is_noticed),
        tmux_test(accents_and_wide_characters_keep_their_places),
        tmux_test(a_student_who_was_cut_off_can_resume),
        tmux_test(a_search_without_end_leaves_the_keys_alive),
        tmux_test(interrupting_and_suspending_restore_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
