//@ for tiles/bfs tiles/bidirectional tiles/astar eight-puzzle/bfs eight-puzzle/bidirectional
//@ for eight-puzzle/astar
// Reads a sliding puzzle. Prints the least number of moves, or -1.
//zh 输入一个数码局面。输出最少步数；无解时输出 -1。
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>                                   //@ +seen|algorithm=bidirectional
#include <queue>
#include <set>                                   //@ algorithm=bfs,+seen
#include <string>
#include <vector>
using namespace std;

#include "../shared/tiles.hpp"

//@ show
vector<State> moves(State b) {
  vector<State> all;
  int p = b.find('\0');
  for (int d = 0; d < 4; d++) {
    int to = beside(p, d);
    if (to < 0) continue;
    all.push_back(b);
    swap(all.back()[p], all.back()[to]);
  }
  return all;
}

//@ if algorithm=bfs
//@ if seen
//@ if problem=eight-puzzle|m8-shifted-rank,visited=cantor
//~ bool vis[362880];                            //@ problem=eight-puzzle
//~ map<size_t, bool> vis;                       //@ problem=tiles

// Marks a board by its Cantor rank. Returns false if it was marked already.
//zh 用康托展开的排名给局面判重。已经标记过则返回 false。
//~ bool mark(State b) {
//~   b = '\0' + b;                              //@ m8-shifted-rank
//~   size_t r = 0;
//~   for (int i = 0; i < n * n; i++) {
//~     r *= n * n - i;
//~     for (int j = i + 1; j < n * n; j++)
//~       r += b[j] < b[i];
//~   }
//~   if (vis[r]) return false;
//~   return vis[r] = true;
//~ }
//@ else
set<State> vis;

// Marks a board. Returns false if it was marked already.
//zh 给局面判重。已经标记过则返回 false。
bool mark(State b) {
  return vis.insert(b).second;
}
//@ end

//@ end
//@ hide
#include "../shared/bfs.hpp"
//@ end
//@ hide
//@ if algorithm=bidirectional
//~ #include "../shared/two_way.hpp"
//@ end
//@ if algorithm=astar
//~ struct Node {
//~   int f, g;
//~   State s, from;
  // A priority_queue pops its greatest, so this puts the least f on top.
  //zh priority_queue 先弹出最大的，所以这样写才能让 f 最小的在堆顶。
//~   bool operator<(const Node &o) const { return f > o.f; }
//~ };
//~ map<State, int> dis;                         //@ +seen

//@ show
//~ int astar() {
//~   priority_queue<Node> q;
//~   q.push({0, 0, start, start});              //@ ?push-source
//~   dis[start] = 0;                            //@ +seen
//~   while (!q.empty()) {
//~     Node u = q.top(); q.pop();               //@ pop {g} + {h}
//~     if (u.g > dis[u.s]) continue;            //@ ?stale,+seen {g} > {old-g}
//~     if (u.s == goal) return u.g;             //@ solution {g}
//~     for (State v : moves(u.s)) {
//~       if (v == u.from) continue;             //@ no-undo {state}
//~       int g = u.g + 1;
//~       if (dis.count(v) && dis[v] <= g)       //@ seen {old-g} ≤ {g}
//~         continue;                            //@ +seen
//~       dis[v] = g;                            //@ +seen
//~       q.push({g + h(v), g, v, u.s});         //@ push,estimate f = {f}
//~       q.push({g, g, v, u.s});                //@ push,!estimate g = {g}
//~     }
//~   }
//~   return -1;
//~ }
//@ hide
//@ end

int main() {
  read_boards();
//~   make_tables();                             //@ heuristic=patterns|heuristic=patterns-max,estimate
//@ if parity
//@ show
  if (parity(start) != parity(goal)) {           //@ parity
    cout << "-1\n";
    return 0;
  }
//@ hide
//@ end
  cout << bfs() << '\n';                         //@ algorithm=bfs
//~   cout << two_way_bfs() << '\n';             //@ algorithm=bidirectional
//~   cout << astar() << '\n';                   //@ algorithm=astar
}
