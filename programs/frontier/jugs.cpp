//@ for jugs/bfs jugs/iddfs
// Reads the capacities of two jugs and a target. Prints the least number of
// moves, or -1.
//zh 输入两个水壶的容量和目标水量。输出最少步数；量不出来时输出 -1。
#include <algorithm>
#include <array>
#include <iostream>
//~ #include <map>                               //@ +dominated
#include <queue>
using namespace std;

int cap[2], target;
// The water in each jug.
//zh 两个水壶里各有多少水。
typedef array<int, 2> State;
bool vis[1005][1005];                            //@ +seen
//~ map<State, int> least;                       //@ +dominated
//~ int limit;                                   //@ algorithm=iddfs

//@ show
//@ if divisor
int common(int a, int b) {
  return b ? common(b, a % b) : a;
}

//@ end
// Move m fills jug m % 2, empties it, or pours it into the other.
//zh 第 m 种操作：把水壶 m % 2 装满、倒空，或者倒进另一个水壶。
State play(State s, int m) {
  int i = m % 2;
  int k = min(s[i], cap[!i] - s[!i]);
  if (m / 2 == 0) s[i] = cap[i];
  if (m / 2 == 1) s[i] = 0;
  if (m / 2 == 2) s[i] -= k, s[!i] += k;
  return s;
}

//@ if algorithm=iddfs
//~ bool dfs(State u, int g) {
//@ if dominated
//~   if (least.count(u) && least[u] <= g)       //@ dominated g = {g}
//~     return false;
//~   least[u] = g;
//@ end
//~   if (u[0] == target || u[1] == target)
//~     return true;                             //@ solution g = {g}
//~   if (g == limit) return false;
//~   for (int m = 0; m < 6; m++) {
//~     State v = play(u, m);                    //@ choose {move}
//~     if (v == u) continue;
//~     if (m < 4 && u[m%2] % cap[m%2])          //@ keep-measure {move}
//~       continue;                              //@ +keep-measure
//~     if (dfs(v, g + 1)) return true;          //@ recurse,back
//~   }
//~   return false;
//~ }

//@ end
int solve() {
  if (target % common(cap[0], cap[1]))           //@ divisor
    return -1;                                   //@ +divisor
//@ if algorithm=iddfs
  // One jug is always full or empty, so there are at most this many states.
  //zh 总有一个水壶是满的或空的，所以状态最多只有这么多个。
//~   int most = 2 * (cap[0] + cap[1]);
//~   for (limit = 0; limit <= most; limit++) {
//~     least.clear();                           //@ +dominated
//~     if (dfs({0, 0}, 0)) return limit;        //@ iteration limit = {limit}
//~   }
//@ else
  queue<pair<State, int>> q;
  q.push({{0, 0}, 0});                           //@ ?push-source
  vis[0][0] = true;                              //@ +seen
  while (!q.empty()) {                           //@ iteration {depth}
    State u = q.front().first;                   //@ pop {state}
    int g = q.front().second;
    q.pop();
    if (u[0] == target || u[1] == target)
      return g;                                  //@ solution {g}
    for (int m = 0; m < 6; m++) {
      State v = play(u, m);
      if (v == u) continue;
      if (m < 4 && u[m%2] % cap[m%2])            //@ keep-measure {move}
        continue;                                //@ +keep-measure
      if (vis[v[0]][v[1]]) continue;             //@ seen {state}
      vis[v[0]][v[1]] = true;                    //@ +seen
      q.push({v, g + 1});                        //@ push {state}
    }
  }
//@ end
  return -1;
}
//@ hide

int main() {
  cin >> cap[0] >> cap[1] >> target;
  cout << solve() << '\n';
}
