/* report.c: parses a run's report into a recording. */
#include "base/text.h"
#include "own/recording.h"
#include "own/waiting.h"

#include <stdlib.h>

enum {
    MOST_CHANGES = 1 << 21,
    MOST_STEPS = 1 << 20,
    LONGEST_TEXT = 1 << 27,
    LONGEST_LINE = 1 << 22
};

struct own_parser {
    struct buf line; /* the part of the next record that has arrived */
    size_t step_room, change_room, totals_room;
    int32_t open;   /* as in struct own_step */
    uint32_t tried; /* likewise */
    int32_t totals; /* for the next step */
    struct own_cell looked_at;
    struct waiting waiting;
};

/* The rest of one record. After a number is missing, `ok` is false and every number reads as 0. */
struct fields {
    char *at;
    bool ok;
};

static uint64_t number(struct fields *fields, uint64_t most)
{
    uint64_t value = 0;
    fields->ok = fields->ok && fields->at[0] == ' ' && fields->at[1] >= '0' && fields->at[1] <= '9';
    for (fields->at += fields->ok; fields->ok && *fields->at >= '0' && *fields->at <= '9';) {
        value = value * 10 + (uint64_t)(*fields->at++ - '0');
        fields->ok = value <= most;
    }
    return fields->ok ? value : 0;
}

static uint64_t count(struct fields *fields)
{
    return number(fields, UINT64_MAX / 16);
}

static int small(struct fields *fields)
{
    return (int)number(fields, INT32_MAX);
}

static int index_below(struct fields *fields, int end)
{
    fields->ok &= end > 0;
    return (int)number(fields, (uint64_t)MAX(end - 1, 0));
}

/* Keeps a text with its NUL. Most are plain ASCII, and need no look at their characters. */
static void keep_text(struct own_recording *recording, const char *text)
{
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    if (text[length])
        text_add_printable(&recording->text, text);
    buf_add_bytes(&recording->text, text[length] ? "" : text, text[length] ? 1 : length + 1);
}

static uint32_t keep_items(struct own_recording *recording, char kind, char *rest)
{
    uint32_t start = (uint32_t)recording->text.length;
    if (*rest != '\t' || start > LONGEST_TEXT)
        return 0;
    for (char *item; (item = text_split(&rest, "\t"));) {
        char *equals = strchr(item, '=');
        if (kind != 'b' && (!equals || *item < 'a' || *item > 'z'))
            continue;
        if (kind != 'b')
            *equals = '\0';
        keep_text(recording, kind == 'b' ? "r" : item);
        keep_text(recording, kind == 'b' ? item : equals + 1);
    }
    keep_text(recording, "");
    return start;
}

/* Each call jumps to an ancestor chosen by the skew-binary rule (Myers, 1983), with which any
 * ancestor is reached in a logarithmic number of jumps. */
static void begin_call(struct own_recording *recording, struct own_step *step, int32_t self)
{
    struct own_parser *parser = recording->parser;
    const struct own_step *steps = recording->steps;
    int32_t parent = step->link = parser->open;
    step->jump = parent < 0 ? self : parent;
    step->depth = parent < 0 ? 0 : steps[parent].depth + 1;
    if (parent >= 0) {
        const struct own_step *near = &steps[steps[parent].jump];
        if (steps[parent].depth - near->depth == near->depth - steps[near->jump].depth)
            step->jump = near->jump;
    }
    step->index = parser->tried;
    parser->open = self;
    parser->tried = 0;
    recording->latest.nodes++;
    recording->depth = step->depth + 1;
    recording->deepest = MAX(recording->deepest, recording->depth);
}

static void end_call(struct own_recording *recording, struct own_step *step)
{
    struct own_parser *parser = recording->parser;
    const struct own_step *call = &recording->steps[step->link = parser->open];
    parser->open = call->link;
    parser->tried = call->index + 1;
    step->depth = call->depth - 1;
    recording->depth = call->depth;
}

static void fire(struct own_recording *recording, struct own_step *step)
{
    struct own_parser *parser = recording->parser;
    const struct own_condition *condition = &recording->outline->conditions[step->which];
    step->line = condition->line;
    step->index = parser->tried;
    parser->tried += !condition->is_goal;
    recording->latest.fired[step->which]++;
    if (recording->outline->kind != SEARCH_QUEUE && parser->open >= 0)
        step->depth = recording->steps[parser->open].depth;
}

/* A push that leaves one entry begins a new search, so whatever was waiting is gone. */
static void push(struct own_recording *recording, struct own_step *step, int32_t self)
{
    struct own_parser *parser = recording->parser;
    if (step->size == 1)
        waiting_clear(&parser->waiting);
    step->index = parser->tried++;
    waiting_add(&parser->waiting, own_arguments_hash(recording, step), self);
}

static void pop(struct own_recording *recording, struct own_step *step, int32_t self)
{
    struct own_parser *parser = recording->parser;
    step->link = waiting_take(&parser->waiting, own_arguments_hash(recording, step));
    if (step->link >= 0)
        recording->steps[step->link].link = self;
    parser->open = self;
    parser->tried = 0;
    recording->latest.nodes = MAX(recording->latest.nodes, step->nodes);
}

