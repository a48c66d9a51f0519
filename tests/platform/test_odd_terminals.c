/* The real program under the locales, terminals and mishaps of a school's machines. */
#include "support/monkey.h"
#include "support/wire.h"

#include <regex.h>
#include <signal.h>
#include <string.h>
#include <time.h>

#define QUEENS "\"$SEARCHLAB\" open queens"
#define AT_STEP(n) #n "/"                          /* curses puts its own codes between words */
#define CURSES_LEAKS "ASAN_OPTIONS=detect_leaks=0" /* when newterm() fails, and in libgpm */
#define RIGHT "\033[C"
#define WHERE_IS_THE_CURSOR "\033[6n"

static void start_under(const char *variables)
{
    wire_start(FORMAT("exec env %s " QUEENS, variables));
}

static void quit(void)
{
    wire_send("q\033[2;3R");
    assert_int_equal(wire_finish(), 0);
    assert_true(wire_is_restored());
}

/* All that is printed for one frame, from the heading to the heading of the next. */
static const char *a_whole_frame(const char *heading)
{
    wire_expect_screen(heading); /* this one may hold only what changed */
    wire_expect_screen(heading);
    return wire_expect_screen(heading);
}

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

static bool has_colour(const char *frame)
{
    regex_t ink;
    assert_int_equal(regcomp(&ink, "\\[([0-9]+;)*3[0-8](;[0-9]+)*m", REG_EXTENDED), 0);
    bool found = !regexec(&ink, frame, 0, NULL, 0);
    regfree(&ink);
    return found;
}

static void a_missing_locale_still_gives_lines_and_the_language(void **state)
{
    static const char *const cases[][2] = {{"LANG=C", "queens"},
                                           {"LC_CTYPE=UTF-8", "queens"},
                                           {"LANG=C.UTF-8 LC_TIME=xx_YY", "queens"},
                                           {"LANG=zh_XX.UTF-8", "皇后"},
                                           {"LC_ALL=zh_XX.GBK", "皇后"}};
    for (int i = 0; i < COUNT(cases); i++) {
        start_under(cases[i][0]);
        wire_expect(cases[i][1]);
        wire_expect("┌");
        quit();
    }
}

static void each_terminal_gets_the_colours_that_it_has(void **state)
{
    static const struct {
        const char *variables;
        bool coloured, many;
    } cases[] = {{"TERM=xterm-256color", true, true},
                 {"TERM=no-such-terminal " CURSES_LEAKS, true, true},
                 {"-u TERM " CURSES_LEAKS, true, true},
                 {"TERM=xterm", true, false},
                 {"TERM=linux " CURSES_LEAKS, true, false},
                 {"TERM=vt100", false, false},
                 {"NO_COLOR=1", false, false},
                 {"NO_COLOR=", true, true}};
    for (int i = 0; i < COUNT(cases); i++) {
        start_under(cases[i].variables);
        wire_expect(AT_STEP(0));
        wire_send(RIGHT RIGHT);
        const char *frame = a_whole_frame(AT_STEP(2));
        assert_int_equal(has_colour(frame), cases[i].coloured);
        assert_int_equal(strstr(frame, "38;5;") != NULL, cases[i].many);
        quit();
    }
}

static void a_terminal_that_is_not_ansi_gets_only_its_own_sequences(void **state)
{
    start_under("TERM=vt52");
    assert_lacks(wire_expect("\033Y"), "\033["); /* its way to move the cursor */
    wire_send("\033C\033C");
    assert_lacks(a_whole_frame(AT_STEP(2)), "\033[");
    wire_send("q");
    assert_int_equal(wire_finish(), 0);
    assert_true(wire_is_restored());
}

static void private_modes_go_only_to_terminals_that_use_them(void **state)
{
    start_under("TERM=ansi");
    assert_lacks(wire_expect(AT_STEP(0)), "\033[?");
    quit();
    start_under("TERM=vt100");
    wire_expect("\033[?2004h");
    wire_expect("\033[?2026l");
    quit();
}

