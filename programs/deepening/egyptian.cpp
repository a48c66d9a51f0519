//@ for egyptian/iddfs
// Reads a and b. Prints the denominators of the best way to write a/b as a
// sum of unit fractions.
//zh 输入 a 和 b。把 a/b 写成若干个不同的单位分数之和，
//zh 输出最优方案的各个分母。
#include <algorithm>
#include <cmath>                                 //@ +last-two,!first-found,!greedy
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

typedef long long ll;
// best is the last denominator of ans. No denominator may be over
// 10,000,000.
//zh best 是 ans 的最后一个分母。分母不能超过 10,000,000。
ll best = 10000001;
vector<ll> path, ans;

//@ show
ll common(ll a, ll b) {
  return b ? common(b, a % b) : abs(a);
}

//@ if last-two,!first-found,!greedy
// If a/b = 1/x + 1/y, then x + y = az and xy = bz for a whole z. The least
// z gives the least y.
//zh 若 a/b = 1/x + 1/y，则有整数 z 使 x + y = az，xy = bz。
//zh z 最小时 y 也最小。
void last_two(ll a, ll b, ll last) {
  for (ll z = 4 * b / a / a + 1;
       z <= 2 * best / a; z++) {
    ll s = a * z, q = s * s - 4 * b * z;
    ll d = llround(sqrt(q));
    ll x = (s - d) / 2, y = (s + d) / 2;
    if (x <= max(last, b / a)) return;
    if (y >= best) return;
    if (d * d != q) continue;
    ans = path, best = y;                        //@ solution,better best = {best}
    ans.push_back(x), ans.push_back(y);
  }
}

//@ end
// Writes a/b with k more terms, whose denominators are over last.
//zh 再用 k 项凑出 a/b，分母都要大于 last。
void dfs(int k, ll a, ll b, ll last) {
  if (a < 0) return;                             //@ fail {rest}
  if (a == 0) {
    if (last < best) best = last, ans = path;    //@ solution,better best = {best}
    return;
  }
  if (k == 2) return last_two(a, b, last);       //@ last-two,!first-found,!greedy x = {x}
  ll x = last + 1;
  x = max(x, (b + a - 1) / a);                   //@ too-big x ≥ {least}
  // The k terms are each at most 1/x, and must reach a/b.
  //zh 剩下的 k 项都不超过 1/x，加起来要能达到 a/b。
  for (; x <= k * b / a; x++) {
    if (x + k - 1 >= best) break;                //@ beat-best {at-least} ≥ {best}
    ll p = a * x - b, q = b * x;
    ll g = common(p, q);
    path.push_back(x);                           //@ choose x = {x}
    dfs(k - 1, p / g, q / g, x);                 //@ recurse
    path.pop_back();                             //@ undo x = {x}
//~     if (!ans.empty()) return;                //@ first-found
//~     if (p >= 0) break;                       //@ greedy
  }
}

void solve(ll a, ll b) {
  ll g = common(a, b);
  for (int k = 1; k <= 10; k++)
    if (ans.empty()) dfs(k, a/g, b/g, 1);        //@ iteration k = {limit}
}
//@ hide

int main() {
  ll a, b;
  cin >> a >> b;
  solve(a, b);
  if (ans.empty()) cout << "-1\n";
  for (ll x : ans) cout << x << (x < best ? ' ' : '\n');
}
