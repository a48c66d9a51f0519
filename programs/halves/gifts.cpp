//@ for gifts/mitm gifts/dfs
// Reads the limit M and n, then the n weights. Prints the greatest total
// that is at most M.
//zh 输入重量上限 M、n 和 n 个重量。输出不超过 M 的最大总重量。
#include <algorithm>
#include <functional>                            //@ +heavy-first
#include <iostream>
#include <vector>
using namespace std;

typedef long long ll;
int n;
ll M, w[50], ans;

#include "../shared/sums.hpp"

int main() {
  cin >> M >> n;
  for (int i = 0; i < n; i++) cin >> w[i];
  solve();
  cout << ans << '\n';
}
