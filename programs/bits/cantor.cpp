//@ for cantor/dfs
// Reads "rank" and a permutation, or "unrank n k". Prints the rank, or the
// permutation of rank k.
//zh 输入 rank 和一个排列，或者 unrank n k。输出这个排列的排名，
//zh 或者排名为 k 的排列。
#include <algorithm>
#include <iostream>
//~ #include <numeric>                           //@ !skip-block
#include <string>
#include <vector>
using namespace std;

typedef long long ll;
int n;
//@ if skip-block
// fac[k] is k!, the number of permutations that share all but their last k
// values.
//zh fac[k] 是 k!，也就是只有最后 k 位不同的排列的个数。
ll fac[21] = {1};
bool used[22];
//@ end

//@ show way=rank
ll rank_of(vector<int> p) {
  ll r = 0;
//@ if skip-block
  for (int i = 0; i < n; i++) {
    int d = 0;
    for (int v = 1; v < p[i]; v++)
      d += !used[v];                             //@ skip-block,!count-used {move}
//~       d++;                                   //@ skip-block,count-used {move}
    r += d * fac[n-1-i];                         //@ enter {digit} * {block}
    used[p[i]] = true;
  }
//@ else
//~   vector<int> q(n);
//~   iota(q.begin(), q.end(), 1);
//~   for (; q != p; r++)                        //@ fail r = {before}
//~     next_permutation(q.begin(), q.end());    //@ enter,back
//@ end
  return r;                                      //@ solution
}

//@ show way=unrank
vector<int> unrank(ll r) {
  vector<int> p(n);
//@ if skip-block
  for (int i = 0; i < n; i++) {
    int d = r / fac[n-1-i];                      //@ skip-block
    r %= fac[n-1-i];
//@ if count-used
//~     int v = d + 1;                           //@ count-used
//@ else
    // Pass over d unused values, and take the next.
    //zh 跳过 d 个没用过的数，取下一个。
    int v = 1;
    while (used[v] || d--) v++;
//@ end
    p[i] = v, used[v] = true;                    //@ enter d = {digit}
  }
//@ else
//~   iota(p.begin(), p.end(), 1);
//~   for (ll k = 0; k < r; k++)                 //@ fail k = {before}
//~     next_permutation(p.begin(), p.end());    //@ enter,back
//@ end
  return p;                                      //@ solution
}
//@ hide

int main() {
  for (int k = 1; k <= 20; k++) fac[k] = fac[k - 1] * k; //@ +skip-block
  string way;
  cin >> way;
  if (way == "rank") {
    vector<int> p;
    for (int v; cin >> v; n++) p.push_back(v);
    cout << rank_of(p) << '\n';
  } else {
    ll r;
    cin >> n >> r;
    vector<int> p = unrank(r);
    for (int i = 0; i < n; i++) cout << p[i] << (i + 1 < n ? ' ' : '\n');
  }
}
