# The words of meet in the middle. A problem may give its own for any of these keys.
algorithms:
  mitm: {en: meet in the middle, zh: 折半枚举}
params:
  split: {en: "left items (0: half)", zh: 左半个数（0 为对半）}
  build: {en: sums built by, zh: 求和方式}
  pairing: {en: paired by, zh: 配对方式}
panes:
  mitm: board sums silhouette tree pairs prunings
pane-names:
  sums: {en: Sums, zh: 两半的和}
  pairs: {en: All pairs, zh: 所有配对}
  work: {en: Work, zh: 工作量}
coarse-steps: iteration done
left-moves: {en: the left one, zh: 左指针}
right-moves: {en: the right one, zh: 右指针}
asks:
  next-sum:
    prompt: {en: "Which sum goes on the {half} list next?", zh: "下一个进入{half}表的和是多少？"}
    event: collect
    needs: "{merged}"
    answer: "{merged}"
  pointer:
    prompt: {en: "Next the pointers stand at {a} and {b}, and the limit is {limit}. Which of them moves?", zh: "接下来两个指针指着 {a} 和 {b}，上限是 {limit}。哪个指针会动？"}
    event: pair solution better
    needs: "{mover}"
    options: "{left-moves}|{right-moves}"
    answer: "{mover}"
  partners:
    prompt: {en: "How many partners does the left sum {a} have in the right list?", zh: "左表的 {a} 能与右表中的几项配对？"}
    event: pair solution
    stand: solution iteration
    needs: "{found}"
    answer: "{found}"
  key:
    prompt: {en: "Which key will {a} look up in the table?", zh: "轮到 {a}，它要到表里查哪个数？"}
    event: pair solution
    needs: "{sought}"
    answer: "{sought}"
round:
  mitm: {en: "half {limit}", zh: "第 {limit} 棵树"}
left: {en: left, zh: 左}
right: {en: right, zh: 右}
left-items: {en: left half, zh: 左半}
right-items: {en: right half, zh: 右半}
list: {en: "{half} list: {size} {size|sum|sums}", zh: "{half}表：{size} 个和"}
list-sorted: {en: "{half} list: {size} {size|sum|sums}, in order", zh: "{half}表：{size} 个和，有序"}
copies: {en: "the list so far, once for each choice", zh: 原来的表，每种选法一个副本}
before: {en: the sorted list, zh: 排好序的表}
table: {en: "hash table of the right sums: {size} slots", zh: "右表的哈希表：{size} 格"}
partners: {en: "{count} {count|partner|partners}", zh: "{count} 个可配"}
in-doubt: {en: in doubt, zh: 待定}
absent: {en: "needs {need}: none", zh: "需要 {need}：没有"}
no-pairs:
  en: "Once both lists have sums, every pair of a left and a right sum will be a square here."
  zh: "两张表里都有和之后，左右各取一个和的每种配法，都是这里的一个格子。"
legend: {en: "number: tried  ✓ fits  · too big", zh: "数字：试过  ✓ 可行  · 不行"}
legend-small: {en: "○ tried  ✓ fits  · too big", zh: "○ 试过  ✓ 可行  · 不行"}
work:
  whole: {en: every choice, zh: 整体枚举}
  built: {en: both halves, zh: 两半结点}
  looks: {en: pairing, zh: 配对次数}
  scale: {en: "log scale: half the bar is the square root", zh: 对数刻度：长度减半就是开平方}
