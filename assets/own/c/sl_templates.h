/* sl_templates.h: the C++ part of sl_probe.h, for C++11 and later. It can include no header of the
 * library, so it knows a container by the members that it has. */
#pragma once

namespace sl_cpp
{
/* Of several overloads that take a `prefer<N>`, the one with the greatest N that compiles wins. */
template <int N> struct prefer : prefer<N - 1> {
};
template <> struct prefer<0> {
};
template <int N> struct level {
};
template <bool B, class T = void> struct when {
};
template <class T> struct when<true, T> {
    typedef T type;
};
template <class T> struct plain {
    typedef T type;
};
template <class T> struct plain<T &> : plain<T> {
};
template <class T> struct plain<const T> : plain<T> {
};
template <class T> T &some();
/* A class may overload &, and gcc has __builtin_addressof only from version 7. */
template <class T> const void *address_of(const T &x)
{
    return &const_cast<const char &>(reinterpret_cast<const volatile char &>(x));
}
template <int> void get(); /* lets get<0>(tuple) find the library's */

template <class T> struct code {
    enum { value = __has_trivial_destructor(T) ? 'r' : '?', number = 0 };
};
#define SL_NUMBER(T, letter)                                                                       \
    template <> struct code<T> {                                                                   \
        enum { value = letter, number = 1 };                                                       \
    };                                                                                             \
    SL_INLINE void show(T x)                                                                       \
    {                                                                                              \
        sl_number(letter, letter == 'f' ? 0 : (long long)x, (double)x);                            \
    }
SL_NUMBER(bool, 'b')
SL_NUMBER(char, 'c')
SL_NUMBER(signed char, 'i')
SL_NUMBER(short, 'i')
SL_NUMBER(int, 'i')
SL_NUMBER(long, 'i')
SL_NUMBER(long long, 'i')
SL_NUMBER(unsigned char, 'u')
SL_NUMBER(unsigned short, 'u')
SL_NUMBER(unsigned, 'u')
SL_NUMBER(unsigned long, 'u')
SL_NUMBER(unsigned long long, 'u')
SL_NUMBER(float, 'f')
SL_NUMBER(double, 'f')
SL_NUMBER(long double, 'f')

template <class T> SL_COLD void show(const T &x);

/* The parts of a record are written as "(1, 2)", or else each as an item with its name. */
struct parts {
    bool as_items;
    int count;
    template <class T> void add(const char *name, const T &x)
    {
        if (as_items)
            sl_item('a', name);
        else
            sl_text(count ? ", " : "(");
        count++;
        show(x);
    }
};

template <class T> void add_tuple(parts &, const T &, level<0>)
{
}
template <class T, int N> void add_tuple(parts &out, const T &x, level<N>)
{
    add_tuple(out, x, level<N - 1>());
    out.add("", get<N - 1>(x));
}

/* The rewritten program adds an overload for each of its structs, with SL_RECORD. */
enum { MOST_RECORDS = 40 };
template <class T> void add_parts(parts &, const T &, prefer<0>)
{
}
template <template <class...> class T, class... Parts>
auto add_parts(parts &out, const T<Parts...> &x, prefer<MOST_RECORDS + 1>)
    -> decltype(void(get<sizeof...(Parts) - 1>(x)), void(T<Parts...>(some<Parts>()...)))
{
    add_tuple(out, x, level<sizeof...(Parts)>());
}
/* g++ 5 allows no string literal in a template's signature, so the test is apart from the body. */
#define SL_HAS(name) out.add(0, x.name)
#define SL_FIELD(name) out.add(#name, x.name)
#define SL_RECORD(order, test, ...)                                                                \
    namespace sl_cpp                                                                               \
    {                                                                                              \
    template <class T> auto add_parts(parts &out, const T &x, prefer<order>) -> decltype test      \
    {                                                                                              \
        __VA_ARGS__;                                                                               \
    }                                                                                              \
    }

template <class T> void show_range(T at, T end, const char *open, const char *close)
{
    sl_text(open);
    for (bool first = true; at != end && sl_has_room(); ++at, first = false) {
        sl_text(first ? "" : ", ");
        show(*at);
    }
    sl_text(close);
}

template <class T> struct is_scalar {
    enum { value = !__is_class(T) && !__is_union(T) };
};

template <class T> struct adaptor : T {
    static const typename T::container_type &inside(const T &x)
    {
        return x.*&adaptor::c;
    }
};

template <class T> void show_as(const T &x, prefer<0>)
{
    parts out = {false, 0};
    add_parts(out, x, prefer<MOST_RECORDS + 1>());
    sl_text(out.count ? ")" : "?");
}
template <class T>
auto show_as(const T &x, prefer<1>) ->
    typename when<is_scalar<T>::value, decltype(void(x % 2), void((long long)x))>::type
{
    sl_value('i', &x, sizeof x); /* an enumeration, or a wider number */
}
template <class T>
auto show_as(const T &x, prefer<2>) -> decltype(void(x.begin() != x.end()), void(*x.begin()))
{
    show_range(x.begin(), x.end(), "[", "]");
}
template <class T>
auto show_as(const T &x, prefer<3>) -> decltype(void(some<typename T::key_type>()))
{
    show_range(x.begin(), x.end(), "{", "}");
    sl_set_size((long)x.size());
}
template <class T>
auto show_as(const T &x, prefer<4>)
    -> decltype(void(some<typename T::container_type>()), void(x.size()))
{
    show(adaptor<T>::inside(x));
}
template <class T> auto show_as(const T &x, prefer<5>) -> decltype(void(x.to_ullong()))
{
    sl_text("{"); /* A bitset is shown as the set of its ones. */
    for (long i = 0, count = 0; i < (long)x.size() && sl_has_room(); i++) {
        if (x[i]) {
            sl_text(count++ ? ", " : "");
            show(i);
        }
    }
    sl_text("}");
}
template <class T>
auto show_as(const T &x, prefer<6>) -> decltype(void(x.npos), sl_string(x.data(), 0))
{
    sl_string(x.data(), (long)x.size());
}
template <class T>
auto show_as(const T &x, prefer<6>) -> decltype(void(some<T>().flip()), void((bool)x))
{
    show((bool)x); /* one bit of a bitset or a vector<bool> */
}
template <class T> void show_as(T *const &x, prefer<7>)
{
    sl_value('p', &x, sizeof x);
}
template <class T, __SIZE_TYPE__ N> void show_as(const T (&x)[N], prefer<8>)
{
    if (code<T>::number)
        sl_values(code<T>::value, x, sizeof(T), N);
    else
        show_range(x + 0, x + N, "[", "]");
}
template <class T>
auto show_as(T *const &x, prefer<9>) ->
    typename when<code<typename plain<T>::type>::value == 'c'>::type
{
    sl_value('s', &x, sizeof x);
}
template <class T> void show(const T &x)
{
    show_as(x, prefer<9>());
}

template <class T> SL_COLD void show_entry(const T &x)
{
    parts out = {true, 0};
    add_parts(out, x, prefer<MOST_RECORDS + 1>());
    if (!out.count)
        out.add("", x);
}

/* A watched variable is cells of one type, under `rank` levels of arrays, vectors or strings. */
template <class T> auto cells_of(const T &x, prefer<1>) -> decltype(&x[0] + (x.data() - x.data()))
{
    return x.data();
}
template <class T, __SIZE_TYPE__ N> const T *cells_of(const T (&x)[N], prefer<1>)
{
    return x;
}
template <class T, class Cell = typename plain<decltype(some<const T>()[0])>::type>
auto cells_of(const T &x, prefer<0>) -> typename when<code<Cell>::number, const Cell *>::type
{
    static Cell copy[SL_LONGEST_ROW]; /* for a deque, a bitset or a vector<bool> */
    for (long i = 0; i < (long)x.size() && i < SL_LONGEST_ROW; i++)
        copy[i] = x[i];
    return copy;
}
template <class T> auto length_of(const T &x) -> decltype((long)x.size())
{
    return (long)x.size();
}
template <class T, __SIZE_TYPE__ N> long length_of(const T (&)[N])
{
    return N;
}
template <class T> struct fixed_length {
    enum { value = 0 };
};
template <class T, __SIZE_TYPE__ N> struct fixed_length<T[N]> {
    enum { value = N };
};

template <class T, class = void> struct shape {
    typedef T cell;
    enum { rank = 0 };
    static void sizes(long *)
    {
    }
};
template <class T>
struct shape<T,
             decltype(void(length_of(some<T>())), void(cells_of(some<const T>(), prefer<1>())))> {
    typedef shape<typename plain<decltype(*cells_of(some<const T>(), prefer<1>()))>::type> inner;
    typedef typename inner::cell cell;
    enum { rank = inner::rank + 1 };
    static void sizes(long *out)
    {
        *out = fixed_length<T>::value;
        inner::sizes(out + 1);
    }
};

template <class T> void scan_rows(int variable, long, const T &x, level<0>)
{
    sl_row(variable, 0, address_of(x), 1);
}
template <class T> void scan_rows(int variable, long row, const T &x, level<1>)
{
    sl_row(variable, row, cells_of(x, prefer<1>()), length_of(x));
}
template <class T, int N> void scan_rows(int variable, long row, const T &x, level<N>)
{
    long length = sl_corner(variable, length_of(x)), side = sl_corner(variable, -1);
    for (long i = 0; i < length; i++)
        scan_rows(variable, row * side + i, x[i], level<N - 1>());
}
template <class T> void scan(int variable, const void *x)
{
    scan_rows(variable, 0, *(const T *)x, level<shape<T>::rank>());
}
template <class T> SL_COLD void show_cell(const void *x)
{
    show(*(const T *)x);
}

template <class T> struct sl_watch watch_of(const T &x, int changes)
{
    typedef typename shape<T>::cell cell;
    long size[shape<T>::rank + 3] = {0};
    shape<T>::sizes(size);
    struct sl_watch watch = {
        address_of(x), scan<T>,        show_cell<cell>,   {size[0], size[1], size[2]},
        sizeof(cell),  shape<T>::rank, code<cell>::value, changes};
    return watch;
}

/* A map's key is no index. */
template <class T> SL_INLINE auto index_of(const T &x, prefer<1>) -> decltype(void(x % 2), (long)x)
{
    return (long)x;
}
template <class T> SL_INLINE long index_of(const T &, prefer<0>)
{
    return -1;
}

/* The entry that pop() would remove, and the length, of the library's queues or the user's own. */
template <class Q> auto next_of(Q &q, prefer<2>) -> decltype(q.top())
{
    return q.top();
}
template <class Q> auto next_of(Q &q, prefer<1>) -> decltype(q.front())
{
    return q.front();
}
template <class Q> auto next_of(Q &q, prefer<0>) -> decltype(*q.begin())
{
    return *q.begin();
}
template <class Q> auto size_of(Q &q, prefer<1>) -> decltype((long)q.size())
{
    return (long)q.size();
}
template <class Q> long size_of(Q &, prefer<0>)
{
    return -2;
}

/* It makes the entry from the arguments of a push, as the queue would. */
template <class T> struct entry {
    static T push(const T &x)
    {
        return x;
    }
    static T push(T &&x)
    {
        return static_cast<T &&>(x);
    }
    template <class... Parts> static T emplace(Parts &&...x)
    {
        return T(static_cast<Parts &&>(x)...);
    }
};

/* A file stream that opens the job's input or output, whatever name it is given. */
template <class Stream, int reads, int writes> struct file : Stream {
    typedef typename Stream::openmode mode;
    file()
    {
    }
    template <class Name>
    explicit file(const Name &name, mode how = reads ? Stream::in : Stream::out)
    {
        open(name, how);
    }
    template <class Name> void open(const Name &, mode how = reads ? Stream::in : Stream::out)
    {
        bool input = !writes || (reads && (how & Stream::in));
        Stream::open(input ? "input" : "output", input ? Stream::in : Stream::out | Stream::app);
    }
};

template <class Time> Time pinned(Time)
{
    typedef typename Time::duration duration;
    const long long tick = 1000000000LL * duration::period::num / duration::period::den;
    return Time(duration(sl_nanoseconds() / (tick ? tick : 1)));
}

struct random_device {
    typedef unsigned result_type;
    random_device()
    {
    }
    template <class Name> explicit random_device(const Name &)
    {
    }
    static constexpr unsigned min()
    {
        return 0;
    }
    static constexpr unsigned max()
    {
        return ~0u;
    }
    double entropy() const
    {
        return 0;
    }
    unsigned operator()()
    {
        return sl_random();
    }
};
} // namespace sl_cpp

#define SL_CODE(x) ((int)sl_cpp::code<typename sl_cpp::plain<decltype(x)>::type>::value)
#define SL_VALUE(...) sl_cpp::show(__VA_ARGS__);
#define SL_ENTRY(...) sl_cpp::show_entry(__VA_ARGS__);
#define SL_INDEX(...) sl_cpp::index_of((__VA_ARGS__), sl_cpp::prefer<1>())
#define SL_OBJECT(x, changes) sl_cpp::watch_of(x, changes)
#define SL_NEXT(...) sl_cpp::next_of(__VA_ARGS__, sl_cpp::prefer<2>())
#define SL_SIZE(...) sl_cpp::size_of(__VA_ARGS__, sl_cpp::prefer<1>())
#define SL_MAKE(...) sl_cpp::entry<typename sl_cpp::plain<decltype(SL_NEXT(__VA_ARGS__))>::type>
#define SL_FLUSH_AT_CRASH(stream)                                                                  \
    __attribute__((constructor)) static void sl_set_flush()                                        \
    {                                                                                              \
        sl_flush = [] { stream.flush(); };                                                         \
    }