static struct own_step read_step(const struct own_recording *recording, char kind,
                                 struct fields *fields)
{
    const struct own_outline *outline = recording->outline;
    struct own_step step = {.kind = kind, .depth = -1, .link = NOT_RECORDED};
    if (kind == 'c') {
        step.which = (uint8_t)index_below(fields, outline->condition_count);
        step.size = recording->step_count ? recording->steps[recording->step_count - 1].size : 0;
        return step;
    }
    fields->ok = (kind == 'p' || kind == 'o') == (outline->kind == SEARCH_QUEUE) &&
                 (kind != 'b' || recording->parser->open >= 0);
    step.line = small(fields);
    if (kind == 'e')
        step.which = (uint8_t)index_below(fields, outline->function_count);
    if (kind == 'p' || kind == 'o')
        step.size = (uint32_t)small(fields);
    if (kind == 'o')
        step.nodes = count(fields);
    return step;
}

static void add_step(struct own_recording *recording, char kind, struct fields *fields)
{
    struct own_parser *parser = recording->parser;
    struct own_step step = read_step(recording, kind, fields);
    int32_t self = (int32_t)recording->step_count;
    if (!fields->ok || self == MOST_STEPS)
        return;
    struct own_subtree *around =
        parser->open < 0 ? &recording->top : &recording->steps[parser->open].subtree;
    around->has_gap |= parser->totals >= 0;
    around->children +=
        kind == 'e' || (kind == 'c' && !recording->outline->conditions[step.which].is_goal);
    around->end = kind == 'b' ? self : NOT_RECORDED;
    step.subtree.end = NOT_RECORDED;
    step.items = keep_items(recording, kind, fields->at);
    if (kind == 'e')
        begin_call(recording, &step, self);
    else if (kind == 'b')
        end_call(recording, &step);
    else if (kind == 'c')
        fire(recording, &step);
    else if (kind == 'p')
        push(recording, &step, self);
    else
        pop(recording, &step, self);
    step.number = ++recording->latest.steps;
    step.nodes = recording->latest.nodes;
    for (int i = 0; i < recording->outline->condition_count; i++)
        step.goals +=
            recording->outline->conditions[i].is_goal ? (uint32_t)recording->latest.fired[i] : 0;
    step.open = parser->open;
    step.tried = parser->tried;
    step.totals = parser->totals;
    step.changes = (uint32_t)recording->change_count;
    step.looked_at = parser->looked_at;
    parser->totals = parser->looked_at.variable = NOT_RECORDED;
    RESERVE(recording->steps, parser->step_room, recording->step_count + 1);
    recording->steps[recording->step_count++] = step;
    if (recording->change_count < MOST_CHANGES)
        recording->watched_steps = recording->step_count;
    recording->last_line = step.line;
}

/* Reads the counts that `t` and `m` share, and returns the number between the depth and the
 * conditions' counts. No count may fall, since the timeline searches by them. */
static int read_totals(struct own_recording *recording, struct fields *fields)
{
    struct own_totals read = {0}, *latest = &recording->latest;
    read.steps = count(fields);
    read.nodes = count(fields);
    int depth = small(fields), between = small(fields);
    for (int i = 0; i < recording->outline->condition_count; i++)
        read.fired[i] = count(fields);
    fields->ok &= read.steps >= latest->steps;
    if (!fields->ok)
        return 0;
    if (read.steps > latest->steps && recording->outline->kind == SEARCH_QUEUE)
        recording->parser->open = NOT_RECORDED;
    latest->steps = read.steps;
    latest->nodes = MAX(latest->nodes, read.nodes);
    for (int i = 0; i < recording->outline->condition_count; i++)
        latest->fired[i] = MAX(latest->fired[i], read.fired[i]);
    recording->depth = depth;
    recording->deepest = MAX(recording->deepest, depth);
    return between;
}

static void add_totals(struct own_recording *recording, struct fields *fields)
{
    struct own_parser *parser = recording->parser;
    parser->tried += (uint32_t)read_totals(recording, fields);
    if (!fields->ok || recording->totals_count == MOST_STEPS)
        return;
    RESERVE(recording->totals, parser->totals_room, recording->totals_count + 1);
    parser->totals = (int32_t)recording->totals_count;
    recording->totals[recording->totals_count++] = recording->latest;
}

static void add_mark(struct own_recording *recording, struct fields *fields)
{
    struct own_mark mark = {.line = read_totals(recording, fields),
                            .first = recording->start_count};
    int before = recording->mark_count ? recording->marks[recording->mark_count - 1].depth : 0,
        listed = MIN(recording->depth, DEEPEST_MARKED);
    mark.totals = recording->latest;
    mark.depth = recording->depth;
    mark.kept = index_below(fields, MIN(before, listed) + 1);
    size_t end = mark.first;
    for (int depth = mark.kept; depth < listed && fields->ok; depth++) {
        RESERVE(recording->starts, recording->start_room, end + 1);
        recording->starts[end++] = count(fields);
    }
    if (!fields->ok)
        return;
    recording->start_count = end;
    recording->last_line = mark.line;
    RESERVE(recording->marks, recording->mark_room, recording->mark_count + 1);
    recording->marks[recording->mark_count++] = mark;
}

