format: 1
title: {en: Sums that are born in order, zh: 送礼物：让和生来就有序}
about:
  en: Build each half's list by merging, keep it short, and choose where to split.
  zh: 用归并生成每一半的表，设法让表变短，再想想从哪里分开。
problem: gifts
algorithm: mitm
board: |
  41 8
  5 23 7 14 12 5 21 12
off: [heavy-first]
panes: [board, sums]
pages:
  - say:
      en: How near to {limit} can a load of these gifts come? At the judge the limit is two billion, too large for a knapsack table, and each half has eight million sums. Must they be sorted?
      zh: 这些礼物最多能凑到多接近 {limit}？原题的上限有二十多亿，背包开不下；折半后每一半又有八百万个和。非得排序不可吗？
  - goto: {event: iteration, where: {item: C}}
    play: {event: collect, nth: 3}
    say:
      en: No. The sums of A and B are in order already. Add {item} to every one and they are still in order. Two sorted lists merge by taking the smaller front, again and again.
      zh: 不必。A、B 的各个和已经有序，每个都加上 {item} 之后仍然有序。两张有序表，每次取开头较小的那个，就并成了一张。
  - goto: {event: iteration, where: {item: D}}
    play: {event: collect, nth: 4}
    say:
      en: Each gift doubles the list, so all the merges together cost only twice the last one. That saves the logarithm of a sort.
      zh: 每加一件礼物，表长翻一倍，所以全部归并加起来也只是最后一次的两倍，省掉了排序的那个 log。
  - ask: next-sum
    say:
      en: The marks show the front of each copy.
      zh: 小三角标出的是各副本的开头。
  - goto: {cut: too-heavy}
    say:
      en: Order makes pruning cheap as well. Once a copy passes {limit}, all the rest of it is too heavy, and so is everything that later gifts would have built on it.
      zh: 有序还让剪枝变得省事：副本一旦超过 {limit}，后面的全都超重，以后在它们之上再加礼物也不必考虑了。
  - goto: {cut: equal-sums}
    say:
      en: "E and H weigh the same, and equal sums meet in the merge. One {sum} is enough here, because we want the best total. When the task is to count the ways, dropping it is a mistake."
      zh: E 和 H 一样重，相等的和会在归并时碰到一起。这里求的是最大值，留一个 {sum} 就够了；如果是数方案，去重就错了。
  - goto: better
    play: done
    say:
      en: For each left sum, only the largest right sum that fits can matter. The pointers find it, and the best of those is the answer, {total.answer}.
      zh: 对左边的每个和，右表里只有放得下的最大的那个才有用。双指针依次找出它们，其中最好的就是答案 {total.answer}。
  - on: [heavy-first]
    panes: [board, prunings]
    goto: end
    toggles: [heavy-first]
    say:
      en: "With the heavy gifts together, their half hits the limit early: {nodes} nodes, not {page7.nodes}. Press `3` to compare. `Tab` leads to this pane, where the split can be moved too."
      zh: 把重的礼物放在同一半，这一半很快就超重：{nodes} 个结点，原来是 {page7.nodes} 个。按 `3` 对比；连按 `Tab` 进入剪枝窗格，还可以改分界的位置。
  - board: |
      2147483647 46
      448155132 201373719 107236114 179000378 693493191 692984594 507638687 166042265
      171992542 31905740 35704940 254902078 261371142 208086998 208761347 340639063
      366780590 243555786 608986789 249880330 225065243 241397262 441483093 350822140
      53160839 417824738 475502692 208193952 186446233 313265919 99943232 386326042
      353581868 677584427 659364387 33632595 669927525 392813998 100891065 362814793
      411555610 358633993 546196209 369080271 228398753 546704311
    panes: [sums, work]
    goto: end
    say:
      en: 46 gifts, split in the middle. The heavy half has only {left-size} sums, and the light half {right-size}. The counts of gifts are even, but the work is not.
      zh: 46 件礼物，从正中间分开：重的一半只有 {left-size} 个和，轻的一半却有 {right-size} 个。件数是均匀的，工作量却不是。
  - set: {split: 29}
    goto: end
    say:
      en: "With 29 gifts on the heavy side it takes {nodes} nodes, not {page9.nodes}. Remember: merge instead of sorting, cut at the limit, and split where the lists come out even."
      zh: 让重的一边拿 29 件，只要 {nodes} 个结点，而不是 {page9.nodes} 个。记住：用归并代替排序，超重就截断，在两表差不多长的地方分开。
expect: {answer: 41}
