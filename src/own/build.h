/* build.h: turning a user's source file into an instrumented program that can be run. The work is
 * done by child processes, so a build is started and then polled. It is for the main thread. */
#pragma once
#include "base/error.h"
#include "own/outline.h"

enum { MAX_COMMAND = 8, LONGEST_SOURCE = 1 << 20 };

struct own_source {
    const char *path; /* as the user named it; messages use it, and its ending gives the language */
    const char *bytes; /* the file as it was saved, in any encoding */
    size_t length;
    const char *text;     /* the same as UTF-8 with \n line ends; it has the same line numbers */
    const char *function; /* the search that the user has chosen, or NULL */
    bool plain; /* only redirect its files and pin its clock, as for a generator of inputs */
};

struct own_build {
    const struct own_language *language;
    struct own_source source;
    struct arena arena;    /* holds the outline's texts and the command */
    struct buf folder;     /* a scratch folder, which lasts as long as the build */
    struct process *child; /* the compiler or the interpreter, while one is at work */
    void *state;           /* for the language's own use; NULL at first */
    int stage;             /* for the language's own use; 0 at first */
    enum own_progress { BUILD_GOING, BUILD_DONE, BUILD_FAILED } progress;

    struct own_outline outline;
    const char *command[MAX_COMMAND + 1]; /* runs it, as src/own/README.md describes */
    struct error error;                   /* why it failed */
    bool lacks_tools; /* it failed because this machine has no compiler, or cannot start one */
    struct buf log;   /* after a failure, what the compiler said of the user's own lines */
};

struct own_language {
    const char *const *endings; /* such as ".cpp"; the list ends with NULL */
    const char *variable;       /* optional: "NAME=value", for the environment of its runs */
    /* Optional: a first line with which a program may recurse as deep as its stack allows. */
    const char *lifts_depth_limit;
    uint64_t spacing; /* the steps between two marks; see src/own/README.md */
    /* Takes the build one stage on. It is called first with no child, and then each time that the
     * child has ended, with `ok` true if its exit status was 0. It starts the next child with
     * own_build_run(), or else sets `progress`. */
    void (*advance)(struct own_build *build, bool ok);
};
extern const struct own_language language_c, language_cpp, language_python;

const struct own_language *own_language_of(const char *path); /* NULL if it is no source file */

/* Borrows what `source` points to. Never returns NULL; a failure shows in `progress`. */
struct own_build *own_build_start(const struct own_source *source);
enum own_progress own_build_poll(struct own_build *build); /* never waits */
void own_build_free(struct own_build *build);              /* accepts NULL */

/* The rest of this file is for the languages. A `name` is that of a file in the build's folder. */
#define BUILD_FAIL(build, line, ...)                                                               \
    ((build)->progress = BUILD_FAILED,                                                             \
     FAIL(&(build)->error, ((struct source_pos){(build)->source.path, line, 0}), __VA_ARGS__))

const char *own_build_path(struct own_build *build, const char *name); /* absolute */
bool own_build_write(struct own_build *build, const char *name, const char *bytes, size_t length);
bool own_build_read(struct own_build *build, const char *name, struct buf *out);
/* Returns the absolute path of the first of these programs that is installed. Otherwise it fails
 * the build with the message `missing`, and returns NULL. */
const char *own_build_tool(struct own_build *build, const char *const *names, const char *missing);
/* Starts a child in the build's folder. What it prints goes to the files "stdout" and "stderr". */
void own_build_run(struct own_build *build, const char *const *argv);
