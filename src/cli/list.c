/* list.c: `searchlab list`. */
#include "base/words.h"
#include "cli/commands.h"
#include "lesson/course.h"
#include "problems/registry.h"

#include <stdio.h>

static json_t *method_json(const struct problem *problem, const struct method *method)
{
    struct setup setup = setup_new(problem, method);
    json_t *switches = json_array();
    for (int i = 1; i < problem->rule_end; i++)
        if (setup_rules(&setup) & RULE(i))
            json_array_append_new(switches,
                                  json_pack("{ss ss sb}", "id", problem->rules[i].id, "family",
                                            family_ids[problem->rules[i].family], "default",
                                            (setup.on & RULE(i)) != 0));
    return json_pack("{ss sb so}", "id", method->algorithm->id, "exact", setup_exact(&setup),
                     "switches", switches);
}

static json_t *problems_json(void)
{
    json_t *list = json_array();
    for (int i = 0; i < problem_count; i++) {
        json_t *algorithms = json_array();
        for (int m = 0; m < problems[i]->method_count; m++)
            json_array_append_new(algorithms, method_json(problems[i], &problems[i]->methods[m]));
        json_array_append_new(
            list, json_pack("{ss so}", "id", problems[i]->id, "algorithms", algorithms));
    }
    return list;
}

static json_t *lessons_json(void)
{
    json_t *list = json_array();
    for (int i = 0; i < course_get()->count; i++) {
        struct lesson *lesson = lesson_open(course_get()->entries[i].id, &(struct request){0},
                                            &(bool){false}, &(struct error){0});
        if (!lesson)
            continue;
        const struct setup *setup = &lesson->opening.setup;
        json_array_append_new(
            list, json_pack("{ss ss ss si si}", "id", lesson->id, "problem", setup->problem->id,
                            "algorithm", setup->method->algorithm->id, "pages", lesson->page_count,
                            "questions", lesson_questions(lesson)));
        lesson_free(lesson);
    }
    return list;
}

static void print_lessons(void)
{
    printf("%s\n", words("cli.lessons"));
    for (int i = 0; i < course_get()->count; i++) {
        const char *id = course_get()->entries[i].id;
        printf("  %-22s %s\n", id, prose_text(&course_blurb(id)->title));
    }
}

static void print_method(const struct problem *problem, const struct method *method)
{
    struct setup setup = setup_new(problem, method);
    printf("    --algorithm %s\n", method->algorithm->id);
    for (int i = 1; i < problem->rule_end; i++)
        if (setup_rules(&setup) & RULE(i))
            printf("      [%c] %-22s %-12s %s\n", setup.on & RULE(i) ? 'x' : ' ',
                   problem->rules[i].id, family_ids[problem->rules[i].family],
                   setup_rule_words(&setup, i, "name"));
    const struct param *params[MAX_PARAMS];
    for (int i = 0, count = setup_params(&setup, params); i < count; i++) {
        struct buf line = {0};
        setup_describe_param(&setup, i, &line);
        for (const char *const *choice = params[i]->choices; choice && *choice; choice++)
            buf_printf(&line, "%s%s%s", choice == params[i]->choices ? "  (" : ", ", *choice,
                       choice[1] ? "" : ")");
        printf("      --set %s=%s\n", params[i]->id, buf_text(&line));
        buf_free(&line);
    }
}

enum status command_list(const struct options *options)
{
    if (options->json) {
        print_json(json_pack("{so so}", "lessons", lessons_json(), "problems", problems_json()));
        return STATUS_OK;
    }
    print_lessons();
    printf("\n%s\n", words("cli.problems"));
    for (int i = 0; i < problem_count; i++) {
        printf("  %-18s %s\n", problems[i]->id, words(FORMAT("%s.name", problems[i]->id)));
        for (int m = 0; m < problems[i]->method_count; m++)
            print_method(problems[i], &problems[i]->methods[m]);
    }
    return STATUS_OK;
}
