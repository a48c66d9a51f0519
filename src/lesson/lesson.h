/* lesson.h: a YAML lesson, checked and resolved. Each page holds its whole state, so it does not
 * depend on how the reader got there. docs/lessons.md describes the format. */
#pragma once
#include "base/messages.h"
#include "base/yaml.h"
#include "model/input.h"
#include "model/request.h"
#include "timeline/target.h"

enum { LESSON_FORMAT = 1, MAX_PAGES = 200, MAX_CHOICES = 9, MAX_PROBES = 1000000 };

/* A text in each language. A language that is missing gets the other's text. */
struct prose {
    const char *in[LANGUAGES]; /* NULL if there is no text at all */
    bool untranslated;
    struct source_pos pos;
};
const char *prose_text(const struct prose *prose); /* in the present language; never NULL */
/* Fails if a language was left out, or with `needs_both`, if one string stands for both. */
bool prose_translated(const struct prose *prose, bool needs_both, struct error *err);

/* A parsed input, with the text that it came from. */
struct board {
    struct input input;
    const char *text;
    const char *file;    /* NULL unless it is a `board-file`, a program's input or a trace */
    struct trace *trace; /* the trace that replaces the input, or NULL */
    struct board *next;
};

struct ask {
    const char *id; /* the id of an engine's question; NULL for the author's own */
    struct prose question, because;
    struct prose choices[MAX_CHOICES];
    struct prose reasons[MAX_CHOICES]; /* a choice's own `because` */
    int choice_count;
    const char *answer; /* a template: a choice's number, or the number to type */
    struct source_pos pos;
};

enum { ALL_RULES = NO_RULE };

enum show { SHOW_GHOSTS = 1, SHOW_EXTRAS = 2, SHOW_MISTAKES = 4 };

/* The names of those bits, and the keys of each kind of map in a lesson. Each ends with NULL. */
extern const char *const show_ids[], *const lesson_keys[], *const page_keys[], *const rival_keys[];
extern const char *const target_keys[], *const ask_keys[], *const choice_keys[];

struct page {
    struct source_pos pos;
    struct prose say;
    struct prose slide, more; /* each is the text of a document */
    const struct board *board;
    int instance;
    struct setup setup;
    bool continues;           /* it goes on with the previous page's run, where that page ended */
    const struct yaml *panes; /* a list of ids, which the viewer checks; NULL for the usual ones */
    bool has_rival;
    struct setup rival; /* shown side by side with `setup` */
    uint64_t probes;    /* how many probes the estimate pane starts with */
    unsigned show;
    int toggles[MAX_RULES], toggle_count; /* the rules that PageDown flips in turn, or ALL_RULES */
    bool has_goto, has_play, keeps_path;
    struct target goto_target, play_target;
    struct source_pos goto_pos, play_pos;
    const struct ask *ask;     /* NULL for none */
    const struct yaml *expect; /* a map from the run's totals to their expected values */
};

struct lesson {
    const char *id;           /* NULL unless the lesson is built in */
    const char *name;         /* its id or absolute path, or NULL; never freed */
    const char *file;         /* NULL if the lesson only wraps a board */
    bool on_disk;             /* `file` can be read again */
    bool built_in;            /* the files that it names are built in too */
    bool is_stand_in;         /* see programs/stand_in.h */
    struct request overrides; /* the options that were applied when it was read */
    struct prose title, about;
    bool is_practice; /* it is a round of practice, made from `seed` */
    uint64_t seed;
    struct page opening; /* what the top of the file sets up, before any page */
    struct page *pages;
    int page_count;
    struct board *boards;
    struct lesson_program *programs; /* see programs/programs.h */
    const struct yaml *root;         /* its YAML, if it has a file */
    struct arena arena;
};

/* A lesson is read in two stages, so that a screen can ask for consent and wait for the compiler in
 * between. The first reads only its title and its programs' sources, and never compiles anything.
 * The second waits for its programs, and fails if one is not allowed; `lesson` must then be freed.
 * `overrides` apply to every page, after the page's own choices. Bad input gives NULL or false. */
struct lesson *lesson_begin(const char *file, const char *text, size_t length,
                            const struct request *overrides, struct error *err);
bool lesson_finish(struct lesson *lesson, struct error *err);
struct lesson *lesson_parse(const char *file, const char *text, size_t length,
                            const struct request *overrides, struct error *err); /* both stages */
void lesson_keep_overrides(struct lesson *lesson, const struct request *overrides); /* copies */
/* Makes a lesson of one page, with no text. After a failure, `*usage` is true if the board itself
 * was valid, so that the error is in `instance` or `overrides`. */
struct lesson *lesson_of_board(const struct problem *problem, const char *text, size_t length,
                               struct source_pos origin, int instance,
                               const struct request *overrides, bool *usage, struct error *err);
void lesson_free(struct lesson *lesson); /* accepts NULL */

bool page_is_slide(const struct page *page);
/* These two also work on a lesson that has only been begun. */
int lesson_pages(const struct lesson *lesson);
int lesson_questions(const struct lesson *lesson);
void *const *page_instance(const struct page *page);
