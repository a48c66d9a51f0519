/* sl_report.h: the part of sl_runtime.c that writes records, items and values. */
enum { FLUSH_AT = 1 << 16, LONGEST_RECORD = 22 * SL_OPEN_CALLS + FLUSH_AT };
enum { LONGEST_ITEM = 170, LONGEST_CELL = 60, LONGEST_STRING = 4096 };

static struct {
    FILE *file;
    int is_silent;        /* an earlier run has reported these steps */
    size_t length, whole; /* `whole` is where the unfinished record begins */
    char text[FLUSH_AT + LONGEST_RECORD];
} report;

/* The item that is being made. Only its start is kept, but all of it is hashed. */
static struct {
    int open, is_cell;
    size_t length;
    long set_size; /* the size of the set or map that the item is, or -1 */
    sl_count hash;
    char text[LONGEST_ITEM];
} item;

static void flush_report(void)
{
    if (report.file && !report.is_silent)
        fwrite(report.text, 1, report.whole, report.file);
    report.length = report.whole = 0;
}

static void put_bytes(const char *bytes, size_t length)
{
    if (report.length + length < sizeof report.text) {
        memcpy(report.text + report.length, bytes, length);
        report.length += length;
    }
}

static void put_text(const char *text)
{
    put_bytes(text, strlen(text));
}

/* Writes the digits just before `end`, and returns where they start. */
static char *digits_of(char *end, sl_count number)
{
    do
        *--end = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

static void put_number(sl_count number)
{
    char text[24], *start = digits_of(text + sizeof text, number);
    *--start = ' ';
    put_bytes(start, (size_t)(text + sizeof text - start));
}

static void close_item(void)
{
    if (!item.open)
        return;
    size_t most = item.is_cell ? LONGEST_CELL : LONGEST_ITEM, kept = LEAST(item.length, most);
    char tail[48] = "";
    if (item.is_cell && item.set_size >= 0 && item.text[0] == '{') {
        while (item.length > most && kept > 1 && item.text[kept - 1] != ' ')
            kept--;
        snprintf(tail, sizeof tail, "%s (%ld)", item.length > most ? "…}" : "", item.set_size);
    } else if (item.length > most) {
        snprintf(tail, sizeof tail, "…#%llx", item.hash);
    }
    put_text("\t");
    put_bytes(item.text, kept);
    put_text(tail);
    item.open = 0;
}

static void open_item(int is_cell)
{
    close_item();
    item.open = 1;
    item.is_cell = is_cell;
    item.length = 0;
    item.set_size = -1;
    item.hash = 14695981039346656037ULL;
}

static void end_record(void)
{
    close_item();
    report.text[report.length++] = '\n';
    report.whole = report.length;
    if (report.length >= FLUSH_AT)
        flush_report();
}

static void add_byte(int byte)
{
    item.hash = (item.hash ^ (unsigned char)byte) * 1099511628211ULL;
    if (item.length < sizeof item.text)
        item.text[item.length] = (char)byte;
    item.length++;
}

void sl_text(const char *text)
{
    while (*text)
        add_byte(*text++);
}

void sl_item(int letter, const char *name)
{
    open_item(0);
    add_byte(letter);
    sl_text(name);
    add_byte('=');
}

int sl_has_room(void)
{
    return !item.is_cell || item.length <= LONGEST_CELL;
}

void sl_set_size(long size)
{
    item.set_size = size;
    item.hash += (sl_count)size;
}

static void add_character(unsigned char c)
{
    char text[8];
    if (c >= ' ' && c != 127) {
        add_byte(c);
    } else {
        snprintf(text, sizeof text, "\\%o", c);
        sl_text(text);
    }
}

void sl_number(int code, long long whole, double real)
{
    char text[32] = "";
    if (code == 'f') {
        snprintf(text, sizeof text, "%.12g", real);
        sl_text(text);
    } else if (code == 'b') {
        sl_text(whole ? "true" : "false");
    } else if (code == 'c' && whole >= ' ' && whole < 127) {
        add_byte('\'');
        add_byte((int)whole);
        add_byte('\'');
    } else {
        int negative = code != 'u' && whole < 0;
        sl_text(negative ? "-" : "");
        sl_text(digits_of(text + sizeof text - 1, negative ? -(sl_count)whole : (sl_count)whole));
    }
}

void sl_string(const char *text, long length)
{
    add_byte('"');
    for (long i = 0; i < length && sl_has_room(); i++)
        add_character((unsigned char)text[i]);
    add_byte('"');
}

static long long whole_at(const void *value, long size, int is_unsigned)
{
    union {
        signed char one;
        short two;
        int four;
        long long eight;
    } copy = {0};
    memcpy(&copy, value, LEAST((size_t)size, sizeof copy));
    long long whole = size == 1   ? copy.one
                      : size == 2 ? copy.two
                      : size == 4 ? copy.four
                                  : copy.eight;
    return is_unsigned && size < 8 ? whole & ((1LL << 8 * size) - 1) : whole;
}

void sl_value(int code, const void *value, long size)
{
    const char *pointer = NULL;
    char text[32];
    if (code == 's' || code == 'p')
        memcpy((void *)&pointer, value, sizeof pointer);
    if (code == 'f') {
        sl_number(code, 0,
                  size == sizeof(float)    ? *(const float *)value
                  : size == sizeof(double) ? *(const double *)value
                                           : (double)*(const long double *)value);
    } else if (code == 's' && pointer) {
        sl_string(pointer, (long)strnlen(pointer, LONGEST_STRING));
    } else if (pointer) {
        snprintf(text, sizeof text, "…#%llx", (sl_count)(size_t)pointer);
        sl_text(text);
    } else if (code == '?' || code == 'r') {
        sl_text("?");
    } else {
        sl_number(code, whole_at(value, size, code == 'u'), 0);
    }
}

/* An array is seldom full, so most of the zeros at its end are left out. */
void sl_values(int code, const void *values, long size, long count)
{
    enum { SHORT_ARRAY = 16 };
    const char *bytes = (const char *)values;
    long used = size * count;
    while (used && !bytes[used - 1])
        used--;
    if (code == 'c' && (*bytes >= ' ' || *bytes < 0)) {
        sl_string(bytes, (long)strnlen(bytes, (size_t)count));
        return;
    }
    long shown = count <= SHORT_ARRAY ? count : (used + size - 1) / size;
    sl_text("[");
    for (long i = 0; i < shown && sl_has_room(); i++) {
        sl_text(i ? ", " : "");
        sl_value(code, bytes + i * size, size);
    }
    sl_text("]");
}
