/* why.c: `searchlab why`, a diagnosis of a user's own program. */
#include "cli/commands.h"
#include "platform/path.h"
#include "report/diagnosis_text.h"

static json_t *switch_json(const struct diagnosis *diagnosis, int index)
{
    const struct own_program *program = diagnosis->input->program;
    const struct own_condition *condition = &own_outline(program)->conditions[index];
    struct price price = diagnosis->prices[index];
    bool known = price.worth != WORTH_UNPRICED && price.worth != WORTH_UNFINISHED,
         same = price.worth != WORTH_CHANGES && price.worth != WORTH_CRASHES;
    return json_pack("{ss si ss sI so sb so}", "id", program->rules[index + 1].id, "line",
                     condition->line, "text", condition->text, "cuts",
                     (json_int_t)own_firings(own_outline(program),
                                             diagnosis->whole->recording.latest.fired, index),
                     "nodes_if_off",
                     price.worth == WORTH_UNPRICED ? json_null()
                                                   : json_integer((json_int_t)price.nodes),
                     "complete", known && price.worth != WORTH_CRASHES, "same_output",
                     known ? json_boolean(same) : json_null());
}

static json_t *diagnosis_json(const struct diagnosis *diagnosis)
{
    const struct own_job *whole = diagnosis->whole;
    json_t *switches = json_array(), *findings = json_array(), *remarks = json_array();
    for (int i = 0; i < whole->recording.outline->condition_count; i++)
        json_array_append_new(switches, switch_json(diagnosis, i));
    for (int i = 0; i < diagnosis->finding_count; i++) {
        const struct own_finding *finding = &diagnosis->findings[i];
        json_array_append_new(
            finding->kind < FINDING_SLOW ? findings : remarks,
            json_pack("{ss si so ss}", "kind", finding_ids[finding->kind], "line", finding->line,
                      "step", finding->step ? json_integer((json_int_t)finding->step) : json_null(),
                      "text", buf_text(&finding->text)));
    }
    return json_pack("{ss so sI sb so so so}", "outcome",
                     own_job_finished(whole)  ? "finished"
                     : own_job_crashed(whole) ? "crashed"
                                              : "stopped",
                     "output", printed_json(&whole->output), "nodes",
                     (json_int_t)whole->recording.latest.nodes, "repeatable", !diagnosis->differs,
                     "switches", switches, "findings", findings, "remarks", remarks);
}

enum status command_why(const struct options *options)
{
    if (!own_language_of(options->words[0]))
        return REPORT(STATUS_BAD_USAGE, "why.needs-source", "command", "why", "name",
                      options->words[0]);
    enum status status;
    struct lesson *lesson = load_program(options, &(bool){false}, &status);
    if (!lesson)
        return status;
    struct diagnosis diagnosis;
    struct buf text = {0};
    show_progress(SAID("why.running", "name", EXCERPT(path_base_name(options->words[0]))));
    diagnose(*page_instance(lesson->pages), &diagnosis);
    show_progress("");
    if (options->json)
        print_json(diagnosis_json(&diagnosis));
    else
        diagnosis_write(&diagnosis, lesson->boards->file, &text);
    PRINT("%s", buf_text(&text));
    buf_free(&text);
    diagnosis_free(&diagnosis);
    lesson_free(lesson);
    return STATUS_OK;
}
