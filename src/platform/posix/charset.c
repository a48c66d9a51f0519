#include "platform/charset.h"

#include "base/mem.h"
#include "base/messages.h"
#include "base/text.h"

#include <iconv.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static bool foreign; /* the locale's encoding is not UTF-8 */

static void keep_to_ascii(bool has_chinese)
{
    text_use_ascii(true);
    if (!has_chinese)
        language_set(ENGLISH);
}

/* SSH often forwards a locale that is not installed, so we try some common ones too. With no
 * multibyte locale at all, we keep to English in ASCII. GBK has Chinese, but not our symbols. */
void charset_choose(void)
{
    static const char *const names[] = {"", "C.UTF-8", "en_US.UTF-8", "zh_CN.UTF-8"};
    bool wide = false;
    for (int i = 0; i < COUNT(names) && !wide; i++)
        wide = setlocale(LC_CTYPE, names[i]) && MB_CUR_MAX > 1;
    foreign = !wide || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    if (foreign || wcwidth(L'─') != 1)
        keep_to_ascii(wide);
}

/* We read the variables themselves, since over SSH they often name a locale that is missing. */
enum language charset_user_language(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *name = NULL;
    for (int i = 0; i < COUNT(variables) && !(name && *name); i++)
        name = getenv(variables[i]);
    return name && !strncmp(name, "zh", 2) ? CHINESE : ENGLISH;
}

void charset_decode(const char *bytes, struct buf *out)
{
    size_t left = strlen(bytes), room = 2 * left + 1;
    char *text = xcalloc(room, 1), *from = (char *)bytes, *to = text;
    bool decoded = false;
    iconv_t decoder;
    if (text_valid_length(bytes, left) < left &&
        (intptr_t)(decoder = iconv_open("UTF-8", "GB18030")) != -1) {
        decoded = !iconv(decoder, &from, &left, &to, &room);
        iconv_close(decoder);
    }
    for (const char *at = decoded ? text : bytes; *at;)
        text_add_char(out, text_next(&at));
    free(text);
}

bool charset_is_foreign(void)
{
    const char *name = setlocale(LC_CTYPE, "");
    foreign = name && strcmp(name, "C") != 0 && strcmp(name, "POSIX") != 0 &&
              strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    return foreign;
}

void charset_print(FILE *file, const char *format, ...)
{
    struct buf text = {0};
    va_list args;
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    if (!foreign)
        fputs(buf_text(&text), file);
    for (const char *at = buf_text(&text); foreign && *at;) {
        char bytes[MB_LEN_MAX + 1] = "";
        uint32_t c = text_next(&at);
        const char *plain = text_stand_in(c);
        fputs(plain ? plain : wctomb(bytes, (wchar_t)c) > 0 ? bytes : "?", file);
    }
    buf_free(&text);
}

/* If a symbol took more than two cells, the terminal did not read its bytes as UTF-8. */
void charset_measured(int cells)
{
    if (cells != CHARSET_SAMPLES)
        keep_to_ascii(cells <= 2 * CHARSET_SAMPLES);
}
