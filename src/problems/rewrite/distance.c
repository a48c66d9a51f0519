/* distance.c: an edit distance that is never more than the number of steps.
 *
 * A rule changes, removes or adds some letters. Its one step is shared out equally among those
 * edits, as their price. Any sequence of steps is then a sequence of edits that costs no more. So
 * the cheapest edits from one string to another, found by the usual table, are a lower bound. */
#include "problems/rewrite/rewrite.h"

#include <limits.h>

/* GAP stands for no letter, so that adding and removing are changes too. */
enum { GAP = 0 };

/* The prices of editing a string into one target. The backward side makes each edit in reverse. */
struct target {
    int length;
    int remove[LETTERS];
    int change[LETTERS][WORD]; /* [letter][j]: changing a letter into the target's letter j */
};

/* [i][j] is the price of editing the first i letters of a string into the first j of a target. */
typedef int edit_table[LONGEST_STRING + 1][WORD + 1];

struct distances {
    struct target targets[SIDES], mirrored[SIDES];
    /* A child differs from its parent in one place. So the last parent's tables are kept, from the
     * front and from the back, and a child needs new rows only for the letters that it brings. */
    enum side side;
    struct rewrite_state parent;
    edit_table front, back;
};

/* Some letters of a rule's side, with `shift` gaps before them and any number after. */
struct stretch {
    const char *text;
    int length, shift;
};

static int letter_at(struct stretch stretch, int i)
{
    i -= stretch.shift;
    return i >= 0 && i < stretch.length ? stretch.text[i] : GAP;
}

static int count_edits(struct stretch a, struct stretch b)
{
    int edits = 0;
    for (int i = 0; i < MAX(a.length, b.length); i++)
        edits += letter_at(a, i) != letter_at(b, i);
    return edits;
}

/* The fewer its edits, the higher their price. So this leaves out the letters that both sides begin
 * or end with, and slides the shorter side along the longer to where it matches best. */
static void price_rule(const struct word rule[SIDES], int price[LETTERS][LETTERS])
{
    struct stretch old = {rule[FORWARD].text, (int)rule[FORWARD].length, 0};
    struct stretch new = {rule[BACKWARD].text, (int)rule[BACKWARD].length, 0};
    while (old.length && new.length && old.text[old.length - 1] == new.text[new.length - 1])
        old.length--, new.length--;
    while (old.length && new.length &&*old.text == *new.text)
        old.text++, new.text++, old.length--, new.length--;
    struct stretch *shorter = old.length < new.length ? &old : &new;
    int longest = MAX(old.length, new.length), edits = WORD + 1, best = 0;
    for (; shorter->shift + shorter->length <= longest; shorter->shift++)
        if (count_edits(old, new) < edits) {
            edits = count_edits(old, new);
            best = shorter->shift;
        }
    shorter->shift = best;
    for (int i = 0; edits && i < longest; i++) {
        int *least = &price[letter_at(old, i)][letter_at(new, i)];
        *least = MIN(*least, STEP_PRICE / edits);
    }
}

static void add_letters(bool *letters, const struct word *word)
{
    for (const char *c = word->text; *c; c++)
        letters[(int)*c] = true;
}

static bool has_letters(const bool *letters, const struct word *word)
{
    const char *c = word->text;
    while (*c && letters[(int)*c])
        c++;
    return !*c;
}

/* A rule of several letters makes edits cheap, so it is left out if the letter counts show that no
 * solution uses it. So is any rule that needs a letter which can never appear. */
static bool is_priced(const struct rewriting *rewrite, int i, const bool *appears)
{
    const struct word *rule = rewrite->rules[i];
    bool single = rule[FORWARD].length == 1 && rule[BACKWARD].length == 1;
    return has_letters(appears, &rule[FORWARD]) && (single || rewrite_may_use(rewrite->counts, i));
}

/* A letter may be edited several times over, so the prices are shortest paths (Floyd). */
static void price_edits(const struct rewriting *rewrite, int price[LETTERS][LETTERS])
{
    bool appears[LETTERS] = {[GAP] = true};
    add_letters(appears, &rewrite->ends[FORWARD]);
    for (int a = 0; a < LETTERS; a++)
        for (int b = 0; b < LETTERS; b++)
            price[a][b] = a == b ? 0 : NEVER;
    for (int pass = 0; pass < rewrite->rule_count; pass++)
        for (int i = 0; i < rewrite->rule_count; i++)
            if (is_priced(rewrite, i, appears)) {
                add_letters(appears, &rewrite->rules[i][BACKWARD]);
                price_rule(rewrite->rules[i], price);
            }
    for (int via = 0; via < LETTERS; via++)
        for (int a = 0; appears[via] && a < LETTERS; a++)
            for (int b = 0; price[a][via] < NEVER && b < LETTERS; b++)
                price[a][b] = MIN(price[a][b], price[a][via] + price[via][b]);
}

