#include "base/text.h"

#include "base/mem.h"
#include "base/messages.h"

#include <ctype.h>
#include <linebreak.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static const struct {
    const uint32_t *symbols;
    const char *plain;
} stand_ins[] = {
    {U"─━╌┄–—−▁▂", "-"}, {U"│┃┊▏", "|"},       {U"┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋", "+"},
    {U"═", "="},         {U"█▇▆▅▀▄▌▐■▓", "#"}, {U"▃▒", "="},
    {U"░", "~"},         {U"●•★×", "*"},       {U"○◦", "o"},
    {U"·▪", "."},        {U"✗╳", "x"},         {U"✓", "v"},
    {U"♛", "Q"},         {U"◆◇", "@"},         {U"▸▶›", ">"},
    {U"◂◀‹", "<"},       {U"▴▲↑", "^"},        {U"▾▼↓", "v"},
    {U"→", "->"},        {U"←", "<-"},         {U"↔", "<->"},
    {U"↩", "<"},         {U"≤", "<="},         {U"≥", ">="},
    {U"≠", "!="},        {U"≈", "~"},          {U"∞", "inf"},
    {U"…", "..."},       {U"⋮╎", ":"},         {U"÷╱↗↙", "/"},
    {U"╲↘↖", "\\"},      {U"“”", "\""},        {U"‘’", "'"},
    {U"²", "^2"},        {U"³", "^3"},         {U"Δ", "d"},
    {U"Σ", "sum "},      {U"π", "pi"},         {U"√", "sqrt"},
    {U"±", "+-"},        {U"⊕", "^"},          {U"⌈⌊", "["},
    {U"⌉⌋", "]"},        {U"§", "S"},          {U"♞", "B"},
    {U"♘", "w"},         {U"↕", "|"},          {U"▘▝▖▗▞▚▛▜▙▟", "#"},
};

static bool ascii_only;

uint32_t text_next(const char **text)
{
    utf8proc_int32_t c = (unsigned char)**text;
    if (c < 0x80) {
        *text += c != 0;
        return (uint32_t)c;
    }
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &c);
    *text += MAX(length, 1);
    return length > 0 && c != 0xFFFE && c != 0xFFFF ? (uint32_t)c : TEXT_INVALID;
}

void text_add_char(struct buf *out, uint32_t c)
{
    utf8proc_uint8_t bytes[4];
    size_t length = (size_t)utf8proc_encode_char((utf8proc_int32_t)c, bytes);
    buf_add_bytes(out, (const char *)bytes, length);
}

size_t text_valid_length(const char *bytes, size_t length)
{
    size_t at = 0;
    while (at < length && bytes[at]) {
        utf8proc_int32_t c;
        const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)bytes + at;
        utf8proc_ssize_t size =
            *next < 0x80 ? 1 : utf8proc_iterate(next, (utf8proc_ssize_t)(length - at), &c);
        if (size <= 0)
            break;
        at += (size_t)size;
    }
    return at;
}

bool text_is_control(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c < 0xA0);
}

bool text_is_accent(uint32_t c)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)c);
    /* A variation selector is left out, since it may make a terminal draw a symbol wider. */
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME &&
           (c < 0xFE00 || c > 0xFE0F);
}

void text_add_printable(struct buf *out, const char *text)
{
    for (uint32_t c; (c = text_next(&text));)
        text_add_char(out, text_is_control(c) && c != '\n' ? TEXT_INVALID : c);
}

uint32_t text_fold(uint32_t c)
{
    if (c >= 0xFF01 && c <= 0xFF5E)
        return c - 0xFF01 + '!';
    if (c == 0x2212) /* the minus sign of typeset statements */
        return '-';
    return utf8proc_category((utf8proc_int32_t)c) == UTF8PROC_CATEGORY_ZS ? ' ' : c;
}

void text_use_ascii(bool ascii)
{
    ascii_only = ascii;
}

const char *text_stand_in(uint32_t c)
{
    if (!ascii_only || c < 0x80)
        return NULL;
    for (int i = 0; i < COUNT(stand_ins); i++)
        for (const uint32_t *symbol = stand_ins[i].symbols; *symbol; symbol++)
            if (*symbol == c)
                return stand_ins[i].plain;
    return NULL;
}

int text_char_width(uint32_t c)
{
    if (c >= ' ' && c <= '~')
        return 1;
    const char *plain = text_stand_in(c);
    return plain ? (int)strlen(plain) : utf8proc_charwidth((utf8proc_int32_t)c);
}

int text_width(const char *text)
{
    int width = 0;
    for (uint32_t c; (c = text_next(&text));)
        width += text_char_width(c);
    return width;
}

