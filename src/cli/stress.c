/* stress.c: `searchlab stress`, which tests a user's program against a reference on many inputs. */
#include "cli/commands.h"
#include "platform/path.h"
#include "problems/registry.h"
#include "report/stress_text.h"

enum { MINE, REFERENCE, GENERATOR, PARTS };

static json_t *lines_json(const struct duel *duel, const struct stress *stress)
{
    const struct own_condition *conditions = own_outline(duel->mine)->conditions;
    json_t *lines = json_array();
    for (int i = 0; i < stress->suspect_count; i++) {
        int line = conditions[stress->suspects[i].condition].line;
        bool listed = false;
        for (int k = 0; k < i; k++)
            listed |= conditions[stress->suspects[k].condition].line == line;
        if (!listed)
            json_array_append_new(lines, json_integer(line));
    }
    return lines;
}

static json_t *stress_json(const struct duel *duel, const struct stress *stress)
{
    static const char *const outcomes[] = {[VERDICT_PASSED] = "passed",
                                           [VERDICT_WRONG] = "wrong",
                                           [VERDICT_CRASHED] = "crashed",
                                           [VERDICT_TOO_SLOW] = "stopped"};
    const struct trial *failure = &stress->failures[0];
    bool failed = stress->failure_count;
    return json_pack(
        "{so so so so ss si si}", "input", failed ? printed_json(&failure->input) : json_null(),
        "expected", failed ? printed_json(&failure->expected) : json_null(), "got",
        failed ? printed_json(&failure->got) : json_null(), "lines", lines_json(duel, stress),
        "outcome", outcomes[failure->verdict], "passed", stress->verdicts[VERDICT_PASSED],
        "unjudged", stress->verdicts[VERDICT_MAY_BE_RIGHT] + stress->verdicts[VERDICT_NO_ANSWER]);
}

static enum status run_duel(const struct duel *duel, bool json)
{
    struct stress stress;
    struct error err;
    struct buf text = {0};
    enum status status = STATUS_OK;
    if (!stress_run(duel, show_progress, &stress, &err))
        status = report(&err, STATUS_BAD_INPUT);
    else if (json)
        print_json(stress_json(duel, &stress));
    else
        stress_write(duel, &stress, &text);
    PRINT("%s", buf_text(&text));
    if (status == STATUS_OK && stress.failure_count)
        status = STATUS_FAILING_INPUT;
    buf_free(&text);
    stress_free(&stress);
    return status;
}

/* A program with no search in it can still be tested, though no condition can be blamed. It reports
 * any error. */
static struct own_program *build_mine(const struct options *options)
{
    struct error err;
    struct own_choices choices = {.function = options->function, .seconds = options->seconds};
    struct own_program *program = own_program_open(options->words[0], choices, &err);
    if (program)
        show_progress(SAID("own.compiling", "name", EXCERPT(path_base_name(options->words[0]))));
    if (program && own_program_wait(program, &err))
        return program;
    own_program_free(program);
    choices.plain = !strcmp(err.text, message("own.errors.no-search"));
    return build_program(options->words[0], choices);
}

static bool build_all(const struct options *options, const char *const *names,
                      struct own_program **programs)
{
    struct own_choices plain = {.seconds = options->seconds, .plain = true};
    bool built = (programs[MINE] = build_mine(options));
    for (int i = REFERENCE; i < PARTS && built; i++)
        if (own_language_of(names[i]))
            built = (programs[i] = build_program(names[i], plain));
    return built;
}

enum status command_stress(const struct options *options)
{
    const char *const names[PARTS] = {options->words[0], options->against,
                                      options->generator ? options->generator : options->against};
    if (!own_language_of(names[MINE]))
        return REPORT(STATUS_BAD_USAGE, "why.needs-source", "command", "stress", "name",
                      names[MINE]);
    if (!options->against)
        return REPORT(STATUS_BAD_USAGE, "stress.needs-against");
    if (!options->generator && own_language_of(options->against))
        return REPORT(STATUS_BAD_USAGE, "stress.needs-generator");
    struct error err;
    const struct problem *ours[PARTS] = {0};
    for (int i = REFERENCE; i < PARTS; i++)
        if (!own_language_of(names[i]) && !(ours[i] = problem_find(names[i], NOWHERE, &err)))
            return strchr(names[i], '.') || strchr(names[i], '/')
                       ? REPORT(STATUS_BAD_USAGE, "own.errors.language")
                       : report(&err, STATUS_BAD_USAGE);
    struct own_program *programs[PARTS] = {0};
    enum status status = STATUS_BAD_INPUT;
    if (build_all(options, names, programs))
        status = run_duel(&(struct duel){programs[MINE], programs[REFERENCE], programs[GENERATOR],
                                         ours[REFERENCE], ours[GENERATOR],
                                         options->request.seeded ? options->request.seed : 1},
                          options->json);
    for (int i = 0; i < PARTS; i++)
        own_program_free(programs[i]);
    return status;
}
