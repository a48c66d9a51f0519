// The route starts at point 0. S is the set of points still to visit, one
// bit for each.
//zh 路线从 0 号点出发。S 是还没走过的点的集合，每个点占一个二进制位。
typedef long long Set;
const Length INF = 1e15;
Length best = INF;
//@ if dominated
// The shortest length with which the search has reached each state (S, u).
//zh 到过每个状态 (S, u) 时的最短长度。
map<pair<Set, int>, Length> seen;
//@ end
//@ if known-value
// The shortest way to finish from each state (S, u) that is solved.
//zh 已经算完的状态 (S, u) 走完剩下部分的最短长度。
map<pair<Set, int>, Length> f;
//@ end

//@ show
vector<int> points(Set S) {
  vector<int> v;
  for (int i = 0; i < n; i++)
    if (S >> i & 1) v.push_back(i);
  return v;
}

//@ if nearest-bound
// Each point that is left must be reached by some edge.
//zh 剩下的每个点都得由某条边走到。
Length edges(Set S) {
  Length sum = 0;
  for (int v : points(S)) {
    Length e = INF;
    for (int w = 0; w < n; w++)
      if (w != v && d[w][v] < e)
        e = d[w][v];
    sum += e;
  }
  return sum;
}

//@ end
//@ if tree-bound
// The rest of the route joins u and all of S, so it is no shorter than
// their least spanning tree.
//zh 剩下的路线连通了 u 和 S 中所有的点，所以不会短于它们的最小生成树。
Length tree(int u, Set S) {
  vector<Length> e(n, INF);
  Length sum = 0;
  while (S) {
    int pick = -1;
    for (int v : points(S)) {
      if (d[u][v] < e[v]) e[v] = d[u][v];
      if (pick < 0 || e[v] < e[pick])
        pick = v;
    }
    u = pick, sum += e[u], S ^= 1LL << u;
  }
  return sum;
}

//@ end
//@ if toll-bound|new-tolls
// A city's toll is added to each edge that touches it. Every tour pays each
// toll twice, but a tree pays more at a city where it forks.
//zh 每条边都加上两端城市的点权。任何回路都把每个点权付两次，
//zh 而生成树在分叉的城市要付得更多。
vector<double> toll(64);
int degree[64];

double cost(int u, int v) {
  return d[u][v] + toll[u] + toll[v];
}

// Returns the cost of the cheapest edge from u to one of the cities.
//zh 返回从 u 到这些城市中某一个的最便宜的边的费用。
double join(int u, vector<int> &cities) {
  int v = cities[0];
  for (int w : cities)
    if (cost(u, w) < cost(u, v)) v = w;
  degree[v]++;
  return cost(u, v) - toll[u];
}

// The 1-tree: an edge from u into S, a tree on S by Prim's algorithm, and
// an edge back to city 0. The tolls that a tour would pay are taken off.
//zh 1-树：从 u 进入 S 的边、用 Prim 算法求出的 S 上的树、回到 0 号城市的边。
//zh 回路本来就要付的点权再减掉。
Length tolled(int u, Set S) {
  if (S == 0) return 0;
  vector<int> out = points(S);
  vector<int> from(n, out[0]);
  fill(degree, degree + n, 0);
  double sum = join(u, out) + join(0, out);
  for (int v : out) sum -= 2 * toll[v];
  for (size_t i = 1; i < out.size(); i++) {
    int &v = out[i], last = out[i-1];
    for (size_t j = i; j < out.size(); j++) {
      int &w = out[j];
      if (cost(last, w) < cost(from[w], w))
        from[w] = last;
      double e = cost(from[w], w);
      if (e < cost(from[v], v)) swap(v, w);
    }
    sum += cost(from[v], v);
    degree[from[v]]++, degree[v]++;
  }
  return ceil(sum - 0.01);
}

//@ end
//@ if new-tolls
// Looks for tolls with which the bound reaches the best. A toll goes up
// where the tree forks, and down at its dead ends.
//zh 寻找能让下界达到最优值的点权：树分叉处的点权调高，末端的调低。
bool retoll(int u, Set S, Length g) {
  if (best == INF) return false;
  double pace = 2;
  for (int i = 0; i < 20; i++) {
    Length lack = best - g - tolled(u, S);
    if (lack <= 0) return true;
    double sum = 0;
    for (int v : points(S))
      sum += pow(degree[v] - 2, 2);
    if (sum == 0) break;
    pace *= 0.95;
    double step = pace * lack / sum;
    for (int v : points(S))
      toll[v] += step * (degree[v] - 2);
  }
  return false;
}

//@ end
//@ if reverse-shorter
int path[35];

