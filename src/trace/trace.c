#include "trace/trace.h"

#include "base/bits.h"
#include "platform/file.h"
#include "platform/path.h"
#include "trace/line.h"
#include "trace/replay.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 16, LARGEST_ESTIMATE = 999 /* that the stack has room for */ };

struct reading {
    struct trace *trace;
    struct source_pos pos;
    struct error *err;
    struct line line;
    struct buf note, scratch;
    bool begun, done, odd_h;
    int depth;
    uint64_t last_pop; /* of this iteration */
};

static bool store(struct reading *r, const struct record *record)
{
    const struct record_head *head = &record->head;
    struct buf *bytes = &r->scratch;
    buf_cut(bytes, 0);
    buf_add_bytes(bytes, (const char *)head, sizeof *head);
    for (int i = 0; i < FIGURES; i++)
        if (head->has & BIT(i))
            buf_add_bytes(bytes, (const char *)&record->numbers[i], sizeof(double));
    buf_add_bytes(bytes, record->move, head->move_length);
    buf_add_bytes(bytes, record->note, head->note_length);
    r->trace->events++;
    struct pedigree pedigree = {spool_length(&r->trace->spool), r->last_pop};
    if (head->kind == EVENT_POP || head->kind == EVENT_ROUND)
        r->last_pop = head->kind == EVENT_POP ? pedigree.push : NO_PLACE;
    return (spool_add(&r->trace->spool, bytes->data, bytes->length) &&
            (head->kind != EVENT_PUSH ||
             spool_add(&r->trace->pedigrees, &pedigree, sizeof pedigree))) ||
           FAIL(r->err, r->pos, "replay.errors.spool", "reason", strerror(errno));
}

/* Copies at most `most` bytes of whole characters, with a space for each control character. */
static size_t copy_clean(char *out, size_t most, struct span text)
{
    size_t length = 0;
    for (size_t i = 0; i < text.length && length < most; i++) {
        unsigned char c = (unsigned char)text.start[i];
        bool wide_control = c == 0xC2 && text_is_control((unsigned char)text.start[i + 1]);
        out[length++] = (char)(wide_control || (c < 0x80 && text_is_control(c)) ? ' ' : c);
        i += wide_control;
    }
    length = length < most ? length : text_valid_length(out, length);
    out[length] = '\0';
    return length;
}

static const char *keep_name(struct trace *trace, struct span text)
{
    char *name = arena_alloc(&trace->arena, LONGEST_NAME + 1, 1);
    copy_clean(name, LONGEST_NAME, text);
    return name;
}

static void add_to_note(struct reading *r, const struct field *field, bool named)
{
    buf_add(&r->note, r->note.length ? ", " : "");
    buf_add_bytes(&r->note, field->key.start, named ? field->key.length : 0);
    buf_add(&r->note, named ? " = " : "");
    buf_add_bytes(&r->note, field->text.start, field->text.length);
}

/* Rules are numbered as they turn up. Any for which there is no number share the last. */
static int rule_named(struct trace *trace, struct span text)
{
    char name[LONGEST_NAME + 1];
    int *end = &trace->problem.rule_end;
    copy_clean(name, LONGEST_NAME, text);
    for (int rule = 1; rule < *end; rule++)
        if (!strcmp(trace->rules[rule].id, name))
            return rule;
    bool room = *end < MAX_RULES;
    *end += room;
    /* A trace names no families. Under this one, the tree shows a cut's g + h. */
    trace->rules[*end - 1] =
        (struct rule){.id = room ? keep_name(trace, text) : "…", .family = OPTIMALITY};
    return *end - 1;
}

static const struct field *field_named(const struct line *line, const char *key)
{
    for (int i = line->count; i--;)
        if (span_is(line->fields[i].key, key))
            return &line->fields[i];
    return NULL;
}