/* Returns libunibreak's verdict on a line break after each byte. The caller frees it. */
static char *find_breaks(const char *text)
{
    char *safe = xstrdup(text), *breaks = xcalloc(strlen(text), 1);
    /* The library takes U+FFFF for the end of the text, so that becomes U+FFFD. */
    for (char *at = safe; (at = strstr(at, "\xEF\xBF\xBF"));)
        at[2] = '\xBD';
    init_linebreak();
    set_linebreaks_utf8((const utf8_t *)safe, strlen(safe), "zh", breaks);
    free(safe);
    return breaks;
}

/* Returns the end of the line that starts at `start`. `breaks` is indexed like `text`. */
static const char *line_end(const char *text, const char *breaks, const char *start, int width)
{
    const char *at = start, *chance = NULL;
    for (int used = 0; *at;) {
        const char *before = at;
        uint32_t c = text_next(&at);
        if (c == '\n')
            return at;
        used += text_char_width(c);
        if (used > width && c != ' ' && before > start)
            return chance ? chance : before;
        /* The library would also split a formula such as f=g+h. */
        bool inside_ascii = c != ' ' && c < 0x80 && (unsigned char)*at < 0x80;
        if (breaks[at - text - 1] == LINEBREAK_ALLOWBREAK && !inside_ascii)
            chance = at;
    }
    return at;
}

int text_wrap(const char *text, int width, struct span *lines, int room)
{
    char *breaks = find_breaks(text);
    int count = 0;
    for (const char *start = text; *start; count++) {
        const char *next = line_end(text, breaks, start, width), *end = next;
        while (end > start && (end[-1] == ' ' || end[-1] == '\n'))
            end--;
        if (count < room)
            lines[count] = (struct span){start, (size_t)(end - start)};
        start = next;
    }
    free(breaks);
    return count;
}

char *text_split(char **rest, const char *separators)
{
    char *word = *rest + strspn(*rest, separators);
    *rest = word + strcspn(word, separators);
    if (**rest)
        *(*rest)++ = '\0';
    return *word ? word : NULL;
}

int text_distance(const char *a, const char *b)
{
    enum { LONGEST = 64 };
    int row[LONGEST + 1], columns = (int)MIN(strlen(b), LONGEST),
                          rows = (int)MIN(strlen(a), LONGEST);
    for (int j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (int i = 0; i < rows; i++) {
        int corner = row[0]++;
        for (int j = 0; j < columns; j++) {
            int changed = corner + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));
            corner = row[j + 1];
            row[j + 1] = MIN(changed, MIN(row[j], corner) + 1);
        }
    }
    return row[columns];
}

const char *text_grouped(char out[static FORMAT_SIZE], uint64_t n)
{
    int digits = 1;
    for (uint64_t rest = n; rest >= 10; rest /= 10)
        digits++;
    char *at = out + digits + (digits - 1) / 3;
    *at = '\0';
    for (int i = 0; i < digits; i++, n /= 10) {
        if (i && i % 3 == 0)
            *--at = ',';
        *--at = (char)('0' + n % 10);
    }
    return out;
}

const char *text_brief(char out[static FORMAT_SIZE], double n)
{
    /* English names the powers of a thousand, and Chinese the powers of ten thousand. */
    static const struct {
        double step;
        const char *names[5];
    } systems[LANGUAGES] = {
        [ENGLISH] = {1e3, {"k", "M", "G", "T"}}, [CHINESE] = {1e4, {"万", "亿", "万亿"}}};
    if (n < 9999.5)
        return format_into(out, "%.0f", n);
    double step = systems[language_current()].step;
    const char *const *names = systems[language_current()].names;
    for (int i = 0; names[i] && n < 999.5e12; i++) {
        double scaled = n / pow(step, i + 1);
        if (scaled < step - 0.5)
            return format_into(out, "%.*f%s", scaled < 9.95, scaled, names[i]);
    }
    int exponent = (int)log10(n);
    return format_into(out, "%de%d", (int)(n / pow(10, exponent)), exponent);
}

const char *text_exact_below(char out[static FORMAT_SIZE], double n, double limit)
{
    return n < limit ? text_grouped(out, (uint64_t)llround(n)) : text_brief(out, n);
}

const char *text_real(char out[static FORMAT_SIZE], double x)
{
    if (x >= 0 && x < 1000 && x == floor(x)) /* the usual case, at which printf is slow */
        return text_grouped(out, (uint64_t)x);
    if (isinf(x))
        return format_into(out, x > 0 ? "∞" : "-∞");
    return format_into(out, "%.*f", x == floor(x) ? 0 : 2, x + 0.0);
}

int text_order(const char *a, const char *b)
{
    for (;; a++, b++) {
        size_t in_a = strspn(a, "0123456789"), in_b = strspn(b, "0123456789");
        if (in_a && in_b && in_a != in_b)
            return in_a < in_b ? -1 : 1;
        if (*a != *b || !*a)
            return (unsigned char)*a - (unsigned char)*b;
    }
}
