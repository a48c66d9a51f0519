//@ for landscape/dfs
// Reads n and a place to start from, then the n heights. Prints the least
// height.
//zh 输入 n、出发位置和 n 个高度。输出最低的高度。
#include <algorithm>
#include <iostream>
using namespace std;

int n, first, h[10005];

//@ show
int lowest() {
  int best = h[1];
  for (int x = 1; x <= n; x++)                   //@ enter,back x = {at}
    best = min(best, h[x]);                      //@ solution,better best = {best}
  return best;
}
//@ hide

int main() {
  cin >> n >> first;
  for (int x = 1; x <= n; x++) cin >> h[x];
  cout << lowest() << '\n';
}
