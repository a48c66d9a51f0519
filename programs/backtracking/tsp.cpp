//@ for tsp/dfs
// Reads a TSPLIB file of up to about 25 cities. Prints the length of the
// shortest tour. For more cities, use annealing.
//zh 输入 TSPLIB 文件，城市数最多 25 个左右。输出最短回路的长度。城市更多时，
//zh 请用模拟退火。
#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

#include "../shared/tsplib.hpp"

typedef long long Length;
#include "../shared/route.hpp"

//@ if toll-bound
// In a tour every city has two edges. So a toll goes up where the tree has
// more, and down where it has one, in ever smaller steps.
//zh 回路中每个城市恰有两条边。所以树上边数更多的城市调高点权，只有一条边的调低，
//zh 步长越来越小。
void choose_tolls() {
  Set all = (1LL << n) - 2;
  double step = tolled(0, all) / (4.0 * n);
  for (int round = 0; round < 300; round++, step *= 0.98) {
    fill(degree, degree + n, 0);
    tolled(0, all);
    for (int v = 0; v < n; v++) toll[v] += step * (degree[v] - 2);
  }
}

//@ end
int main() {
  read_cities();
  choose_tolls();                                //@ +toll-bound
  dfs(0, (1LL << n) - 2, 0);
  cout << best << '\n';
}