static uint8_t read_indices(struct fields *fields, struct own_cell *cell)
{
    uint8_t rank = 0;
    while (*fields->at == ' ' && fields->ok && rank < MAX_INDICES) {
        int index = small(fields);
        cell->at[rank++] = (int16_t)MIN(index, INT16_MAX);
    }
    return rank;
}

static void add_change(struct own_recording *recording, char kind, struct fields *fields)
{
    struct own_parser *parser = recording->parser;
    struct own_change change = {.declares = kind == 'v'};
    change.cell.variable = index_below(fields, recording->outline->variable_count);
    if (change.declares && fields->ok && fields->at[0] && fields->at[1]) {
        change.type = fields->at[1];
        fields->at += 2;
        change.partial = number(fields, 1);
    }
    change.rank = read_indices(fields, &change.cell);
    if (!fields->ok || recording->change_count == MOST_CHANGES)
        return;
    if (kind == 'l') {
        parser->looked_at = change.cell;
        return;
    }
    if (fields->at[0] == '\t' && fields->at[1] && recording->text.length < LONGEST_TEXT) {
        change.value = (uint32_t)recording->text.length;
        keep_text(recording, fields->at + 1);
    }
    RESERVE(recording->changes, parser->change_room, recording->change_count + 1);
    recording->changes[recording->change_count++] = change;
}

/* Copies the item that ends a record. */
static void copy_last_item(const struct fields *fields, char *out, size_t size)
{
    struct buf item = {0};
    text_add_printable(&item, *fields->at == '\t' ? fields->at + 1 : "");
    copy_into(out, size, buf_text(&item));
    buf_free(&item);
}

static void add_no_return(struct own_no_return *no_return, struct fields *fields)
{
    no_return->line = small(fields);
    copy_last_item(fields, no_return->name, sizeof no_return->name);
}

static void add_ending(struct own_recording *recording, struct fields *fields)
{
    for (enum own_ending how = ENDING_FINISHED; how < ENDINGS && *fields->at == ' '; how++) {
        size_t length = strlen(own_ending_ids[how]);
        if (strncmp(fields->at + 1, own_ending_ids[how], length) != 0)
            continue;
        fields->at += length + 1;
        recording->ending = how;
        recording->last_line = small(fields);
        copy_last_item(fields, recording->cause, sizeof recording->cause);
        return;
    }
}

static void add_record(struct own_recording *recording, char *line)
{
    struct fields fields = {line + 1, true};
    if (!*line || recording->ending)
        return;
    if (strchr("ebcpo", *line))
        add_step(recording, *line, &fields);
    else if (strchr("svl", *line))
        add_change(recording, *line, &fields);
    else if (*line == 't')
        add_totals(recording, &fields);
    else if (*line == 'm')
        add_mark(recording, &fields);
    else if (*line == 'n')
        add_no_return(&recording->no_return, &fields);
    else if (*line == 'x')
        add_ending(recording, &fields);
}

void own_recording_add(struct own_recording *recording, const char *bytes, size_t length)
{
    struct buf *line = &recording->parser->line;
    const char *end = bytes + length;
    for (const char *stop; (stop = memchr(bytes, '\n', (size_t)(end - bytes))); bytes = stop + 1) {
        buf_add_bytes(line, bytes, (size_t)(stop - bytes));
        add_record(recording, line->data);
        buf_cut(line, 0);
    }
    if (line->length < LONGEST_LINE)
        buf_add_bytes(line, bytes, (size_t)(end - bytes));
}

void own_recording_start(struct own_recording *recording, const struct own_outline *outline)
{
    struct own_parser *parser = xcalloc(1, sizeof *parser);
    parser->open = parser->totals = parser->looked_at.variable = NOT_RECORDED;
    *recording =
        (struct own_recording){.outline = outline, .top.end = NOT_RECORDED, .parser = parser};
    keep_text(recording, "");
}

void own_recording_free(struct own_recording *recording)
{
    buf_free(&recording->parser->line);
    waiting_free(&recording->parser->waiting);
    free(recording->parser);
    free(recording->steps);
    free(recording->changes);
    free(recording->marks);
    free(recording->totals);
    free(recording->starts);
    buf_free(&recording->text);
}

size_t own_recording_bytes(const struct own_recording *recording)
{
    return recording->step_count * sizeof(struct own_step) +
           recording->change_count * sizeof(struct own_change) +
           recording->mark_count * sizeof(struct own_mark) +
           recording->totals_count * sizeof(struct own_totals) +
           recording->start_count * sizeof(uint64_t) + recording->text.length;
}
