/* arrange.c: decides which panes are shown, and where they and the text go.
 *
 * A small window shows the page's panes, with the text beneath them. A roomy window adds the run's
 * other panes for as long as every pane keeps a good size. A large window also puts the text in a
 * box next to the first pane, or above the page's longer text if it has one.
 * All of this is decided from step 0, so nothing moves while stepping.
 */
#include "ui/viewer/private.h"

enum { WHY_LINES = 2, LEAST_PANE_LINES = 9, WIDEST_TEXT = 120, PROJECTED_PANES = 2 };
enum { BOX_WIDTH = 48, WIDEST_BOX = 56, BOX_TEXT_LINES = 12, BOX_WHY_LINES = 4, BOX_MARGIN = 1 };
enum { TALL = 54, COLUMN_TEXT_LINES = 7, LEAST_MORE_LINES = 10 };
enum { LEAST_LIST_LINES = 4, LEAST_CODE_LINES = 6 }; /* beneath the longer text */
enum { QUESTION_PAGE_LINES = 6 }; /* what a short text and its question usually take together */

static const struct size FULL = {80, 24}; /* on a smaller screen, text comes in short parts */
static const struct size ROOMY = {110, 32}, LARGE = {140, 40};
static const struct size GOOD_SILHOUETTE = {76, 10}, MODEST_SILHOUETTE = {40, 8},
                         TALL_SILHOUETTE = {76, 20};

static bool at_least(struct size size, struct size least)
{
    return size.width >= least.width && size.height >= least.height;
}

/* The panes that have been chosen so far, most important first. */
struct choice {
    const struct pane_set *set;
    const struct view *opening;
    const struct wants *box; /* NULL if the text goes beneath the panes */
    int most, count;
    int indices[MAX_PANES];
    struct wants wants[MAX_PANES];
};

static struct wants wants_of(const struct choice *choice, int index)
{
    struct view view = pane_set_view(choice->set, choice->opening, choice->set->at[index]);
    return view.pane->wants(&view);
}

static void add(struct choice *choice, int index, struct wants wants)
{
    if (choice->count == choice->most)
        return;
    choice->indices[choice->count] = index;
    choice->wants[choice->count++] = wants;
}

static bool has(const struct choice *choice, int index)
{
    for (int i = 0; i < choice->count; i++)
        if (choice->indices[i] == index)
            return true;
    return false;
}

/* Lists what the layout must place. The text's box comes right after the first pane. */
static int list_items(const struct choice *choice, struct wants items[static MAX_FRAMES])
{
    int count = 0;
    for (int i = 0; i < choice->count; i++) {
        items[count++] = choice->wants[i];
        if (!i && choice->box)
            items[count++] = *choice->box;
    }
    return count;
}

static bool fits(const struct choice *choice)
{
    struct wants items[MAX_FRAMES];
    return layout_fits(items, list_items(choice, items), choice->opening->screen);
}

static bool add_if_it_fits(struct choice *choice, int index, struct wants wants)
{
    struct choice more = *choice;
    add(&more, index, wants);
    if (more.count == choice->count || !fits(&more))
        return false;
    *choice = more;
    return true;
}

static struct wants with_least(struct wants wants, struct size least, struct size room)
{
    wants.least = (struct size){MIN(least.width, room.width - FRAME_CELLS),
                                MIN(least.height, room.height - FRAME_CELLS)};
    return wants;
}

/* The largest of a picture's larger scales that takes no more than a third of the room's width and
 * `tenths` of its height, counted from 1. It is 0 if there is none. */
static int step_within(const struct wants *wants, struct size room, int tenths)
{
    struct size most = {room.width / 3, room.height * tenths / 10};
    int step = LARGER_SIZES;
    while (step && !(wants->larger[step - 1].width && at_least(most, wants->larger[step - 1])))
        step--;
    return step;
}

/* Raises a pane's least size part of the way to its ideal, or to a larger scale of its picture.
 * That is the second scale, or with `generous`, the largest that is still small beside the room. */
