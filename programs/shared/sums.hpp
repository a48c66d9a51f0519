//@ show
//@ if algorithm=dfs
// Decides the items from i on. Those taken so far add up to s.
//zh 决定从 i 起的每一项。已经选的加起来是 s。
//~ void dfs(int i, ll s) {
//~   if (s > M) return;                         //@ over-budget|too-heavy|over-half {sum} > {limit}
//~   if (i == n) {
//~     if (s > M) return;                       //@ fail,!over-budget,!too-heavy,!over-half {sum} > {limit}
//~     ans++;                                   //@ solution,problem=hockey ans = {solutions}
//~     ans = max(ans, s);                       //@ solution,better,problem!=hockey {sum}
//~     return;
//~   }
//~   for (int t : {0, 1})
//~     dfs(i + 1, s + t * w[i]);                //@ enter,back {move}
//~ }

//~ void solve() {
//~   ans = 0;
//~   sort(w, w + n, greater<ll>());             //@ heavy-first
//~   dfs(0, 0);
//~ }
//@ else
//@ if build=tree
//~ vector<ll> v;

//~ void dfs(int i, int end, ll s) {
//~   if (s > M) return;                         //@ over-budget|too-heavy|over-half {sum} > {limit}
//~   if (i == end) return v.push_back(s);       //@ collect s = {sum}
//~   for (int t : {0, 1})
//~     dfs(i + 1, end, s + t * w[i]);           //@ enter,back {move}
//~ }

// The sums that the items from first to end - 1 can make, in order.
//zh 第 first 到 end - 1 项能凑出的所有和，从小到大排列。
//~ vector<ll> sums(int first, int end) {
//~   v.clear();
//~   dfs(first, end, 0);                        //@ iteration
//~   sort(v.begin(), v.end());                  //@ sort
//@ if equal-sums|m6-merge-equal
//~   auto e = unique(v.begin(), v.end());       //@ equal-sums|m6-merge-equal {sum}
//~   v.erase(e, v.end());
//@ end
//~   return v;
//~ }
//@ end
//@ if build=merge
// The sums that the items from first to end - 1 can make, in order.
//zh 第 first 到 end - 1 项能凑出的所有和，从小到大排列。
vector<ll> sums(int first, int end) {
  vector<ll> v = {0};                            //@ ?seed
  for (int i = first; i < end; i++) {
    int k = v.size();                            //@ iteration
    for (int j = 0; j < k; j++) {
      if (v[j] + w[i] > M) break;                //@ over-budget|too-heavy|over-half {sum} > {limit}
      v.push_back(v[j] + w[i]);
    }
    // The old sums are in order and so are the new ones, so merging is
    // enough.
    //zh 旧的和有序，新的和也有序，所以归并就够了。
    auto mid = v.begin() + k;
    inplace_merge(v.begin(), mid, v.end());      //@ collect {sum}
//@ if equal-sums|m6-merge-equal
//~     auto e = unique(v.begin(), v.end());     //@ equal-sums|m6-merge-equal {sum}
//~     v.erase(e, v.end());
//@ end
  }
  return v;
}
//@ end

void solve() {
  ans = 0;
//~   sort(w, w + n, greater<ll>());             //@ heavy-first
  int half = n / 2;                              //@ $split
  vector<ll> A = sums(0, min(half, n));
  vector<ll> B = sums(min(half, n), n);
//~   A.erase(A.begin()), B.erase(B.begin());    //@ m6-no-empty-set
  // For each a, the first j sums of B fit with it.
  //zh 对每个 a，B 的前 j 个和与它相加都不超限。
  int j = B.size();                              //@ pairing=pointers
  for (ll a : A) {
    while (j > 0 && a + B[j-1] > M) j--;         //@ pairing=pointers,pair {a} + {b}
//~     int j = upper_bound(B.begin(), B.end(),  //@ pairing=search,pair {a} + {b}
//~                         M - a) - B.begin();  //@ pairing=search
    ans += j;                                    //@ solution,problem=hockey ans = {solutions}
//~     if (j > 0) ans = max(ans, a + B[j-1]);   //@ solution,better,problem!=hockey {a} + {b}
  }
}
//@ end
//@ hide
