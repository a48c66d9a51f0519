/* handout.c: puts the chapters together, with the title, the contents and the answers. */
#include "export/handout/handout.h"

#include "base/assets.h"
#include "canvas/svg.h"
#include "export/handout/chapter.h"
#include "lesson/games/round_name.h"
#include "platform/path.h"

#include <ctype.h>
#include <stdlib.h>

struct handout {
    const struct playlist *playlist;
    struct buf title, about; /* as plain text */
    struct buf contents, body, answers;
    struct buf ids; /* of the chapters so far, each between spaces */
};

struct handout *handout_new(const struct playlist *playlist)
{
    struct handout *handout = xcalloc(1, sizeof *handout);
    handout->playlist = playlist;
    if (playlist) {
        buf_add(&handout->title, prose_text(&playlist->title));
        buf_add(&handout->about, prose_text(&playlist->about));
    }
    return handout;
}

static void add_link(struct buf *out, const char *id, const char *text)
{
    buf_add(out, "<li>");
    html_element(out, "a", FORMAT(" href=\"#%s\"", id), text);
}

void chapter_heading(struct chapter *chapter, const char *name, const char *text, struct buf *out)
{
    const char *id = FORMAT("%s-%s", chapter->id, name);
    html_element(out, FORMAT("h%d", chapter->level), FORMAT(" id=\"%s\"", id), text);
    add_link(&chapter->contents, id, text);
}

void chapter_write_rules(struct chapter *chapter)
{
    const struct setup *setup = &chapter->run->setup;
    struct buf names = {0}, text = {0};
    for (int rule = 1; rule < setup->problem->rule_end && !setup->problem->source; rule++)
        if (setup->on & setup_rules(setup) & RULE(rule))
            SAY(&names, names.length ? "handout.next-rule" : "handout.first-rule", "rule",
                setup_rule_message(setup, rule, "name"));
    SAY(&text, "handout.rules", "rules", buf_text(&names));
    if (names.length)
        html_element(&chapter->body, "p", "", buf_text(&text));
    buf_free(&names);
    buf_free(&text);
}

/* The id is the lesson's, or its file's name without the ending, so that a link to a place stays
 * right when the lessons are put in another order. */
static void name_chapter(struct handout *handout, struct chapter *chapter)
{
    const struct lesson *lesson = chapter->run->lesson;
    char name[ID_SIZE - 12];
    copy_into(name, sizeof name,
              lesson->is_practice ? FORMAT("practice-%s", lesson->file)
              : lesson->name      ? path_base_name(lesson->name)
                                  : "run");
    char *ending = strrchr(name, '.');
    if (ending && ending != name)
        *ending = '\0';
    name[text_valid_length(name, strlen(name))] = '\0';
    for (char *at = name; *at; at++)
        if ((unsigned char)*at < 128 && !isalnum((unsigned char)*at))
            *at = '-';
    copy_into(chapter->id, sizeof chapter->id, name);
    for (int copy = 2; strstr(buf_text(&handout->ids), FORMAT(" %s ", chapter->id)); copy++)
        copy_into(chapter->id, sizeof chapter->id, FORMAT("%s-%d", name, copy));
    buf_printf(&handout->ids, " %s ", chapter->id);
}

static void write_titles(const struct chapter *chapter, struct buf *title, struct buf *about)
{
    const struct lesson *lesson = chapter->run->lesson;
    const struct setup *setup = &chapter->run->setup;
    if (!lesson->is_practice) {
        viewer_title(chapter->viewer, title);
        buf_add(about, prose_text(&lesson->about));
        return;
    }
    SAY(title, "handout.worksheet", "problem", message(FORMAT("%s.name", setup->problem->id)),
        "seed", FORMAT("%llu", (unsigned long long)lesson->seed));
    buf_add(about, setup_algorithm_name(setup));
}

static void write_name_line(struct buf *out)
{
    static const char *const blanks[] = {"handout.name", "handout.class", "handout.date"};
    buf_add(out, "<p class=\"name-line\">\n");
    for (int i = 0; i < COUNT(blanks); i++)
        html_element(out, "span", "", message(blanks[i]));
    buf_add(out, "</p>\n");
}

static void add_list(struct buf *out, const char *start, const struct buf *items, const char *end)
{
    if (items->length)
        buf_printf(out, "%s\n%s%s\n", start, buf_text(items), end);
}

