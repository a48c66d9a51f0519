#include "lesson/programs/switches.h"

#include "base/text.h"
#include "model/setup.h"

enum { LONGEST_ID = 40 };

static bool has_text(const struct rule *rule, const char *text)
{
    for (const char *own = rule->name; own; own++, text++) {
        own += strspn(own, " ");
        text += strspn(text, " ");
        if (*own != *text || !*own)
            return *own == *text;
    }
    return false;
}

/* The first rule after `rule` that has this text, or NO_RULE. */
static int next_with_text(const struct problem *problem, int rule, const char *text)
{
    while (++rule < problem->rule_end)
        if (has_text(&problem->rules[rule], text))
            return rule;
    return NO_RULE;
}

int switches_with_text(const struct problem *problem, const char *text)
{
    int count = 0;
    for (int rule = NO_RULE; (rule = next_with_text(problem, rule, text));)
        count++;
    return count;
}

const char *switch_id(const struct problem *problem, const struct yaml *node, struct error *err)
{
    int first = next_with_text(problem, NO_RULE, node->text),
        second = first ? next_with_text(problem, first, node->text) : NO_RULE;
    if (!second)
        return first ? problem->rules[first].id : node->text;
    (void)FAIL(err, node->pos, "programs.same-text", "a", problem->rules[first].id, "b",
               problem->rules[second].id);
    return NULL;
}

static int rule_with_id(const struct problem *problem, const char *id)
{
    for (int rule = 1; rule < problem->rule_end; rule++)
        if (text_equal(problem->rules[rule].id, id))
            return rule;
    return NO_RULE;
}

static bool fail_no_condition(const struct problem *problem, const struct yaml *node,
                              struct error *err)
{
    struct names names = {.given = node->text};
    for (int rule = 1; rule < problem->rule_end; rule++)
        names_offer(&names, problem->rules[rule].name);
    return names_fail(&names, "programs.condition", node->pos, err);
}

/* An id must fit in a template, as in {off.ID}, and must not have another meaning already. */
static bool is_free_id(const struct problem *problem, const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-");
    for (enum family family = 0; family < FAMILIES; family++)
        if (text_equal(id, family_ids[family]))
            return false;
    return length && length <= LONGEST_ID && !id[length] && !text_equal(id, "all") &&
           !text_equal(id, "any") && !rule_with_id(problem, id);
}

bool switches_rename(struct own_program *program, const struct yaml *map, struct error *err)
{
    const struct problem *problem = &program->problem;
    if (!yaml_expect(map, YAML_MAP, err))
        return false;
    for (const struct yaml *item = map->first; item; item = item->next) {
        const char *id = yaml_expect(item, YAML_TEXT, err) ? switch_id(problem, item, err) : NULL;
        if (!id)
            return false;
        int rule = rule_with_id(problem, id);
        if (!rule)
            return fail_no_condition(problem, item, err);
        if (!text_equal(id, item->key->text) && !is_free_id(problem, item->key->text))
            return FAIL(err, item->key->pos, "programs.bad-id", "name", EXCERPT(item->key->text));
        program->rules[rule].id = item->key->text;
    }
    return true;
}

unsigned switches_matching(const struct problem *from, unsigned rules, const struct problem *to)
{
    unsigned matching = 0;
    for (int rule = 1; rule < from->rule_end; rule++) {
        const char *text = from->rules[rule].name;
        int old = NO_RULE, match = NO_RULE;
        do {
            old = next_with_text(from, old, text);
            match = next_with_text(to, match, text);
        } while (match && old != rule);
        matching |= match && rules & RULE(rule) ? RULE(match) : 0;
    }
    return matching;
}
