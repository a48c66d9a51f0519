typedef long long ll;
const ll INF = 1e18;
struct Edge {
  int from, to;
  ll w;
};
vector<Edge> edges;
// The numbers of the edges out of each vertex, and into it.
//zh 每个顶点的出边和入边的编号。
vector<int> out[5005], in[5005];
// h[u] is the distance from u to the goal, by a path that starts with the
// edge via[u].
//zh h[u] 是 u 到终点的最短距离，这条最短路的第一条边是 via[u]。
vector<ll> h(5005, INF);
vector<int> via(5005, -1);

void add_edge(int u, int v, ll w) {
  out[u].push_back(edges.size());
  in[v].push_back(edges.size());
  edges.push_back({u, v, w});
}

//@ if algorithm=astar
//@ show
//@ end
// Dijkstra's algorithm from the goal, against the arrows.
//zh 从终点出发，逆着箭头跑 Dijkstra。
void measure(int goal) {
  set<pair<ll, int>> q = {{0, goal}};            //@ ?measure,?push-goal
  h[goal] = 0;
  while (!q.empty()) {
    int v = q.begin()->second;                   //@ ?pop-g,?stale {state}
    q.erase(q.begin());
    for (int i : in[v]) {
      int u = edges[i].from;
      ll g = h[v] + edges[i].w;
      if (h[u] <= g) continue;                   //@ reject
      q.erase({h[u], u});
      h[u] = g, via[u] = i;
      q.insert({g, u});                          //@ ?push-g,?improve {state}
    }
  }
}
//@ hide