why:
  half-root:
    en: "Search the {half} half on its own: {half-items} {half-items|level|levels}, and a sum at every leaf."
    zh: "单独搜索{half}半：只有 {half-items} 层，每个叶子是一个和。"
  half-back: {en: "Undo {move} and go back.", zh: "撤销 {move}，回溯。"}
  half-walked:
    en: "The {half} half is searched. All that is kept of its tree is a list of {size} {size|sum|sums}."
    zh: "{half}半搜完了。整棵树只留下一张表，共 {size} 个和。"
  collect: {en: "A leaf: its sum, {sum}, goes on the {half} list.", zh: "到达叶子：把和 {sum} 记入{half}表。"}
  seed:
    en: "The {half} list starts with the one sum of choosing nothing. It will stay in order as it grows."
    zh: "{half}表一开始只有“什么都不选”这一个和。它会一直保持有序。"
  copy:
    en: "Next, {item}: one copy of the list for each of its {copies} choices. Each copy is in order, so merge them."
    zh: "轮到 {item}：它有 {copies} 种选法，每种得到表的一个副本。副本各自有序，归并即可。"
  take-least:
    en: "The least sum at the front of a copy is {sum}: it comes next in the {half} list."
    zh: "各副本的开头里最小的是 {sum}，把它接到{half}表末尾。"
  tail:
    en: "{sum} is over {limit}, and the copy only rises from there: {over} {over|sum is|sums are} cut at once."
    zh: "{sum} 已超过 {limit}，副本后面只会更大：一次剪掉 {over} 个和。"
  sorting: {en: "Sorting the {size} sums of the {half} half: {percent}% done.", zh: "正在给{half}半的 {size} 个和排序：已完成 {percent}%。"}
  sorted: {en: "The {half} list is sorted, least first.", zh: "{half}表已从小到大排好序。"}
  thin: {en: "Equal sums now stand side by side. Go through the list and keep one of each.", zh: "相等的和现在挨在一起。扫一遍，每种只留一个。"}
  keep: {en: "{sum} is the first of its kind: keep it.", zh: "{sum} 第一次出现，保留。"}
  table: {en: "Put the right list's {size} {size|sum|sums} in a hash table. It needs no order.", zh: "把右表的 {size} 个和放进哈希表，不需要有序。"}
  store: {en: "The key {key} belongs in slot {slot}: count {b} there.", zh: "键 {key} 落在第 {slot} 格：把 {b} 记在那里。"}
  pointers:
    en: "{left-size} × {right-size} = {pairs} pairs, but no need to try them: one pointer climbs the left list while one descends the right."
    zh: "共有 {left-size} × {right-size} = {pairs} 对，但不必都试：左指针从小往大走，右指针从大往小走。"
  search:
    en: "{left-size} × {right-size} = {pairs} pairs, but no need to try them: each left sum finds its place on the right by halving."
    zh: "共有 {left-size} × {right-size} = {pairs} 对，但不必都试：左边每个和到右表里二分。"
  look-up:
    en: "Each of the {left-size} left sums knows which partner it needs, and looks it up."
    zh: "左边的 {left-size} 个和都知道自己缺哪个数，直接查表。"
  too-big:
    en: "{a} + {b} = {sum} > {limit}. No later left sum is smaller, so {b} is finished with: the right pointer moves."
    zh: "{a} + {b} = {sum} > {limit}。左边之后不会更小，{b} 再也用不上：移动右指针。"
  probe-over:
    en: "{a} + {b} = {sum} > {limit}: rule out {b} and all after it. {range} {range|is|are} still in doubt."
    zh: "{a} + {b} = {sum} > {limit}：排除 {b} 及其后的和，还剩 {range} 个待定。"
  probe-fits:
    en: "{a} + {b} = {sum} ≤ {limit}, so nothing up to {b} goes over. {range} {range|is|are} still in doubt."
    zh: "{a} + {b} = {sum} ≤ {limit}：{b} 及其前面的都不超，还剩 {range} 个待定。"
  too-small:
    en: "{a} + {b} = {sum} falls short of {limit}, and anything later overshoots: {a} has no partner."
    zh: "{a} + {b} = {sum} 不到 {limit}，再大一个又超了：{a} 配不上。"
  alone: {en: "With {a}, every sum on the right goes over {limit}.", zh: "{a} 加上右边任何一个和都超过 {limit}。"}
  missing: {en: "{a} needs {need}, which is not in the table: its slot, {slot}, is empty.", zh: "{a} 需要 {need}，但表里没有：第 {slot} 格是空的。"}
  count:
    en: "{a} + {b} = {sum}, and the right list has {partners} of that sum. The count is now {solutions}."
    zh: "{a} + {b} = {sum}，右表里这样的和有 {partners} 个。计数变为 {solutions}。"
  pair-better:
    en: "The best partner for {a} is {b}: {sum} ≤ {limit}. The best so far is now {best}."
    zh: "{a} 的最佳搭档是 {b}：{sum} ≤ {limit}。最优值更新为 {best}。"
  pair-no-better:
    en: "The best partner for {a} is {b}: {sum} ≤ {limit}, but the best so far stays {best}."
    zh: "{a} 的最佳搭档是 {b}：{sum} ≤ {limit}，但最优值仍是 {best}。"
  partners:
    en: "{a} needs {need}, and has {partners} such {partners|partner|partners} on the right. Look at each."
    zh: "{a} 需要 {need}，右边有 {partners} 个这样的和，逐个来看。"
  both-empty: {en: "Nothing from either half: the empty set does not count.", zh: "两半都没选：空集不算。"}
  new-total: {en: "{a} + {b} makes {set}, a new set. The count is now {solutions}.", zh: "{a} + {b} 得到集合 {set}，第一次出现。计数变为 {solutions}。"}
  seen-total: {en: "{a} + {b} makes {set} again: step {source} has counted it.", zh: "{a} + {b} 又得到集合 {set}：第 {source} 步已经数过了。"}
  split-counted:
    en: "{a} + {b} is match {listed}. Mirror images halve that to {solutions}, but a set with two splits is still counted twice."
    zh: "{a} + {b} 是第 {listed} 次配对，除去左右互换得 {solutions}；但有两种分法的集合仍被数了两次。"
rules:
  equal-sums:
    name: {en: equal sums, zh: 相同的和只留一个}
    why: {en: "{sum} is on the list already, and a second one could make nothing new.", zh: "表里已经有 {sum}，再留一个也配不出新结果。"}
  m6-no-empty-set:
    name: {en: empty set left out, zh: 漏掉空集}
    why: {en: "The sum 0 is left out, and with it every set that takes nothing from this half.", zh: "和 0 被漏掉了，于是在这一半里什么都不选的方案全都丢了。"}
  m6-merge-equal:
    name: {en: equal sums merged, zh: 计数时去了重}
    why: {en: "A sum equal to the last is dropped, though it is another way and should be counted.", zh: "与前一个相等的和被去掉了，可它是另一种方案，本该计数。"}
