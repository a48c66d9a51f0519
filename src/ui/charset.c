#include "ui/charset.h"

#include "base/mem.h"
#include "base/text.h"
#include "base/words.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static void keep_to_ascii(bool has_chinese)
{
    text_use_ascii(true);
    if (!has_chinese)
        words_set_language(ENGLISH);
}

/* SSH often forwards a locale that is not installed. Without a wide one, ASCII English is left;
 * GBK has the Chinese, but not the symbols. */
void charset_choose(void)
{
    static const char *const names[] = {"", "C.UTF-8", "en_US.UTF-8", "zh_CN.UTF-8"};
    bool wide = false;
    for (int i = 0; i < COUNT(names) && !wide; i++)
        wide = setlocale(LC_CTYPE, names[i]) && MB_CUR_MAX > 1;
    if (!wide || strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || wcwidth(L'─') != 1)
        keep_to_ascii(wide);
}

/* More than two cells each means that the terminal did not take their bytes for UTF-8. */
void charset_measured(int cells)
{
    if (cells != CHARSET_SAMPLES)
        keep_to_ascii(cells <= 2 * CHARSET_SAMPLES);
}
