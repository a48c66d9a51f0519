//@ for path-budget/dijkstra path-budget/astar
// Reads a directed graph and a budget. Prints how many different walks from
// 1 to n the budget pays for.
//zh 输入有向图和总能量。输出最多能走多少条从 1 到 n 的不同路线。
#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>                               //@ algorithm=dijkstra
#include <queue>
#include <set>
#include <vector>
using namespace std;

#include "../shared/to_goal.hpp"

int n, ans;
ll budget;
struct Node {
//~   ll f, g;                                   //@ algorithm=astar
  ll f;                                          //@ algorithm=dijkstra
  int u;
  // A priority_queue pops its greatest, so this puts the least f on top.
  //zh priority_queue 先弹出最大的，所以这样写才能让 f 最小的在堆顶。
  bool operator<(const Node &o) const { return f > o.f; }
};
//@ if algorithm=dijkstra
// A detour is an edge off the shortest path, and it adds extra to a walk.
// The detours form leftist heaps.
//zh 偏离最短路的边叫绕路，它让路线变长 extra。绕路存放在左偏树里。
struct Detour {
  ll extra;
  int to, left, right, depth;
};
vector<Detour> t(1);
// heap[u] holds every detour that leaves the shortest path from u.
//zh heap[u] 存着从 u 出发的最短路上所有的绕路。
int heap[5005];

// Copies the nodes that it changes, so that the old heaps still work.
//zh 要修改的结点都先复制一份，所以原来的堆仍然可用。
int join(int a, int b) {
  if (!a || !b) return a + b;
  if (t[b].extra < t[a].extra) swap(a, b);
  Detour d = t[a];
  d.right = join(d.right, b);
  if (t[d.left].depth < t[d.right].depth) swap(d.left, d.right);
  d.depth = t[d.right].depth + 1;
  t.push_back(d);
  return t.size() - 1;
}

void build_heaps() {
  vector<int> order(n);
  iota(order.begin(), order.end(), 1);
  sort(order.begin(), order.end(), [](int a, int b) { return h[a] < h[b]; });
  for (int u : order) {
    if (via[u] >= 0) heap[u] = heap[edges[via[u]].to];
    for (int i : out[u]) {
      Edge e = edges[i];
      if (i == via[u] || h[e.to] == INF) continue;
      t.push_back({e.w + h[e.to] - h[u], e.to, 0, 0, 1});
      heap[u] = join(heap[u], t.size() - 1);
    }
  }
}

//@ show
// A node is a whole walk of length f, whose last detour is t[u].
//zh 一个结点是一条完整的路线，长度为 f，最后一次绕路是 t[u]。
void solve() {
  t[0].to = 1;
  priority_queue<Node> q;
  q.push({h[1], 0});                             //@ ?push-source,?list-goals
  while (!q.empty()) {
    Node a = q.top(); q.pop();                   //@ pop g = {g}
    if (a.f > budget) return;                    //@ fail,!strict-budget {spent} + {g}
//~     if (a.f >= budget) return;               //@ fail,strict-budget {spent} + {g}
    budget -= a.f, ans++;                        //@ solution {solutions}
    // Swap the last detour for a dearer one, or add one more after it.
    //zh 把最后一次绕路换成更长的一条，或者在它之后再绕一次。
    Detour d = t[a.u];
    ll rest = a.f - d.extra;
    for (int c : {d.left, d.right})
      if (c) q.push({rest + t[c].extra, c});     //@ push
    int c = heap[d.to];
    if (c) q.push({a.f + t[c].extra, c});        //@ push
  }
}
//@ else
//@ if surplus
// The lengths of walks that are known to exist. spare is what they leave of
// the whole budget.
//zh 已知存在的各条路线的长度。spare 是总能量减去它们之后剩下的部分。
//~ priority_queue<ll> known;
//~ ll spare;
//@ end

//@ show
//@ if surplus
//~ bool too_dear(ll len) {
//~   if (spare < 0 && len >= known.top())
//~     return true;
//~   known.push(len), spare -= len;
//~   while (spare + known.top() < 0)
//~     spare += known.top(), known.pop();
//~   return false;
//~ }

//@ end
//~ void solve() {
//~   spare = budget;                            //@ +surplus
//~   priority_queue<Node> q;
//~   q.push({0, 0, 1});                         //@ ?push-source,?list-walks
//~   while (!q.empty()) {
//~     Node a = q.top(); q.pop();               //@ pop {g} + {h}
//~     if (a.f > budget) return;                //@ fail,!strict-budget {spent} + {g}
//~     if (a.f >= budget) return;               //@ fail,strict-budget {spent} + {g}
//~     if (a.u == n)
//~       budget -= a.g, ans++;                  //@ solution {solutions}
//~     for (int i : out[a.u]) {
//~       int v = edges[i].to;
//~       ll g = a.g + edges[i].w;
//~       if (h[v] == INF) continue;             //@ stranded {state}
//@ if surplus
      // Any edge but via[u] starts a walk that was not known before.
      //zh 除了 via[u]，每条边都对应一条以前不知道的路线。
//~       if (i != via[a.u] &&                   //@ surplus {walk} ≥ {bound}
//~           too_dear(g + h[v])) continue;
//@ end
//~       q.push({g + h[v], g, v});              //@ push,estimate f = {f}
//~       q.push({g, g, v});                     //@ push,!estimate g = {g}
//~     }
//~   }
//~ }
//@ end
//@ hide

// Costs are kept in millionths, so that sums are exact.
//zh 代价都以百万分之一为单位，这样求和是精确的。
ll read_cost() {
  double x;
  cin >> x;
  return llround(x * 1e6);
}

int main() {
  int m;
  cin >> n >> m;
  budget = read_cost();
  for (int u, v; m--;) {
    cin >> u >> v;
    ll w = read_cost();
//@ if pass-goal
//~     add_edge(u, v, w);                       //@ pass-goal
//@ else
    // A walk ends when it first reaches n.
    //zh 路线第一次到达 n 就结束。
    if (u != n) add_edge(u, v, w);
//@ end
  }
  measure(n);
  build_heaps();                                 //@ algorithm=dijkstra
  solve();
  cout << ans << '\n';
}
