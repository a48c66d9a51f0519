/* Prints a random input of the largest size that a problem's judge allows. The web page has a
 * 32-bit size_t, and only large inputs show where that matters. Usage: largest PROBLEM */
#include "problems/registry.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    const struct problem *problem =
        argc == 2 ? problem_find(argv[1], NOWHERE, &(struct error){0}) : NULL;
    if (!problem)
        return 2;
    struct buf text = {0};
    problem->random(&(struct rng){1}, problem->sizes.most, &text);
    fputs(buf_text(&text), stdout);
    buf_free(&text);
    return 0;
}
