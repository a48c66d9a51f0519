format: 1
title:
  en: "Coins: two conditions in one sum"
  zh: 分金币：把两个条件装进一个和
about:
  en: The piles must match in number as well as in value. Sort by one, then by the other.
  zh: 两堆不仅价值要接近，枚数也要相同：先按枚数排，再按价值排。
problem: coins
algorithm: mitm
board: |
  1
  6
  3 2 19 5 2 7
panes: [board, sums]
pages:
  - slide:
      en: |
        # Meet in the middle: sharing coins

        Split n coins into two piles. The numbers of coins in the piles may differ by at most one.
        Make the values of the piles as close as possible.

        | Coin | A | B | C | D | E | F |
        |---|--:|--:|--:|--:|--:|--:|
        | Value | 3 | 2 | 19 | 5 | 2 | 7 |

        Coin C is worth as much as all the others together. But it cannot be a pile by itself,
        because each pile must have 3 coins.

        In the contest problem (Luogu P3878), n is at most 30.
      zh: |
        # 折半搜索：分金币

        把 n 枚金币分成两堆，两堆的枚数最多相差 1。要使两堆的价值尽量接近。

        | 金币 | A | B | C | D | E | F |
        |---|--:|--:|--:|--:|--:|--:|
        | 价值 | 3 | 2 | 19 | 5 | 2 | 7 |

        C 一枚就抵得上其余所有金币。可是它不能单独成为一堆，因为每堆必须有 3 枚。

        在原题（洛谷 P3878）中，n 不超过 30。
    more:
      en: |
        It is enough to choose the coins of one pile, since the rest make the other. We choose some
        from the left half, A to C, and some from the right half, D to F.

        With the hockey tickets, a half only had to tell us its sum. Here it must tell us two
        things: how many coins it gives to the pile, and what they are worth.
      zh: |
        只要选出其中一堆就够了，剩下的就是另一堆。我们从左半边 A 到 C 中选一些，
        再从右半边 D 到 F 中选一些。

        买冰球票时，每一半只需要记下一个和。这里却要记两件事：选了几枚金币，它们一共值多少。

  - goto: {event: iteration, where: {item: B}}
    play: {event: collect, nth: 4}
    say:
      en: +B puts coin B in the pile that we choose, and -B leaves it for the other. We write a sum as coins:value, so 2:5 means two coins worth 5. The list is sorted by coins first, and then by value.
      zh: +B 表示把金币 B 放进我们选的这一堆，-B 表示留给另一堆。把和写成“枚数:价值”，2:5 就是两枚金币共值 5。表先按枚数排序，枚数相同再按价值排序。
    more:
      en: |
        We build the list as for the gifts. For each coin there are two copies of the list, one
        without the coin and one with it. Both are in order, so we `merge` them: we keep taking the
        smaller front sum.

        Taking coin B adds 1:2 to a sum, which is one more coin and 2 more in value. So 1:3 becomes
        2:5.
      zh: |
        生成表的办法和“送礼物”一样。每加一枚金币，就把表复制成两份，一份不选它，一份选它。
        两份都有序，所以可以`归并`：每次取出开头较小的那个和。

        选金币 B 就是给和加上 1:2，即枚数加 1，价值加 2。所以 1:3 变成了 2:5。

  - goto: {event: iteration, where: {item: C}}
    ask:
      question: {en: "Which of these sums will come straight after 1:3 in the merged list?", zh: 归并之后，紧跟在 1:3 后面的是哪个和？}
      choices:
        - text: "2:5"
          because:
            en: 2:5 is worth less than 1:19, but it has more coins. Every sum with one coin comes before it.
            zh: 2:5 的价值比 1:19 小，但枚数更多。所有只有一枚金币的和都排在它前面。
        - text: "1:19"
          because:
            en: Fewer coins come first, whatever they are worth. So 1:19 comes before 2:5.
            zh: 不管价值多少，枚数少的都排在前面。所以 1:19 在 2:5 之前。
      answer: 2
    more:
      en: |
        The merged list starts 0:0, 1:2, 1:3, 1:19, 2:5. The sums with the same number of coins
        stand together, in order of value.
      zh: |
        归并后的表以 0:0、1:2、1:3、1:19、2:5 开头。枚数相同的和排在一起，其中再按价值从小到大排列。

  - goto: better
    say:
      en: We look only for the poorer pile. It has {pile} coins, and at most half of the total value {total}. So we want the largest sum that is at most {limit}, just as we did with the gifts.
      zh: 我们只找价值较小的那一堆。它有 {pile} 枚金币，价值不超过总价值 {total} 的一半。所以要找的是不超过 {limit} 的最大的和，这就和“送礼物”一样了。
    more:
      en: |
        The closer the poorer pile comes to half the value, the smaller the difference is. Here it
        is worth 14, so the other pile is worth 24, and they differ by 10.

        A sum such as 2:21 is also below {limit}, though it has too few coins. That does no harm.
        The poorer pile of any real split has {pile} coins, so it is larger than every such sum.
      zh: |
        较小的一堆越接近总价值的一半，两堆的差就越小。现在它值 14，另一堆值 24，相差 10。

        像 2:21 这样枚数不够的和，也小于 {limit}，但这不要紧。任何一种合法分法中，
        较小的那堆都有 {pile} 枚，比所有枚数不够的和都大。

  - ask: pointer
    say:
      en: The right pointer moves if the total is over the limit. If not, the left one does.
      zh: 两个和加起来超过上限，就移动右指针；否则移动左指针。
    more:
      en: |
        1:2 and 3:14 add up to 4:16. Its value is below 19, but we compare the coins first, and 4
        coins are too many. So the right pointer moves to a smaller sum.
      zh: |
        1:2 加 3:14 得到 4:16。它的价值虽然小于 19，但要先比枚数，4 枚太多了。
        所以右指针移向更小的和。

  - panes: [code]
    goto: {event: pair}
    play: {event: better}
    say:
      en: "The code keeps a sum in one integer: coins × `ONE` + value, where `ONE` is larger than any total value. Ordinary addition and comparison then handle both parts, so `solve` is the same as for the gifts."
      zh: 代码用一个整数存放和：枚数 × `ONE` + 价值，其中 `ONE` 比任何总价值都大。这样，普通的加法和比较就能同时处理两部分，`solve` 和“送礼物”完全一样。
    more:
      en: |
        Imagine that `ONE` is 1000. Then 2:5 is 2005 and 1:19 is 1019, and 1019 comes first. The
        program uses 2^40, and `w[i]` is `ONE` plus the value of coin i.

        `M` is the limit, {limit}. `sums` builds the sorted lists `A` and `B`, and `j` is the right
        pointer. At the end, `ans % ONE` is the value of the poorer pile.

        This command prints the whole program:

        ```
        searchlab code coins --algorithm mitm
        ```
      zh: |
        不妨把 `ONE` 想成 1000。那么 2:5 就是 2005，1:19 就是 1019，1019 自然排在前面。
        程序里取的是 2^40，`w[i]` 等于 `ONE` 加上第 i 枚金币的价值。

        `M` 是上限 {limit}。`sums` 生成有序表 `A` 和 `B`，`j` 是右指针。
        最后，`ans % ONE` 就是较小那一堆的价值。

        这条命令可以输出完整的程序：

        ```
        searchlab code coins --algorithm mitm
        ```

  - panes: [silhouette]
    goto: end
    toggles: [over-half]
    say:
      en: The best piles differ by {answer}. The rule "more than half" cuts the sums over {limit}, but it only takes the two halves from {off.over-half} nodes to {nodes}. Nearly all the saving comes from meeting in the middle.
      zh: 最好的分法相差 {answer}。“超过一半”这条剪枝会丢掉大于 {limit} 的和，但两半的结点数只从 {off.over-half} 降到 {nodes}。省下的工作几乎都来自折半。
    more:
      en: |
        The upper tree is the left half, and the lower tree is the right half. Each node is one sum.

        A half has only {pile} coins. So its sum can pass {limit} only if it takes all of them, and
        the rule can cut just that one sum. The best piles are A, D and F, worth 15, and B, C and E,
        worth 23.
      zh: |
        上面的树是左半边，下面的树是右半边，每个结点是一个和。

        每一半只有 {pile} 枚金币，只有把它们全选上，和才可能超过 {limit}，
        所以这条剪枝只能剪掉这一个和。最好的分法是 A、D、F 一堆，值 15；B、C、E 一堆，值 23。

  - board: |
      1
      5
      3 2 19 5 7
    panes: [board, sums]
    goto: end
    say:
      en: With five coins, the poorer pile may have two coins or three. We add a sixth coin F that is worth 0. Now both piles have three coins, and the same program works.
      zh: 如果只有五枚金币，较小的那一堆可能有两枚，也可能有三枚。补上一枚价值为 0 的金币 F，两堆就都是三枚，同一个程序照样能用。
    more:
      en: |
        The extra coin changes no value. The pile that holds it is the one with fewer real coins.
        The search tries it in both piles, so both cases are covered.
      zh: |
        补上的金币不改变任何价值。它在哪一堆，哪一堆就少一枚真正的金币。
        搜索会把它放在两堆里各试一次，所以两种情况都考虑到了。

  - board: |
      1
      30
      231070593 410554448 31268475 922710436 918546471 1034827395
      827797289 1021600329 841525154 421912153 636618520 998761712
      141850490 652083682 6928756 929474089 614955736 1014577944
      667761461 306411952 355299888 1027383264 1068763779 710252309
      329698323 913884757 104269102 146929345 493962599 573818015
    panes: [sums, work]
    goto: end
    say:
      en: Here are 30 coins, as in the contest. They have over a billion subsets. After only {nodes} nodes, we know that the least difference is {answer}.
      zh: 这是原题规模的 30 枚金币，它们的子集超过十亿个。只用 {nodes} 个结点，就能确定最小的差是 {answer}。
    more:
      en: |
        Each half has 15 coins, so its list has at most 2^15 = 32,768 sums. The values are about a
        billion each, so a table with an entry for every value would be far too large.
      zh: |
        每一半有 15 枚金币，所以表里最多有 2^15 = 32768 个和。每枚金币的价值可达十亿，
        给每个价值开一格的 DP 表是开不下的。

  - slide:
      en: |
        # Sharing coins in summary

        - `Use it` when the halves must agree on a count as well as on a sum.
        - `Write it` with both in one integer: count × `ONE` + value. Then merge and pair the lists
          as before.
        - `Its cost` is about 2^(n/2) steps for each half. The count adds nothing to that.
        - `The usual mistakes` are a `ONE` that the values can add up to, and forgetting that n may be
          odd.
        - `Solve next`: Luogu P3878 (this problem), then P3067 (balanced cow subsets).
      zh: |
        # 分金币小结

        - `什么时候用`：两半配对时，既要看和，又要看个数。
        - `怎么写`：把两者装进一个整数，即个数 × `ONE` + 价值，然后照常归并、配对。
        - `时间代价`：每一半在 2^(n/2) 步这个量级，多记一个个数并不增加代价。
        - `常见错误`：`ONE` 取得太小，价值加起来会进位；忘了 n 可能是奇数。
        - `接着练`：洛谷 P3878（本题），然后是 P3067（平衡的奶牛子集）。
expect: {answer: 8}
