//@ for hockey/mitm hockey/dfs
// Reads n and the budget M, then the n prices. Prints how many sets of
// tickets cost at most M.
//zh 输入 n、预算 M 和 n 个票价。输出总价不超过 M 的方案数。
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

typedef long long ll;
int n;
ll M, w[50], ans;

#include "../shared/sums.hpp"

int main() {
  cin >> n >> M;
  for (int i = 0; i < n; i++) cin >> w[i];
  solve();
  cout << ans << '\n';
}