static bool read_header(struct reading *r)
{
    struct trace *trace = r->trace;
    const struct field *version = field_named(&r->line, "trace"),
                       *title = field_named(&r->line, "title"),
                       *source = field_named(&r->line, "source");
    if (!version || !version->is_number || version->number < 1)
        return FAIL(r->err, r->pos, "replay.errors.header");
    if (version->number > TRACE_FORMAT)
        return FAIL(r->err, r->pos, "replay.errors.newer", "format", REAL(version->number));
    if (title)
        trace->problem.recording = keep_name(trace, title->text);
    if (source) {
        size_t folder = source->text.length;
        while (folder && !strchr("/\\", source->text.start[folder - 1]))
            folder--;
        trace->source_name = keep_name(
            trace, (struct span){source->text.start + folder, source->text.length - folder});
    }
    const json_t *rules = json_object_get(r->line.json, "rules");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *name = json_array_get(rules, i);
        if (json_is_string(name))
            rule_named(trace, (struct span){json_string_value(name), json_string_length(name)});
    }
    return r->begun = true;
}

static bool read_kind(struct reading *r, uint8_t *kind)
{
    const struct field *field = field_named(&r->line, "event");
    if (field_named(&r->line, "trace") && !field)
        return FAIL(r->err, r->pos, "replay.errors.second");
    if (!field)
        return FAIL(r->err, r->pos, "errors.yaml.missing", "key", "event");
    for (*kind = EVENT_ROUND; *kind < EVENT_KIND_COUNT; ++*kind)
        if (span_is(field->text, trace_event_id(*kind)))
            return true;
    struct names names = {.given = keep_name(r->trace, field->text)};
    for (enum event_kind known = EVENT_ROUND; known < EVENT_KIND_COUNT; known++)
        names_offer(&names, trace_event_id(known));
    return names_fail(&names, "errors.kinds.event", r->pos, r->err);
}

static bool is_whole(const struct field *field, double least, double most)
{
    double x = field->number;
    return field->is_number && x >= least && x <= most && x == floor(x);
}

/* False for any that is only to be shown, which includes a known key with an odd value. */
static bool take_field(struct reading *r, const struct field *field, struct record *record)
{
    struct record_head *head = &record->head;
    for (int i = 0; i < FIGURES && field->is_number; i++)
        if (span_is(field->key, trace_number_keys[i])) {
            head->has |= (uint8_t)BIT(i);
            record->numbers[i] = field->number;
            return true;
        }
    for (int i = 0; i < COUNTS && field->is_number; i++)
        if (span_is(field->key, trace_count_keys[i]) && is_whole(field, 0, UINT32_MAX)) {
            head->counts[i] = (uint32_t)field->number;
            return true;
        }
    if (span_is(field->key, "move"))
        head->move_length = (uint8_t)copy_clean(record->move, LONGEST_NAME, field->text);
    else if (span_is(field->key, "rule") && head->kind == EVENT_CUT)
        return (head->rule = (uint8_t)rule_named(r->trace, field->text)) < MAX_RULES - 1;
    else if (span_is(field->key, "line") && is_whole(field, 0, UINT16_MAX))
        head->line = (uint16_t)field->number;
    else if (span_is(field->key, "depth") && r->depth < 0 && is_whole(field, -1, INT32_MAX))
        head->depth = (int32_t)field->number;
    else if (span_is(field->key, "answer") && head->kind == EVENT_DONE)
        r->trace->answer = keep_name(r->trace, field->text);
    else if (span_is(field->key, "complete") && head->kind == EVENT_DONE)
        r->trace->cut_short = span_is(field->text, "false");
    else
        return span_is(field->key, "event");
    return true;
}

/* Within a node, the nesting decides the depth, whatever the line says. */
static bool nest(struct reading *r, struct record_head *head)
{
    if (head->kind == EVENT_ENTER) {
        if (r->depth == TRACE_MAX_DEPTH)
            return FAIL(r->err, r->pos, "replay.errors.deep", "most", GROUPED(TRACE_MAX_DEPTH));
        head->depth = ++r->depth;
        r->trace->has_tree = true;
    } else if (head->kind == EVENT_BACK) {
        if (r->depth < 0)
            return FAIL(r->err, r->pos, "replay.errors.unentered");
        head->depth = r->depth--;
    } else if (r->depth >= 0) {
        head->depth = r->depth + (head->kind == EVENT_CUT);
    }
    return true;
}

static bool check_push(struct reading *r, const struct record *record)
{
    uint64_t pushes = spool_length(&r->trace->pedigrees) / sizeof(struct pedigree);
    if (record->head.kind != EVENT_POP || !(record->head.has & BIT(FIGURE_PUSH)))
        return true;
    r->trace->has_pedigree = true;
    return is_whole(field_named(&r->line, "push"), 1, (double)pushes) ||
           FAIL(r->err, r->pos, "replay.errors.push", "most", GROUPED(pushes));
}

