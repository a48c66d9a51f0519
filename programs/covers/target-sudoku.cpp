//@ for target-sudoku/dfs target-sudoku/dlx
// Reads a 9 by 9 grid. Prints the best score of any solution, or -1.
//zh 输入 9 × 9 的数独。输出所有解中的最高得分；无解时输出 -1。
#include <algorithm>
#include <cstdlib>
#include <cstring>                               //@ algorithm!=dlx
#include <iostream>
#include <vector>
using namespace std;

#include "../shared/sudoku.hpp"

int best = -1;

//@ show
int weight(int p) {
  int r = abs(p / 9 - 4), c = abs(p%9 - 4);
  return 10 - max(r, c);
}

//@ if algorithm=dlx
//~ bool use_cover() {
//~   int sum = 0;
//~   for (int r : chosen)
//~     sum += digit_of[r] * weight(cell_of[r]);
//~   best = max(best, sum);
//~   return false;
//~ }
//@ else
//@ if corner-bound|corners-first
// Every row and column adds up to 45. So each score is 2745, plus the
// digits times these weights.
//zh 每行每列的和都是 45，所以得分总是 2745 加上各数字乘以下面的权值。
int extra(int p) {
  int r = abs(p / 9 - 4), c = abs(p%9 - 4);
  if (min(r, c) < 3) return p == 40;
  return r + c == 8 ? 2 : 1;
}

//@ end
//@ if largest-candidates|corner-bound
// The weighted sum if each blank took its largest candidate.
//zh 假如每个空格都填它最大的候选数，加权和是多少。
int most(int w(int)) {
  int sum = 0;
  for (int p = 0; p < 81; p++) {
    if (w(p) == 0) continue;
    int d = a[p] ? a[p] : 9;
    while (!a[p] && d && taken(p, d)) d--;
    sum += d * w(p);
  }
  return sum;
}

//@ end
void dfs(int sum) {
  if (!deduce()) return;                         //@ propagate
//~   if (!deduce()) return;                     //@ locked-candidates,!propagate
//~   if (most(weight) <= best) return;          //@ largest-candidates {largest} ≤ {best}
  if (2745 + most(extra) <= best) return;        //@ corner-bound {bound} ≤ {best}
  if (crowded()) return;                         //@ pigeonhole
  int p = pick();
  if (p < 0) {
//@ if propagate
    // The forced cells count too, so add up the whole grid.
    //zh 推出来的格子也要计分，所以重新求整个盘面的得分。
    sum = 0;
    for (int q = 0; q < 81; q++)
      sum += a[q] * weight(q);
//@ end
    best = max(best, sum);                       //@ solution,better,+candidates best = {best}
//~     if (valid()) best = max(best, sum);      //@ solution,better,fail,!candidates best = {best}
    return;
  }
//@ if corners-first
  if (choices(p) > 1)
    for (int q = 0; q < 81; q++)
      if (!a[q] && extra(q) && (!extra(p) ||     //@ corners-first
          choices(q) < choices(p))) p = q;
//@ end
//~   int only = 0;                              //@ +hidden-single,!propagate
//~   if (choices(p) > 1) only = last_place(p);  //@ +hidden-single,!propagate
  for (int d = 1; d <= 9; d++) {
    if (taken(p, d)) continue;                   //@ candidates d = {digit}
    if (ban[p][d]) continue;                     //@ locked-candidates d = {digit}
//~     if (only && d != only) continue;         //@ hidden-single,!propagate d = {digit}
    size_t mark = trail.size();                  //@ +locked-candidates|+propagate
    put(p, d);                                   //@ choose {move}
    dfs(sum + d * weight(p));                    //@ recurse
    undo(mark);                                  //@ +locked-candidates|+propagate
    put(p, 0);                                   //@ undo {move}
  }
}
//@ end
//@ hide

int main() {
  for (int &d : a) cin >> d;
//@ if algorithm=dlx
//~   build();
//~   dance();
//@ else
  int sum = 0;
  for (int p = 0; p < 81; p++) sum += a[p] * weight(p);
  count_clues();
  if (valid()) dfs(sum);
//@ end
  cout << best << '\n';
}