static struct wants at_good_size(struct wants wants, struct size room, bool generous)
{
    struct size ideal = {MIN(wants.ideal.width, room.width / 2),
                         MIN(wants.ideal.height, room.height / 2)};
    int step =
        MAX(generous ? step_within(&wants, room, 3) : 0, MIN(step_within(&wants, room, 5), 1));
    wants.least.width += MAX(ideal.width - wants.least.width, 0) / 2;
    wants.least.height += MAX(ideal.height - wants.least.height, 0) * 3 / 4;
    if (step && wants.larger[step - 1].width)
        wants.least = wants.ideal = wants.larger[step - 1];
    for (int i = 0; i < step - 1; i++)
        wants.larger[i] = (struct size){0, 0};
    return wants;
}

/* Whether there is room for one more pane with every pane at its ideal size. */
static bool is_free_to_add(struct choice choice, int index, struct wants wants)
{
    for (int i = 0; i < choice.count; i++) {
        struct wants *other = &choice.wants[i];
        int step = step_within(other, choice.opening->screen, 5);
        other->least = step ? other->larger[step - 1] : other->ideal;
    }
    return add_if_it_fits(&choice, index, wants);
}

/* Chooses the first `count` panes, and then drops the last ones until the rest fit. Two are kept
 * even if they are cramped, except that a silhouette in first place never gives up its width. */
static void choose_first(struct choice *choice, int count)
{
    const struct pane_set *set = choice->set;
    bool wide = set->silhouette_leads;
    int last = MIN(count, choice->most) - 1;
    for (int i = 0; i <= last; i++) {
        /* If the focused pane is one too many, it takes the last place. */
        int index = i == last && set->focus < count ? MAX(i, set->focus) : i;
        add(choice, index, wants_of(choice, index));
    }
    if (wide)
        choice->wants[0] = with_least(choice->wants[0], GOOD_SILHOUETTE, choice->opening->screen);
    while (choice->count > (wide ? 1 : 2) && !fits(choice))
        choice->count--;
    /* The panes that only fill spare room must not cost it its lens or its little boards. */
    struct choice tall = *choice;
    tall.wants[0] = with_least(tall.wants[0], TALL_SILHOUETTE, choice->opening->screen);
    if (wide && fits(&tall))
        *choice = tall;
}

static bool is_tree(const struct pane *pane)
{
    return pane == &pane_tree || pane == &pane_outline;
}

/* Tries the silhouette at `size` beside the focused pane and the first `count` of the others. */
static bool try_silhouette(struct choice *choice, struct size size, int count, bool keeps_tree)
{
    int index = pane_set_find(choice->set, &pane_silhouette);
    struct choice trial = *choice;
    trial.count = 0;
    for (int i = 0; i < choice->count; i++)
        if (choice->indices[i] == choice->set->focus ||
            (count-- > 0 && (keeps_tree || !is_tree(choice->set->at[choice->indices[i]]))))
            add(&trial, choice->indices[i], choice->wants[i]);
    if (!add_if_it_fits(&trial, index,
                        with_least(wants_of(choice, index), size, choice->opening->screen)))
        return false;
    *choice = trial;
    return true;
}

/* The detailed tree is the first to give way to the silhouette, and then the last panes do. */
static void choose_silhouette(struct choice *choice)
{
    if (has(choice, pane_set_find(choice->set, &pane_silhouette)) ||
        try_silhouette(choice, GOOD_SILHOUETTE, MAX_PANES, true))
        return;
    for (int count = choice->count; count >= 0; count--)
        if (try_silhouette(choice, GOOD_SILHOUETTE, count, false) ||
            try_silhouette(choice, MODEST_SILHOUETTE, count, false))
            return;
}

/* The order in which panes are offered spare room. A detail must cost the others nothing. */
enum rank { RANK_MAIN, RANK_OTHER, RANK_DETAIL, RANKS };

