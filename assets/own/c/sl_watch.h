/* sl_watch.h: the part of sl_runtime.c that reports changes to the watched variables. Each has a
 * copy of its corner as it was last reported, and is compared with that row by row. */
enum { VARIABLES = 24, COPY_BYTES = 1 << 18, MOST_ROWS = 1024, MOST_REPLACED = 4096 };
enum { LARGEST_RECORD = 256, SLOW_SIDE = 64 };

static struct variable {
    struct sl_watch now, declared; /* `now.address` is NULL while the variable does not exist */
    int partial, declared_partial;
    /* A cell that points to its contents, such as a set, is compared by the hash of its text. */
    int hashed;
    long side, kept_size, rows_used;
    unsigned scan, scanned[MOST_ROWS];
    long length[MOST_ROWS];
    char copy[COPY_BYTES];
} variables[VARIABLES];
static int variable_count;

/* What a reference parameter stood for before an open call gave it another meaning. */
static struct {
    int variable;
    unsigned depth;
    struct sl_watch watch;
} replaced[MOST_REPLACED];
static int replaced_count;

int sl_watch(int variable, const struct sl_watch *watch)
{
    if (watch->rank <= 3)
        variables[variable].now = *watch;
    if (variable >= variable_count)
        variable_count = variable + 1;
    return variable;
}

void sl_unwatch(const int *variable)
{
    variables[*variable].now.address = NULL;
}

void sl_watch_in_call(int variable, const struct sl_watch *watch)
{
    if (variables[variable].now.address == watch->address || replaced_count == MOST_REPLACED)
        return;
    replaced[replaced_count].variable = variable;
    replaced[replaced_count].depth = sl_run.depth;
    replaced[replaced_count++].watch = variables[variable].now;
    sl_watch(variable, watch);
}

static void unwatch_ended_calls(void)
{
    while (replaced_count && replaced[replaced_count - 1].depth > sl_run.depth) {
        replaced_count--;
        variables[replaced[replaced_count].variable].now = replaced[replaced_count].watch;
    }
}

static int is_text(const struct sl_watch *watch)
{
    return !strchr("bciuf", watch->code);
}

static int has_fixed_size(const struct sl_watch *watch)
{
    for (int i = 0; i < watch->rank; i++)
        if (!watch->size[i])
            return 0;
    return 1;
}

static long power(long side, int rank)
{
    return rank ? side * power(side, rank - 1) : 1;
}

static void declare(int index)
{
    static const long sides[] = {1, SL_LONGEST_ROW, 128, 32};
    struct variable *v = &variables[index];
    const struct sl_watch *watch = &v->now;
    memset(v->copy, 0, (size_t)(v->rows_used * v->side * v->kept_size));
    memset(v->length, 0, sizeof v->length);
    v->rows_used = 0;
    v->hashed = is_text(watch) && (watch->code != 'r' || watch->cell_size > LARGEST_RECORD);
    v->kept_size = v->hashed ? (long)sizeof item.hash : watch->cell_size;
    v->side = sides[watch->rank];
    while (power(v->side, watch->rank) > (v->hashed ? SLOW_SIDE : COPY_BYTES / v->kept_size))
        v->side /= 2;
    v->partial |= v->hashed;
    for (int i = 0; i < watch->rank; i++)
        v->partial |= watch->size[i] > v->side;
    v->declared = *watch;
    v->declared_partial = v->partial;

    put_text("v");
    put_number((sl_count)index);
    put_text(is_text(watch) ? " t" : watch->code == 'b' ? " b" : watch->code == 'c' ? " c" : " n");
    put_number((sl_count)v->partial);
    for (int i = 0; i < watch->rank; i++)
        put_number((sl_count)LEAST(watch->size[i], v->side));
    end_record();
}

long sl_corner(int variable, long length)
{
    struct variable *v = &variables[variable];
    v->partial |= length > v->side;
    return length < 0 ? v->side : LEAST(length, v->side);
}

static void make_cell_item(const struct sl_watch *watch, const void *cell)
{
    open_item(1);
    if (is_text(watch) && watch->show)
        watch->show(cell);
    else
        sl_value(watch->code == 'b' || watch->code == 'c' ? 'u' : watch->code, cell,
                 watch->cell_size);
}

