/* Tests every mask of the width, one digit at a time. */
#include "oracle.h"

static int ones(int mask)
{
    return mask ? mask % 2 + ones(mask / 2) : 0;
}

static bool within(int part, int whole)
{
    return !part || (part % 2 <= whole % 2 && within(part / 2, whole / 2));
}

bool oracle_subsets(const char *input, const char *answer)
{
    const char *digits = strchr(input, ' ') + 1;
    int width = (int)strspn(digits, "01"), mask = (int)strtol(digits, NULL, 2), count = 0;
    struct buf listed = {0}, truth = {0};
    for (int i = 0; i < 1 << width; i++) {
        int turn = *input == 's' ? (1 << width) - 1 - i : i;
        for (int part = 0; *input == 'p' && part <= turn; part++)
            count += within(turn, mask) && within(part, turn);
        bool wanted = (*input == 's' && within(turn, mask)) ||
                      (*input == 'l' && within(turn, mask) && ones(turn) == 1) ||
                      (*input == 'g' && turn >= mask && ones(turn) == ones(mask));
        if (wanted && count++ < 16)
            for (int bit = width; bit--;)
                buf_printf(&listed, "%d%s", turn >> bit & 1, bit ? "" : "\n");
    }
    buf_printf(&truth, "%d\n%s", count, buf_text(&listed));
    buf_free(&listed);
    return is_text(answer, &truth);
}