static void the_width_of_symbols_is_measured(void **state)
{
    static const struct {
        const char *answer, *heading;
        bool lines, ascii;
    } cases[] = {{"\033[2;3R", "皇后", true, false},
                 {"\033[2;5R", "皇后", false, false},
                 {"\033[2;7R", "step", false, true}};
    for (int i = 0; i < COUNT(cases); i++) {
        start_under("LANG=zh_XX.UTF-8");
        wire_expect(WHERE_IS_THE_CURSOR);
        wire_send(FORMAT("%sg7\n", cases[i].answer));

        const char *frame = a_whole_frame(AT_STEP(7));
        assert_contains(frame, cases[i].heading);
        assert_int_equal(strstr(frame, "│") != NULL, cases[i].lines);
        assert_int_equal(is_ascii(frame), cases[i].ascii);
        quit();
    }
}

static void odd_bytes_neither_act_nor_eat_keys(void **state)
{
    static const char *const noise[] = {
        "\xd6\xd0",   "\xff",        "\xe4\xb8",          "\x80\x80",          "\xf4\x90\x80\x80",
        "\033[99;5q", "\033[1;2;3~", "\033q" /* Alt-q */, "\023" /* Ctrl-S */, "中ć"};
    start_under("LINES=5 COLUMNS=5");
    wire_expect(AT_STEP(0));
    for (int i = 0; i < COUNT(noise); i++) {
        wire_send(FORMAT("%s" RIGHT, noise[i]));
        wire_expect_screen(FORMAT("%d/", i + 1));
    }
    quit();
}

static void the_keys_of_other_terminals_are_understood(void **state)
{
    static const char *const terms[] = {"TERM=xterm", "TERM=vt100", "TERM=xterm-256color"};
    for (int i = 0; i < COUNT(terms); i++) {
        start_under(terms[i]);
        wire_expect(AT_STEP(0));
        wire_send("g\033Oq\033Op\033Oy\033OM"); /* 109 and Enter, on PuTTY's keypad */
        wire_expect_screen(AT_STEP(109));
        wire_send("\033[13~"); /* PuTTY's F3 */
        wire_expect_screen("Scoreboard");
        wire_send("q\033[[D"); /* the Linux console's F4 */
        wire_expect_screen("Your own board");
        wire_send("\025");
        wire_expect_screen("Type or paste");
        wire_send("\032"); /* Ctrl-Z undoes here */
        wire_expect_screen("A good input");
        wire_send("\033[14~"); /* PuTTY's F4 */
        wire_expect_screen(AT_STEP(0));
        quit();
    }
}

static void a_right_click_says_to_hold_shift(void **state)
{
    start_under("");
    wire_expect(AT_STEP(0));
    wire_send("\033[<2;5;5M\033[<2;5;5m");
    wire_expect_screen("hold Shift");
    quit();
}

static void a_large_paste_is_taken_whole_with_or_without_brackets(void **state)
{
    for (int bracketed = 0; bracketed < 2; bracketed++) {
        struct buf paste = {0};
        buf_add(&paste, bracketed ? "\033[200~" : "");
        for (int i = 0; i < 20000; i++)
            buf_add(&paste, i == 10000 ? "7\r" : " \t\r");
        buf_add(&paste, bracketed ? "\033[201~" RIGHT : RIGHT);
        start_under("");
        wire_expect(AT_STEP(0));
        wire_send(buf_text(&paste));
        wire_expect_screen(AT_STEP(1));
        wire_send(FORMAT("Wpasted%d\n", bracketed));
        wire_expect("Saved");
        const char *saved = read_file(FORMAT("pasted%d.yaml", bracketed));
        assert_contains(saved, "\n  7\n");
        assert_true(strlen(saved) > paste.length);
        quit();
        buf_free(&paste);
    }
}

