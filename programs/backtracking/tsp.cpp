//@ for tsp/dfs
// Reads a TSPLIB file of up to about 40 cities. Prints the length of the
// shortest tour. For more cities, use local search.
//zh 输入 TSPLIB 文件，城市数最多 40 个左右。输出最短回路的长度。城市更多时，
//zh 请用局部搜索。
#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <random>                                //@ +good-tour-first
#include <sstream>
#include <string>
#include <vector>
using namespace std;

#include "../shared/tsplib.hpp"

//@ if good-tour-first
// Improves many random tours by 2-opt moves. In the best of them, the city
// after u is follows[u].
//zh 用 2-opt 移动改进许多条随机回路。在其中最短的一条里，u 的下一站是 follows[u]。
int follows[64];

void find_good_tour() {
  mt19937 rng(1);
  long long least = 1e18;
  vector<int> p(n + 1);
  for (int i = 0; i < n; i++) p[i] = i;
  for (int run = 0; run < 500; run++) {
    shuffle(p.begin() + 1, p.end() - 1, rng);
    for (bool again = true; again;) {
      again = false;
      for (int a = 0; a < n; a++)
        for (int b = a + 2; b < n; b++)
          if (d[p[a]][p[b]] + d[p[a + 1]][p[b + 1]] < d[p[a]][p[a + 1]] + d[p[b]][p[b + 1]])
            reverse(&p[a + 1], &p[b + 1]), again = true;
    }
    long long len = 0;
    for (int i = 0; i < n; i++) len += d[p[i]][p[i + 1]];
    for (int i = 0; i < n && len < least; i++) follows[p[i]] = p[i + 1];
    least = min(least, len);
  }
}

//@ end
typedef long long Length;
#include "../shared/route.hpp"

//@ if toll-bound|new-tolls
// In a tour every city has two edges. So a toll goes up where the tree has
// more, and down where it has one, in ever smaller steps.
//zh 回路中每个城市恰有两条边。所以树上边数更多的城市调高点权，只有一条边的调低，
//zh 步长越来越小。
void choose_tolls() {
  Set all = (1LL << n) - 2;
  double step = tolled(0, all) / (4.0 * n);
  for (int round = 0; round < 300; round++, step *= 0.98) {
    tolled(0, all);
    for (int v = 1; v < n; v++) toll[v] += step * (degree[v] - 2);
  }
}

//@ end
int main() {
  read_cities();
  choose_tolls();                                //@ +toll-bound|new-tolls
  find_good_tour();                              //@ +good-tour-first
  dfs(0, (1LL << n) - 2, 0);
  cout << best << '\n';
}
