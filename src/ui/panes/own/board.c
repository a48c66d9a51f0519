/* board.c: the variables that a user's search changes or reads, with the latest changes beneath. */
#include "shapes/picture.h"
#include "ui/panes/own/exhibits.h"

enum { GAP = 3, USUAL_WIDTH = 36, MOST_NOTED = 6, FEWEST_LINES = 2 };

/* Where each exhibit goes. One that has no room has a width of 0. */
struct packing {
    struct rect places[MAX_WATCHED];
    int scales[MAX_WATCHED];
    struct size size;
    bool holds_majors, holds_all;
};

static bool is_free(const struct packing *packing, int count, struct rect place, int spacing)
{
    for (int i = 0; i < count; i++) {
        struct rect other = packing->places[i];
        if (other.width && place.x < other.x + other.width + GAP &&
            other.x < place.x + place.width + GAP && place.y < other.y + other.height + spacing &&
            other.y < place.y + place.height + spacing)
            return false;
    }
    return true;
}

/* Finds the highest, and then the leftmost, free corner for exhibit `index`. With `cropped`, it may
 * get less than its size. */
static struct rect find_place(const struct showcase *shown, const struct packing *packing,
                              int index, struct size room, int spacing, bool cropped)
{
    const struct exhibit *exhibit = &shown->exhibits[index];
    struct rect best = {0};
    for (int i = -1; i < index; i++) {
        const struct rect *beside = i < 0 ? NULL : &packing->places[i];
        int x = beside ? beside->x + beside->width + GAP : 0;
        if (x >= room.width || (beside && (!beside->width || cropped)))
            continue;
        struct size size = measure_exhibit(shown, exhibit, packing->scales[index], room.width);
        for (int k = -1; k < index; k++) {
            int y = k < 0 ? 0 : packing->places[k].y + packing->places[k].height + spacing;
            struct rect place = {x, y, MIN(size.width, room.width - x),
                                 MIN(size.height, room.height - y)};
            bool whole = place.width == size.width && place.height == size.height;
            if ((whole || (cropped && place.height >= MIN(size.height, FEWEST_LINES))) &&
                (k < 0 || packing->places[k].width) && is_free(packing, index, place, spacing) &&
                (!best.width || y < best.y || (y == best.y && x < best.x)))
                best = place;
        }
    }
    return best;
}

/* The rows that the small exhibits after a large one need, so that they are not crowded out. */
static int rows_kept(const struct showcase *shown, int after, struct size room)
{
    int rows = 0;
    bool has_values = false;
    for (int i = after + 1; i < shown->count && !shown->exhibits[i].minor; i++) {
        rows += shown->exhibits[i].kind == AS_LIST ? FEWEST_LINES : 0;
        has_values |= shown->exhibits[i].kind == AS_VALUE;
    }
    return MIN(rows + has_values, room.height / (shown->exhibits[after].kind <= AS_MAP ? 8 : 2));
}

/* `scale` is that of the first exhibit. Beside a picture, the lists stay small. */
static int scale_of(const struct showcase *shown, int index, int scale)
{
    return shown->exhibits[index].kind > AS_MAP && shown->exhibits[0].kind <= AS_MAP ? 0 : scale;
}

static struct packing pack(const struct showcase *shown, struct size room, int scale, bool cropped)
{
    struct packing packing = {.holds_majors = true, .holds_all = true};
    for (int i = 0; i < shown->count; i++) {
        const struct exhibit *exhibit = &shown->exhibits[i];
        packing.scales[i] = scale_of(shown, i, scale);
        struct size own = {room.width, room.height - (cropped ? rows_kept(shown, i, room) : 0)};
        struct rect *place = &packing.places[i];
        *place = find_place(shown, &packing, i, own, scale > 0, false);
        if (!place->width && cropped && !exhibit->minor && (!i || exhibit->kind > AS_MAP))
            *place = find_place(shown, &packing, i, own, 0, true);
        packing.holds_all &= place->width > 0;
        packing.holds_majors &= place->width || exhibit->minor;
        packing.size = (struct size){MAX(packing.size.width, place->x + place->width),
                                     MAX(packing.size.height, place->y + place->height)};
    }
    return packing;
}