// The route has just gone from p to u. Would it be shorter with its part
// from b to p reversed? The 1e-9 allows for rounding errors.
//zh 路线刚从 p 走到 u。把从 b 到 p 的一段倒过来走，会不会更短？
//zh 1e-9 用来容许舍入误差。
bool shorter(int u, Set S) {
  int k = n - 1 - points(S).size();
  path[k] = u;
  if (best == INF) return false;
  for (int i = 1; i < k - 1; i++) {
    int a = path[i-1], b = path[i];
    int p = path[k-1];
    if (d[a][p] + d[b][u] + 1e-9 <
        d[a][b] + d[p][u]) return true;
  }
  return false;
}

//@ end
//@ if dominated
bool been_better(int u, Set S, Length g) {
  if (seen.count({S, u}) &&
      seen[{S, u}] <= g) return true;
  seen[{S, u}] = g;
  return false;
}

//@ end
//@ if known-value
//@ if over-best|nearest-bound|tree-bound|toll-bound|new-tolls|reverse-shorter|dominated
// A cut may hide the best way to finish, so no state above it is stored in
// f.
//zh 剪枝可能剪掉最优的后续，所以它上方的状态都不能存进 f。
long long cuts;
Length cut() { cuts++; return INF; }

//@ end
// The route is at u, and its length is g. Returns the shortest way to
// finish that it found.
//zh 现在走到 u，已走的长度是 g。返回找到的走完剩下部分的最短长度。
Length dfs(int u, Set S, Length g) {
//@ if problem=tsp
  Length home = S ? 0 : d[u][0];
  g += home;
//@ end
  if (shorter(u, S)) return cut();               //@ reverse-shorter -{saving}
  if (g >= best) return cut();                   //@ over-best {g} ≥ {best}
  if (g + edges(S) >= best) return cut();        //@ nearest-bound {with-nearest} ≥ {best}
  if (g + tree(u, S) >= best) return cut();      //@ tree-bound {with-tree} ≥ {best}
  if (g + tolled(u,S) >= best) return cut();     //@ toll-bound {with-tolled} ≥ {best}
  if (retoll(u, S, g)) return cut();             //@ new-tolls {with-retolled} ≥ {best}
  if (f.count({S, u})) {                         //@ known-value f = {stored}
    best = min(best, g + f[{S, u}]);
    return f[{S, u}];
  }
  if (been_better(u, S, g)) return cut();        //@ dominated {g} ≥ {stored}
  if (S == 0) {
    best = min(best, g);                         //@ solution,better best = {best}
    return home;                                 //@ problem=tsp
//~     return 0;                                //@ problem!=tsp
  }
  long long before = cuts;                       //@ +over-best|nearest-bound|tree-bound|toll-bound|new-tolls|reverse-shorter|dominated
  Length rest = INF;
//@ else
// The route is at u, and its length is g.
//zh 现在走到 u，已走的长度是 g。
//~ void dfs(int u, Set S, Length g) {
//~   if (S == 0) g += d[u][0];                  //@ problem=tsp
//~   if (shorter(u, S)) return;                 //@ reverse-shorter -{saving}
//~   if (g >= best) return;                     //@ over-best {g} ≥ {best}
//~   if (g + edges(S) >= best) return;          //@ nearest-bound {with-nearest} ≥ {best}
//~   if (g + tree(u, S) >= best) return;        //@ tree-bound {with-tree} ≥ {best}
//~   if (g + tolled(u, S) >= best) return;      //@ toll-bound {with-tolled} ≥ {best}
//~   if (retoll(u, S, g)) return;               //@ new-tolls {with-retolled} ≥ {best}
//~   if (been_better(u, S, g)) return;          //@ dominated {g} ≥ {stored}
//~   if (S == 0) best = min(best, g);           //@ solution,better best = {best}
//@ end
  vector<int> todo = points(S);
//@ if nearest-first
  sort(todo.begin(), todo.end(),                 //@ nearest-first
       [&](int a, int b) {
         return d[u][a] < d[u][b];
       });
//@ end
//@ if good-tour-first
//~   stable_partition(todo.begin(), todo.end(), //@ good-tour-first
//~     [&](int v) { return v == follows[u]; });
//@ end
  vector<double> own = toll;                     //@ +new-tolls
  for (int v : todo) {
    toll = own;                                  //@ +new-tolls
    S ^= 1LL << v;                               //@ choose v = {move}
//~     dfs(v, S, g + d[u][v]);                  //@ recurse,!known-value
    Length r = dfs(v, S, g + d[u][v]);           //@ recurse,+known-value
    S ^= 1LL << v;                               //@ undo v = {move}
    rest = min(rest, d[u][v] + r);               //@ +known-value
  }
//@ if known-value
//@ if over-best|nearest-bound|tree-bound|toll-bound|new-tolls|reverse-shorter|dominated
  if (cuts == before) f[{S, u}] = rest;
  return rest;
//@ else
//~   return f[{S, u}] = rest;
//@ end
//@ end
}
//@ hide
