/* schema.c: `searchlab schema`. It prints assets/lesson.schema.json with the lists of problems and
 * algorithms filled in from the registry, so that nobody keeps those lists by hand. */
#include "base/assets.h"
#include "cli/commands.h"
#include "problems/registry.h"

#define PLACEHOLDER(list) "\"$comment\": \"`searchlab schema` lists the " list " here.\""

enum { LINE_WIDTH = 96 };

/* The id that follows `last` in a list, or NULL at the end. An empty `last` asks for the first. */
typedef const char *next_id_fn(const char *last);

static const char *next_problem(const char *last)
{
    for (int i = 0; i < problem_count; i++)
        if (!strcmp(last, i ? problems[i - 1]->id : ""))
            return problems[i]->id;
    return NULL;
}

/* Many problems offer the same algorithm, so the algorithms are taken in alphabetical order. */
static const char *next_algorithm(const char *last)
{
    const char *next = NULL;
    for (int i = 0; i < problem_count; i++)
        for (int m = 0; m < problems[i]->method_count; m++) {
            const char *id = problems[i]->methods[m].algorithm->id;
            if (strcmp(id, last) > 0 && (!next || strcmp(id, next) < 0))
                next = id;
        }
    return next;
}

/* Prints `text` up to a placeholder, and then a list in its place. Returns the rest of the text. */
static const char *fill(const char *text, const char *placeholder, next_id_fn *next)
{
    const char *at = strstr(text, placeholder), *comma = "";
    printf("%.*s\"enum\": [", (int)(at - text), text);
    int column = LINE_WIDTH;
    for (const char *id = next(""); id; id = next(id), comma = ",") {
        column += printf("%s", comma);
        if (column + (int)strlen(FORMAT(" \"%s\",", id)) > LINE_WIDTH)
            column = printf("\n       ") - 1;
        column += printf(" \"%s\"", id);
    }
    printf("\n      ]");
    return at + strlen(placeholder);
}

enum status command_schema(const struct options *options)
{
    const char *text = asset_at("assets/lesson.schema.json")->text;
    text = fill(text, PLACEHOLDER("problems"), next_problem);
    text = fill(text, PLACEHOLDER("algorithms"), next_algorithm);
    fputs(text, stdout);
    return STATUS_OK;
}
