/* program.h: a user's source file, built and presented as one more problem. Its conditions are the
 * problem's rules, and its one instance is the text that the program reads. */
#pragma once
#include "model/input.h"
#include "own/build.h"

#define USUAL_RUN_SECONDS 1.0

struct own_choices {
    const char *function; /* the search that the user has named, or NULL */
    double seconds;       /* the processor time that one run may take; 0 for the usual */
    bool plain;           /* as in struct own_source */
};

struct own_program {
    struct problem problem; /* it is filled in once the build is done */
    struct rule rules[MAX_RULES];
    struct own_build *build; /* has the source, the outline, and any error */
    double seconds;
    struct arena arena;
};

struct own_input {
    const struct own_program *program;
    const char *bytes;
    size_t length;
    struct own_page *page; /* only in a run's own copy; see engine.h */
};

/* These start the build, and return NULL only if the file cannot be read. The second takes a source
 * that is not on the disk, and copies it. They are for the main thread. */
struct own_program *own_program_open(const char *path, struct own_choices choices,
                                     struct error *err);
struct own_program *own_program_of_text(const char *path, const char *bytes, size_t length,
                                        struct own_choices choices, struct error *err);
enum own_progress own_program_poll(struct own_program *program); /* never waits */
bool own_program_wait(struct own_program *program, struct error *err);
void own_program_free(struct own_program *program); /* accepts NULL */

/* A rule's id, unless a lesson gives it another. It is its line, as in "line17". The later ones of
 * a line are "line17b" and so on. */
const char *own_line_id(const struct own_program *program, int rule, char out[static FORMAT_SIZE]);

const struct own_program *own_program_of(const struct setup *setup); /* or else NULL */
static inline const struct own_outline *own_outline(const struct own_program *program)
{
    return &program->build->outline;
}

/* Copies a text as a judge would give it: with no byte-order mark, and with \n line ends. */
struct own_input own_input_new(const struct own_program *program, const char *bytes, size_t length,
                               struct arena *arena);
/* Makes `input` hold that one instance. The program must be built. */
void own_program_input(const struct own_program *program, const char *bytes, size_t length,
                       struct input *input);