static void add_chapter(struct handout *handout, const struct chapter *chapter, const char *title,
                        const char *about)
{
    struct buf *body = &handout->body;
    const char *id = FORMAT("lesson-%s", chapter->id);
    buf_printf(body, "<article id=\"%s\"%s>\n", id,
               chapter->run->lesson->is_practice ? " class=\"worksheet\"" : "");
    if (handout->playlist) {
        html_element(body, "h2", " class=\"lesson\"", title);
        if (*about)
            html_element(body, "p", " class=\"about\"", about);
        add_link(&handout->contents, id, title);
        add_list(&handout->contents, "<ul>", &chapter->contents, "</ul>");
        if (chapter->answers.length)
            html_element(&handout->answers, "h3", "", title);
    } else {
        buf_add(&handout->title, title);
        buf_add(&handout->about, about);
        buf_add(&handout->contents, buf_text(&chapter->contents));
    }
    buf_add(body, buf_text(&chapter->body));
    buf_add(body, "</article>\n");
    add_list(&handout->answers, "<ol>", &chapter->answers, "</ol>");
}

bool handout_add(struct handout *handout, struct viewer *viewer, bool at_step)
{
    struct chapter chapter = {viewer, viewer_lesson_run(viewer),
                              .level = handout->playlist ? 3 : 2};
    struct buf title = {0}, about = {0};
    chapter.run->on_paper = true;
    name_chapter(handout, &chapter);
    write_titles(&chapter, &title, &about);
    if (chapter.run->lesson->is_practice) {
        write_name_line(&chapter.body);
        html_element(&chapter.body, "p", "", message("handout.how-to-answer"));
        chapter_write_rules(&chapter);
    }
    if (viewer_is_lesson(viewer))
        chapter_of_lesson(&chapter);
    else
        chapter_of_run(&chapter, at_step);
    add_chapter(handout, &chapter, buf_text(&title), buf_text(&about));
    figures_forget(&chapter);
    struct buf *bufs[] = {&title, &about, &chapter.body, &chapter.contents, &chapter.answers};
    for (int i = 0; i < COUNT(bufs); i++)
        buf_free(bufs[i]);
    return !viewer_gave_up(viewer);
}

void handout_add_homework(struct handout *handout)
{
    const struct playlist *playlist = handout->playlist;
    const char *text = prose_text(&playlist->homework);
    struct buf items = {0};
    if (!*text && !playlist_sets_homework(playlist))
        return;
    buf_add(&handout->body, "<section class=\"homework\">\n");
    html_element(&handout->body, "h2", " id=\"homework\"", message("menu.homework"));
    add_link(&handout->contents, "homework", message("menu.homework"));
    if (*text)
        html_element(&handout->body, "p", "", text);
    for (int i = 0; i < playlist->homework_count; i++)
        html_element(&items, "li", "",
                     prose_text(&playlist->slots[playlist->count + i].blurb.title));
    struct arena arena = {0};
    for (int i = 0; i < playlist->round_count; i++)
        html_element(&items, "li", "", round_title(playlist->rounds[i].name, &arena));
    add_list(&handout->body, "<ul>", &items, "</ul>");
    buf_add(&handout->body, "</section>\n");
    buf_free(&items);
    arena_free(&arena);
}

static void write_body(const struct handout *handout, struct buf *out)
{
    html_element(out, "h1", "", buf_text(&handout->title));
    if (handout->about.length)
        html_element(out, "p", " class=\"about\"", buf_text(&handout->about));
    const char *entry = strstr(buf_text(&handout->contents), "<li>");
    if (entry && strstr(entry + 1, "<li>")) {
        buf_printf(out, "<nav%s>\n", handout->playlist ? " class=\"lessons\"" : "");
        html_element(out, "h2", "", message("handout.contents"));
        add_list(out, "<ul>", &handout->contents, "</ul></nav>");
    }
    buf_add(out, buf_text(&handout->body));
    if (handout->answers.length) {
        buf_add(out, "<section class=\"answers\">\n");
        html_element(out, "h2", "", SAID("handout.answers", "title", buf_text(&handout->title)));
        buf_add(out, buf_text(&handout->answers));
        buf_add(out, "</section>\n");
    }
}

static void write_file(const struct handout *handout, struct buf *out)
{
    buf_printf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n%s<title>",
               language_current() == CHINESE ? "zh-Hans" : "en",
               asset_at("assets/templates/head.html")->text);
    markup_add(out, buf_text(&handout->title));
    buf_add(out, "</title>\n</head>\n<body>\n");
    write_body(handout, out);
    buf_add(out, "</body>\n</html>\n");
}

void handout_finish(struct handout *handout, struct buf *out)
{
    if (out)
        write_file(handout, out);
    struct buf *bufs[] = {&handout->title, &handout->about,   &handout->contents,
                          &handout->body,  &handout->answers, &handout->ids};
    for (int i = 0; i < COUNT(bufs); i++)
        buf_free(bufs[i]);
    free(handout);
}
