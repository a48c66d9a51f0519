/* programs.c: the whole programs at the end of a lesson. */
#include "analysis/scores.h"
#include "export/handout/chapter.h"
#include "lesson/paper.h"
#include "own/program.h"
#include "problems/registry.h"
#include "report/program.h"

/* A user's program is the same text under any switches. */
void chapter_note_program(struct chapter *chapter, const struct setup *setup)
{
    bool own = own_program_of(setup);
    for (int i = 0; i < chapter->program_count; i++)
        if (own ? chapter->programs[i].problem == setup->problem
                : setup_equal(&chapter->programs[i], setup))
            return;
    if (chapter->program_count < MOST_PROGRAMS && (own || program_exists(setup)))
        chapter->programs[chapter->program_count++] = *setup;
}

static bool read_option(const char *option, char *value, struct request *request)
{
    static const char *const options[] = {[WISH_ALGORITHM] = "--algorithm",
                                          [WISH_ON] = "--on",
                                          [WISH_OFF] = "--off",
                                          [WISH_SET] = "--set"};
    for (int kind = 0; kind < COUNT(options) && value; kind++) {
        if (!text_equal(option, options[kind]))
            continue;
        for (char *name; (name = text_split(&value, kind == WISH_SET ? "=" : ","));)
            request_add(request,
                        (struct wish){(enum wish_kind)kind, name,
                                      .value = kind == WISH_SET ? text_split(&value, "") : NULL});
        return kind != WISH_SET || (request->count && request->wishes[request->count - 1].value);
    }
    return false;
}

/* Whether the block is just one `searchlab code` command that would print a program. */
static bool read_command(const struct block *block, struct arena *arena, struct setup *setup)
{
    static const char start[] = "searchlab code ";
    if (block->count != 1 || strncmp(block->texts[0], start, strlen(start)) != 0)
        return false;
    struct error err;
    struct request request = {0};
    char *rest = arena_text(arena, block->texts[0] + strlen(start)), *word = text_split(&rest, " ");
    const struct problem *problem = word ? problem_find(word, NOWHERE, &err) : NULL;
    bool ok = problem;
    while (ok && (word = text_split(&rest, " ")))
        ok = read_option(word, text_split(&rest, " "), &request);
    ok = ok && program_setup(problem, &request, setup, &err);
    request_free(&request);
    return ok;
}

static bool runs_searchlab(const struct block *block)
{
    for (int i = 0; block->kind == BLOCK_CODE && i < block->count; i++)
        if (strncmp(block->texts[i], "searchlab ", strlen("searchlab ")) != 0 &&
            !strstr(block->texts[i], "| searchlab "))
            return false;
    return block->kind == BLOCK_CODE && block->count;
}

/* A last sentence that ends in a colon only introduces the command. */
static size_t length_before_introduction(const char *text)
{
    const char *last = text;
    while (*sentence_end(last))
        last = sentence_end(last);
    uint32_t end = 0;
    for (const char *at = last; *at;)
        end = text_next(&at);
    return end == ':' || end == U'：' ? (size_t)(last - text) : strlen(text);
}

void chapter_replace_commands(struct chapter *chapter, struct document *document)
{
    struct setup setup;
    for (struct block *block = document->first, *before = NULL; block;
         before = block, block = block->next) {
        if (!runs_searchlab(block))
            continue;
        bool prints =
            chapter->program_count < MOST_PROGRAMS && read_command(block, &document->arena, &setup);
        if (prints)
            chapter_note_program(chapter, &setup);
        else if (chapter->run->lesson->programs) /* such a lesson teaches the commands */
            continue;
        if (before && before->kind == BLOCK_PARAGRAPH) {
            char *text = arena_text(&document->arena, before->texts[0]);
            text[length_before_introduction(text)] = '\0';
            before->texts[0] = text;
        }
        block->kind = BLOCK_PARAGRAPH;
        block->texts[0] = prints ? message("handout.program-below") : "";
    }
    paper_drop_empty(document);
}

static void write_program(struct chapter *chapter, int index)
{
    const struct setup *setup = &chapter->programs[index];
    const struct own_program *own = own_program_of(setup);
    struct buf text = {0};
    if (own)
        buf_add(&text, setup->problem->source);
    else if (index && setup[-1].problem == setup->problem)
        describe_difference(&setup[-1], setup, &text);
    if (text.length)
        html_element(&chapter->body, "p", " class=\"variant\"", buf_text(&text));
    buf_cut(&text, 0);
    if (own)
        buf_add(&text, own->build->source.text);
    else
        program_write(setup, &text);
    html_code(&chapter->body, buf_text(&text), true);
    buf_free(&text);
}

void chapter_write_programs(struct chapter *chapter)
{
    if (chapter->program_count)
        chapter_heading(chapter, "program",
                        SAID("handout.programs", "count", NUM(chapter->program_count)),
                        &chapter->body);
    for (int i = 0; i < chapter->program_count; i++)
        write_program(chapter, i);
}
