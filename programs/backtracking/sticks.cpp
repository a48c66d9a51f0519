//@ for sticks/dfs
// Reads n, then the lengths of the n pieces. Prints the least length of the
// original sticks.
//zh 输入 n 和 n 段小木棍的长度。输出原来木棍的最小可能长度。
#include <algorithm>
#include <functional>                            //@ +longest-first
#include <iostream>
#include <set>                                   //@ +same-rest|skip-equal
#include <vector>
using namespace std;

int n, a[130], sum, len;
vector<bool> used(130);
set<vector<bool>> seen;                          //@ +same-rest
int laid[130];                                   //@ +two-for-one

//@ show
//@ if too-little
int supply(int from, int gap) {
  int s = 0;
  for (int i = from; i < n; i++)
    if (!used[i] && a[i] <= gap) s += a[i];
  return s;
}

//@ end
//@ if crowded
// Of the m sticks left, the r fullest hold at least k pieces.
//zh 剩下的 m 根里，段数最多的 r 根至少装了 k 段。
bool crowded() {
  vector<int> v;
  int total = 0, least = 0;
  for (int i = 0; i < n; i++)
    if (!used[i])
      v.push_back(a[i]), total += a[i];
  sort(v.begin(), v.end());
  int m = (total + len - 1) / len;
  int r = v.size() % m;
  int k = r * (v.size() / m + 1);
  while (k--) least += v[k];
  return least > r * len;
}

//@ end
//@ if remainders
// With s = d - 1, s * x % d is what x lacks of a multiple of d.
//zh s = d - 1 时，s * x % d 是 x 凑成 d 的倍数所差的量。
bool falls_short(int gap) {
  for (int d = 2; d <= 9; d++)
    for (int s : {1, d - 1}) {
      int have = 0, rest = -gap;
      for (int i = 0; i < n; i++)
        if (!used[i])
          have += s * a[i] % d, rest += a[i];
      have -= rest / len * (s * len % d);
      if (have < s * gap % d) return true;
    }
  return false;
}

//@ end
//@ if two-for-one
// Do piece i and a piece of this stick, other than its first, add up to a
// piece that must go in a later stick?
//zh 第 i 段加上这根木棍里（第一段以外）的某一段，
//zh 是否等于只能留给后面木棍的某一段？
bool can_swap(int k, int gap, int i) {
  int filled = len - gap;
  while (k-- && (filled -= laid[k]) > 0)
    for (int j = 0; j < n; j++)
      if (!used[j] && a[j] == laid[k] + a[i])
        if (j < i || a[j] > gap - a[i])          //@ +in-order
//~         if (a[j] > gap - a[i])               //@ !in-order
          return true;
  return false;
}

//@ end
// k pieces are placed, and the present stick lacks gap.
//zh 已经放了 k 段，当前这根木棍还差 gap。
bool dfs(int k, int gap, int from) {             //@ +in-order
//~ bool dfs(int k, int gap) {                   //@ !in-order
  if (k == n) return gap == 0;                   //@ solution,fail
  if (gap == 0) {
    if (seen.count(used)) return false;          //@ same-rest
    seen.insert(used);                           //@ +same-rest
    gap = len;
    from = 0;                                    //@ +in-order
  }
  if (supply(from, gap) < gap) return false;     //@ too-little,+in-order {supply} < {lacking}
//~   if (supply(0, gap) < gap) return false;    //@ too-little,!in-order {supply} < {lacking}
  if (gap == len && crowded()) return false;     //@ crowded
  if (falls_short(gap)) return false;            //@ remainders
  int failed = 0;                                //@ +skip-equal,+longest-first
//~   set<int> failed;                           //@ +skip-equal,!longest-first
  for (int i = 0; i < n; i++) {
    if (used[i]) continue;
    if (i < from) continue;                      //@ in-order a[i] = {piece}
    if (a[i] > gap) continue;                    //@ too-long {piece} > {gap}
    if (a[i] == failed) continue;                //@ skip-equal,+longest-first a[i] = {piece}
//~     if (failed.count(a[i])) continue;        //@ skip-equal,!longest-first a[i] = {piece}
    if (can_swap(k, gap, i)) continue;           //@ two-for-one
    laid[k] = a[i];                              //@ +two-for-one
    used[i] = true;                              //@ choose a[i] = {piece}
    if (dfs(k + 1, gap - a[i], i + 1))           //@ recurse,+in-order
//~     if (dfs(k + 1, gap - a[i]))              //@ recurse,!in-order
      return true;
    used[i] = false;                             //@ undo a[i] = {piece}
    failed = a[i];                               //@ +skip-equal,+longest-first
//~     failed.insert(a[i]);                     //@ +skip-equal,!longest-first
    if (gap == len) return false;                //@ first-fails gap = {gap}
    if (gap == a[i]) return false;               //@ exact-fails gap = {gap}
//~     return false;                            //@ m11-any-fails
  }
  return false;
}

int solve() {
  sort(a, a + n, greater<int>());                //@ longest-first
  len = *max_element(a, a + n);
  for (; len <= sum; len++) {
    if (sum % len) continue;                     //@ divisor {sum} % {length} = {remainder}
    seen.clear();                                //@ +same-rest
    if (dfs(0, len, 0)) break;                   //@ iteration,+in-order len = {length}
//~     if (dfs(0, len)) break;                  //@ iteration,!in-order len = {length}
  }
  return len;
}
//@ hide

int main() {
  cin >> n;
  for (int i = 0; i < n; i++) cin >> a[i], sum += a[i];
  cout << solve() << '\n';
}
