/* Boards and lessons of the user's own, with the real program on a real terminal. */
#include "support/tmux.h"

#include <stdio.h>

#define IN_FOLDER(name) FORMAT("%s/%s", tmux_folder(), name)
#define LESSON(second)                                                                             \
    "format: 1\ntitle: T\nproblem: queens\npages:\n  - say: one\n  - " second "\n"

/* As a terminal does it: bracketed only if the program has asked for that. */
static void tmux_paste(const char *text)
{
    write_file(IN_FOLDER("clipboard"), text);
    TMUX("load-buffer", IN_FOLDER("clipboard"));
    TMUX("paste-buffer", "-p", "-r");
}

static void a_paste_is_a_board_and_never_commands(void **state)
{
    tmux_shell("\"$SEARCHLAB\" sticks");
    tmux_expect("page 1/");
    tmux_paste("4\r\n7 q 2 5\r\n");
    tmux_expect("Line 2, column 3");
    tmux_press("DC 7 C-d End");
    tmux_expect("The answer: 7");
    tmux_press("C-z");
    tmux_expect("ready$");
    tmux_paste("fg\n"); /* the shell would choke on brackets */
    tmux_expect("The answer: 7");
    tmux_paste("3\n11 11 11\n");
    tmux_expect("step 0/");
    tmux_press("End");
    tmux_expect("The answer: 11");
    tmux_press("PPage");
    tmux_expect("page 1/");
    tmux_press("q");
    tmux_expect("ready$");
    tmux_paste("echo $((6 * 7))th\n");
    tmux_expect("42th");
}

static void tiles_are_swapped_in_place_and_saved(void **state)
{
    tmux_shell("\"$SEARCHLAB\" open tiles --board '1 2 3 4 5 6 8 7 0'");
    tmux_expect("step 0/");
    tmux_press("F4");
    tmux_expect("cell by cell");
    tmux_press("Down Down Space Right Space Space Right Space Enter End");
    tmux_expect("The answer: 1");
    tmux_press("F8 Enter");
    tmux_expect("Saved tiles-1.yaml");
    tmux_press("q");
    tmux_expect("ready$");
    tmux_shell("\"$SEARCHLAB\" check tiles-1.yaml");
    tmux_expect("tiles-1.yaml: ok");
    assert_contains(read_file(IN_FOLDER("tiles-1.yaml")), "1 2 3 4 5 6 7 0 8");
}

static void a_lesson_reloads_when_it_is_saved(void **state)
{
    write_file(IN_FOLDER("my.yaml"), LESSON("say: first draft"));
    tmux_shell("\"$SEARCHLAB\" my.yaml --page 2");
    tmux_expect("first draft");
    write_file(IN_FOLDER("my.yaml"), LESSON("sya: oops"));
    tmux_expect("my.yaml:6:5: unknown key 'sya'");
    tmux_expect("first draft");
    write_file(IN_FOLDER("my.tmp"), LESSON("say: second draft"));
    assert_int_equal(rename(IN_FOLDER("my.tmp"), IN_FOLDER("my.yaml")), 0);
    tmux_expect("second draft");
    assert_lacks(tmux_screen(), "unknown key");
}

static void piped_input_leaves_the_keys_to_the_terminal(void **state)
{
    write_file(IN_FOLDER("in.txt"), "4\n9 4 9 4\n");
    tmux_shell("\"$SEARCHLAB\" open sticks < in.txt");
    tmux_expect("step 0/");
    tmux_press("End");
    tmux_expect("The answer: 13");
    tmux_paste("2 8 8");
    tmux_expect("step 0/");
    tmux_press("End");
    tmux_expect("The answer: 8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tmux_test(a_paste_is_a_board_and_never_commands),
        tmux_test(tiles_are_swapped_in_place_and_saved),
        tmux_test(a_lesson_reloads_when_it_is_saved),
        tmux_test(piped_input_leaves_the_keys_to_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
