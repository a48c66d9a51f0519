#include "lesson/course/student_name.h"

#include "base/text.h"
#include "platform/charset.h"

#include <ctype.h>

bool student_name_read(const char *typed, struct buf *name, struct error *err)
{
    struct buf text = {0};
    int length = 0;
    bool gap = false;
    charset_decode(typed, &text);
    const char *at = buf_text(&text);
    for (uint32_t c; length <= LONGEST_STUDENT_NAME && (c = text_fold(text_next(&at)));) {
        if (c == ' ' || text_is_control(c)) {
            gap = length;
        } else if (text_char_width(c) || text_is_accent(c)) {
            buf_add(name, gap ? " " : "");
            text_add_char(name, c);
            length += 1 + gap;
            gap = false;
        }
    }
    buf_free(&text);
    return (length && length <= LONGEST_STUDENT_NAME) ||
           FAIL(err, NOWHERE, "homework.bad-name", "most", NUM(LONGEST_STUDENT_NAME));
}

static int lowered(char c)
{
    return c & 0x80 ? c : tolower((unsigned char)c);
}

bool student_name_equal(const char *a, const char *b)
{
    for (; *a && lowered(*a) == lowered(*b); a++)
        b++;
    return *a == *b;
}
