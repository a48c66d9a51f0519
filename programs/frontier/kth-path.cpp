//@ for kth-path/astar
// Reads a directed graph, then S, T and K. Prints the length of the Kth
// shortest walk from S to T, or -1.
//zh 输入有向图和 S、T、K。输出从 S 到 T 的第 K 短路的长度；不存在时输出 -1。
#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;

#include "../shared/to_goal.hpp"

int S, T, K, pops[5005];
struct Node {
  ll f, g;
  int u;
  // A priority_queue pops its greatest, so this puts the least f on top.
  //zh priority_queue 先弹出最大的，所以这样写才能让 f 最小的在堆顶。
  bool operator<(const Node &o) const { return f > o.f; }
};
//@ if surplus
// The lengths of the K shortest walks that are known to exist.
//zh 已知存在的最短的 K 条路线的长度。
priority_queue<ll> known;
//@ end

//@ show
//@ if surplus
bool enough(ll len) {
  known.push(len);
  if (int(known.size()) <= K) return false;
  bool longest = known.top() == len;
  known.pop();
  return longest;
}

//@ end
ll astar() {
  priority_queue<Node> q;
  q.push({0, 0, S});                             //@ ?push-source,?list-walks
  while (!q.empty()) {
    Node a = q.top(); q.pop();                   //@ pop {g} + {h}
    pops[a.u]++;
    if (pops[a.u] > K) continue;                 //@ cap K = {k}
    if (a.u == T && pops[T] == K)                //@ solution {g}
      return a.g;
    for (int i : out[a.u]) {
      int v = edges[i].to;
      ll g = a.g + edges[i].w;
      if (h[v] == INF) continue;                 //@ stranded {state}
//@ if surplus
      // Any edge but via[u] starts a walk that was not known before.
      //zh 除了 via[u]，每条边都对应一条以前不知道的路线。
      if (i != via[a.u] && enough(g + h[v]))     //@ surplus {walk} ≥ {bound}
        continue;
//@ end
      q.push({g + h[v], g, v});                  //@ push,estimate f = {f}
//~       q.push({g, g, v});                     //@ push,!estimate g = {g}
    }
  }
  return -1;
}
//@ hide

int main() {
  int n, m;
  cin >> n >> m;
  for (int u, v, w; m--;) cin >> u >> v >> w, add_edge(u, v, w);
  cin >> S >> T >> K;
  // The empty walk does not count.
  //zh 一步也不走的路线不算。
  if (S == T) K++;
  measure(T);
  cout << (h[S] == INF ? -1 : astar()) << '\n';
}
