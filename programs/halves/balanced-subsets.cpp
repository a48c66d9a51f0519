//@ for balanced-subsets/mitm
// Reads n and the cows' yields. Prints how many sets of cows split into two
// groups of equal yield.
//zh 输入 n 和每头牛的产奶量。输出有多少个集合能分成产奶量相等的两组。
#include <algorithm>
#include <iostream>
//~ #include <unordered_map>                     //@ pairing=hash
#include <vector>
using namespace std;

typedef long long ll;
// How far one group is ahead of the other, and the set of the cows in
// either.
//zh 一组比另一组多出的产奶量，以及两组里所有牛的集合。
typedef pair<ll, int> Way;
int n, m[25];
ll ans;
bool seen[1 << 22];                              //@ !m6-count-splits
//~ vector<Way> v;                               //@ build=tree

//@ show
//@ if build=tree
//~ void dfs(int i, int end, ll d, int S) {
//~   if (i == end) return v.push_back({d, S});  //@ collect {sum}
//~   for (int k : {0, 1, -1})
//~     dfs(i+1, end, d + k*m[i], S | k*k << i); //@ enter,back {move}
//~ }

//@ end
// Each cow from first to end - 1 joins one group, the other, or neither.
//zh 第 first 到 end - 1 头牛，每头可以进这一组、进那一组，或者不选。
vector<Way> ways(int first, int end) {
//@ if build=tree
//~   v.clear();
//~   dfs(first, end, 0, 0);                     //@ iteration
//~   sort(v.begin(), v.end());                  //@ sort
//@ end
//@ if build=merge
  vector<Way> v = {{0, 0}};                      //@ ?seed
  for (int i = first; i < end; i++) {
    vector<Way> old = v;                         //@ iteration
    for (int k : {1, -1}) {
      for (Way w : old)
        v.push_back({w.first + k * m[i],
                     w.second | 1 << i});
      inplace_merge(v.begin(),                   //@ collect {sum}
        v.end() - old.size(), v.end());
    }
  }
//@ end
//@ if equal-sums,!m6-count-splits
  auto e = unique(v.begin(), v.end());           //@ equal-sums {sum}
  v.erase(e, v.end());
//@ end
  return v;
}

void match(Way a, Way b) {
  int S = a.second | b.second;
  if (S && !seen[S]) seen[S] = true, ans++;      //@ solution,!m6-count-splits {set}
//~   if (S) ans++;                              //@ solution,m6-count-splits {set}
}

void solve() {
  int half = n / 2;                              //@ $split
  vector<Way> A = ways(0, min(half, n));
  vector<Way> B = ways(min(half, n), n);
//@ if pairing=hash
//~   unordered_map<ll, vector<Way>> table;
//~   for (Way b : B)
//~     table[b.first].push_back(b);             //@ push {b}
//~   for (Way a : A)
//~     for (Way b : table[-a.first])            //@ pair {a} + {b}
//~       match(a, b);
//@ else
  auto at = B.end();                             //@ pairing=pointers
  for (Way a : A) {
    Way need = {-a.first, 0};
    while (at > B.begin() && at[-1] >= need)     //@ pairing=pointers,pair {a} + {b}
      at--;                                      //@ pairing=pointers
//~     auto at = lower_bound(B.begin(),         //@ pairing=search,pair {a} + {b}
//~                           B.end(), need);    //@ pairing=search
    for (auto b = at; b != B.end(); b++) {
      if (b->first != need.first) break;
      match(a, *b);
    }
  }
//@ end
//~   ans /= 2;                                  //@ +m6-count-splits
}
//@ hide

int main() {
  cin >> n;
  for (int i = 0; i < n; i++) cin >> m[i];
  solve();
  cout << ans << '\n';
}
