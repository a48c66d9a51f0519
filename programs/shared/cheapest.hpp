struct Node {
//~   int f, g, u;                               //@ algorithm=astar
  int g, u;                                      //@ algorithm!=astar
//@ if !seen
  // The vertices before u on this path that have the same g. Free moves
  // must not circle among them.
  //zh 这条路径上 g 与 u 相同的那些顶点。代价为 0 的边不能在它们之间绕圈。
//~   set<int> level;
//@ end
//@ if algorithm=astar|algorithm=dijkstra
  // A priority_queue pops its greatest, so this puts the least on top.
  //zh priority_queue 先弹出最大的，所以这样写才能让最小的在堆顶。
//~   bool operator<(const Node &o) const { return f > o.f; } //@ algorithm=astar
//~   bool operator<(const Node &o) const { return g > o.g; } //@ algorithm=dijkstra
//@ end
};
int dis[N];                                      //@ +seen
//~ bool done[N];                                //@ +m4-never-reopen

//@ show
int solve() {
//~   priority_queue<Node> q;                    //@ algorithm=astar|algorithm=dijkstra
  deque<Node> q;                                 //@ algorithm=zero-one
  Node first = {};
  first.u = start;
//~   q.push(first);                             //@ ?push-source,algorithm!=zero-one
  q.push_back(first);                            //@ ?push-source,algorithm=zero-one
  fill(dis, dis + N, INF);                       //@ +seen
  dis[start] = 0;                                //@ +seen
  while (!q.empty()) {
//~     Node a = q.top(); q.pop();               //@ pop,algorithm!=zero-one {state}
    Node a = q.front(); q.pop_front();           //@ pop,algorithm=zero-one {state}
    if (a.g > dis[a.u]) continue;                //@ ?stale,+seen {g} > {old-g}
    if (a.u == goal) return a.g;                 //@ solution {g}
//~     done[a.u] = true;                        //@ +m4-never-reopen
//~     a.level.insert(a.u);                     //@ !seen
    for (Edge e : adj[a.u]) {
      Node b = a;
      b.u = e.to, b.g += e.w;
//~       if (done[b.u]) continue;               //@ m4-never-reopen {state}
//@ if seen
      if (dis[b.u] <= b.g) continue;             //@ seen {old-g} ≤ {g}
//~       if (dis[b.u] < INF) continue;          //@ mark-on-push {state}
      dis[b.u] = b.g;
//@ else
//~       if (e.w > 0) b.level.clear();
//~       if (b.level.count(b.u)) continue;      //@ ?circle
//@ end
//~       b.f = b.g + h[b.u];                    //@ estimate
//~       b.f = b.g;                             //@ algorithm=astar,!estimate
//~       q.push(b);                             //@ push,algorithm!=zero-one {state}
      if (e.w == 0) q.push_front(b);             //@ ?push-front,algorithm=zero-one {state}
      else q.push_back(b);                       //@ ?push-back,push,algorithm=zero-one {state}
    }
  }
  return -1;
}
//@ hide
