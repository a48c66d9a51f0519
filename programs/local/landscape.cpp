//@ for landscape/anneal landscape/climb
// Reads n and the place to start from, then the n heights. Prints the least
// height that it finds.
//zh 输入 n、出发位置和 n 个高度。输出找到的最低高度。
#include <algorithm>
#include <cmath>                                 //@ algorithm=anneal
#include <cstdlib>
#include <iostream>
#include <random>
using namespace std;

const int RESTARTS = 1;                          //@ $restarts
int n, h[10005], MOVES;
double HOT, COLD;                                //@ algorithm=anneal
long long best = 1e18;
mt19937 rng(1);
// The search stands at x, and thinks of moving to y.
//zh 现在站在 x，考虑走到 y。
int first, x, y;

//@ show
int start() {
  x = first;
  first = rng() % n + 1;
  return h[x];
}

int propose() {
  y = rng() % 2 ? x + 1 : x - 1;
  if (y < 1 || y > n) y = 2 * x - y;
  return h[y] - h[x];
}

void accept() { x = y; }

#include "../shared/anneal.hpp"

int main() {
  cin >> n >> first;
  for (int i = 1; i <= n; i++) cin >> h[i];
  // A random walk needs about n * n steps to go from end to end.
  //zh 随机游走从一端走到另一端，大约要 n * n 步。
  MOVES = min(30LL * n * n, 10000000LL);
//@ if algorithm=anneal
  int steepest = 1;
  for (int i = 1; i < n; i++) steepest = max(steepest, abs(h[i + 1] - h[i]));
  HOT = 2.5 * steepest, COLD = HOT / 20;
//@ end
  for (int i = 0; i < RESTARTS; i++) improve();
  cout << best << '\n';
}
