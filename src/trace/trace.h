/* trace.h: the events of some program's search, read from JSON lines and checked.
 * docs/tracing.md describes the format. All of its text is free of control characters. */
#pragma once
#include "model/problem.h"
#include "trace/spool.h"

enum { TRACE_FORMAT = 1, TRACE_MAX_DEPTH = 100000, LONGEST_NAME = 120, LONGEST_NOTE = 400 };

#define TRACE_USUAL_EVENTS UINT64_C(50000000) /* read from a trace that goes on and on */

/* A record is one event. The spool holds its head, then the numbers that it has, then its two
 * texts. A record's "place" is its offset in the spool. */
enum { FIGURE_G, FIGURE_H, FIGURE_LIMIT, FIGURE_PUSH, FIGURES };
enum { COUNT_NODES, COUNT_CUTS, COUNT_SOLUTIONS, COUNTS }; /* what it adds to the tally */
struct record {
    struct record_head {
        uint8_t kind, rule;
        uint8_t has; /* a bit for each number */
        uint8_t move_length;
        uint16_t note_length;
        uint16_t line; /* of the source; 0 if unknown */
        int32_t depth; /* as in struct event */
        uint32_t counts[COUNTS];
    } head;
    double numbers[FIGURES];
    char move[LONGEST_NAME + 1], note[LONGEST_NOTE + 1];
};

/* Where a node of a frontier search came from: the places of its push, and of its parent's pop. */
struct pedigree {
    uint64_t push, parent;
};
#define NO_PLACE UINT64_MAX

struct trace {
    struct problem problem; /* what the timeline runs; its one instance is a pointer to the trace */
    struct rule rules[MAX_RULES];
    struct spool spool;
    struct spool pedigrees; /* one for each push */
    uint64_t events;
    bool cut_short;
    bool too_deep;      /* it was cut short where more than TRACE_MAX_DEPTH nodes were open */
    uint16_t last_line; /* the last line of the source that an event names; 0 if none does */
    bool has_tree, has_pedigree, has_g, has_h;
    const char *answer;      /* "" if it gives none */
    const char *source_name; /* of the program's file, without its folder; "" if it gives none */
    const char *source;      /* that file's text, if the caller has found it */
    struct arena arena;
};

/* Reads to the end of the file, or until `max_events`. Returns NULL on bad input. The trace does
 * not borrow `file` or `name`, and its memory does not grow with its length. */
struct trace *trace_read(FILE *file, const char *name, uint64_t max_events, struct error *err);
void trace_free(struct trace *trace); /* accepts NULL */

extern const char *const trace_number_keys[FIGURES], *const trace_count_keys[COUNTS];
const char *trace_event_id(enum event_kind kind);
uint32_t trace_usual_count(enum event_kind kind, int count); /* unless the event says otherwise */

size_t record_size(const struct record_head *head);
struct record trace_record(const struct trace *trace, uint64_t offset);
struct pedigree trace_pedigree(const struct trace *trace, uint64_t pop); /* NO_PLACE if unknown */
void record_details(const struct record *record, struct buf *out); /* "g = 3, h = 2, its note" */
