#include "lesson/totals.h"

#include "base/number.h"
#include "engine/explain.h"

#include <string.h>

static struct template_vars counts_of(const struct solved *solved)
{
    const struct problem *problem = solved->setup.problem;
    const struct tally *tally = &solved->tally;
    struct template_vars all = {0};
    vars_set(&all, "nodes", GROUPED(tally->nodes));
    vars_set(&all, "steps", GROUPED(tally->steps));
    vars_set(&all, "cuts", GROUPED(tally_cuts(tally)));
    vars_set(&all, "iterations", GROUPED(tally->rounds));
    vars_set(&all, "solutions", GROUPED(solved->count));
    vars_real(&all, "value", solved->value);
    for (int rule = 1; rule < problem->rule_end; rule++)
        vars_set(&all, FORMAT("cuts.%s", problem->rules[rule].id), GROUPED(tally->cuts[rule]));
    return all;
}

static bool describe(const struct solved *solved, const char *what, struct buf *out)
{
    struct template_vars all = counts_of(solved);
    const char *value = vars_get(&all, what);
    if (value)
        buf_add(out, value);
    else if (!strcmp(what, "answer"))
        explain_answer(buf_text(&solved->answer), out);
    vars_free(&all);
    return value || !strcmp(what, "answer");
}

/* Parses a name such as "page3.nodes" into a page, a setup and a count. False if it is no total. */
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

struct background_result totals_result(const struct totals *totals, const struct setup *setup,
                                       const struct page *page)
{
    return background_ask(totals->background, BACKGROUND_QUOTED, setup, page_instance(page), 1,
                          FOR_SECONDS(totals->seconds));
}

void totals_add(struct totals *totals, struct template_vars *vars, const char *template,
                const struct lesson *lesson, const struct page *page)
{
    for (char name[FORMAT_SIZE]; template_next_name(&template, name);) {
        const struct page *about = page;
        struct setup setup;
        const char *what;
        if (vars_get(vars, name) || !locate(name, lesson, &about, &setup, &what))
            continue;
        struct background_result result = totals_result(totals, &setup, about);
        struct buf value = {0};
        totals->waiting |= !result.over;
        if (result.over && !result_complete(result))
            format_into(totals->given_up, "%s", name);
        if (!result_complete(result))
            vars_set(vars, name, result.over ? "?" : "…");
        else if (describe(result.solved, what, &value))
            vars_set(vars, name, buf_text(&value));
        buf_free(&value);
    }
}

void totals_name_all(const struct page *page, const char *prefix, struct template_vars *names)
{
    const struct setup *setup = &page->setup;
    struct template_vars counts = counts_of(&(struct solved){.setup = *setup});
    vars_set(&counts, "answer", "");
    for (const char *name = NULL; (name = vars_each(&counts, name));)
        vars_set(names, FORMAT("%s%s", prefix, name), "");
    vars_free(&counts);
    for (int rule = 0; rule < setup->problem->rule_end; rule++) {
        const char *id = rule ? setup->problem->rules[rule].id : "all";
        vars_set(names, FORMAT("off.%s", id), "");
        vars_set(names, FORMAT("on.%s", id), "");
    }
}
