//@ for tsp/dfs
// Reads a TSPLIB file of up to about 15 cities. Prints the length of the
// shortest tour. For more cities, use annealing.
//zh 输入 TSPLIB 文件，城市数最多 15 个左右。输出最短回路的长度。城市更多时，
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

int main() {
  read_cities();
  dfs(0, (1LL << n) - 2, 0);
  cout << best << '\n';
}
