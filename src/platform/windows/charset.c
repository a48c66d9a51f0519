/* charset.c: a console gets UTF-16, so its code page does not matter and is left as it is. Files
 * and pipes get UTF-8. */
#include "platform/charset.h"

#include "base/mem.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/windows/wide.h"

#include <stdlib.h>

void charset_measured(int cells)
{
    if (cells != CHARSET_SAMPLES)
        text_use_ascii(true);
}

enum language charset_user_language(void)
{
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? CHINESE : ENGLISH;
}

void charset_decode(const char *bytes, struct buf *out)
{
    enum { GBK = 936 };
    size_t length = strlen(bytes);
    wchar_t *wide = xcalloc(length + 1, sizeof *wide);
    if (text_valid_length(bytes, length) < length &&
        MultiByteToWideChar(GBK, MB_ERR_INVALID_CHARS, bytes, -1, wide, (int)length + 1))
        wide_add(out, wide);
    else
        while (*bytes)
            text_add_char(out, text_next(&bytes));
    free(wide);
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
