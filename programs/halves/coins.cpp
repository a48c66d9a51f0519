//@ for coins/mitm coins/dfs
// Reads the tests, each with its coins. Prints the least difference between
// two piles of equal size.
//zh 输入若干组硬币。输出分成数量相当的两堆时，价值之差的最小值。
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

typedef long long ll;
// Each coin gets ONE added to its value, so the high bits of a sum count
// its coins.
//zh 每枚硬币的价值都加上 ONE，这样一个和的高位就是硬币的枚数。
const ll ONE = 1LL << 40;
int n;
ll M, w[50], ans;

#include "../shared/sums.hpp"

int main() {
  int tests;
  cin >> tests;
  while (tests--) {
    cin >> n;
    ll total = 0;
    for (int i = 0; i < n; i++) cin >> w[i], total += w[i], w[i] += ONE;
    // If n is odd, a coin worth 0 makes the piles equal in size.
    //zh n 是奇数时，补一枚价值为 0 的硬币，两堆的数量就一样了。
    if (n % 2) w[n++] = ONE;
    // The poorer pile has n / 2 coins and at most half the value.
    //zh 价值小的那一堆有 n / 2 枚硬币，价值不超过总数的一半。
//@ show
    M = n / 2 * ONE + total / 2;
    solve();
//@ hide
    cout << total - 2 * (ans % ONE) << '\n';
  }
}
