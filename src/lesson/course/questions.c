#include "lesson/course/questions.h"

#include "base/rng.h"

#include <stdio.h>

enum { PLACE_DIGITS = 4 };

/* Spaces are skipped, so that wrapping a text again, or indenting it, changes nothing. */
static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (uint32_t c; (c = text_fold(text_next(&text)));)
        if (c != ' ' && c != '\n')
            hash = rng_mix(hash + c);
    return rng_mix(hash + 1);
}

/* Of a text in two languages it takes the English, and of a choice it takes only the text. */
static uint64_t hash_node(uint64_t hash, const struct yaml *node)
{
    if (!node || node->kind == YAML_TEXT)
        return hash_text(hash, node ? node->text : "");
    static const char *const keys[] = {"text", "en", "zh"};
    for (int i = 0; i < COUNT(keys); i++)
        if (yaml_get(node, keys[i]))
            return hash_node(hash, yaml_get(node, keys[i]));
    for (const struct yaml *item = node->first; item; item = item->next)
        hash = hash_node(hash_node(hash, item->key), item);
    return hash;
}

/* The hashes of the keys that last from page to page. Each is 0 while it has its default. */
struct subject_hashes {
    uint64_t problem, board, instance, algorithm;
};

static uint64_t hash_any(const struct yaml *map, const char *a, const char *b, const char *c)
{
    const struct yaml *node = yaml_get(map, a);
    node = node ? node : yaml_get(map, b);
    node = node ? node : yaml_get(map, c);
    return node ? hash_node(0, node) : 0;
}

static void follow_page(struct subject_hashes *now, const struct yaml *map)
{
    uint64_t problem = hash_any(map, "problem", "program", "trace"),
             board = hash_any(map, "board", "board-file", "board-random");
    if (problem)
        *now = (struct subject_hashes){.problem = problem};
    if (board) {
        now->board = board;
        now->instance = 0;
    }
    if (yaml_get(map, "case"))
        now->instance = hash_node(0, yaml_get(map, "case"));
    if (yaml_get(map, "algorithm"))
        now->algorithm = hash_node(0, yaml_get(map, "algorithm"));
}

static uint64_t hash_place(const struct subject_hashes *now, const struct yaml *page)
{
    uint64_t board = rng_mix(rng_mix(now->problem) + now->board);
    return hash_node(rng_mix(board + now->instance) + now->algorithm, yaml_get(page, "goto"));
}

static uint64_t hash_question(const struct yaml *ask)
{
    uint64_t hash = hash_node(0, ask->kind == YAML_TEXT ? ask : yaml_get(ask, "question"));
    return hash_node(hash_node(hash, yaml_get(ask, "choices")), yaml_get(ask, "answer"));
}

void questions_list(const struct lesson *lesson, struct question_list *list)
{
    struct subject_hashes now = {0};
    list->pages = list->count = 0;
    follow_page(&now, lesson->root);
    for (const struct yaml *page = yaml_get(lesson->root, "pages")->first; page;
         page = page->next, list->pages++) {
        follow_page(&now, page);
        if (!yaml_get(page, "ask"))
            continue;
        struct listed_question *question = &list->at[list->count];
        uint64_t place = hash_place(&now, page), words = hash_question(yaml_get(page, "ask"));
        question->page = list->pages;
        do /* the same question may be asked again, further on in the same run */
            snprintf(question->id, sizeof question->id, "%04x-%06x", (unsigned)(place & 0xFFFF),
                     (unsigned)(words++ & 0xFFFFFF));
        while (questions_find(list, question->id));
        list->count++;
    }
}

const struct listed_question *questions_find(const struct question_list *list, const char *id)
{
    for (int i = 0; i < list->count; i++)
        if (text_equal(list->at[i].id, id))
            return &list->at[i];
    return NULL;
}

const struct listed_question *questions_on_page(const struct question_list *list, int page)
{
    for (int i = 0; i < list->count; i++)
        if (list->at[i].page == page)
            return &list->at[i];
    return NULL;
}

bool questions_share_place(const char *id, const char *other_id)
{
    return !strncmp(id, other_id, PLACE_DIGITS);
}