static void a_late_answer_about_the_cursor_does_not_reach_the_shell(void **state)
{
    wire_start(QUEENS "; echo left; read -r line; echo \"got:$line:\"");
    wire_expect(AT_STEP(0));
    wire_send("q");
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    wire_send("\033[2;3R");
    wire_expect("left");
    wire_send("x\n");
    wire_expect("got:x:");
    wire_finish();
}

static void full_width_keys_act_as_plain_ones(void **state)
{
    start_under("");
    wire_expect(AT_STEP(0));
    wire_send("ｇ１２\n");
    wire_expect_screen(AT_STEP(12));
    wire_send("ｑ");
    assert_int_equal(wire_finish(), 0);
}

static void every_signal_gives_the_terminal_back(void **state)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};
    for (int i = 0; i < COUNT(signals); i++) {
        wire_start("ulimit -c 0; exec " QUEENS);
        wire_expect(AT_STEP(0));
        wire_signal(signals[i]);
        assert_int_equal(wire_finish(), 128 + signals[i]);
        assert_true(wire_is_restored());
    }
}

static void a_terminal_that_vanishes_ends_even_a_busy_program(void **state)
{
    /* In the second, the shell outlives the terminal, so no SIGHUP reaches the program. */
    static const char *const lines[] = {"exec " QUEENS " big", "trap '' HUP; " QUEENS " <big; :"};
    for (int i = 0; i < COUNT(lines); i++) {
        wire_start(FORMAT("echo 30 >big; %s", lines[i]));
        wire_expect(AT_STEP(0));
        wire_send("\033[F");
        wire_expect_screen("stop");
        wire_hang_up();
        assert_int_not_equal(wire_finish(), 128 + SIGKILL);
    }
}

static void without_a_terminal_it_says_what_to_use(void **state)
{
    static const char *const lines[] = {(QUEENS " >/dev/null"), "\"$SEARCHLAB\" </dev/null",
                                        ("TERM=dumb " QUEENS)};
    for (int i = 0; i < COUNT(lines); i++) {
        wire_start(lines[i]);
        wire_expect("--export text");
        assert_int_equal(wire_finish(), 2);
        assert_true(wire_is_restored());
    }
}

static void a_closed_pipe_ends_the_output(void **state)
{
    /* `cat` holds the program back until the reader has gone. */
    wire_start("mkfifo gone; { cat gone; \"$SEARCHLAB\" list; echo status $? >&2; } |"
               "{ exec <&-; : >gone; }");
    assert_string_equal(wire_expect("status 141"), "status 141");
    wire_finish();
    wire_start("trap '' PIPE; { cat gone; \"$SEARCHLAB\" list; echo status $? >&2; } |"
               "{ exec <&-; : >gone; }");
    assert_contains(wire_expect("status 1\r"), "cannot write the output");
    wire_finish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_locale_still_gives_lines_and_the_language),
        cmocka_unit_test(each_terminal_gets_the_colours_that_it_has),
        cmocka_unit_test(a_terminal_that_is_not_ansi_gets_only_its_own_sequences),
        cmocka_unit_test(private_modes_go_only_to_terminals_that_use_them),
        cmocka_unit_test(the_width_of_symbols_is_measured),
        cmocka_unit_test(odd_bytes_neither_act_nor_eat_keys),
        cmocka_unit_test(the_keys_of_other_terminals_are_understood),
        cmocka_unit_test(a_right_click_says_to_hold_shift),
        cmocka_unit_test(a_large_paste_is_taken_whole_with_or_without_brackets),
        cmocka_unit_test(a_late_answer_about_the_cursor_does_not_reach_the_shell),
        cmocka_unit_test(full_width_keys_act_as_plain_ones),
        cmocka_unit_test(every_signal_gives_the_terminal_back),
        cmocka_unit_test(a_terminal_that_vanishes_ends_even_a_busy_program),
        cmocka_unit_test(without_a_terminal_it_says_what_to_use),
        cmocka_unit_test(a_closed_pipe_ends_the_output),
    };
    int failed = monkey_confine() || cmocka_run_group_tests(tests, NULL, NULL);
    monkey_release();
    return failed;
}
