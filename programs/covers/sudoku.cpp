//@ for sudoku/dfs sudoku/dlx
// Reads a 9 by 9 or 4 by 4 grid, or one puzzle on each line. Prints the
// solution in the same form.
//zh 输入 9 × 9 或 4 × 4 的数独，或者每行一道题。按同样的格式输出解。
#include <cstring>                               //@ algorithm!=dlx
#include <iostream>
#include <string>
#include <vector>
using namespace std;

#include "../shared/sudoku.hpp"

//@ show
//@ if algorithm=dlx
//~ bool use_cover() {
//~   for (int r : chosen)
//~     a[cell_of[r]] = digit_of[r];
//~   return true;
//~ }
//@ else
bool dfs() {
  if (!deduce()) return false;                   //@ propagate
//~   if (!deduce()) return false;               //@ locked-candidates,!propagate
  if (crowded()) return false;                   //@ pigeonhole
  int p = pick();
  if (p < 0) return true;                        //@ solution,+candidates
//~   if (p < 0) return valid();                 //@ solution,fail,!candidates
//~   int only = 0;                              //@ +hidden-single,!propagate
//~   if (choices(p) > 1) only = last_place(p);  //@ +hidden-single,!propagate
  for (int d = 1; d <= n; d++) {
    if (taken(p, d)) continue;                   //@ candidates d = {digit}
    if (ban[p][d]) continue;                     //@ locked-candidates d = {digit}
//~     if (only && d != only) continue;         //@ hidden-single,!propagate d = {digit}
    size_t mark = trail.size();                  //@ +locked-candidates|+propagate
    put(p, d);                                   //@ choose {move}
    if (dfs()) return true;                      //@ recurse
    undo(mark);                                  //@ +locked-candidates|+propagate
    put(p, 0);                                   //@ undo {move}
  }
  return false;
}
//@ end
//@ hide

void solve(string s, bool one_line) {
  n = s.size() == 81 ? 9 : 4;
  for (int p = 0; p < n * n; p++) a[p] = s[p] == '.' ? 0 : s[p] - '0';
//@ if algorithm=dlx
//~   build();
//~   if (!dance()) {
//@ else
  count_clues();
  if (!valid() || !dfs()) {
//@ end
    cout << "No Solution!\n";
    return;
  }
  for (int p = 1; p <= n * n; p++)
    if (one_line) cout << a[p - 1] << (p < n * n ? "" : "\n");
    else cout << a[p - 1] << (p % n ? ' ' : '\n');
}

int main() {
  string grid;
  for (string s; cin >> s && s != "end";)
    if (s.size() >= 16) solve(s, true);
    else grid += s;
  if (!grid.empty()) solve(grid, false);
}
