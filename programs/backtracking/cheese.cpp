//@ for cheese/dfs
// Reads the number of pieces of cheese, then their x and y. Prints the
// shortest route from (0, 0) through them all.
//zh 输入奶酪的块数和每块的 x、y。输出从 (0, 0) 出发吃完所有奶酪的最短距离。
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <map>                                   //@ +dominated|known-value
#include <vector>
using namespace std;

typedef double Length;
int n;
double x[35], y[35], d[35][35];

#include "../shared/route.hpp"

int main() {
  cin >> n;
  n++;
  for (int i = 1; i < n; i++) cin >> x[i] >> y[i];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) d[i][j] = hypot(x[i] - x[j], y[i] - y[j]);
  dfs(0, (1LL << n) - 2, 0);
  printf("%.2f\n", best);
}
