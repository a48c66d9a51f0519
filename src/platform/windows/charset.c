/* charset.c: a console gets UTF-16, so its code page does not matter and is left as it is. Files
 * and pipes get UTF-8. */
#include "platform/charset.h"

#include "base/text.h"
#include "platform/file.h"
#include "platform/windows/wide.h"

void charset_measured(int cells)
{
    if (cells != CHARSET_SAMPLES)
        text_use_ascii(true);
}

enum language charset_user_language(void)
{
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? CHINESE : ENGLISH;
}

bool charset_is_foreign(void)
{
    return false;
}

void charset_print(FILE *file, const char *format, ...)
{
    struct buf text = {0};
    va_list args;
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    if (file_is_terminal(file) && !fflush(file))
        wide_print(wide_handle(file), buf_text(&text));
    else
        fputs(buf_text(&text), file);
    buf_free(&text);
}