/* A picture takes the largest scale that it can. Lists grow only if nothing is left out for it. */
static struct packing best_packing(const struct showcase *shown, struct size room)
{
    for (int scale = SCALES - 1; scale >= 0; scale--) {
        struct packing packing = pack(shown, room, scale, false);
        if (shown->exhibits[0].kind <= AS_MAP || !scale ? packing.holds_majors : packing.holds_all)
            return packing;
    }
    return pack(shown, room, 0, true);
}

static void write_change(const struct showcase *shown, size_t index, struct buf *out)
{
    const struct own_recording *recording = shown->state.variables->recording;
    const struct own_change *change = &recording->changes[index];
    const struct own_array *array = &shown->state.variables->arrays[change->cell.variable];
    const char *old = own_old_value(&shown->state, index),
               *value = recording->text.data + change->value, *none = message("own.nothing");
    buf_add(out, variable_name(shown, change->cell.variable));
    for (int i = 0; i < change->rank; i++)
        buf_printf(out, "[%d]", change->cell.at[i]);
    buf_printf(out, " %s → %s", *old ? SHOWN_VALUE(array->type, old) : none,
               *value ? SHOWN_VALUE(array->type, value) : none);
}

/* Such as a set, which is too long to be written again before and after its change. */
static bool is_long_value(const struct showcase *shown, int variable)
{
    return !shown->uses[variable].rank && shown->uses[variable].width > USUAL_WIDTH / 3;
}

/* The changes come in the order of the exhibits, so that the most telling has room. */
static void draw_changes(const struct showcase *shown, struct area row)
{
    const struct own_state *state = &shown->state;
    const struct own_change *changes = state->variables->recording->changes;
    struct buf text = {0};
    int noted = 0, left_out = 0;
    for (int k = 0; k < shown->count; k++)
        for (size_t i = state->latest; i < state->end; i++) {
            if (!exhibit_shows(&shown->exhibits[k], changes[i].cell.variable) ||
                !own_old_value(state, i) || is_long_value(shown, changes[i].cell.variable))
                continue;
            size_t length = text.length;
            bool full = left_out || noted == MOST_NOTED;
            if (!full) {
                buf_add(&text, noted ? "   " : "");
                write_change(shown, i, &text);
            }
            if (full || (noted && text_width(buf_text(&text)) + 3 > row.width)) {
                buf_cut(&text, length);
                left_out++;
            }
            noted += !left_out;
        }
    buf_add(&text, left_out ? FORMAT(" +%d", left_out) : "");
    int x = MAX(row.width - text_width(buf_text(&text)), 0) / 2;
    draw_fitted(row, x, 0, row.width - x, state->fresh ? INK_NOW | BOLD : INK_DIM, buf_text(&text));
    buf_free(&text);
}

static void write_left_out(const struct showcase *shown, const struct packing *packing,
                           struct buf *out)
{
    struct buf names = {0};
    for (int i = 0; i < shown->count; i++)
        if (!packing->places[i].width)
            buf_printf(&names, "%s%s", names.length ? ", " : "",
                       variable_name(shown, shown->exhibits[i].variable));
    if (names.length)
        SAY(out, "own.no-room", "names", buf_text(&names));
    buf_free(&names);
}

static struct showcase showcase_of(const struct view *view, const struct own_use *uses)
{
    struct showcase shown = {view, outline_of(view->setup), .uses = uses};
    choose_exhibits(&shown);
    return shown;
}

