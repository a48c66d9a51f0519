//@ for treasure/dfs
// Reads the rooms and the roads. Prints the least cost of digging to every
// room, or -1.
//zh 输入宝藏屋和道路。输出打通所有宝藏屋的最小代价；不连通时输出 -1。
#include <algorithm>
#include <iostream>
using namespace std;

typedef long long ll;
const ll INF = 1e12;
int n, full;
ll best = INF, len[12][12];
// road[S][v] is the shortest road from room v to a room in the set S.
//zh road[S][v] 是宝藏屋 v 到集合 S 中某间屋子的最短道路。
ll road[1 << 12][12];
ll f[14][1 << 12];                               //@ +dominated

//@ show
// The total length that joins each room of T to S.
//zh 把 T 中的每间屋子都连到 S 所需的总长度。
ll join(int S, int T) {
  ll w = 0;
  for (int v = 0; v < n; v++)
    if (T >> v & 1) w += road[S][v];
  return w;
}

// The rooms of S are dug at cost c. The next layer has depth d.
//zh S 中的屋子已经打通，代价是 c。下一层的深度是 d。
void dfs(int S, int d, ll c) {
  int R = full ^ S;
  if (c >= best) return;                         //@ no-better {g} ≥ {best}
  if (c + d * join(full, R) >= best) return;     //@ cheapest-roads {at-least} ≥ {best}
//@ if dominated
  ll &old = f[d][S];                             //@ !forget-depth
//~   ll &old = f[0][S];                         //@ forget-depth
  if (old <= c) return;                          //@ dominated {stored} ≤ {g}
  old = c;
//@ end
  if (R == 0) best = min(best, c);               //@ solution,better,fail best = {best}
//@ if nearest-room
//~   int u = -1;
//~   for (int v = 0; v < n; v++)
//~     if (R >> v & 1)
//~       if (u < 0 || road[S][v] < road[S][u])
//~         u = v;
//@ end
  // The next layer is any set T of the rooms that are left.
  //zh 下一层可以是剩下的屋子的任意一个子集 T。
  for (int T = R; T; T = (T - 1) & R) {
//~     if (!(T >> u & 1)) continue;             //@ nearest-room {nearest}
    ll w = join(S, T);
    if (w >= INF) continue;                      //@ no-road v = {stranded}
    dfs(S | T, d + 1, c + d * w);                //@ enter,back T = {move}
  }
}
//@ hide

int main() {
  int m;
  cin >> n >> m;
  full = (1 << n) - 1;
  for (auto &row : len) fill(row, row + n, INF);
  while (m--) {
    ll u, v, w;
    cin >> u >> v >> w;
    u--, v--;
    if (u != v) len[u][v] = len[v][u] = min(len[u][v], w);
  }
  for (int S = 0; S <= full; S++)
    for (int v = 0; v < n; v++) {
      road[S][v] = INF;
      for (int u = 0; u < n; u++)
        if (S >> u & 1) road[S][v] = min(road[S][v], len[u][v]);
    }
  for (auto &row : f) fill(row, row + full + 1, INF); //@ +dominated
//@ show
  for (int v = 0; v < n; v++)                    //@ !first-room-only
//~   for (int v = 0; v < 1; v++)                //@ first-room-only
    dfs(1 << v, 1, 0);
//@ hide
  cout << (best < INF ? best : -1) << '\n';
}
