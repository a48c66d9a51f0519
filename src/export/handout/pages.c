/* pages.c: a lesson's pages as running text.
 *
 * The page after a question often shows or discusses its answer. So the questions are set after the
 * text, and a note marks the place of each. A lesson that is mostly questions keeps them in order,
 * and the pages that go on with a question's board become part of its answer. */
#include "analysis/lost_answer.h"
#include "export/handout/chapter.h"

struct writer {
    struct chapter *chapter;
    bool in_place;        /* the questions stay among the pages */
    struct buf questions; /* otherwise they are gathered here */
    struct buf answer;
    const struct board *asked; /* the board of the question that has not been ended, or NULL */
};

static struct buf *question_place(struct writer *writer)
{
    return writer->in_place ? &writer->chapter->body : &writer->questions;
}

static void end_question(struct writer *writer)
{
    if (writer->asked)
        question_end(writer->chapter, buf_text(&writer->answer), question_place(writer));
    writer->asked = NULL;
    buf_cut(&writer->answer, 0);
}

/* The heading of a lesson's first slide only repeats the lesson's title. */
static void write_slide(struct chapter *chapter, struct buf *out)
{
    chapter_replace_commands(chapter, &chapter->run->slide);
    const struct block *first = chapter->run->slide.first;
    bool opening = !chapter->run->page, titled = first && first->kind == BLOCK_HEADING;
    if (!first)
        return;
    buf_add(out, opening ? "" : "<div class=\"slide\">\n");
    if (titled && !opening)
        chapter_heading(chapter, FORMAT("slide-%d", chapter->run->page + 1), first->texts[0], out);
    html_blocks(out, titled ? first->next : first, chapter->level);
    buf_add(out, opening ? "" : "</div>\n");
}

static void write_say(const struct chapter *chapter, struct buf *out)
{
    const char *text = buf_text(&chapter->run->text);
    if (text[strspn(text, " \n")])
        html_element(out, "p", " class=\"say\"", text);
}

/* Drawing fills the page's texts anew, so this must come after the pictures. */
static void write_more(struct chapter *chapter, struct buf *out)
{
    chapter_replace_commands(chapter, &chapter->run->more);
    html_blocks(out, chapter->run->more.first, chapter->level + 1);
}

static void write_page(struct chapter *chapter, struct buf *out)
{
    write_slide(chapter, out);
    write_say(chapter, out);
    if (!page_is_slide(lesson_run_page(chapter->run)))
        figures_of_page(chapter, chapter->run->more.first, out);
    write_more(chapter, out);
}

static void write_question(struct writer *writer)
{
    struct chapter *chapter = writer->chapter;
    const struct page *page = lesson_run_page(chapter->run);
    struct buf *out = question_place(writer);
    question_begin(chapter, out);
    write_say(chapter, out);
    if (!page_is_slide(page))
        figures_of_page(chapter, false, out);
    question_put(&chapter->run->quiz, out);
    question_explain(&chapter->run->quiz, &writer->answer);
    write_more(chapter, &writer->answer);
    writer->asked = page->board;
}

static void point_to_question(struct chapter *chapter)
{
    buf_printf(&chapter->body, "<p class=\"pointer\"><a href=\"#%s-question-%d\">", chapter->id,
               chapter->question_count);
    html_text(&chapter->body, SAID("handout.try", "number", NUM(chapter->question_count)));
    buf_add(&chapter->body, "</a></p>\n");
}

static void add_page(struct writer *writer)
{
    struct chapter *chapter = writer->chapter;
    const struct lesson_run *run = chapter->run;
    const struct page *page = lesson_run_page(run);
    struct buf *body = &chapter->body;
    if (writer->in_place && page->board == writer->asked && !page->ask && !page_is_slide(page)) {
        write_page(chapter, &writer->answer);
        return;
    }
    end_question(writer);
    if (page_is_slide(page) && !run->slide.first && !run->more.first && !run->text.length &&
        !run->has_quiz) /* all of it is for the screen */
        return;
    int number = run->page + 1;
    buf_printf(body, "<section class=\"page\" id=\"%s-page-%d\"", chapter->id, number);
    if (writer->in_place) /* the questions have the numbers */
        buf_add(body, ">\n");
    else
        buf_printf(body,
                   " style=\"counter-reset:number %d part\">\n"
                   "<a class=\"number\" href=\"#%s-page-%d\">%d</a>\n",
                   number, chapter->id, number, number);
    if (run->has_quiz)
        write_slide(chapter, body);
    else
        write_page(chapter, body);
    if (run->has_quiz && !writer->in_place) {
        write_question(writer);
        point_to_question(chapter);
    }
    buf_add(body, "</section>\n");
    if (run->has_quiz && writer->in_place)
        write_question(writer);
}

static bool lists_code(const struct chapter *chapter)
{
    const struct pane *list[MAX_PANES];
    for (int i = viewer_page_panes(chapter->viewer, list); i--;)
        if (list[i] == &pane_code)
            return true;
    return false;
}

void chapter_of_lesson(struct chapter *chapter)
{
    struct lesson_run *run = chapter->run;
    const struct lesson *lesson = run->lesson;
    struct writer writer = {chapter, .in_place = 2 * lesson_questions(lesson) > lesson->page_count};
    /* Unless the text names a program, it is that of the last page with code, or else of the last
     * page that runs the lesson's first method. */
    const struct page *coded = NULL, *last = &lesson->pages[run->page];
    for (int index = run->page; index < lesson->page_count && !viewer_gave_up(chapter->viewer);
         index++) {
        const struct page *page = &lesson->pages[index];
        viewer_turn(chapter->viewer, index);
        viewer_arrive(chapter->viewer);
        if (viewer_gave_up(chapter->viewer))
            break;
        coded = lists_code(chapter) && !page_is_slide(page) ? page : coded;
        last = page->setup.method == last->setup.method ? page : last;
        if (page->setup.problem->source)
            chapter_note_program(chapter, &page->setup);
        add_page(&writer);
    }
    end_question(&writer);
    struct setup usual = setup_corrected(&(coded ? coded : last)->setup);
    if (!chapter->program_count && !lesson->is_practice && !lesson->is_stand_in &&
        (coded || !writer.in_place))
        chapter_note_program(chapter, &usual);
    chapter_write_programs(chapter);
    if (writer.questions.length)
        chapter_heading(chapter, "questions", message("handout.questions"), &chapter->body);
    buf_add(&chapter->body, buf_text(&writer.questions));
    buf_free(&writer.questions);
    buf_free(&writer.answer);
}
