//@ for queens/dfs queens/random-dfs
// Reads n. Prints the first three solutions, and then how many there are.
//zh 输入 n。输出前三个解，再输出解的个数。
#include <algorithm>                             //@ +rotation|algorithm=random-dfs
//~ #include <cstdlib>                           //@ +m2-late-test|!column|!diagonal|goal=first
#include <iostream>
//~ #include <numeric>                           //@ algorithm=random-dfs
//~ #include <random>                            //@ algorithm=random-dfs
#include <set>                                   //@ +mirror|rotation|algorithm=random-dfs
#include <vector>                                //@ +mirror|rotation|algorithm=random-dfs
using namespace std;

#include "../shared/queens.hpp"

//@ if algorithm=random-dfs
//~ mt19937 rng(1);
//@ if goal=first
// Each attempt may visit this many nodes.
//zh 每次尝试最多访问这么多个结点。
//~ const long long MOVES = 1000;                //@ $moves
//~ const long long RESTARTS = 1000;             //@ $restarts
//~ long long nodes;
//@ end

//@ end
//@ if m12-unmasked,attacks=arrays|attacks=masks|algorithm!=dfs
//@ show
// The bits of col, a and b are the attacked columns of row r. Here column 1
// is the lowest bit.
//zh col、a、b 的各个二进制位表示第 r 行被攻击的列。这里第 1 列是最低位。
//~ void dfs(int r, unsigned col,
//~          unsigned a, unsigned b) {
//~   if (r > n) return found();                 //@ solution,fail
//~   unsigned full = ~0u >> (32 - n);
//~   unsigned s = full ^ (col | a | b);         //@ column,diagonal,m12-unmasked
//~   for (int c = 1; c <= 32; c++) {
//~     unsigned bit = 1u << (c - 1);
//~     if (!(s & bit)) continue;
//~     p[r] = c;                                //@ choose ({row},{column})
//~     dfs(r + 1, col | bit,                    //@ recurse
//~         (a | bit) << 1, (b | bit) >> 1);
//~   }                                          //@ undo
//~ }
//@ hide
//@ else
//@ if attacks=masks,!m1-no-undo
// A mask has one bit for each column, and column 1 is the highest. full has
// a 1 in every column.
//zh 掩码的每一位对应一列，第 1 列是最高位。full 的每一列都是 1。
//~ typedef unsigned Mask;
//~ Mask full;
//@ else
// Is this column taken? Is this diagonal? Along a diagonal, r + c or r - c
// stays the same.
//zh 这一列、这条对角线上有没有皇后？同一条对角线上，r + c 或 r - c 不变。
bool col[40], a[80], b[80];                      //@ +m1-no-undo|attacks=arrays|algorithm!=dfs
//@ end

//@ show
//@ if m2-late-test|!column|!diagonal
// Do any two queens in the first k rows attack each other?
//zh 前 k 行的皇后中，有没有两个互相攻击？
//~ bool attacked(int k) {
//~   for (int i = 1; i <= k; i++)
//~     for (int j = 1; j < i; j++) {
//~       int d = abs(p[i] - p[j]);
//~       if (d == 0 || d == i - j) return true;
//~     }
//~   return false;
//~ }

//@ end
//@ if rotation
// How far is (r, c) from a corner, along an edge? A turn of the board can
// bring the nearest edge queen to row 1.
//zh (r, c) 沿着边到角有多远？旋转棋盘，
//zh 总能把离角最近的那个边上的皇后转到第 1 行。
int corner(int r, int c) {
  r = min(r, n + 1 - r);
  c = min(c, n + 1 - c);
  return min(r, c) == 1 ? max(r, c) : n;
}