static enum rank rank_of(const struct pane *pane)
{
    if (pane == &pane_board || is_tree(pane) || pane == &pane_silhouette || pane == &pane_code ||
        pane == &pane_prunings || pane == &pane_own_queue || pane == &pane_own_stack)
        return RANK_MAIN;
    return pane == &pane_stack || pane == &pane_order ? RANK_DETAIL : RANK_OTHER;
}

/* Tries to make room for one more pane by letting the spare panes that are lists scroll. */
static void add_by_shortening_lists(struct choice *choice, int index, struct wants wants)
{
    struct choice tight = *choice;
    add(&tight, index, wants);
    for (int i = 0; i < tight.count; i++)
        if (tight.indices[i] >= choice->set->needed && !tight.wants[i].grows &&
            !tight.wants[i].larger[0].width)
            tight.wants[i].least.height = wants_of(choice, tight.indices[i]).least.height;
    if (fits(&tight))
        *choice = tight;
}

/* Returns how many of the main panes found no room. */
static int add_spare_panes(struct choice *choice, bool generous)
{
    const struct pane_set *set = choice->set;
    struct size room = choice->opening->screen;
    struct choice roomy = *choice;
    bool about_steps = false;
    for (int i = 0; i < choice->count; i++) {
        about_steps |= !set->at[choice->indices[i]]->whole_run;
        roomy.wants[i] = at_good_size(choice->wants[i], room, generous);
    }
    if (!about_steps || !fits(&roomy))
        return set->count;
    int missed = 0;
    *choice = roomy;
    for (enum rank rank = 0; rank < RANKS; rank++)
        for (int i = 0; i < set->count; i++) {
            if (rank_of(set->at[i]) != rank || has(choice, i))
                continue;
            struct wants wants = at_good_size(wants_of(choice, i), room, generous);
            wants.minor = i >= set->listed;
            if (rank == RANK_DETAIL && !is_free_to_add(*choice, i, wants))
                continue;
            if (!add_if_it_fits(choice, i, wants) && rank == RANK_MAIN && choice->box)
                add_by_shortening_lists(choice, i, wants);
            missed += rank == RANK_MAIN && !has(choice, i);
        }
    return missed;
}

/* Pictures start large, unless that would cost one of the main panes its place. */
static void fill_spare_room(struct choice *choice)
{
    struct choice modest = *choice;
    int missed = add_spare_panes(choice, true);
    if (missed && add_spare_panes(&modest, false) < missed)
        *choice = modest;
}

/* Returns false if the page's own panes leave no room for the box. */
static bool choose_panes(const struct viewer *viewer, struct choice *choice, bool roomy)
{
    const struct pane_set *set = choice->set;
    int own = roomy ? set->needed : set->listed;
    choose_first(choice, own);
    if (choice->box && (choice->count < own || !fits(choice)))
        return false;
    struct choice filled = *choice;
    int silhouette = pane_set_find(set, &pane_silhouette);
    if (roomy)
        fill_spare_room(&filled);
    /* A lab pane that is alone on its page shows what the switch does, so it stays. */
    bool lab_page = set->listed == 1 && set->at[0]->whole_run;
    /* A question is about the page's own panes, so they stay until it has been answered. */
    if (!set->wants_silhouette || silhouette == NO_FOCUS || has(&filled, silhouette) || lab_page ||
        viewer->lesson.question.state == ASKING) {
        *choice = filled;
        return true;
    }
    choose_silhouette(choice);
    if (roomy)
        fill_spare_room(choice);
    return true;
}

/* Gives frames within `places.panes` to the panes, and to the text's box if there is one.
 * `steady_height` is what would be left of that height if a question or a banner came. */
