/* questions.c: a question and its answer. The answer is written twice, since no style can move it:
 * folded under its question for a screen, and in a list at the end for paper. */
#include "export/handout/chapter.h"

void question_begin(struct chapter *chapter, struct buf *out)
{
    int number = ++chapter->question_count;
    buf_printf(out, "<section class=\"question\" id=\"%s-question-%d\"><div class=\"asked\">\n",
               chapter->id, number);
    buf_printf(out, "<a class=\"number\" href=\"#%s-question-%d\">%d.</a>\n", chapter->id, number,
               number);
}

void question_put(const struct quiz *quiz, struct buf *out)
{
    buf_add(out, "<div class=\"put\">\n");
    html_element(out, "p", " class=\"prompt\"", buf_text(&quiz->prompt));
    if (!quiz->option_count)
        html_element(out, "p", " class=\"blank\"", message("handout.your-answer"));
    buf_add(out, quiz->option_count ? "<ul class=\"options\">\n" : "");
    for (int i = 0; i < quiz->option_count; i++)
        html_element(out, "li", "", quiz->options[i].text);
    buf_add(out, quiz->option_count ? "</ul></div>\n" : "</div>\n");
}

void question_explain(const struct quiz *quiz, struct buf *answer)
{
    const struct buf *because = &quiz->because;
    for (int i = 0; i < quiz->option_count && !because->length; i++)
        if (quiz->options[i].right)
            because = &quiz->options[i].because;
    buf_add(answer, "<p>");
    html_element(answer, "strong", "", SAID("ui.the-answer", "answer", buf_text(&quiz->answer)));
    html_text(answer, buf_text(because->length ? because : &quiz->correction));
    buf_add(answer, "</p>\n");
}

void question_end(struct chapter *chapter, const char *answer, struct buf *out)
{
    buf_add(out, "</div><details>");
    html_element(out, "summary", "", message("handout.show-answer"));
    buf_add(out, answer);
    buf_add(out, "</details></section>\n");
    buf_add(&chapter->answers, "<li>");
    buf_add(&chapter->answers, answer);
    buf_add(&chapter->answers, "</li>\n");
}
