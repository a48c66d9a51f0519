format: 1
title: {en: "Pancakes: an estimate from neighbours", zh: 铁盘整理：用相邻关系作估价}
about:
  en: One flip can move every pancake, yet it changes only one pair of neighbours.
  zh: 一次翻转能移动所有盘子，却只改变一对相邻关系。
problem: pancakes
algorithm: idastar
board: "6 6 5 4 3 2 1"
off: [f-limit]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Pancakes: an estimate from neighbours

        A stack of n pancakes of different sizes lies on a plate. A `flip` turns over the top few
        together. How few flips sort the stack, smallest on top?

        ```
        top first:        3 1 2
        flip the top 3:   2 1 3
        flip the top 2:   1 2 3
        ```

        In the contest problem (Luogu P2534), n is at most 16.
      zh: |
        # 铁盘整理：用相邻关系作估价

        底座上有一摞 n 个大小不同的铁盘。每次可以把最上面的若干个一起`翻转`。最少翻几次，能让它们从上到下由小到大？

        ```
        从上到下：      3 1 2
        翻最上面 3 个： 2 1 3
        翻最上面 2 个： 1 2 3
        ```

        在原题（洛谷 P2534）中，n 不超过 16。
    more:
      en: |
        We use IDA*. It cuts a node when f = g + h is over the round's limit, where g is the flips
        made and h is an estimate of the flips left. All the work is in finding an h that is never
        too high.
      zh: |
        我们用 IDA*：g 是已经翻的次数，h 是对剩余次数的估价，f = g + h 超过本轮的上限就剪掉。
        难点在于找到一个绝不会估高的 h。

  - ask:
      question: {en: "All six are out of place. How many flips does this stack need?", zh: "六个盘全都不在位。这一摞最少要翻几次？"}
      answer: "{total.answer}"
      because: {en: "So the number out of place is no safe estimate here.", zh: "所以“不在位的个数”在这题里不能当估价。"}
    say:
      en: An estimate must never be more than the flips still needed. A first idea is to count the pancakes that are out of place. Let us test it.
      zh: 估价绝不能超过实际还需要的次数。最容易想到的是统计有几个盘不在目标位置。我们来检验一下。
    more:
      en: |
        Counting the pieces out of place is safe when a move shifts only one piece. A flip can put
        all six right at once. We need a count that one flip lowers by at most 1.
      zh: |
        如果一步只移动一个棋子，统计不在目标位置的个数是安全的。可是一次翻转能让六个盘同时到位。
        我们需要一个每翻一次至多减少 1 的量。

  - board: "5 3 5 1 2 4"
    on: [f-limit]
    goto: iteration
    say:
      en: Look at neighbours instead. Two pancakes that touch, but are not next in size, make a `gap`. There is one at the plate too, unless the largest lies on it. This stack has {h} gaps.
      zh: 换个角度，看相邻关系。两个盘挨在一起、大小却不相邻，就算一个`断口`；最下面不是最大的盘，也算一个。这一摞有 {h} 个断口。
    more:
      en: |
        The gaps here are between 3 and 5, between 5 and 1, between 2 and 4, and between 4 and the
        plate. 1 and 2 are next in size, and it does not matter which of them is on top. A sorted
        stack has no gaps.
      zh: |
        这里的断口在 3 和 5 之间、5 和 1 之间、2 和 4 之间，以及 4 和底座之间。1 和 2 大小相邻，
        谁在上面都不算断口。排好的一摞没有断口。

  - goto: cut
    say:
      en: Inside the flipped part, neighbours stay neighbours. Only the pair at its lower edge changes. So a flip closes at most one gap, and the number of gaps is a safe h.
      zh: 在被翻转的那一段内部，相邻的盘仍然相邻，只有分界处的那一对变了。所以一次翻转至多消除一个断口，断口数就是安全的估价 h。
    more:
      en: |
        This flip turned over 3 and 5, which are marked ↕. Now 3 lies on 1, where 5 lay before, and
        that is still a gap. One flip is spent and four gaps are left, so f = 5, which is over the
        limit.
      zh: |
        这一次翻转了标着 ↕ 的 3 和 5。原来是 5 压着 1，现在是 3 压着 1，仍然是断口。用掉了一次，
        还剩四个断口，所以 f = 5，超过了上限。

  - goto: enter
    ask: next-move
    say:
      en: Here f equals the limit, so every flip must close a gap. Which flip lays the top pancake on one that is next to it in size?
      zh: 现在 f 正好等于上限，所以每次翻转都必须消除一个断口。翻几个，能让最上面的盘落在与它大小相邻的盘上？
    more:
      en: |
        The top pancake is 2, and it already touches 1. So it must land on 3, and we flip the three
        pancakes above the 3. At most two flips can ever close a gap, which is why this tree is so
        narrow.
      zh: |
        最上面是 2，它已经挨着 1，所以只能让它落在 3 上，也就是翻转 3 上面的三个盘。任何时候，
        能消除断口的翻法至多只有两种，所以这棵树很窄。

  - panes: [board, code]
    play: solution
    say:
      en: The array `a` holds the stack, top first, and `h` counts its gaps. `reverse(a, a + k)` flips the top k pancakes, and the same call undoes the flip.
      zh: 数组 `a` 从上到下存放各个盘，`h` 统计断口。`reverse(a, a + k)` 翻转最上面 k 个；再调用一次，就撤销了这次翻转。
    more:
      en: |
        `g` is the number of flips made. `last` is the size of the previous flip, which we never
        repeat, since that would undo it. `next_limit` keeps the least f that was cut, and `deepen`
        uses it as the limit of the next round.

        This command prints the whole program:

        ```
        searchlab code pancakes
        ```
      zh: |
        `g` 是已经翻的次数。`last` 是上一次翻的个数，再翻同样多个只会翻回去，所以跳过。
        `next_limit` 记下被剪掉的最小的 f，`deepen` 用它作下一轮的上限。

        这条命令可以输出完整的程序：

        ```
        searchlab code pancakes
        ```

  - board: "5 1 3 2 5 4"
    panes: [silhouette]
    goto: end
    toggles: [count-plate]
    say:
      en: The gap at the plate adds at most 1 to h, but it saves much work. On this stack the search enters {nodes} nodes with it, and {off.count-plate} without it.
      zh: 底座处的断口至多让 h 加 1，却能省下不少工作。对这一摞，算上它只进入 {nodes} 个结点，不算则要 {off.count-plate} 个。
    more:
      en: |
        Think of the plate as one more pancake, the largest, which never moves. When h is 1 higher,
        a hopeless branch is cut sooner, and every level that it skips has several times more nodes.

        The tree shows the last round only. The node counts in the text add up all the rounds.
      zh: |
        可以把底座看成一个最大的、永远不动的盘，这种额外添加的元素叫作`哨兵`。h 大 1，
        没有希望的分支就剪得更早，而每少搜一层，结点就少好几倍。

        树只画了最后一轮；文字里的结点数是各轮的总和。

  - board: "5 5 4 3 2 1"
    on: [no-gaps-is-goal]
    panes: [board, code]
    goto: solution
    say:
      en: Leaving out the plate only makes the search slower, unless you also use h = 0 as the goal test. Then this upside-down stack counts as sorted, and the answer is wrong.
      zh: 不算底座，本来只是慢一些。可如果同时用 h = 0 来判断是否排好，这摞完全倒序的盘就会被当成已经排好，答案就错了。
    more:
      en: |
        In 5 4 3 2 1, every two neighbours are next in size. Only the gap at the plate tells this
        stack from the sorted one. Either count the plate, or test the order itself with
        `is_sorted`.
      zh: |
        在 5 4 3 2 1 里，每两个相邻的盘大小也相邻。只有底座处的断口能把它和排好的一摞区分开。
        所以要么算上底座，要么用 `is_sorted` 直接检查顺序。
    expect: {answer: 0}

  - board: "4 10 20 30 40"
    off: [no-gaps-is-goal]
    on: [raw-radii]
    panes: [board, tree]
    goto: iteration
    say:
      en: The judge gives each pancake's radius, and radii that are next in size may differ by more than 1. If we forget that, this sorted stack shows {h} gaps, and h is too high.
      zh: 题目给的是半径，而大小相邻的半径未必只差 1。如果忘了这一点，这摞已经排好的盘也会数出 {h} 个断口，h 就估高了。
    more:
      en: |
        Before the search, replace each radius by its `rank`, which is its place in sorted order.
        Then 10 20 30 40 becomes 1 2 3 4, and pancakes that are next in size do differ by 1.
      zh: |
        搜索之前，先把每个半径换成它从小到大的排名，这叫作`离散化`。10 20 30 40 变成 1 2 3 4 之后，
        大小相邻的盘就恰好差 1 了。
    expect: {answer: 3}

  - board: "16 9 14 2 7 16 4 11 1 13 6 15 3 10 5 12 8"
    off: [raw-radii]
    panes: [board, rounds]
    goto: end
    say:
      en: This stack has the contest's 16 pancakes, and needs {answer} flips. There are 15 possible flips at every node, yet the search enters only {nodes} nodes.
      zh: 这一摞有 16 个盘，是原题的最大规模，需要翻 {answer} 次。每个结点都有 15 种翻法，搜索却只进入 {nodes} 个结点。
    more:
      en: |
        The first estimate is 16, only 1 below the true answer. So two rounds are enough, and a path
        may waste at most one flip. The closer h is to the truth, the less IDA* has to search.
      zh: |
        最初的估价是 16，只比答案少 1。所以两轮就够了，而且每条路径至多只能浪费一次翻转。
        h 越接近真实值，IDA* 要搜的就越少。

  - slide:
      en: |
        # Pancakes in summary

        - `When a move shifts many pieces`, look for a count that it changes only a little.
        - `Here` a flip changes one pair of neighbours, so h is the number of gaps, with the plate
          as the largest pancake.
        - `The usual mistakes` are to use radii in place of ranks, and to test h = 0 without the plate.
        - `Solve next`: Luogu P2534 (this problem), then POJ 3460 (books).
      zh: |
        # 铁盘整理小结

        - `一步会移动很多东西时`，去找一个每步只变一点的量。
        - `本题`每次翻转只改变一对相邻关系，所以 h 取断口数，底座算作最大的盘。
        - `常见错误`：没有离散化；不算底座，却用 h = 0 判断终点。
        - `接着练`：洛谷 P2534（本题），然后是 POJ 3460（排书）。
expect: {answer: 1}
