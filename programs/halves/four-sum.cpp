//@ for four-sum/mitm four-sum/dfs
// Reads n rows of four numbers. Prints how many ways of taking one from
// each column add up to 0.
//zh 输入 n 行，每行四个数。输出从每列各取一个数、和为 0 的方案数。
#include <algorithm>
#include <iostream>
//~ #include <unordered_map>                     //@ pairing=hash
#include <vector>
using namespace std;

int n, a[4][5005];
long long ans;

//@ show
//@ if algorithm=dfs
//~ void dfs(int k, int s) {
//~   if (k == 4) {
//~     ans += s == 0;                           //@ solution,fail s = {sum}
//~     return;
//~   }
//~   for (int i = 0; i < n; i++)
//~     dfs(k + 1, s + a[k][i]);                 //@ enter,back {move}
//~ }
//@ else
//@ if pairing!=hash|m6-merge-equal
// std::sort is too slow for 16 million sums. This sorts by the lowest 8
// bits, then by the next 8, and so on. Adding 2^30 makes every sum positive.
//zh 对 1600 万个和，std::sort 太慢。这里先按最低的 8 位排，再按接下来的 8 位排，
//zh 依此类推。加上 2^30 是为了让每个和都是正数。
void radix_sort(vector<int> &v) {
  vector<int> out(v.size());
  for (int low = 0; low < 32; low += 8) {
    auto digit = [&](int s) {
      return (s + (1 << 30)) >> low & 255;
    };
    // The sums whose digit is k will start at out[at[k]].
    //zh 这 8 位等于 k 的那些和，从 out[at[k]] 开始存放。
    int at[257] = {};
    for (int s : v) at[digit(s) + 1]++;
    for (int k = 0; k < 256; k++)
      at[k+1] += at[k];
    for (int s : v) out[at[digit(s)]++] = s;
    v.swap(out);
  }
}

//@ end
// Every sum of a number from list k and one from list k + 1.
//zh 第 k 列的一个数加第 k + 1 列的一个数，所能得到的全部的和。
vector<int> sums(int k) {
  vector<int> v;
  v.reserve(n * n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      v.push_back(a[k][i] + a[k+1][j]);          //@ enter,collect,back,build=tree
  radix_sort(v);                                 //@ sort,pairing!=hash|m6-merge-equal
//@ if m6-merge-equal
//~   auto e = unique(v.begin(), v.end());       //@ m6-merge-equal
//~   v.erase(e, v.end());
//@ end
  return v;
}

void solve() {
  vector<int> A = sums(0), B = sums(2);          //@ iteration
//@ if pairing=pointers
  // The partners of s are B[i] to B[j - 1].
  //zh 能与 s 配对的是 B[i] 到 B[j - 1]。
  int i = B.size(), j = B.size();
  for (int s : A) {
    while (j > 0 && s + B[j-1] > 0) j--;         //@ pair {a} + {b}
    while (i > 0 && s + B[i-1] >= 0) i--;
    ans += j - i;                                //@ solution ans = {solutions}
  }
//@ end
//@ if pairing=search
//~   for (int s : A) {
//~     auto r = equal_range(B.begin(),          //@ pair {a} + {b}
//~                          B.end(), -s);
//~     ans += r.second - r.first;               //@ solution ans = {solutions}
//~   }
//@ end
//@ if pairing=hash
//~   unordered_map<int, int> cnt;
//~   for (int t : B) cnt[t]++;                  //@ push t = {b}
//~   for (int s : A)
//~     if (cnt.count(-s)) ans += cnt[-s];       //@ pair,solution ans = {solutions}
//@ end
}
//@ end
//@ hide

int main() {
  cin >> n;
  for (int i = 0; i < n; i++)
    for (int k = 0; k < 4; k++) cin >> a[k][i];
//~   dfs(0, 0);                                 //@ algorithm=dfs
  solve();                                       //@ algorithm=mitm
  cout << ans << '\n';
}