static void note_figures(struct reading *r, const struct record *record)
{
    double g = record->numbers[FIGURE_G], h = record->numbers[FIGURE_H];
    r->trace->has_g |= record->head.has & BIT(FIGURE_G);
    r->trace->has_h |= record->head.has & BIT(FIGURE_H);
    r->odd_h |= h != floor(h) || g != floor(g) || fabs(g) + fabs(h) > LARGEST_ESTIMATE;
}

static bool read_event(struct reading *r)
{
    struct record record;
    struct record_head *head = &record.head;
    memset(&record, 0, offsetof(struct record, move));
    if (!read_kind(r, &head->kind))
        return false;
    if (r->done)
        return FAIL(r->err, r->pos, "replay.errors.after-done");
    for (int i = 0; i < COUNTS; i++)
        head->counts[i] = trace_usual_count(head->kind, i);
    buf_cut(&r->note, 0);
    for (const struct field *field = r->line.fields; field < r->line.fields + r->line.count;
         field++)
        if (!take_field(r, field, &record))
            add_to_note(r, field, !span_is(field->key, "note"));
    head->note_length = (uint16_t)copy_clean(record.note, LONGEST_NOTE,
                                             (struct span){buf_text(&r->note), r->note.length});
    if (head->kind == EVENT_CUT && !head->rule)
        return FAIL(r->err, r->pos, "errors.yaml.missing", "key", "rule");
    note_figures(r, &record);
    r->done = head->kind == EVENT_DONE;
    return r->done || (nest(r, head) && check_push(r, &record) && store(r, &record));
}

/* Without its line end, or the mark that Windows editors put first. */
static struct span trimmed(char *text, size_t length)
{
    while (length && (text[length - 1] == '\n' || text[length - 1] == '\r'))
        text[--length] = '\0';
    size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3;
    return (struct span){text + mark, length - mark};
}

static bool read_lines(struct reading *r, FILE *file, uint64_t max_events, char *bytes)
{
    struct trace *trace = r->trace;
    for (size_t length; (length = file_read_line(file, bytes, LONGEST_LINE + 1)); r->pos.line++) {
        bool whole = bytes[length - 1] == '\n';
        struct span text = trimmed(bytes, length);
        if (!whole && length == LONGEST_LINE)
            return FAIL(r->err, r->pos, "replay.errors.long", "most", GROUPED(LONGEST_LINE));
        if (strspn(text.start, " \t") == text.length)
            continue;
        bool parsed = line_parse(&r->line, text, r->pos, r->err);
        if (r->begun && !r->done && (parsed ? trace->events == max_events : !whole))
            return trace->cut_short = true;
        if (!parsed || !(r->begun ? read_event(r) : read_header(r)))
            return false;
    }
    if (ferror(file))
        return file_fail(r->pos.file, r->err);
    trace->cut_short |= !r->done && r->depth >= 0;
    return r->begun || FAIL(r->err, r->pos, "replay.errors.header");
}

struct trace *trace_read(FILE *file, const char *name, uint64_t max_events, struct error *err)
{
    struct trace *trace = xcalloc(1, sizeof *trace);
    struct reading reading = {trace, {name, 1, 1}, err, .depth = -1, .last_pop = NO_PLACE};
    const char *title = path_base_name(name);
    char *bytes = xcalloc(LONGEST_LINE + 1, 1);
    trace->problem = problem_replay;
    trace->problem.rules = trace->rules;
    trace->problem.recording =
        keep_name(trace, (struct span){title, text_valid_length(title, strlen(title))});
    trace->answer = trace->source_name = "";
    bool ok = read_lines(&reading, file, max_events, bytes);
    trace->has_h &= trace->has_g && !reading.odd_h;
    free(bytes);
    line_free(&reading.line);
    buf_free(&reading.note);
    buf_free(&reading.scratch);
    if (!ok)
        trace_free(trace);
    return ok ? trace : NULL;
}

void trace_free(struct trace *trace)
{
    if (!trace)
        return;
    spool_free(&trace->spool);
    spool_free(&trace->pedigrees);
    arena_free(&trace->arena);
    free(trace);
}
