format: 1
title: {en: "Sticks: count before you search", zh: 小木棍：先数一数，再搜索}
about:
  en: Long pieces, or even ones, defeat the classic prunings. Two counting arguments and one more swap deal with them.
  zh: 小段都很长，或者几乎都是偶数时，经典剪枝就不够了。再加两个计数论证和一个交换论证。
problem: sticks
algorithm: dfs
board: |
  7
  9 8 8 7 7 6 6
panes: [board, tree]
pages:
  - slide:
      en: |
        # Sticks that defeat the classic prunings

        We join pieces into sticks of equal length, as short as possible. The seven classic prunings are
        fast on most inputs of 60 pieces. But two kinds of input can take minutes:

        - All the pieces are long, say from 25 to 50.
        - Nearly all the pieces are even.

        Those prunings look only at the stick that is being built. On these inputs each stick is easy to
        build, and the trouble shows only in the last few. We need rules that look at all the sticks at once.
      zh: |
        # 经典剪枝对付不了的小木棍

        要把小段拼成等长的木棍，越短越好。七条经典剪枝对大多数 60 段的数据都很快，
        可是有两类数据可能要搜几分钟：

        - 所有小段都很长，比如在 25 到 50 之间。
        - 几乎所有小段的长度都是偶数。

        那些剪枝只看正在拼的这一根。在这两类数据上，每一根都很好拼，问题要到最后几根才暴露出来。
        我们需要同时考虑所有木棍的剪枝。

  - goto: iteration
    panes: [board]
    say:
      en: These seven pieces add up to {sum}. We want to make {sticks} sticks of length {length}.
      zh: 这七段的总长是 {sum}。现在要拼 {sticks} 根长度为 {length} 的木棍。
    ask:
      question:
        en: Seven pieces go into three sticks. At least how many pieces does the stick with the most pieces hold?
        zh: 七段分给三根木棍。段数最多的那一根，至少有几段？
      answer: 3
      because:
        en: With two pieces each, three sticks would hold only six. This is the `pigeonhole principle`.
        zh: 每根两段的话，三根一共只有六段。这就是`抽屉原理`。

  - on: [crowded]
    goto: {cut: crowded}
    say:
      en: But even the three shortest pieces, which are underlined, add up to {least}. No stick of {length} holds three. There are `too many pieces`, so this length fails without any search.
      zh: 可是带下划线的最短的三段，加起来就已经是 {least}，长 {length} 的木棍装不下三段。`段数太多`，这个原长不用搜索就可以排除。
    more:
      en: |
        In general, deal n pieces evenly to m sticks, and let r be the remainder of n ÷ m. Then r sticks
        get one piece more than the others. Any uneven deal gives the r fullest sticks at least as many.

        For example, 61 pieces in 18 sticks leave r = 7, so some seven sticks hold at least 28 pieces. If
        the 28 shortest pieces are longer than seven sticks, there is no solution.

        We test this again after each stick. It then cuts a stick that has used up short pieces which the
        later sticks cannot do without.
      zh: |
        一般地，把 n 段尽量平均地分给 m 根，设 n ÷ m 的余数是 r，就有 r 根比别的多一段。
        如果分得不平均，段数最多的 r 根只会装得更多。

        比如 61 段分给 18 根，r = 7，所以总有七根一共装了至少 28 段。如果最短的 28 段加起来比七根木棍还长，就一定无解。

        每拼完一根，我们都重新检查一次。如果这一根用掉了后面离不开的短段，它就会被剪掉。

  - board: |
      40
      26 33 41 30 48 47 39 39 34 43 43 30 35 41 46 37 49 46 47 38
      46 42 44 37 40 49 45 32 34 25 27 29 40 28 36 33 34 50 42 34
    panes: [board, prunings]
    on: [too-little, same-rest]
    goto: end
    toggles: [crowded]
    say:
      en: These 40 pieces, from 25 to 50, take {nodes} nodes. With every earlier pruning but without this count, they take {off.crowded}.
      zh: 这 40 段的长度都在 25 到 50 之间，只用了 {nodes} 个结点。以前的剪枝全部保留、只关掉这一条，则要 {off.crowded} 个。
    expect: {answer: 171}

  - board: |
      8
      10 8 8 6 4 4 3 2
    off: [too-little, same-rest]
    on: [remainders]
    panes: [board]
    goto: {cut: remainders}
    say:
      en: A stick of {length} is odd, so it needs an odd piece. There are {wanted} sticks and only one odd piece. The `remainders fall short`, and again there is no search.
      zh: 原长 {length} 是奇数，每根至少要有一段奇数。可是木棍有 {wanted} 根，奇数只有一段。`余数不够`，同样不用搜索。
    more:
      en: |
        The same holds for any divisor d. The remainders of a stick's pieces add up to the stick's own
        remainder, or to more. So all the pieces' remainders must add up to at least those of all the gaps.
        An empty stick is one whole gap.

        We can also measure each length up to the next multiple of d, and argue in the same way. The rule
        tries both measures, for each d from 2 to 9. It does so after every piece, so it also stops a stick
        from taking odd pieces that the others need.
      zh: |
        换成任何除数 d 都一样。一根木棍里各段的余数之和，要么等于这根木棍的余数，要么更大。
        所以全部小段的余数之和，不能小于全部缺口的余数之和。还没开始拼的木棍，整根都算缺口。

        也可以改为计算每个长度凑成 d 的倍数还差多少，道理完全相同。这条剪枝对 2 到 9 的每个 d 都用这两种算法检查。
        每放一段就检查一次，所以它还能阻止一根木棍多占别的木棍需要的奇数段。

  - board: |
      8
      10 8 8 6 5 3 3 2
    off: [crowded, remainders]
    on: [two-for-one]
    panes: [board, tree]
    goto: {cut: two-for-one}
    say:
      en: The last rule is a swap. This stick would hold {partner} + {piece}, while a {both} is left for a later stick. We could trade `two for one`, and the search has already tried the {both} here.
      zh: 最后一条是交换。这根木棍里会有 {partner} + {piece}，而一段 {both} 要留给后面的木棍。我们可以`两段换一段`，而把 {both} 放在这里的情况已经试过了。
    more:
      en: |
        Suppose that this branch held a solution. Swap the two short pieces with the long one, and both
        sticks keep their length. That solution has the long piece in this stick, and the search tries long
        pieces first. So it would have found a solution already.

        "Exact fit failed" is the same argument for the last pieces of a stick. This rule applies it to
        any two pieces after the first. It matters most when there are many short pieces.
      zh: |
        假设这个分支里有解。把两个短段和那个长段对调，两根木棍的长度都不变。
        对调后的解把长段放在这一根里，而搜索是先试长段的，所以早就该找到解了。

        “恰好拼满仍失败”是对一根木棍的最后几段用这个论证。这条剪枝把它用到了第一段以外的任意两段上。短的小段越多，它越有用。

  - board: |
      7
      9 8 8 7 7 6 6
    on: [crowded]
    off: [two-for-one]
    panes: [code]
    goto: {cut: crowded}
    say:
      en: "`crowded` runs whenever a stick is empty. `m` sticks are left, the `r` fullest hold at least `k` pieces, and `least` is the total of the k shortest."
      zh: "每当木棍是空的，就调用 `crowded`。还剩 `m` 根，段数最多的 `r` 根至少装 `k` 段，`least` 是最短的 k 段的总长。"
    more:
      en: |
        This command prints the whole program, with all three rules:

        ```
        searchlab code sticks
        ```
      zh: |
        这条命令可以输出完整的程序，三条剪枝都在里面：

        ```
        searchlab code sticks
        ```

  - slide:
      en: |
        # Counting in summary

        | Pruning | It helps when |
        |---|---|
        | too many pieces | the pieces are of similar lengths |
        | remainders fall short | most pieces share a divisor |
        | two for one | many pieces are short |

        - `Use these ideas` when a search fails only near its end. Look for something that every group needs, and count how much of it is left.
        - `The cost` is one pass over the pieces. The worst inputs still take exponential time.
        - `The usual mistake` is to count only at the start. A poor first stick can spoil a length that works.
        - `Solve next`: Luogu P1120 again, and time it on pieces from 25 to 50.
      zh: |
        # 计数剪枝小结

        | 剪枝 | 什么时候有用 |
        |---|---|
        | 段数太多 | 各段的长度比较接近 |
        | 余数不够 | 大多数小段有公约数 |
        | 两段换一段 | 短的小段很多 |

        - `什么时候用`：搜索总是到最后才失败。找出每一组都需要的某样东西，数一数还剩多少。
        - `时间代价`：把小段扫一遍。最坏情况下，时间仍然是指数级的。
        - `常见错误`：只在开始时数一次。即使原长可行，第一根拼得不好也会导致无解。
        - `接着练`：再做一遍洛谷 P1120，用长度在 25 到 50 之间的数据测一测时间。
