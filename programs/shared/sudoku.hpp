// The grid is n by n. a[p] is the digit in cell p, or 0.
//zh 棋盘是 n × n 的。a[p] 是格子 p 里的数字，0 表示空格。
int n = 9, a[81];
// Each cell lies in three units: its row, its column and its box.
//zh 每个格子属于三个单元：它的行、列、宫。
int unit[81][3];

//@ if algorithm=dlx
//@ show
//@ end
void find_units() {
  int b = n == 9 ? 3 : 2;
  for (int p = 0; p < n * n; p++) {
    int r = p / n, c = p % n;
    unit[p][0] = r;
    unit[p][1] = n + c;
    unit[p][2] = 2 * n + r / b * b + c / b;
  }
}
//@ hide

//@ if algorithm=dlx
//~ const int NODES = 3300;
//~ #include "dance.hpp"

// Each row of the matrix puts one digit in one cell.
//zh 矩阵的每一行表示在一个格子里填一个数字。
//~ int cell_of[729], digit_of[729];

//@ show
// The columns say that each cell needs a digit, and that each unit needs
// each digit.
//zh 各列表示：每个格子要有一个数字，每个单元要有每个数字。
//~ void build() {
//~   find_units();
//~   clear_matrix();
//~   chosen.clear();
//~   for (int c = 0; c < 4 * n * n; c++)
//~     add_column(true);                        //@ branch=any
//~     add_column(c < n * n);                   //@ branch=cells
//~     add_column(c >= n * n);                  //@ branch=digits
//~   for (int p = 0; p < n * n; p++)
//~     for (int d = 1; d <= n; d++) {
//~       if (a[p] && a[p] != d) continue;
//~       vector<int> v = {p + 1};
//~       for (int u : unit[p])
//~         v.push_back(n * n + u * n + d);
//~       cell_of[rows] = p, digit_of[rows] = d;
//~       add_row(v);                            //@ iteration
//~     }
//~ }
//@ hide
//@ else
// has[u][d] counts the digits d in unit u.
//zh has[u][d] 是单元 u 里数字 d 的个数。
int has[27][10];
//@ if locked-candidates
// ban[p][d] is true once a lock has struck d out of cell p.
//zh ban[p][d] 表示区块排除已经从格子 p 划去了 d。
bool ban[81][10];
//@ end

//@ show
int taken(int p, int d) {
  int k = 0;
  for (int u : unit[p]) k += has[u][d];
  return k;
}

void put(int p, int d) {
  for (int u : unit[p])
    has[u][a[p]]--, has[u][d]++;
  a[p] = d;
}

//@ if candidates
//@ hide
//@ end
// A digit that clashes with none is counted only by its own three units.
//zh 不冲突的数字，只会被它自己的三个单元各数到一次。
bool valid() {
  for (int p = 0; p < n * n; p++)
    if (a[p] && taken(p, a[p]) > 3)
      return false;
  return true;
}

//@ show
//@ if locked-candidates|propagate|pigeonhole
bool fits(int p, int d) {
  if (ban[p][d]) return false;                   //@ +locked-candidates
  return !a[p] && !taken(p, d);
}

//@ end
//@ if fewest-first|hidden-single|corners-first|propagate|pigeonhole
int choices(int p) {
  int k = 0;
  for (int d = 1; d <= n; d++)
    k += fits(p, d);                             //@ +locked-candidates
//~     k += !taken(p, d);                       //@ !locked-candidates
  return k;
}

//@ end
//@ if most-peers,fewest-first
// The number of blanks that share a unit with p.
//zh 与 p 同行、同列或同宫的空格数。
int peers(int p) {
  int k = 0;
  for (int q = 0; q < n * n; q++)
    k += !a[q] && q != p &&
         (unit[q][0] == unit[p][0] ||
          unit[q][1] == unit[p][1] ||
          unit[q][2] == unit[p][2]);
  return k;
}

//@ end
// The blank to fill next, or -1 if there is none.
//zh 下一个要填的空格；没有空格时为 -1。
int pick() {
//@ if fewest-first
  int best = -1, least = 10;
  for (int p = 0; p < n * n; p++) {
    int k = a[p] ? 10 : choices(p);
//@ if most-peers
    if (k == least && !a[p] &&                   //@ most-peers
        peers(p) > peers(best)) best = p;
//@ end
    if (k < least) least = k, best = p;          //@ fewest-first
  }
  return best;
//@ else
//~   for (int p = 0; p < n * n; p++)
//~     if (!a[p]) return p;
//~   return -1;
//@ end
}

//@ if hidden-single
// Finds a digit with one place left in some unit, and moves p there.
// Returns it, or 0.
//zh 找一个在某单元里只剩一个位置的数字，把 p 移到那里。返回这个数字；
//zh 找不到则返回 0。
int last_place(int &p) {
  int k[27][10] = {}, at[27][10];
  for (int q = 0; q < n * n; q++)
    for (int d = 1; d <= n; d++)
      if (fits(q, d))                            //@ +locked-candidates
//~       if (!a[q] && !taken(q, d))             //@ !locked-candidates
        for (int u : unit[q])
          k[u][d]++, at[u][d] = q;
  for (int u = 0; u < 3 * n; u++)
    for (int d = 1; d <= n; d++)
      if (k[u][d] == 1) {
        p = at[u][d];
        return d;
      }
  return 0;
}

//@ end
#include "deduce.hpp"
//@ hide
void count_clues() {
  find_units();
  memset(has, 0, sizeof has);
  memset(ban, 0, sizeof ban);                    //@ +locked-candidates
  for (int p = 0; p < n * n; p++)
    for (int u : unit[p]) has[u][a[p]]++;
}
//@ end
