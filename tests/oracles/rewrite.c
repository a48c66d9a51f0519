/* Every string within ten steps, in a plain list. The rules never lengthen a short string. */
#include "oracle.h"

#include <stdio.h>

enum { LENGTH = 8, STRINGS = 1100, STEPS = 10 };

bool oracle_rewrite(const char *input, const char *answer)
{
    char list[STRINGS][LENGTH], words[16][LENGTH] = {0};
    int steps[STRINGS] = {0}, count = 1, word_count = 0;
    for (size_t length; (length = strcspn(input, " \n")); input += length + 1)
        memcpy(words[word_count++], input, length);
    memcpy(list[0], words[0], LENGTH);
    for (int i = 0; i < count && steps[i] <= STEPS; i++) {
        if (!strcmp(list[i], words[1]))
            return is_number(answer, steps[i]);
        for (int rule = 2; rule < word_count; rule += 2)
            for (size_t at = 0, length = strlen(words[rule]); list[i][at]; at++) {
                if (strncmp(list[i] + at, words[rule], length) != 0)
                    continue;
                const char *made =
                    FORMAT("%.*s%s%s", (int)at, list[i], words[rule + 1], list[i] + at + length);
                int twin = 0;
                while (twin < count && strcmp(list[twin], made) != 0)
                    twin++;
                if (twin == count) {
                    snprintf(list[count], LENGTH, "%s", made);
                    steps[count++] = steps[i] + 1;
                }
            }
    }
    return !strcmp(answer, "NO ANSWER!\n");
}
