/* Glues the words in every order, each with the most overlap, and keeps the best text. */
#include "oracle.h"

#include <stdio.h>

enum { WORDS = 8, LONGEST = 64 };

static void glue(struct buf *text, const char *word)
{
    if (strstr(buf_text(text), word))
        return;
    size_t shared = MIN(text->length, strlen(word));
    while (strncmp(buf_text(text) + text->length - shared, word, shared) != 0)
        shared--;
    buf_add(text, word + shared);
}

bool oracle_superstring(const char *input, const char *answer)
{
    char words[WORDS][LONGEST];
    int order[WORDS], n = take_int(&input);
    struct buf best = {0}, text = {0};
    for (int i = 0, used = 0; i < n; i++, input += used) {
        sscanf(input, "%63s%n", words[i], &used);
        order[i] = i;
    }
    do {
        buf_cut(&text, 0);
        for (int i = 0; i < n; i++)
            glue(&text, words[order[i]]);
        buf_add(&text, "\n");
        if (!best.length || text.length < best.length ||
            (text.length == best.length && strcmp(text.data, best.data) < 0)) {
            buf_cut(&best, 0);
            buf_add(&best, text.data);
        }
    } while (next_permutation(order, n));
    buf_free(&text);
    return is_text(answer, &best);
}
