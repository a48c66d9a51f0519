/* program.h: the functions, structs, variables and statements of a preprocessed C or C++ program.
 * The parser knows no types and refuses nothing: what it cannot read, it skips. An `int` that names
 * something here is the index of a token. */
#pragma once
#include "own/c/tokens.h"

enum { MOST_FUNCTIONS = 1024, NAME_BUCKETS = 1024 };

struct c_record {
    int name, other_name; /* the second comes from a typedef; either may be NO_TOKEN */
    struct range body;
    struct c_record *next;
};

struct variable {
    int name;
    enum variable_kind { GLOBAL, MEMBER, LOCAL, PARAMETER, TYPE_NAME } kind;
    struct range scope, type, value; /* `value` is the initialiser, with its brackets */
    int end;                         /* the `;` after its declaration, or NO_TOKEN */
    int rank;                        /* how many pairs of [] it has, a typedef's included */
    bool is_pointer, is_reference, is_constant, is_static, is_register;
    bool is_number;            /* apart from any [], * or & */
    bool varies_in_length;     /* an array such as `int a[n]` */
    struct c_record *record;   /* its type, apart from any [], * or & */
    struct c_record *owner;    /* of a member */
    struct function *function; /* of a local or a parameter */
    struct function *lambda;   /* that it holds */
    struct variable *alias;    /* for `int &v = f[x]`, f */
    bool is_written;
    bool is_table;           /* some cell is worked out from others */
    struct range worked_out; /* from its first write in a loop that reads no input, to its last */
    struct variable *next, *next_in_bucket;
};

struct statement {
    enum statement_kind { SIMPLE, DECLARATION, LABEL, BLOCK, IF, LOOP, SWITCH } kind;
    struct range range;
    /* The parts of a header. A `for` over a range has only `start`. */
    struct range start, condition, step;
    int keyword; /* the `if`, `for` or `while` before the header */
    struct statement *parent, *next;
    struct statement *body, *otherwise; /* a block's `body` is its first statement */
};

struct function {
    int name; /* NO_TOKEN for a lambda that is not kept in a variable */
    int index, first;
    struct range result, parameters;
    struct statement *body;
    struct c_record *owner;
    struct function *outer; /* around a lambda */
    bool is_lambda, is_constexpr, is_reachable, writes_members;
    struct variable **parameter; /* NULL where one has no name */
    int parameter_count;
    bool *calls; /* by index: whether it calls that function, directly or not */
};

struct c_program {
    struct tokens tokens;
    bool is_cpp;
    struct arena arena;
    struct function *functions[MOST_FUNCTIONS];
    int function_count;
    struct c_record *records;
    struct variable *variables, *last_variable; /* in the source's order */
    struct variable *buckets[NAME_BUCKETS];
    int variable_count, nesting;
};

/* parse.c. Start from a program that has its tokens, and nothing else. */
void program_parse(struct c_program *program);
void program_free(struct c_program *program);
const char *function_name(const struct c_program *program, const struct function *function);
bool statement_holds(const struct statement *statement, int token);
struct statement *loop_around(const struct statement *statement); /* the innermost, or NULL */
/* The last statement within a block, and any other statement itself. Accepts NULL. */
const struct statement *last_statement(const struct statement *statement);

/* declarations.c */
struct c_place {
    enum variable_kind kind;
    struct range scope;
    struct c_record *owner;
    struct function *function;
};
/* Adds the variables that the range declares. False if it is no declaration. */
bool declare_variables(struct c_program *program, struct range range, const struct c_place *place);
int skip_type(const struct c_program *program,
              int first); /* returns `first` if none starts there */
bool is_number_type(const struct c_program *program, struct range type);
/* What the name `text` stands for at the token `at`, or NULL. */
struct variable *variable_named(const struct c_program *program, const char *text, int at);
struct c_record *record_named(const struct c_program *program, int name);
bool variable_is_visible(const struct c_program *program, const struct variable *variable, int at);

/* uses.c: fills in each token's variable and callee, which tokens are written to, and the calls. */
void program_find_uses(struct c_program *program);
bool program_calls(const struct function *from, const struct function *to);
bool program_leads_to(const struct function *from,
                      const struct function *to); /* is it, or calls it */
/* Sets `called`, by index, for every function that the range calls, directly or not. */
void mark_called(const struct c_program *program, struct range range, bool *called);
/* Whether a lambda is passed to itself in this parameter, as in `auto &self`. */
bool parameter_is_self(const struct tokens *tokens, const struct variable *variable);
int call_open(const struct tokens *tokens, int name); /* the `(` of a call, or NO_TOKEN */
struct range call_argument(const struct tokens *tokens, int open, int index); /* may be empty */
struct variable *first_variable(const struct tokens *tokens, struct range range);
/* The first token of the range that writes the variable, or that only reads it; or NO_TOKEN. */
int find_use(const struct tokens *t, struct range range, const struct variable *v, bool is_written);
/* Follows local references back to the variable that they are a part of. Accepts NULL. */
struct variable *variable_behind(struct variable *variable);
/* These look at the range, and at every function that it calls, directly or not. */
typedef bool token_test(const struct tokens *tokens, int at, const void *context);
bool reaches_token(const struct c_program *program, struct range range, token_test *test,
                   const void *context);
bool reaches_word(const struct c_program *program, struct range range, const char *words);
bool reads_input(const struct c_program *program, struct range range);
/* Whether running the range may print, or change more than the locals of its function. */
bool has_effects(const struct c_program *program, struct range range);
