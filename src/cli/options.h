/* options.h: the command line, checked and sorted. */
#pragma once
#include "ui/app.h"

#include <getopt.h>

enum status { STATUS_OK, STATUS_BAD_INPUT, STATUS_BAD_USAGE, STATUS_OUT_OF_BUDGET };

struct options {
    char **words; /* what is not an option: the command, then its arguments */
    int word_count;
    uint64_t given; /* a bit for each of options_known() */
    struct request request;
    bool example_unless_named; /* standard input is no board unless it is asked for */
    bool has_step;
    uint64_t step, page, instance; /* the last two count from 1; 0 if not given */
    const char *board;             /* as report/open_command.h encodes it; NULL if not given */
    const char *format;            /* one of the problem's other formats; NULL if not given */
    enum arrows arrows;
    const char *export;
    struct size size;
    const struct theme *theme;
    uint64_t probes, nodes; /* 0 if not given */
    bool growth, ascii, json, help, version;
};

/* Borrows and changes `argv`. Sets the language first, so that any message is in it. */
bool options_parse(struct options *options, int argc, char **argv, struct error *err);
void options_free(struct options *options);
const struct option *options_known(void); /* up to one with no name */