static bool place_panes(struct viewer *viewer, const struct wants *box, bool roomy)
{
    struct pane_set *set = &viewer->panes;
    struct rect room = viewer->places.panes, frames[MAX_FRAMES];
    struct view opening = {.context = viewer_context(viewer),
                           .player = viewer->lesson_run->player,
                           .screen = {room.width, room.height},
                           .steady_height = viewer->places.steady_height,
                           .large = viewer->screen.app->theme->projects};
    /* A user's source is shown besides the pictures. */
    bool has_source = pane_set_find(set, &pane_own_source) != NO_FOCUS;
    struct choice choice = {set, &opening, box,
                            .most = opening.large ? PROJECTED_PANES + has_source : MAX_PANES};
    view_open(&opening, timeline_origin(opening.player->timeline));
    bool chosen = choose_panes(viewer, &choice, roomy);
    view_close(&opening);
    if (!chosen)
        return false;
    struct wants items[MAX_FRAMES];
    int count = list_items(&choice, items);
    layout_panes(&set->layout, items, count, opening.screen, frames);
    set->shown = 0;
    for (int i = 0; i < count; i++) {
        frames[i].y += room.y;
        if (box && i == 1) {
            viewer->places.box = frames[i];
        } else {
            set->in_frame[set->shown] = choice.indices[set->shown];
            set->frames[set->shown++] = frames[i];
        }
    }
    return true;
}

/* There is no sentence about the step under a single pane that is about the whole run. Two runs
 * side by side each have their own. */
static bool has_why(const struct viewer *viewer)
{
    const struct pane_set *set = &viewer->panes;
    bool whole_run =
        (set->zoomed || set->listed == 1) && set->at[set->zoomed ? set->focus : 0]->whole_run;
    return !viewer_is_paired(viewer) && !whole_run;
}

/* Puts the page's text in the box, and beneath it the sentence about the step if `why` is set. */
static void fill_box(struct viewer *viewer, struct size size, bool why)
{
    struct places *places = &viewer->places;
    struct rect inside = {places->box.x + 1 + BOX_MARGIN, places->box.y + 1,
                          MIN(places->box.width - FRAME_CELLS - 2 * BOX_MARGIN, WIDEST_TEXT),
                          places->box.height - FRAME_CELLS};
    page_text_divide(viewer, inside.width, size.height, false);
    int used = viewer->lesson.text.height, gap = used > 0;
    places->text = (struct rect){inside.x, inside.y, inside.width, used};
    if (why)
        places->why = (struct rect){inside.x, inside.y + used + gap, inside.width,
                                    inside.height - used - gap};
}

/* The banner's row is always kept free here, so that nothing moves when a switch is toggled. */
static bool arrange_with_box(struct viewer *viewer, struct size size)
{
    struct places *places = &viewer->places;
    int why = has_why(viewer) ? BOX_WHY_LINES : 0;
    page_text_divide(viewer, BOX_WIDTH, size.height, false);
    int text = viewer_is_lesson(viewer) ? viewer->lesson.text.height + 1 : 0;
    /* Nearly every page fits in the same height, so the box seldom moves when a page is turned. */
    int usual = BOX_TEXT_LINES + (size.height >= TALL ? BOX_WHY_LINES + 1 : WHY_LINES);
    int lines = text ? MAX(text + why, usual) : why;
    struct wants box = {.least = {BOX_WIDTH + 2 * BOX_MARGIN, lines},
                        .ideal = {WIDEST_BOX, lines},
                        .follows = true};
    *places = (struct places){.panes = {0, 2, size.width, size.height - 3},
                              .steady_height = size.height - 3};
    if (!box.least.height || !place_panes(viewer, &box, true))
        return false;
    fill_box(viewer, size, why);
    return true;
}

/* Gives the foot of the longer text's column to a pane that has found no other place, if the text
 * leaves `least` rows free. The pane takes no more than `most`. */
static void place_under_text(struct viewer *viewer, const struct pane *pane, int least, int most)
{
    struct pane_set *set = &viewer->panes;
    struct rect *more = &viewer->places.more;
    int index = pane_set_find(set, pane),
        height = MIN(more->height - more_height(viewer), most + FRAME_CELLS);
    if (index == NO_FOCUS || pane_set_shows(set, pane) || set->shown == MAX_PANES ||
        height < least + FRAME_CELLS)
        return;
    more->height -= height;
    set->in_frame[set->shown] = index;
    set->frames[set->shown++] = (struct rect){more->x, more->y + more->height, more->width, height};
}

