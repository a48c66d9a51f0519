#include "lesson/totals.h"

#include "base/number.h"
#include "search/explain.h"

#include <string.h>

static struct facts counts_of(const struct solved *solved)
{
    const struct problem *problem = solved->setup.problem;
    const struct tally *tally = &solved->tally;
    struct facts all = {0};
    facts_set(&all, "nodes", GROUPED(tally->nodes));
    facts_set(&all, "steps", GROUPED(tally->steps));
    facts_set(&all, "cuts", GROUPED(tally_cuts(tally)));
    facts_set(&all, "iterations", GROUPED(tally->rounds));
    facts_set(&all, "solutions", GROUPED(solved->count));
    facts_real(&all, "value", solved->value);
    for (int rule = 1; rule < problem->rule_end; rule++)
        facts_set(&all, FORMAT("cuts.%s", problem->rules[rule].id), GROUPED(tally->cuts[rule]));
    return all;
}

static bool describe(const struct solved *solved, const char *what, struct buf *out)
{
    struct facts all = counts_of(solved);
    const char *value = facts_get(&all, what);
    if (value)
        buf_add(out, value);
    else if (!strcmp(what, "answer"))
        explain_answer(buf_text(&solved->answer), out);
    facts_free(&all);
    return value || !strcmp(what, "answer");
}

/* Which run a name is about, and what of it. False if it is no name of ours. */
static bool locate(const char *name, const struct lesson *lesson, const struct page **page,
                   struct setup *setup, const char **what)
{
    const char *dot = strchr(name, '.');
    const char *head = FORMAT("%.*s", dot ? (int)(dot - name) : 0, name);
    uint64_t number;
    unsigned rules;
    if (!strncmp(head, "page", 4) && number_whole(head + 4, &number) && number >= 1 &&
        number <= (uint64_t)lesson->page_count)
        *page = &lesson->pages[number - 1];
    else if (strcmp(head, "total") != 0 && strcmp(head, "on") != 0 && strcmp(head, "off") != 0)
        return false;
    *setup = (*page)->setup;
    *what = head[0] == 'o' ? "nodes" : dot + 1;
    if (head[0] != 'o')
        return true;
    if (!setup_rules_named(setup, dot + 1, &rules, NOWHERE, &(struct error){0}))
        return false;
    setup->on = head[1] == 'n' ? setup->on | rules : setup->on & ~rules;
    return true;
}

struct trial totals_trial(const struct totals *totals, const struct setup *setup,
                          const struct page *page)
{
    return trials_ask(totals->trials, TRIAL_QUOTED, setup, page_instance(page), 1,
                      FOR_SECONDS(totals->seconds));
}

void totals_add(struct totals *totals, struct facts *facts, const char *template,
                const struct lesson *lesson, const struct page *page)
{
    for (char name[FORMAT_SIZE]; facts_next_name(&template, name);) {
        const struct page *about = page;
        struct setup setup;
        const char *what;
        if (facts_get(facts, name) || !locate(name, lesson, &about, &setup, &what))
            continue;
        struct trial trial = totals_trial(totals, &setup, about);
        struct buf value = {0};
        totals->waiting |= !trial.over;
        if (trial.over && !trial_complete(trial))
            format_into(totals->given_up, "%s", name);
        if (!trial_complete(trial))
            facts_set(facts, name, trial.over ? "?" : "…");
        else if (describe(trial.solved, what, &value))
            facts_set(facts, name, buf_text(&value));
        buf_free(&value);
    }
}

void totals_name_all(const struct page *page, const char *prefix, struct facts *names)
{
    const struct setup *setup = &page->setup;
    struct facts counts = counts_of(&(struct solved){.setup = *setup});
    facts_set(&counts, "answer", "");
    for (const char *name = NULL; (name = facts_each(&counts, name));)
        facts_set(names, FORMAT("%s%s", prefix, name), "");
    facts_free(&counts);
    for (int rule = 0; rule < setup->problem->rule_end; rule++) {
        const char *id = rule ? setup->problem->rules[rule].id : "all";
        facts_set(names, FORMAT("off.%s", id), "");
        facts_set(names, FORMAT("on.%s", id), "");
    }
}
