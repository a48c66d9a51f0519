/* program.h: the C++ program, from programs/, that does what a setup does.
 *
 * A stored file compiles as it is, because its marks are comments. One file holds every variant of
 * a program, and this module picks the lines of one variant. These marks fill a line:
 *
 *   //@ for PROBLEM/ALGORITHM ...  at the top of a .cpp file: the methods that it serves
 *   //@ if TAGS, //@ else, //@ end lines that are kept only if the conditions among TAGS hold
 *   //@ show, //@ hide             start and end a part of the excerpt that the code pane shows
 *   //@ show NAME=VALUE            the same, but only if that template variable has that value
 *   // TEXT, //zh TEXT             a comment in English, and the same comment in Chinese
 *   #include "FILE"                stands for the lines of that file of programs/shared/
 *
 * "//~ " before a line keeps it out of the stored variant, and means nothing here. A line of code
 * may end in "//@ TAGS LIVE". LIVE is a template that the pane shows beside the line while the line
 * is marked. TAGS have commas between them. These tags are conditions, and A|B holds if either
 * does:
 *
 *   RULE                   the rule is on. This is its own line: it is named, and marked at a cut
 *   +RULE, +RULE|RULE      the rule is on, and this line only helps it
 *   !RULE                  the rule is off, or this method lacks it
 *   KEY=VALUE, KEY!=VALUE  tests `problem`, `algorithm`, `goal` or a parameter
 *
 * The other tags say when the pane marks the line, or change it:
 *
 *   EVENT                  marked at the event with that id
 *   choose, recurse, undo  marked on entering or leaving a node, and named in a comment
 *   ?KEY                   the only marked line when the sentence "why.KEY" explains the step
 *   ?NAME=VALUE            the line is marked only if that template variable has that value
 *   $PARAMETER             unless it is `auto`, its value replaces what the line assigns */
#pragma once
#include "model/request.h"

struct program_line {
    const char *text;      /* without its marks */
    const char *live;      /* a template; it may be empty */
    const char *role;      /* the message key for choose, recurse or undo; else NULL */
    const char *why;       /* each ?KEY, with a space after it */
    const char *marked_if; /* the NAME=VALUE of a ? tag, or NULL */
    const char *shown_if;  /* NULL outside the excerpt; else NAME=VALUE, or empty for always */
    uint32_t events;       /* bit n is set if an event of kind n marks the line */
    unsigned rules;        /* the RULE()s whose own line this is */
    bool is_comment;
};

struct program {
    struct program_line *lines;
    int count;
    /* What the program has a counterpart of: RULE()s, and bit i for parameter i of the setup. */
    unsigned rules, params;
    bool has_goal;
};

bool program_exists(const struct setup *setup);
/* Makes the setup of the program that a request asks for. There is no input, so the algorithm is
 * the problem's first unless the request names one. Fails if there is no such program. */
bool program_setup(const struct problem *problem, const struct request *request,
                   struct setup *setup, struct error *err);
/* The program must exist. Its comments are in the current language, and `arena` owns all of it. */
struct program program_read(const struct setup *setup, struct arena *arena);

/* Writes the whole program, under a comment that names it and says what it leaves out. */
void program_write(const struct setup *setup, struct buf *out);
/* Writes the shell command that prints it. */
void program_write_command(const struct setup *setup, struct buf *out);
