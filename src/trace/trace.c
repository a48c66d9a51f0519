#include "trace/trace.h"

#include "base/bits.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/path.h"
#include "trace/replay.h"

#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 16, MAX_FIELDS = 32 };
enum { LARGEST_ESTIMATE = 999 }; /* the stack pane has room for three digits */

struct reading {
    struct trace *trace;
    struct source_pos pos;
    struct error *err;
    json_t *line;
    struct buf note, scratch;
    bool begun, done, odd_h;
    int depth;
    uint64_t last_pop; /* the place of the last pop in this iteration */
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
    r->trace->last_line = head->line ? head->line : r->trace->last_line;
    /* A push that says it has depth 0 is a new start, as in a flood fill, and so has no parent. */
    bool is_start = head->depth == 0 && json_object_get(r->line, "depth");
    struct pedigree pedigree = {spool_length(&r->trace->spool), is_start ? NO_PLACE : r->last_pop};
    if (head->kind == EVENT_POP || head->kind == EVENT_ROUND)
        r->last_pop = head->kind == EVENT_POP ? pedigree.push : NO_PLACE;
    return (spool_add(&r->trace->spool, bytes->data, bytes->length) &&
            (head->kind != EVENT_PUSH ||
             spool_add(&r->trace->pedigrees, &pedigree, sizeof pedigree))) ||
           FAIL(r->err, r->pos, "replay.errors.spool", "reason", strerror(errno));
}

/* Appends text, which may hold NULs, with a space in place of each control character. */
static void add_clean(struct buf *out, const char *text, size_t length)
{
    size_t plain = 0; /* most texts are printable ASCII, which is copied in one piece */
    while (plain < length && text[plain] >= ' ' && text[plain] <= '~')
        plain++;
    buf_add_bytes(out, text, plain);
    const char *end = text + length;
    for (text += plain; text < end;) {
        uint32_t c = text_next(&text);
        text += !c;
        text_add_char(out, text_is_control(c) ? ' ' : c);
    }
}

