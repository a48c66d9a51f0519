/* Replays the answer, and tries every shorter sequence of turns. */
#include "oracle.h"

enum { KNOBS = 12 };

struct panel {
    int at[KNOBS + 1];
};

static struct panel turn(int links[][5], struct panel panel, int knob)
{
    int other = links[knob][panel.at[knob]];
    panel.at[knob] = panel.at[knob] % 4 + 1;
    panel.at[other] = panel.at[other] % 4 + 1;
    return panel;
}

static bool solves_within(int links[][5], struct panel panel, int turns)
{
    int home = 0;
    for (int knob = 1; knob <= KNOBS; knob++)
        home += panel.at[knob] == 1;
    for (int knob = 1; knob <= KNOBS && turns > 0; knob++)
        if (solves_within(links, turn(links, panel, knob), turns - 1))
            return true;
    return home == KNOBS && turns >= 0;
}

bool oracle_mechanism(const char *input, const char *answer)
{
    int links[KNOBS + 1][5] = {0};
    struct panel start = {0};
    for (int knob = 1; knob <= KNOBS; knob++) {
        start.at[knob] = take_int(&input);
        for (int from = 1; from <= 4; from++)
            links[knob][from] = take_int(&input);
    }
    struct panel end = start;
    int turns = take_int(&answer);
    for (int i = 0; i < turns; i++) {
        int knob = take_int(&answer);
        if (knob < 1 || knob > KNOBS)
            return false;
        end = turn(links, end, knob);
    }
    return !take(&answer) && solves_within(links, end, 0) &&
           !solves_within(links, start, turns - 1);
}
