/* record.c: reading back the events that trace.c has packed. */
#include "trace/trace.h"

#include "base/bits.h"

#include <string.h>

const char *const trace_number_keys[FIGURES] = {"g", "h", "limit", "push"};
const char *const trace_count_keys[COUNTS] = {"add-nodes", "add-cuts", "add-solutions"};

const char *trace_event_id(enum event_kind kind)
{
    return kind == EVENT_BACK ? "leave" : event_ids[kind];
}

uint32_t trace_usual_count(enum event_kind kind, int count)
{
    if (count == COUNT_NODES)
        return kind == EVENT_ENTER || kind == EVENT_POP;
    return count == COUNT_CUTS ? kind == EVENT_CUT : kind == EVENT_SOLUTION || kind == EVENT_BETTER;
}

size_t record_size(const struct record_head *head)
{
    return sizeof *head + (size_t)bits_count(head->has) * sizeof(double) + head->move_length +
           head->note_length;
}

struct record trace_record(const struct trace *trace, uint64_t offset)
{
    struct record record = {0};
    char bytes[sizeof record], *at = bytes + sizeof record.head;
    spool_read(&trace->spool, offset, bytes, sizeof bytes);
    memcpy(&record.head, bytes, sizeof record.head);
    for (int i = 0; i < FIGURES; i++)
        if (record.head.has & BIT(i)) {
            memcpy(&record.numbers[i], at, sizeof(double));
            at += sizeof(double);
        }
    memcpy(record.move, at, record.head.move_length);
    memcpy(record.note, at + record.head.move_length, record.head.note_length);
    return record;
}

struct pedigree trace_pedigree(const struct trace *trace, uint64_t pop)
{
    struct pedigree pedigree = {NO_PLACE, NO_PLACE};
    struct record record = trace_record(trace, pop);
    if (record.head.has & BIT(FIGURE_PUSH))
        spool_read(&trace->pedigrees, ((uint64_t)record.numbers[FIGURE_PUSH] - 1) * sizeof pedigree,
                   &pedigree, sizeof pedigree);
    return pedigree;
}

void record_details(const struct record *record, struct buf *out)
{
    for (int i = 0; i < FIGURE_PUSH; i++)
        if (record->head.has & BIT(i))
            buf_printf(out, "%s%s = %s", out->length ? ", " : "", trace_number_keys[i],
                       REAL(record->numbers[i]));
    buf_printf(out, "%s%s", out->length && *record->note ? "; " : "", record->note);
}
