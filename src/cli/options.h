/* options.h: parses the command line. */
#pragma once
#include "ui/app.h"

#include <getopt.h>

enum status {
    STATUS_OK,
    STATUS_BAD_INPUT,
    STATUS_BAD_USAGE,
    STATUS_OUT_OF_BUDGET,
    STATUS_FAILING_INPUT
};

struct options {
    char **words; /* the words that are not options: the command, then its arguments */
    int word_count;
    uint64_t given; /* bit i is set if options_known()[i] was given */
    struct request request;
    bool ignore_piped_input; /* read a board from standard input only if "-" is given */
    bool has_step;
    uint64_t step, page, instance; /* the last two count from 1; 0 if not given */
    const char *board;             /* as report/open_command.h encodes it; NULL if not given */
    const char *format;            /* one of the problem's other formats; NULL if not given */
    enum arrows arrows;
    const char *export;
    struct size size;
    const struct theme *theme;
    const char *function;            /* the search of a user's own program; NULL if not given */
    const char *against, *generator; /* for `stress`; NULL if not given */
    double seconds;                  /* for each run of such a program; 0 if not given */
    uint64_t probes, nodes;          /* 0 if not given */
    bool runs_programs;              /* the programs of lessons may be run without asking */
    bool growth, ascii, json, csv, help, version;
};

/* Borrows and changes `argv`. Sets the language first, so that any message is in it. */
bool options_parse(struct options *options, int argc, char **argv, struct error *err);
void options_free(struct options *options);
const struct option *options_known(void); /* ends at an entry whose name is NULL */