/* Returns a string's text, or the JSON of any other value. It is valid until the next call. */
static const char *text_of(struct reading *r, const json_t *value)
{
    char *json =
        json_is_string(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    buf_cut(&r->scratch, 0);
    add_clean(&r->scratch, json ? json : json_string_value(value),
              json ? strlen(json) : json_string_length(value));
    free(json);
    return buf_text(&r->scratch);
}

static const char *keep_name(struct trace *trace, const char *name)
{
    return copy_into(arena_alloc(&trace->arena, LONGEST_NAME + 1, 1), LONGEST_NAME + 1, name);
}

static void add_to_note(struct reading *r, const char *key, const json_t *value)
{
    buf_add(&r->note, r->note.length ? ", " : "");
    if (strcmp(key, "note") != 0) {
        add_clean(&r->note, key, strlen(key));
        buf_add(&r->note, " = ");
    }
    buf_add(&r->note, text_of(r, value));
}

/* Rules are numbered in the order in which they first appear. If there are too many, the rest share
 * the last number. */
static int rule_named(struct trace *trace, const char *text)
{
    char name[LONGEST_NAME + 1];
    int *end = &trace->problem.rule_end;
    copy_into(name, sizeof name, text);
    for (int rule = 1; rule < *end; rule++)
        if (!strcmp(trace->rules[rule].id, name))
            return rule;
    bool room = *end < MAX_RULES;
    *end += room;
    /* A trace does not give a rule's family. With this one, the tree shows a cut's g + h. */
    const char *kept = room ? keep_name(trace, text) : "…";
    trace->rules[*end - 1] = (struct rule){.id = kept, .name = kept, .family = OPTIMALITY};
    return *end - 1;
}

static bool read_header(struct reading *r)
{
    struct trace *trace = r->trace;
    const json_t *title = json_object_get(r->line, "title"),
                 *source = json_object_get(r->line, "source"),
                 *rules = json_object_get(r->line, "rules");
    double version = json_number_value(json_object_get(r->line, "trace"));
    if (version < 1)
        return FAIL(r->err, r->pos, "replay.errors.header");
    if (version > TRACE_FORMAT)
        return FAIL(r->err, r->pos, "replay.errors.newer", "format", REAL(version));
    if (title)
        trace->problem.recording = keep_name(trace, text_of(r, title));
    if (source)
        trace->source_name = keep_name(trace, path_foreign_base_name(text_of(r, source)));
    for (size_t i = 0; i < json_array_size(rules); i++)
        if (json_is_string(json_array_get(rules, i)))
            rule_named(trace, text_of(r, json_array_get(rules, i)));
    return r->begun = true;
}

static bool read_kind(struct reading *r, uint8_t *kind)
{
    const json_t *event = json_object_get(r->line, "event");
    if (!event && json_object_get(r->line, "trace"))
        return FAIL(r->err, r->pos, "replay.errors.second");
    if (!event)
        return FAIL(r->err, r->pos, "errors.yaml.missing", "key", "event");
    struct names names = {.given = text_of(r, event)};
    for (*kind = EVENT_ROUND; *kind < EVENT_KIND_COUNT; ++*kind)
        if (!strcmp(names.given, trace_event_id(*kind)))
            return true;
    for (enum event_kind known = EVENT_ROUND; known < EVENT_KIND_COUNT; known++)
        names_offer(&names, trace_event_id(known));
    return names_fail(&names, "errors.kinds.event", r->pos, r->err);
}

static bool is_whole(const json_t *value, double least, double most)
{
    double x = json_number_value(value);
    return json_is_number(value) && x >= least && x <= most && x == floor(x);
}

/* Returns false for a field that belongs in the note: an unknown key, or a value of a wrong
 * type. */
static bool take_field(struct reading *r, const char *key, const json_t *value,
                       struct record *record)
{
    struct record_head *head = &record->head;
    double number = json_number_value(value);
    for (int i = 0; i < FIGURES && json_is_number(value); i++)
        if (!strcmp(key, trace_number_keys[i])) {
            head->has |= (uint8_t)BIT(i);
            record->numbers[i] = number;
            return true;
        }
    for (int i = 0; i < COUNTS && is_whole(value, 0, UINT32_MAX); i++)
        if (!strcmp(key, trace_count_keys[i])) {
            head->counts[i] = (uint32_t)number;
            return true;
        }
    if (!strcmp(key, "move"))
        head->move_length =
            (uint8_t)strlen(copy_into(record->move, sizeof record->move, text_of(r, value)));
    else if (!strcmp(key, "rule") && head->kind == EVENT_CUT)
        return (head->rule = (uint8_t)rule_named(r->trace, text_of(r, value))) < MAX_RULES - 1;
    else if (!strcmp(key, "line") && is_whole(value, 0, UINT16_MAX))
        head->line = (uint16_t)number;
    else if (!strcmp(key, "depth") && r->depth < 0 && is_whole(value, -1, INT32_MAX))
        head->depth = (int32_t)number;
    else if (!strcmp(key, "answer") && head->kind == EVENT_DONE)
        r->trace->answer = keep_name(r->trace, text_of(r, value));
    else if (!strcmp(key, "complete") && head->kind == EVENT_DONE)
        r->trace->cut_short = !strcmp(text_of(r, value), "false");
    else
        return !strcmp(key, "event");
    return true;
}

/* Inside a node, the depth comes from the enters and leaves so far, whatever the line says. */
static bool nest(struct reading *r, struct record_head *head)
{
    if (head->kind == EVENT_ENTER) {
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
    return is_whole(json_object_get(r->line, "push"), 1, (double)pushes) ||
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
    if (head->kind == EVENT_ENTER && r->depth + 1 == TRACE_MAX_DEPTH)
        return r->trace->too_deep = true;
    for (int i = 0; i < COUNTS; i++)
        head->counts[i] = trace_usual_count(head->kind, i);
    buf_cut(&r->note, 0);
    for (void *at = json_object_iter(r->line); at; at = json_object_iter_next(r->line, at))
        if (!take_field(r, json_object_iter_key(at), json_object_iter_value(at), &record))
            add_to_note(r, json_object_iter_key(at), json_object_iter_value(at));
    head->note_length =
        (uint16_t)strlen(copy_into(record.note, sizeof record.note, buf_text(&r->note)));
    if (head->kind == EVENT_CUT && !head->rule)
        return FAIL(r->err, r->pos, "errors.yaml.missing", "key", "rule");
    note_figures(r, &record);
    r->done = head->kind == EVENT_DONE;
    return r->done || (nest(r, head) && check_push(r, &record) && store(r, &record));
}

static bool parse_line(struct reading *r, struct span text)
{
    json_error_t fault;
    json_decref(r->line);
    r->line = json_loadb(text.start, text.length, JSON_ALLOW_NUL, &fault);
    if (!r->line && json_error_code(&fault) == json_error_numeric_overflow) /* a 64-bit hash, say */
        r->line =
            json_loadb(text.start, text.length, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &fault);
    if (!r->line && json_error_code(&fault) == json_error_invalid_utf8)
        return FAIL(r->err, r->pos, "errors.not-utf8");
    if (text.start[strspn(text.start, " \t")] != '{')
        return FAIL(r->err, r->pos, "replay.errors.stray");
    if (r->line)
        return json_object_size(r->line) <= MAX_FIELDS ||
               FAIL(r->err, r->pos, "errors.yaml.keys", "most", NUM(MAX_FIELDS));
    struct source_pos pos = {r->pos.file, r->pos.line, MAX(fault.column, 1)};
    const char *rest = text.start + MIN((size_t)fault.position, text.length);
    if (strstr(fault.text, "'Infinity'") || strstr(fault.text, "'NaN'") ||
        !strncmp(rest, "Infinity", strlen("Infinity"))) /* after a minus sign */
        return FAIL(r->err, pos, "replay.errors.infinite");
    return FAIL(r->err, pos, "replay.errors.json", "reason", fault.text);
}

/* Removes the line end, and the byte order mark that Windows editors put first. */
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
        bool parsed = parse_line(r, text);
        if (r->begun && !r->done && (parsed ? trace->events == max_events : !whole))
            return trace->cut_short = true;
        if (!parsed || !(r->begun ? read_event(r) : read_header(r)))
            return false;
        if (trace->too_deep)
            return trace->cut_short = true;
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
    add_clean(&reading.scratch, title, strlen(title));
    trace->problem.recording = keep_name(trace, buf_text(&reading.scratch));
    trace->answer = trace->source_name = "";
    bool ok = read_lines(&reading, file, max_events, bytes);
    trace->has_h &= trace->has_g && !reading.odd_h;
    free(bytes);
    json_decref(reading.line);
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
