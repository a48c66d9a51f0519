/* list.c: `searchlab list`, which lists the lessons and problems, or describes one problem. */
#include "cli/commands.h"
#include "lesson/course/playlist.h"
#include "problems/registry.h"

#include <stdio.h>

enum { TEXT_WIDTH = 78, MOST_LINES = 40 };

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

static json_t *problem_json(const struct problem *problem)
{
    json_t *algorithms = json_array(), *formats = json_array();
    for (int i = 0; i < problem->method_count; i++)
        json_array_append_new(algorithms, method_json(problem, &problem->methods[i]));
    for (const struct input_format *format = problem->formats; format && format->id; format++)
        json_array_append_new(formats, json_string(format->id));
    return json_pack("{ss so so}", "id", problem->id, "algorithms", algorithms, "formats", formats);
}

static json_t *problems_json(void)
{
    json_t *list = json_array();
    for (int i = 0; i < problem_count; i++)
        json_array_append_new(list, problem_json(problems[i]));
    return list;
}

static json_t *lessons_json(void)
{
    json_t *list = json_array();
    for (int i = 0; i < course_get()->count; i++) {
        struct error err;
        struct lesson *lesson =
            lesson_begin_named(course_get()->entries[i].id, &(struct request){0}, &err);
        /* A list compiles nothing, so it cannot say how a lesson's program searches. */
        if (lesson && !lesson->programs)
            lesson = lesson_complete(lesson, &err);
        if (!lesson)
            continue;
        const struct setup *setup = &lesson->opening.setup;
        json_array_append_new(
            list, json_pack("{ss ss ss si si}", "id", lesson->id, "problem",
                            setup->problem ? setup->problem->id : "program", "algorithm",
                            setup->method ? setup->method->algorithm->id : "program", "pages",
                            lesson_pages(lesson), "questions", lesson_questions(lesson)));
        lesson_free(lesson);
    }
    return list;
}

static json_t *slots_json(const struct slot *first, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_string(first[i].lesson));
    return list;
}

static json_t *classes_json(void)
{
    json_t *list = json_array();
    for (int i = 0; playlist_shipped(i); i++) {
        struct playlist *playlist = playlist_open(playlist_shipped(i), &(struct error){0});
        if (!playlist)
            continue;
        const struct slot *homework = playlist->slots + playlist->count;
        json_array_append_new(
            list,
            json_pack("{ss so so so}", "id", playlist->name, "lessons",
                      slots_json(playlist->slots, playlist->count), "homework",
                      slots_json(homework, playlist->homework_count), "deeper",
                      slots_json(homework + playlist->homework_count, playlist->deeper_count)));
        playlist_free(playlist);
    }
    return list;
}

static void print_classes(void)
{
    PRINT("\n%s\n", message("cli.classes"));
    for (int i = 0; playlist_shipped(i); i++) {
        struct playlist *playlist = playlist_open(playlist_shipped(i), &(struct error){0});
        if (playlist)
            PRINT("  %-22s %s\n", playlist->name, prose_text(&playlist->title));
        playlist_free(playlist);
    }
}

static void print_lessons(void)
{
    PRINT("%s\n", message("cli.lessons"));
    for (int i = 0; i < course_get()->count; i++) {
        const char *id = course_get()->entries[i].id;
        PRINT("  %-22s %s\n", id, prose_text(&course_blurb(id)->title));
    }
}

static void print_method(const struct problem *problem, const struct method *method)
{
    struct setup setup = setup_new(problem, method);
    PRINT("    --algorithm %s\n", method->algorithm->id);
    for (int i = 1; i < problem->rule_end; i++)
        if (setup_rules(&setup) & RULE(i))
            PRINT("      [%c] %-22s %-12s %s\n", setup.on & RULE(i) ? 'x' : ' ',
                  problem->rules[i].id, family_ids[problem->rules[i].family],
                  setup_rule_message(&setup, i, "name"));
    const struct param *params[MAX_PARAMS];
    for (int i = 0, count = setup_params(&setup, params); i < count; i++) {
        struct buf line = {0};
        setup_describe_param(&setup, i, &line);
        for (const char *const *choice = params[i]->choices; choice && *choice; choice++)
            buf_printf(&line, "%s%s%s", choice == params[i]->choices ? "  (" : ", ", *choice,
                       choice[1] ? "" : ")");
        PRINT("      --set %s=%s\n", params[i]->id, buf_text(&line));
        buf_free(&line);
    }
}

static void print_methods(const struct problem *problem)
{
    for (int i = 0; i < problem->method_count; i++)
        print_method(problem, &problem->methods[i]);
}

static void print_wrapped(const char *text, int indent)
{
    struct span lines[MOST_LINES];
    int count = text_wrap(text, TEXT_WIDTH - indent, lines, MOST_LINES);
    for (int i = 0; i < MIN(count, MOST_LINES); i++)
        PRINT("%*s%.*s\n", indent, "", (int)lines[i].length, lines[i].start);
}

/* Prints the other input formats. They have their own messages, to keep the editor's one short. */
static void print_layouts(const struct problem *problem)
{
    const char *also = message_find(FORMAT("%s.also-reads", problem->id));
    if (also || problem->formats)
        PRINT("\n%s\n", message("cli.formats"));
    if (also)
        print_wrapped(also, 4);
    for (const struct input_format *format = problem->formats; format && format->id; format++) {
        PRINT("    --format %s\n", format->id);
        print_wrapped(format_words(problem, format, "about"), 6);
    }
}

/* The example is not indented, so that it can be copied as it is. */
static void print_problem(const struct problem *problem)
{
    struct setup setup = setup_new(problem, problem->methods);
    const char *judge = message_find(FORMAT("%s.judge", problem->id));
    PRINT("%s: %s%s\n\n%s\n", problem->id, message(FORMAT("%s.name", problem->id)),
          judge ? FORMAT(" (%s)", judge) : "", message("cli.format"));
    print_wrapped(setup_message(&setup, "format"), 4);
    print_layouts(problem);
    PRINT("\n%s\n%s\n%s\n", message("cli.example"), input_example(problem), message("cli.methods"));
    print_methods(problem);
}

static enum status list_problem(const struct options *options)
{
    struct error err;
    const struct problem *problem = problem_find(options->words[0], NOWHERE, &err);
    if (!problem)
        return report(&err, STATUS_BAD_USAGE);
    if (options->json)
        print_json(problem_json(problem));
    else
        print_problem(problem);
    return STATUS_OK;
}

enum status command_list(const struct options *options)
{
    if (options->word_count)
        return list_problem(options);
    if (options->json) {
        print_json(json_pack("{so so so}", "lessons", lessons_json(), "classes", classes_json(),
                             "problems", problems_json()));
        return STATUS_OK;
    }
    print_lessons();
    print_classes();
    PRINT("\n%s\n", message("cli.problems"));
    for (int i = 0; i < problem_count; i++) {
        PRINT("  %-18s %s\n", problems[i]->id, message(FORMAT("%s.name", problems[i]->id)));
        print_methods(problems[i]);
    }
    return STATUS_OK;
}