/* All the words go in one column at the right: the text's box, and then the longer text. */
static bool arrange_with_column(struct viewer *viewer, struct size size, int column)
{
    struct places *places = &viewer->places;
    int why = has_why(viewer) ? BOX_WHY_LINES : 0, left = size.width - column,
        room = size.height - 3;
    page_text_divide(viewer, column - FRAME_CELLS - 2 * BOX_MARGIN, size.height, false);
    int box = MAX(viewer->lesson.text.height + 1, COLUMN_TEXT_LINES) + why + FRAME_CELLS;
    if (room - box < LEAST_MORE_LINES)
        return false;
    *places = (struct places){.panes = {0, 2, left, room},
                              .box = {left, 2, column, box},
                              .more = {left, 2 + box, column, room - box},
                              .steady_height = room};
    fill_box(viewer, size, why);
    if (!place_panes(viewer, NULL, true))
        return false;
    int switches = viewer_switches(viewer).count + 1;
    if (viewer->places.why.height) { /* a page about the whole run takes no spare panes */
        place_under_text(viewer, &pane_prunings, MIN(switches, LEAST_LIST_LINES), switches);
        place_under_text(viewer, &pane_code, LEAST_CODE_LINES, room);
    }
    return true;
}

static void arrange_with_text_below(struct viewer *viewer, struct size size, bool shared)
{
    struct places *places = &viewer->places;
    bool large = viewer->screen.app->theme->projects, brief = large || !at_least(size, FULL);
    int gap = size.height >= (large ? 45 : 30), width = MIN(size.width - 2, WIDEST_TEXT);
    int why = has_why(viewer) ? WHY_LINES + (size.width < FULL.width) : 0;
    page_text_divide(
        viewer, width,
        size.height - 2 - LEAST_PANE_LINES - why - question_height(viewer, width) - 2 * gap, brief);
    /* A roomy window keeps rows free for a banner and a question, so that nothing moves when one
     * comes. A page that toggles always keeps the banner's row. */
    bool roomy = shared && !large && at_least(size, ROOMY), lesson = viewer_is_lesson(viewer);
    int top = 1 + (roomy || banner_shows(viewer) || (shared && viewer->panes.wants_silhouette));
    int used = viewer->lesson.text.height;
    int below =
        roomy ? MAX(used, lesson ? QUESTION_PAGE_LINES - 1 : 0) : gap + used + (used ? gap : 0);
    int why_top = size.height - 1 - below - why;
    int text_top = why_top + why + (roomy ? used < below : used && gap);
    int may_come = !lesson ? 1 : gap + (brief ? BRIEF_LINES + 1 : QUESTION_PAGE_LINES);
    *places = (struct places){.panes = {0, top, size.width, why_top - top},
                              .why = {1, why_top, width, why},
                              .text = {1, text_top, width, used},
                              .steady_height =
                                  roomy ? why_top - top : size.height - 2 - gap - why - may_come};
    if (shared)
        place_panes(viewer, NULL, roomy);
}

void viewer_place_parts(struct viewer *viewer, struct size size)
{
    bool slide = slide_shows(viewer), shared = !viewer_is_paired(viewer) && !viewer->panes.zoomed;
    bool boxed = !slide && shared && !viewer->screen.app->theme->projects && at_least(size, LARGE);
    int column = more_column_width(viewer, size);
    if (boxed &&
        (column ? arrange_with_column(viewer, size, column) : arrange_with_box(viewer, size)))
        return;
    size.width -= column;
    if (slide)
        slide_arrange(viewer, size);
    else
        arrange_with_text_below(viewer, size, shared);
    int top = slide ? 1 : viewer->places.panes.y; /* a banner runs above the column too */
    viewer->places.more =
        (struct rect){size.width, top, column, column ? size.height - 1 - top : 0};
}