//@ end
//@ if attacks=masks,!m1-no-undo
// col, ld and rd are the squares of row r that are attacked down a column,
// down to the left and down to the right.
//zh col、ld、rd 是第 r 行里沿着列、左下方向、右下方向受到攻击的格子。
//~ void dfs(int r, Mask col, Mask ld, Mask rd) {
//~   if (attacked(r - 1)) return;               //@ m2-late-test,fail
//~   if (r > n && attacked(n)) return;          //@ !m2-late-test,!column|!diagonal,fail
//~   if (r > n) return found();                 //@ solution {solutions}
//@ if column,diagonal,!m2-late-test
//~   Mask free = full & ~(col | ld | rd);       //@ column,diagonal
//@ else
//~   Mask free = full;
//~   free &= ~col;                              //@ column,!m2-late-test
//~   free &= ~(ld | rd);                        //@ diagonal,!m2-late-test
//@ end
//~   while (free) {
    // __builtin_clz counts the zeros above the highest 1.
    //zh __builtin_clz 求最高位的 1 前面有几个 0。
//~     int k = 31 - __builtin_clz(free);
//~     int c = n - k;
//~     Mask bit = 1u << k;
//~     free -= bit;
//~     if (r == 1 && 2*c > n+1) continue;       //@ mirror c = {column}
//~     if (r > 1 &&                             //@ rotation ({row},{column})
//~         corner(r, c) < corner(1, p[1]))      //@ +rotation
//~       continue;                              //@ +rotation
//~     p[r] = c;                                //@ choose ({row},{column})
//~     dfs(r + 1, col | bit,                    //@ recurse
//~         (ld | bit) << 1, (rd | bit) >> 1);   //@ enter
//~   }                                          //@ back
//~ }
//@ else
// Rows 1 to r - 1 have their queens. Tries each column of row r.
//zh 第 1 到 r - 1 行已经放好皇后。依次尝试第 r 行的每一列。
void dfs(int r) {
//~   if (attacked(r - 1)) return;               //@ m2-late-test,fail
//~   if (r > n && attacked(n)) return;          //@ !m2-late-test,!column|!diagonal,fail
  if (r > n) return found();                     //@ solution {solutions}
//@ if algorithm=random-dfs
//~   if (++nodes > MOVES) return;               //@ goal=first
//~   vector<int> v(n);
//~   iota(v.begin(), v.end(), 1);
//~   shuffle(v.begin(), v.end(), rng);
//~   for (int c : v) {
//@ else
  for (int c = 1; c <= n; c++) {
//@ end
    if (col[c]) continue;                        //@ column,!m2-late-test c = {column}
    if (a[r+c] || b[r-c+n]) continue;            //@ diagonal,!m2-late-test r = {row}, c = {column}
    if (r == 1 && 2*c > n+1) continue;           //@ mirror c = {column}
    if (r > 1 &&                                 //@ rotation ({row},{column})
        corner(r, c) < corner(1, p[1]))          //@ +rotation
      continue;                                  //@ +rotation
    p[r] = c;                                    //@ enter
    col[c] = a[r+c] = b[r-c+n] = 1;              //@ choose ({row},{column})
    dfs(r + 1);                                  //@ recurse
    col[c] = a[r+c] = b[r-c+n] = 0;              //@ undo,!m1-no-undo ({row},{column})
//~     col[c] = a[r+c] = 0;                     //@ undo,m1-no-undo ({row},{column})
  }
}
//@ end
//@ hide
//@ end

int main() {
  cin >> n;
//@ if m12-unmasked
//~   dfs(1, 0, 0, 0);
//@ else
//@ if algorithm=random-dfs,goal=first
//@ show
//~   for (int t = 0; t < RESTARTS; t++)
//~     nodes = 0, dfs(1);                       //@ iteration
//@ hide
//@ else
//@ if attacks=masks,!m1-no-undo
//~   full = ~0u >> (32 - n);
//~   dfs(1, 0, 0, 0);
//@ else
  dfs(1);
//@ end
//@ end
//@ end
//@ if goal!=first,mirror|rotation|algorithm!=dfs
  print_answer();
//@ else
//~   cout << ans << '\n';
//@ end
}
