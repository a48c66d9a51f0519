//@ for graph/zero-one graph/dijkstra graph/astar graph/bfs graph/bidirectional
// Reads the start and the goal, then lines "A > B 3", "A - B 3" or "A = 4".
// Prints the cost of the route, or -1.
//zh 输入起点和终点，之后每行是“A > B 3”“A - B 3”或“A = 4”。输出路线的代价；
//zh 走不到时输出 -1。
#include <algorithm>
#include <deque>                                 //@ algorithm=zero-one
#include <iostream>
#include <map>
#include <queue>
//~ #include <set>                               //@ !seen
#include <string>
#include <vector>
using namespace std;

const int N = 100, INF = 1e9;
struct Edge {
  int to, w;
};
vector<Edge> adj[N];
//~ vector<int> into[N];                         //@ algorithm=bidirectional
int start, goal, h[N];
map<string, int> number;

//@ if algorithm=bfs
//~ bool vis[N];                                 //@ +seen

//@ show
// BFS finds the route with the fewest edges, which may not be the cheapest.
//zh BFS 找到的是边数最少的路线，不一定是代价最小的。
//~ int solve() {
//~   queue<pair<int, int>> q;
//~   q.push({start, 0});                        //@ ?push-source
//~   vis[start] = true;                         //@ +seen
//~   while (!q.empty()) {                       //@ iteration {depth}
//~     int u = q.front().first;                 //@ pop {state}
//~     int g = q.front().second;
//~     q.pop();
//~     if (u == goal) return g;                 //@ solution {g}
//~     for (Edge e : adj[u]) {
//~       if (vis[e.to]) continue;               //@ seen {state}
//~       vis[e.to] = true;                      //@ +seen
//~       q.push({e.to, g + e.w});               //@ push {state}
//~     }
//~   }
//~   return -1;
//~ }
//@ hide
//@ end
//@ if algorithm=bidirectional
//~ typedef int State;

//@ show
// Every edge must cost 1. Side 1 goes against the arrows.
//zh 每条边的代价都必须是 1。第 1 侧逆着箭头走。
//~ vector<int> moves(int u, int side) {
//~   if (side) return into[u];
//~   vector<int> all;
//~   for (Edge e : adj[u]) all.push_back(e.to);
//~   return all;
//~ }

//@ hide
//~ #include "../shared/two_way.hpp"
//@ end
//@ if algorithm!=bfs,algorithm!=bidirectional
#include "../shared/cheapest.hpp"
//@ end

int vertex(string name) {
  return number.insert({name, number.size()}).first->second;
}

void add_edge(int u, int v, int w) {
  adj[u].push_back({v, w});
//~   into[v].push_back(u);                      //@ algorithm=bidirectional
}

int main() {
  string a, sign, b;
  cin >> a >> b;
  start = vertex(a), goal = vertex(b);
  for (int w; cin >> a >> sign;) {
    int u = vertex(a);
    if (sign == "=") {
      cin >> h[u];
      continue;
    }
    cin >> b >> w;
    add_edge(u, vertex(b), w);
    if (sign == "-") add_edge(vertex(b), u, w);
  }
//@ if estimate,!m3-overestimate
  // A* is right only if h is never above the true distance, so lower any h
  // that is.
  //zh 只有 h 不超过真实距离，A* 才是对的，所以把偏大的 h 降下来。
//~   vector<int> truth(N, INF);
//~   truth[goal] = 0;
//~   for (int pass = 0; pass < N; pass++)
//~     for (int u = 0; u < N; u++)
//~       for (Edge e : adj[u]) truth[u] = min(truth[u], e.w + truth[e.to]);
//~   for (int u = 0; u < N; u++) h[u] = min(h[u], truth[u]);
//@ end
  cout << solve() << '\n';                       //@ algorithm!=bidirectional
//~   cout << two_way_bfs() << '\n';             //@ algorithm=bidirectional
}
