//@ for circuit/zero-one
// Reads a plate of n by m tiles. Prints the fewest turns that join its top
// left corner to its bottom right.
//zh 输入 n × m 的电路板。输出连通左上角和右下角最少要旋转几个元件。
#include <algorithm>
#include <deque>
#include <iostream>
//~ #include <set>                               //@ !seen
#include <vector>
using namespace std;

const int N = 501 * 501, INF = 1e9;
// The vertices are the corners of the tiles. An edge costs 1 if its tile
// must be turned.
//zh 顶点是各个元件的角。需要旋转元件的边，代价是 1。
struct Edge {
  int to, w;
};
vector<vector<Edge>> adj;
int n, m, start = 0, goal;

#include "../shared/cheapest.hpp"

void join(int u, int v, int w) {
  adj[u].push_back({v, w});
  adj[v].push_back({u, w});
}

int main() {
  cin >> n >> m;
  adj.resize((n + 1) * (m + 1));
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      char wire;
      cin >> wire;
      int u = r * (m + 1) + c;
      join(u, u + m + 2, wire == '/');
      join(u + 1, u + m + 1, wire != '/');
    }
  goal = n * (m + 1) + m;
//@ show
  int turns = -1;                                //@ +parity
  if ((n + m) % 2 == 0) turns = solve();         //@ parity
//@ hide
//~   int turns = solve();                       //@ !parity
  if (turns < 0) cout << "NO SOLUTION\n";
  else cout << turns << '\n';
}