/* A `cell` of NULL is one that is gone. */
static void write_cell(int variable, long row, long column, const void *cell)
{
    const struct variable *v = &variables[variable];
    put_text("s");
    put_number((sl_count)variable);
    if (v->now.rank == 3)
        put_number((sl_count)(row / v->side));
    if (v->now.rank >= 2)
        put_number((sl_count)(row % v->side));
    if (v->now.rank >= 1)
        put_number((sl_count)column);
    if (cell)
        make_cell_item(&v->now, cell);
    else
        put_text("\t");
    end_record();
}

void sl_row(int variable, long row, const void *cells, long length)
{
    enum { BLOCK = 16 }; /* cells that are compared at once */
    struct variable *v = &variables[variable];
    long size = v->kept_size;
    char *copy = v->copy + row * v->side * size;
    length = sl_corner(variable, length);
    long known = has_fixed_size(&v->now) && !v->hashed ? length : v->length[row];
    v->scanned[row] = v->scan;
    v->length[row] = length;
    if (row >= v->rows_used)
        v->rows_used = row + 1;
    if (!v->hashed && known == length && (!length || !memcmp(copy, cells, (size_t)(length * size))))
        return;
    for (long i = 0; i < length; i++) {
        const char *cell = (const char *)cells + i * v->now.cell_size, *kept = cell;
        sl_count hash;
        if (v->hashed) {
            make_cell_item(&v->now, cell);
            item.open = 0;
            hash = item.hash;
            kept = (const char *)&hash;
        } else if (i % BLOCK == 0 && i + BLOCK <= LEAST(known, length) &&
                   !memcmp(copy + i * size, cell, (size_t)(BLOCK * size))) {
            i += BLOCK - 1;
            continue;
        }
        if (i >= known || memcmp(copy + i * size, kept, (size_t)size) != 0) {
            memcpy(copy + i * size, kept, (size_t)size);
            write_cell(variable, row, i, cell);
        }
    }
    for (long i = length; i < known; i++)
        write_cell(variable, row, i, NULL);
}

static void scan_array(int variable)
{
    const struct variable *v = &variables[variable];
    const long *size = v->now.size;
    int rank = v->now.rank;
    long planes = rank == 3 ? size[0] : 1, rows = rank >= 2 ? size[rank - 2] : 1;
    long length = rank ? size[rank - 1] : 1;
    for (long i = 0; i < LEAST(planes, v->side); i++)
        for (long j = 0; j < LEAST(rows, v->side); j++)
            sl_row(variable, i * v->side + j,
                   (const char *)v->now.address + (i * rows + j) * length * v->now.cell_size,
                   length);
}

static void compare_variable(int index)
{
    struct variable *v = &variables[index];
    v->scan++;
    if (v->now.scan)
        v->now.scan(index, v->now.address);
    else
        scan_array(index);
    if (!has_fixed_size(&v->now))
        for (long row = 0; row < v->rows_used; row++)
            if (v->scanned[row] != v->scan && v->length[row])
                sl_row(index, row, NULL, 0);
}

/* A variable that the search only reads can change only between two searches. */
static void compare_variables(int between_searches)
{
    for (int i = 0; i < variable_count; i++) {
        struct variable *v = &variables[i];
        if (!v->now.address)
            continue;
        if (v->now.address != v->declared.address || v->now.scan != v->declared.scan ||
            memcmp(v->now.size, v->declared.size, sizeof v->now.size) != 0)
            declare(i);
        else if (!v->now.changes && !between_searches)
            continue;
        compare_variable(i);
        if (v->partial != v->declared_partial) { /* It has just outgrown its corner. */
            declare(i);
            compare_variable(i);
        }
    }
}

static void write_look(int variable, int rank, const long *index)
{
    const struct variable *v = &variables[variable];
    if (!v->now.address || v->declared.rank != rank)
        return;
    for (int i = 0; i < rank; i++)
        if (index[i] < 0 || index[i] >= v->side || (v->now.size[i] && index[i] >= v->now.size[i]))
            return;
    put_text("l");
    put_number((sl_count)variable);
    for (int i = 0; i < rank; i++)
        put_number((sl_count)index[i]);
    end_record();
}