struct distances *rewrite_distances(const struct rewriting *rewrite, struct arena *arena)
{
    int(*price)[LETTERS] = arena_alloc(arena, LETTERS, sizeof *price);
    price_edits(rewrite, price);
    struct distances *distances = arena_alloc(arena, 1, sizeof *distances);
    for (int side = 0; side < SIDES; side++) {
        struct target *target = &distances->targets[side], *mirrored = &distances->mirrored[side];
        int length = target->length = mirrored->length = (int)rewrite->ends[!side].length;
        for (int a = 0; a < LETTERS; a++) {
            target->remove[a] = mirrored->remove[a] =
                side == FORWARD ? price[a][GAP] : price[GAP][a];
            for (int j = 0; j < length; j++) {
                int b = (unsigned char)rewrite->ends[!side].text[j];
                target->change[a][j] = mirrored->change[a][length - 1 - j] =
                    side == FORWARD ? price[a][b] : price[b][a];
            }
        }
    }
    return distances;
}

/* Takes one more letter of the string. `row` may be `above` itself. */
static void next_row(const struct target *target, int letter, const int *above, int *row)
{
    int remove = target->remove[letter], diagonal = above[0], left = row[0] = diagonal + remove;
    for (int j = 0, length = target->length; j < length; j++) {
        int price = MIN(diagonal + target->change[letter][j], above[j + 1] + remove);
        diagonal = above[j + 1];
        left = row[j + 1] = MIN(price, left + target->change[GAP][j]);
    }
}

static void fill_table(const struct target *target, const struct rewrite_state *s, bool mirrored,
                       edit_table table)
{
    table[0][0] = 0;
    for (int j = 0; j < target->length; j++)
        table[0][j + 1] = table[0][j] + target->change[GAP][j];
    for (int i = 0; i < s->length; i++)
        next_row(target, s->text[mirrored ? s->length - 1 - i : i], table[i], table[i + 1]);
}

static void fill_tables(struct distances *distances, enum side side, const struct rewrite_state *s)
{
    if (distances->side == side && !memcmp(&distances->parent, s, 1 + (size_t)s->length))
        return;
    distances->side = side;
    distances->parent = *s;
    fill_table(&distances->targets[side], s, false, distances->front);
    fill_table(&distances->mirrored[side], s, true, distances->back);
}

int rewrite_price_after(struct distances *distances, enum side side, const struct rewrite_state *s,
                        size_t at, size_t removed, const char *added)
{
    const struct target *target = &distances->targets[side];
    fill_tables(distances, side, s);
    const int *before = distances->front[at], *after = distances->back[s->length - at - removed];
    int row[WORD + 1], least = INT_MAX;
    for (; *added; before = row)
        next_row(target, *added++, before, row);
    for (int j = 0; j <= target->length; j++)
        least = MIN(least, before[j] + after[target->length - j]);
    return least;
}

void rewrite_align(const struct rewriting *rewrite, enum side side, const struct rewrite_state *s,
                   struct lined_up *alignment)
{
    const struct target *target = &rewrite->distances->targets[side];
    fill_tables(rewrite->distances, side, s);
    int(*table)[WORD + 1] = rewrite->distances->front;
    alignment->price = table[s->length][target->length];
    struct aligned *last = alignment->pairs + COUNT(alignment->pairs), *pair = last;
    for (int i = s->length, j = target->length; i || j;) {
        int here = table[i][j], letter = i ? s->text[i - 1] : GAP;
        bool changes = i && j && here == table[i - 1][j - 1] + target->change[letter][j - 1];
        bool removes = !changes && i && here == table[i - 1][j] + target->remove[letter];
        *--pair = (struct aligned){0};
        if (changes || removes)
            pair->letter = s->text[--i];
        if (!removes)
            pair->target = rewrite->ends[!side].text[--j];
        pair->price = here - table[i][j];
    }
    alignment->count = (int)(last - pair);
    memmove(alignment->pairs, pair, (size_t)alignment->count * sizeof *pair);
}
