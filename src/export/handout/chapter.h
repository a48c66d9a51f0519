/* chapter.h: one lesson of a handout while it is being written. It is private to this folder. */
#pragma once
#include "export/handout/markup.h"
#include "ui/viewer/viewer.h"

enum { MOST_PROGRAMS = 8, ID_SIZE = 64 };

struct chapter {
    struct viewer *viewer;
    struct lesson_run *run;
    char id[ID_SIZE]; /* it starts the id of each of its places, and needs no escaping */
    int level;        /* of its headings */
    struct buf body, contents;
    struct buf answers; /* the list's items, for the end of a printed handout */
    int question_count;
    struct setup programs[MOST_PROGRAMS]; /* the setups whose programs it prints */
    int program_count;
    struct shown_pictures {
        struct canvas first, last;
    } shown[PANE_COUNT]; /* of each pane, so that none is repeated */
};

/* handout.c */
/* Writes a heading with the id "<chapter>-<name>", and lists it in the contents. */
void chapter_heading(struct chapter *chapter, const char *name, const char *text, struct buf *out);
void chapter_write_rules(struct chapter *chapter); /* names the switches that are on */

/* pages.c and run.c fill the chapter's body. */
void chapter_of_lesson(struct chapter *chapter);
void chapter_of_run(struct chapter *chapter, bool at_step);

/* questions.c. A question is begun with the words and pictures that set it, and is ended with
 * whatever else belongs to its answer. */
void question_begin(struct chapter *chapter, struct buf *out);
void question_put(const struct quiz *quiz, struct buf *out);
void question_explain(const struct quiz *quiz, struct buf *answer);
void question_end(struct chapter *chapter, const char *answer, struct buf *out);

/* figures.c */
/* Writes the pictures of the open page. It may move the run and flip its switches. */
void figures_of_page(struct chapter *chapter, bool beside_text, struct buf *out);
/* Writes these panes at the present step, but none that would repeat its last picture. */
void figures_of_step(struct chapter *chapter, const struct pane *const *list, int count,
                     struct buf *out);
void figures_forget(struct chapter *chapter); /* frees the pictures in `shown` */

/* programs.c */
void chapter_note_program(struct chapter *chapter,
                          const struct setup *setup); /* it is to be printed */
/* Takes our own shell commands out of a document. Where one prints a program, that program is
 * noted, and a sentence points to it. */
void chapter_replace_commands(struct chapter *chapter, struct document *document);
void chapter_write_programs(struct chapter *chapter);
