//@ for knights/idastar knights/iddfs
// Reads the boards. Prints the least number of jumps for each, or -1 if it
// is over 15.
//zh 输入若干个棋盘。输出每个棋盘的最少步数；超过 15 步则输出 -1。
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int MOST = 15;
const string goal = "11111" "01111" "00*11" "00001" "00000";
const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
// The board, row by row. Its gap is at p.
//zh 棋盘，逐行排列。空位在 p。
string s(25, ' ');
int p, limit;
int next_limit;                                  //@ +f-limit

//@ show
//@ if algorithm=idastar
int h() {
  int k = 0;
  for (int i = 0; i < 25; i++)
    k += i != p && s[i] != goal[i];
//~   k += p != 12;                              //@ count-gap
  k += (k + p) % 2;                              //@ square-colour
  return k;
}

//@ end
void jump(int to) {
  swap(s[p], s[to]);
  p = to;
}

// The search has made g jumps. Before the previous one, the gap was at
// last.
//zh 已经跳了 g 步，空位上一步在 last。
bool dfs(int g, int last) {
//@ if f-limit
  int f = g + h();
  if (f > limit) {                               //@ f-limit {g} + {h} > {limit}
    next_limit = min(next_limit, f);
    return false;
  }
//@ end
  if (s == goal) return true;                    //@ solution g = {g}
//~   if (g == limit) return false;              //@ !f-limit
  for (int d = 0; d < 8; d++) {
    int r = p/5 + dr[d], c = p%5 + dc[d];
    if (min(r, c) < 0 || max(r, c) > 4)
      continue;
    int from = p, to = r * 5 + c;
    if (to == last) continue;                    //@ no-undo {move}
    jump(to);                                    //@ choose {move}
    if (dfs(g + 1, from)) return true;           //@ recurse
    jump(from);                                  //@ undo {move}
  }
  return false;
}

#include "../shared/deepen.hpp"

int main() {
  int T;
  cin >> T;
  while (T--) {
    for (char &c : s) cin >> c;
    p = s.find('*');
    cout << deepen() << '\n';
  }
}
