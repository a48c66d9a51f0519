name: {en: Ice hockey tickets, zh: 世界冰球锦标赛}
judge: Luogu P4799
statement:
  en: "Each of {n} matches has a ticket price. Count the sets of matches that cost at most {limit}; watching none is one of them."
  zh: "{n} 场比赛各有票价。求总价不超过 {limit} 的观赛方案数，一场都不看也算一种。"
format:
  en: "The number of matches, up to 46, and the budget, up to 10^18; then the prices, from 1 to 10^16. Prints the count."
  zh: "输入比赛场数（不超过 46）和预算（不超过 10^18），再输入各场票价（1 到 10^16）。输出方案数。"
example: "6 14\n3 8 5 9 2 6\n"
input:
  n: {en: the number of matches, zh: 比赛场数}
  budget: {en: the budget, zh: 预算}
  price: {en: a ticket's price, zh: 票价}
bar: {en: spent of the budget, zh: 已花掉的预算}
so-far: {en: "sets counted: {value}", zh: "已数到 {value} 种方案"}
why:
  iteration: {en: "Start with no tickets. Each level of the tree decides one match.", zh: "从一张票都不买开始。搜索树的每一层决定一场比赛。"}
  enter: {en: "Choose {move}: the tickets now cost {sum} of {limit}.", zh: "选择 {move}：现在花了 {sum}（预算 {limit}）。"}
  solution: {en: "Every match is decided and {sum} ≤ {limit}: that is set number {solutions}.", zh: "每场都定了，{sum} ≤ {limit}：这是第 {solutions} 种方案。"}
  fail: {en: "Found out only at the leaf: {sum} is over the budget {limit}.", zh: "到叶子才发现：{sum} 超过了预算 {limit}。"}
  count:
    en: "{a} + {b} = {sum} ≤ {limit}, so {b} and all before it fit: {partners} {partners|set|sets} in one step, {solutions} so far."
    zh: "{a} + {b} = {sum} ≤ {limit}，所以 {b} 及其前面的都可以：一步数了 {partners} 种，累计 {solutions}。"
rules:
  over-budget:
    name: {en: over budget, zh: 超出预算}
    why: {en: "the tickets would cost {sum}, over the budget {limit}.", zh: "票价将达到 {sum}，超过预算 {limit}。"}
code:
  mitm: |
    void dfs(int i, int end, ll s, vector<ll> &v) { @build=tree
      if (s > M) return;                    @build=tree,over-budget {sum} > {limit}
      if (i == end) return v.push_back(s);  @build=tree,collect s = {sum}
      for (int take : {0, 1})               @build=tree
        dfs(i+1, end, s + take*p[i], v);     @build=tree,enter,back {move}
    }                                       @build=tree
    v = {0};                                @build=merge
    for (int i : half) {                    @build=merge,iteration
      u = v; for (ll &s : u) s += p[i];     @build=merge
      while (u.size() && u.back() > M) u.pop_back(); @build=merge,over-budget
      v = merge(v, u);                      @build=merge,collect {sum}
    }                                       @build=merge
    A.erase(A.begin()); B.erase(B.begin()); @m6-no-empty-set
    sort(all(A));                           @build=tree,pairing=pointers,sort
    sort(all(B));                           @build=tree,sort
    unique(A); unique(B);                   @m6-merge-equal
    int j = B.size();                       @pairing=pointers
    for (ll a : A) {
      while (j && a + B[j-1] > M) j--;      @pairing=pointers,pair {a} + {b}
      int j = upper_bound(all(B), M - a) - B.begin(); @pairing=search,pair {a} + {b}
      ans += j;                             @solution ans = {solutions}
    }
  dfs: |
    void dfs(int i, ll s) {
      if (s > M) return;                    @over-budget {sum} > {limit}
      if (i == n) { ans += s <= M; return; } @solution,fail ans = {solutions}
      for (int take : {0, 1})
        dfs(i + 1, s + take * p[i]);         @enter,back {move}
    }
