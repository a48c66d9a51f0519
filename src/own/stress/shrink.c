/* shrink.c: makes a failing input smaller, by dropping items and lowering numbers.
 *
 * Most such edits break the format or the problem's rules. So this is done only for our own
 * problems, whose readers check both. A judge may promise more than a reader checks, such as that
 * there is a solution, so an edit must not change that, and no number falls below 1. */
#include "model/input.h"
#include "own/stress/stress.h"
#include "platform/clock.h"

#include <stdlib.h>

#define SHRINK_SECONDS 4.0
enum { LEADING_COUNTS = 3, LONGEST_NUMBER = 18 }; /* a count is one of an input's first words */

struct shrinker {
    const struct duel *duel;
    struct trial *best;
    double deadline;
};

/* The bytes from `start` up to `end` are replaced with `text`. */
struct edit {
    size_t start, end;
    const char *text;
};

/* Finds the word with this index, counting from 0. Returns false if there is none. */
static bool find_word(const struct buf *text, int index, struct edit *word)
{
    const char *data = buf_text(text);
    *word = (struct edit){.text = ""};
    do {
        word->start = word->end + strspn(data + word->end, " \t\n");
        word->end = word->start + strcspn(data + word->start, " \t\n");
    } while (index-- && word->end > word->start);
    return word->end > word->start;
}

static long long number_at(const struct buf *text, struct edit word) /* 0 if it is none */
{
    const char *start = text->data + word.start;
    size_t length = word.end - word.start;
    return *start != '0' && length <= LONGEST_NUMBER && strspn(start, "0123456789") == length
               ? strtoll(start, NULL, 10)
               : 0;
}

/* The reader must take it as the problem's own layout, and have no doubt about it. */
static bool is_plainly_legal(const struct problem *problem, const struct buf *text)
{
    struct input input;
    bool legal = input_parse(&input, problem, buf_text(text), text->length,
                             (struct source_pos){problem->id, 1, 1}, &(struct error){0}) &&
                 !input.remark.text[0] && !input.own_text.length;
    input_free(&input);
    return legal;
}

/* Keeps the edited input if it still fails in the same way. The edits must be in order. */
static bool try_edits(struct shrinker *shrinker, const struct edit *edits, int count)
{
    struct trial *best = shrinker->best, trial = {0};
    size_t at = 0;
    for (int i = 0; i < count; at = edits[i++].end) {
        buf_add_bytes(&trial.input, best->input.data + at, edits[i].start - at);
        buf_add(&trial.input, edits[i].text);
    }
    buf_add(&trial.input, best->input.data + at);
    if (clock_seconds() < shrinker->deadline &&
        is_plainly_legal(shrinker->duel->solver, &trial.input))
        trials_run(shrinker->duel, &trial, 1);
    bool better = trial.verdict == best->verdict && trial.solvable == best->solvable &&
                  trial.has_other_answers == best->has_other_answers;
    trial_free(better ? best : &trial);
    if (better)
        *best = trial;
    return better;
}

static long long words_on_line(const struct buf *text, size_t at)
{
    long long count = 0;
    while (at && text->data[at - 1] != '\n')
        at--;
    for (const char *word = text->data + at; !strchr("\n", *(word += strspn(word, " \t"))); count++)
        word += strcspn(word, " \t\n");
    return count;
}

/* Drops a line or a word, and lowers a count before it. A reader may take the words on any lines,
 * but a user's program may not. So a word goes only from a line that has as many as the count says.
 */
static bool drop_item(struct shrinker *shrinker, int index)
{
    const struct buf *text = &shrinker->best->input;
    struct edit word, count;
    if (!find_word(text, index, &word))
        return false;
    bool starts_line = text->data[word.start - 1] == '\n';
    long long words = words_on_line(text, word.start);
    struct edit line = {word.start - 1, word.end + strcspn(text->data + word.end, "\n"), ""};
    word.start -= !starts_line;
    word.end += starts_line && word.end < line.end;
    for (int k = 0; k < MIN(index, LEADING_COUNTS) && find_word(text, k, &count); k++) {
        long long number = number_at(text, count);
        count.text = NUM(number - 1);
        if (number > 1 &&
            ((starts_line && try_edits(shrinker, (const struct edit[]){count, line}, 2)) ||
             (words == number && try_edits(shrinker, (const struct edit[]){count, word}, 2))))
            return true;
    }
    return false;
}

static bool lower_number(struct shrinker *shrinker, int index)
{
    struct edit word;
    if (!find_word(&shrinker->best->input, index, &word))
        return false;
    long long number = number_at(&shrinker->best->input, word),
              lower[] = {1, number / 2, number - number / 10 - 1};
    for (int i = 0; i < COUNT(lower) && number > 1; i++) {
        word.text = NUM(lower[i]);
        if ((!i || lower[i] > lower[i - 1]) && try_edits(shrinker, &word, 1))
            return true;
    }
    return false;
}

/* Tries one kind of edit at each word from the `first`, and returns whether any was kept. */
static bool sweep(struct shrinker *shrinker, bool (*edit)(struct shrinker *shrinker, int index),
                  int first)
{
    bool any = false;
    for (int i = first; clock_seconds() < shrinker->deadline &&
                        find_word(&shrinker->best->input, i, &(struct edit){0});
         i++)
        while (edit(shrinker, i))
            any = true;
    return any;
}

bool stress_shrink(const struct duel *duel, struct trial *failure)
{
    struct shrinker shrinker = {duel, failure, clock_seconds() + SHRINK_SECONDS};
    bool any = false;
    while (failure->verdict != VERDICT_TOO_SLOW &&
           (sweep(&shrinker, drop_item, 1) || sweep(&shrinker, lower_number, 0)))
        any = true;
    return any;
}
