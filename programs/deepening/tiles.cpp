//@ for tiles/idastar tiles/iddfs eight-puzzle/idastar eight-puzzle/iddfs
// Reads a sliding puzzle. Prints the least number of moves, or -1.
//zh 输入一个数码局面。输出最少步数；无解时输出 -1。
#include <algorithm>
#include <cstdlib>
#include <iostream>
//~ #include <queue>                             //@ heuristic=patterns|heuristic=patterns-max
#include <string>
//~ #include <vector>                            //@ heuristic=patterns|heuristic=patterns-max
using namespace std;

#include "../shared/tiles.hpp"

const int MOST = 250;
int limit;
int next_limit;                                  //@ +f-limit

//@ show
void slide(int to) {
  swap(b[blank], b[to]);
  blank = to;
}

// The search has made g moves. The previous one went in direction last.
//zh 已经走了 g 步，上一步的方向是 last。
bool dfs(int g, int last) {
//@ if f-limit
  int f = g + h();
  if (f > limit) {                               //@ f-limit {g} + {h} > {limit}
    next_limit = min(next_limit, f);
    return false;
  }
//@ end
  if (b == goal) return true;                    //@ solution g = {g}
//~   if (g == limit) return false;              //@ !f-limit
  for (int d = 0; d < 4; d++) {
    int from = blank, to = beside(from, d);
    if (to < 0) continue;
    if (d == 3 - last) continue;                 //@ no-undo {move}
    slide(to);                                   //@ choose {move}
    if (dfs(g + 1, d)) return true;              //@ recurse
    slide(from);                                 //@ undo {move}
  }
  return false;
}

#include "../shared/deepen.hpp"

int main() {
  read_boards();
//~   make_tables();                             //@ heuristic=patterns|heuristic=patterns-max
  b = start, blank = b.find('\0');
//@ if parity
//@ show
  if (parity(start) != parity(goal)) {           //@ parity
    cout << "-1\n";
    return 0;
  }
//@ hide
//@ end
  cout << deepen() << '\n';
}
