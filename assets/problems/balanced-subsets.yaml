name: {en: Balanced cow subsets, zh: 平衡的奶牛子集}
judge: Luogu P3067
statement:
  en: "Each of {n} cows gives some milk. Count the sets of cows, not empty, that can be split into two groups with equal milk."
  zh: "{n} 头奶牛各有产奶量。求有多少个非空子集能分成产奶量相等的两组。"
format:
  en: "The number of cows, up to 22; then their yields, from 1 to 10^8. Prints the count."
  zh: "输入奶牛数（不超过 22），再输入各自的产奶量（1 到 10^8）。输出子集数。"
example: "5\n2 2 3 1 4\n"
input:
  n: {en: the number of cows, zh: 奶牛数}
  yield: {en: a cow's yield, zh: 产奶量}
sides: {en: the + group and the - group, zh: + 组和 - 组}
so-far: {en: "balanced sets: {value}", zh: "平衡的子集：{value}"}
why:
  enter: {en: "Choose {move}: the groups now differ by {sum}.", zh: "选择 {move}：两组之差现在是 {sum}。"}
rules:
  equal-sums:
    name: {en: same set and difference, zh: 集合与差都相同}
    why: {en: "{sum} is on the list already: the same cows, and the same difference.", zh: "表里已经有 {sum}：同一批奶牛，同样的差。"}
  m6-count-splits:
    name: {en: splits counted, zh: 数的是分法}
    why: {en: "Every way to split a set is counted, where the set should count once.", zh: "一个子集的每种分法都被数了一次，而它只该算一个。"}
code:
  mitm: |
    void dfs(int i, int end, int d, int set) { @build=tree
      if (i == end) return v.push_back({d, set}); @build=tree,collect {sum}
      for (int k : {0, 1, -1})              @build=tree
        dfs(i+1, end, d + k*m[i], set | k*k << i); @build=tree,enter,back {move}
    }                                       @build=tree
    sort(all(v));                           @build=tree,sort
    v = {{0, 0}};                           @build=merge
    for (int i : half)                      @build=merge,iteration
      v = merge(v, with(v, i, +1), with(v, i, -1)); @build=merge,collect {sum}
    unique(v);                              @equal-sums {sum}
    for (auto b : B) table[b.d].push_back(b); @pairing=hash,push {b}
    for (auto a : A)
      for (auto b : sweepTo(B, -a.d)) {     @pairing=pointers,pair {a} + {b}
      for (auto b : equalRange(B, -a.d)) {  @pairing=search,pair {a} + {b}
      for (auto b : table[-a.d]) {          @pairing=hash,pair {a} + {b}
        int set = a.set | b.set;
        if (set && !seen[set]++) ans++;     @solution,!m6-count-splits {set}
        if (set) ans = ++matches / 2;       @solution,m6-count-splits {set}
      }
