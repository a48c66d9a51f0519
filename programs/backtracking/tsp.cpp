//@ for tsp/dfs
// Reads a TSPLIB file of up to about 20 cities. Prints the length of the
// shortest tour.
//zh 输入 TSPLIB 文件，城市数最多 20 个左右。输出最短回路的长度。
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
