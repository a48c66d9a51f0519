//@ for pancakes/idastar pancakes/iddfs
// Reads n and the radii, top first. Prints the least number of flips that
// sort the stack.
//zh 输入 n 和从上到下的半径。输出排好序所需的最少翻转次数。
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int MOST = 50;
int n, a[30], limit;
int next_limit;                                  //@ +f-limit

//@ show
//@ if algorithm=idastar
// A flip changes only one pair of neighbours, so each gap needs a flip of
// its own.
//zh 一次翻转只改变一对相邻关系，所以每个断口都至少要翻一次。
int h() {
  int k = 0;
  for (int i = 1; i < n; i++)
    k += abs(a[i] - a[i-1]) != 1;
  k += a[n-1] != *max_element(a, a + n);         //@ count-plate,!no-gaps-is-goal
  return k;
}

//@ end
bool dfs(int g, int last) {
//@ if f-limit
  int f = g + h();
  if (f > limit) {                               //@ f-limit {g} + {h} > {limit}
    next_limit = min(next_limit, f);
    return false;
  }
//@ end
  if (is_sorted(a, a + n)) return true;          //@ solution,!no-gaps-is-goal g = {g}
//~   if (h() == 0) return true;                 //@ solution,no-gaps-is-goal g = {g}
//~   if (g == limit) return false;              //@ !f-limit
  for (int k = 2; k <= n; k++) {
    if (k == last) continue;                     //@ no-undo k = {k}
    reverse(a, a + k);                           //@ choose k = {k}
    if (dfs(g + 1, k)) return true;              //@ recurse
    reverse(a, a + k);                           //@ undo k = {k}
  }
  return false;
}

#include "../shared/deepen.hpp"

int main() {
  cin >> n;
  for (int i = 0; i < n; i++) cin >> a[i];
//@ if algorithm=idastar,!raw-radii
  // Replace the radii by their ranks, so that neighbours in size differ by
  // 1.
  //zh 把半径换成名次，这样大小相邻的两张饼正好相差 1。
  vector<int> v(a, a + n);
  sort(v.begin(), v.end());
  for (int i = 0; i < n; i++) a[i] = lower_bound(v.begin(), v.end(), a[i]) - v.begin();
//@ end
  cout << deepen() << '\n';
}