static void draw(const struct view *view, struct area area)
{
    struct showcase shown = showcase_of(view, own_uses(view->run));
    shown.state = own_state(view->run);
    if (view->run->unrecorded) {
        draw_if_unrecorded(view, area);
        return;
    }
    if (!shown.state.variables || !shown.count) {
        if (own_step(view->run))
            draw_wrapped(area, 0, INK_DIM,
                         message(shown.count ? "own.unwatched" : "own.no-variables"));
        return;
    }
    int notes = area.height > FEWEST_LINES, margin = area.width > USUAL_WIDTH;
    struct size room = {area.width - 2 * margin, area.height - notes};
    struct packing packing = best_packing(&shown, room);
    const char *left_out = WRITTEN(write_left_out, &shown, &packing);
    int spare = room.height - packing.size.height;
    if (*left_out && spare > 0)
        draw_fitted(area, margin, area.height - 1, room.width, INK_DIM, left_out);
    bool in_title = *left_out && spare-- <= 0;
    spare = MAX(spare, 0);
    int top = spare / 2;
    for (int i = 0; i < shown.count; i++) {
        struct rect place = packing.places[i];
        if (place.width)
            draw_exhibit(&shown, &shown.exhibits[i], packing.scales[i],
                         area_part(area, (area.width - packing.size.width) / 2 + place.x,
                                   top + place.y, place.width, place.height));
    }
    if (in_title)
        buf_printf(view->subtitle, "%s%s", view->subtitle->length ? " · " : "", left_out);
    if (notes)
        draw_changes(&shown, area_row(area, top + packing.size.height + (spare > 0)));
}

/* The size that the exhibits take. Two maps go side by side if they can, and the rest beneath. */
static struct size size_at(const struct showcase *shown, int scale)
{
    int most = MAX(shown->view->screen.width * 2 / 3, USUAL_WIDTH), width = USUAL_WIDTH,
        maps = -GAP;
    for (int i = 0; i < shown->count; i++) {
        int own =
            measure_exhibit(shown, &shown->exhibits[i], scale_of(shown, i, scale), most).width;
        maps += shown->exhibits[i].kind == AS_MAP ? GAP + own : 0;
        width = MAX(MAX(width, own), maps <= most ? maps : 0);
    }
    struct size size = pack(shown, (struct size){width, INT16_MAX}, scale, false).size;
    return (struct size){MAX(size.width + 2, USUAL_WIDTH * 2 / 3), size.height + 1};
}

static struct wants wants(const struct view *view)
{
    struct showcase shown = showcase_of(view, own_first_uses(view->run));
    if (!shown.count)
        return (struct wants){.least = {USUAL_WIDTH * 2 / 3, 3}, .ideal = {USUAL_WIDTH, 3}};
    bool is_picture = shown.exhibits[0].kind <= AS_MAP;
    struct size all = size_at(&shown, !is_picture);
    while (shown.exhibits[shown.count - 1].minor)
        shown.count--;
    struct size majors = size_at(&shown, 0), least = majors;
    if (shown.count > 1 && shown.exhibits[1].kind == AS_MAP) { /* the second map may give way */
        struct showcase first = shown;
        first.count = 1;
        least = size_at(&first, 0);
    }
    int tallest = view->screen.height - FRAME_CELLS;
    struct wants wants = {.least = {MIN(least.width, view->screen.width / 2 - FRAME_CELLS),
                                    MIN(least.height, is_picture ? tallest : MAX(tallest / 3, 5))},
                          .ideal = is_picture ? majors : all,
                          .greedy = is_picture};
    for (int scale = 1; is_picture && scale < SCALES; scale++)
        if (size_at(&shown, scale).height <= tallest)
            wants.larger[scale - 1] = size_at(&shown, scale);
    /* A small map's cells are hard to read until they are two rows high. */
    struct size next = wants.larger[0];
    if (shown.exhibits[0].kind == AS_MAP && next.width && next.width < view->screen.width * 2 / 5 &&
        next.height <= tallest * 2 / 3)
        wants.least = wants.ideal = next;
    return wants;
}

static bool suits(const struct setup *setup)
{
    return outline_of(setup) && outline_of(setup)->variable_count;
}

const struct pane pane_own_board = {
    .id = "board", .suits = suits, .shows_programs = true, .wants = wants, .draw = draw};
