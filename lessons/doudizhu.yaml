format: 1
title: {en: "Dou dizhu: search and a table", zh: 斗地主：搜索加查表}
about:
  en: Search the runs, and look up the rest of the hand in a small table.
  zh: 顺子靠搜索，剩下的散牌查一张小小的表。
problem: doudizhu
board: 1 13  3 1  4 1  5 1  5 2  6 1  6 2  7 1  7 2  8 1  9 1  13 1  13 2  13 3
panes: [board, tree]
pages:
  - slide:
      en: |
        # Dou dizhu: search and a table

        Empty a hand of up to 23 cards in the fewest plays (Luogu P2668).

        | Play | Example |
        |---|---|
        | 1 to 4 cards of one rank, or both jokers | 7, 77, 777, 7777 |
        | A three, with a single or a pair | KKK+3, KKK+55 |
        | A four, with two singles or two pairs | 8888+3+4 |
        | A `run` of 5 or more singles | 34567, written 3-7 |
        | A run of 3 or more pairs | 556677, written 55-77 |
        | A run of 2 or more threes | 555666, written 555-666 |

        The ranks of a run follow one another, within 3 to 10, J, Q, K, A.
      zh: |
        # 斗地主：搜索加查表

        手里至多有 23 张牌，最少几次能出完（洛谷 P2668）？

        | 出法 | 例子 |
        |---|---|
        | 同点数的 1 到 4 张，或者双王 | 7、77、777、7777 |
        | 三张，带一张单牌或一对 | KKK+3、KKK+55 |
        | 四张，带两张单牌或两对 | 8888+3+4 |
        | 单顺：至少 5 张 | 34567，记作 3-7 |
        | 双顺：至少 3 对 | 556677，记作 55-77 |
        | 三顺：至少 2 组三张 | 555666，记作 555-666 |

        后三种统称`顺子`，点数必须连续，范围是 3 到 10、J、Q、K、A。
    more:
      en: |
        Dou dizhu is a Chinese card game, but there is no opponent in this problem. A card's `rank`
        is its number or letter, and its suit does not matter. The 2 and the jokers cannot be part
        of a run.
      zh: |
        这道题没有对手，只需要把自己的牌出完。花色不影响出牌，所以只要记下每种点数有几张。
        2 和王不能放进顺子。

  - ask:
      question: {en: "How few plays empty this hand?", zh: 这手牌最少几次出完？}
      answer: "{total.value}"
      because: {en: "Two short runs, 3-7 and 5-9, and then KKK.", zh: 两个短顺子 3-7 和 5-9，再出 KKK。}
    say:
      en: Cards of the same rank are drawn one above another. This hand holds several runs, and they share cards. Try more than one way to play it.
      zh: 图中把点数相同的牌叠在一起。这手牌里有好几个顺子，而且它们共用一些牌。请多试几种出法。
    more:
      en: |
        The longest run is 3-9. It leaves 5, 6, 7 and KKK, which take three more plays, so four in
        all. Two shorter runs use every card from 3 to 9, and then only KKK is left.
      zh: |
        最长的顺子是 3-9。出完它还剩 5、6、7 和 KKK，还要三次，一共四次。改出两个短顺子，
        3 到 9 的牌正好用完，只剩下 KKK。

  - off: [finish-by-table]
    goto: iteration
    say:
      en: The plain search makes a branch for every legal play. Many of those branches hardly differ. Whether KKK takes the 3 or the 4 with it, one single card is gone.
      zh: 最直接的搜索给每一种出法都开一个分支。可是很多分支几乎没有区别：KKK 带 3 还是带 4，都只是少了一张单牌。
    more:
      en: |
        The difference between a 3 and a 4 matters only if one of them is needed for a run. The
        order of the plays does not matter either. So we may play all our runs first, and after that
        we can forget the ranks.
      zh: |
        只有要组成顺子的时候，3 和 4 才有区别。出牌的先后顺序又不影响次数。所以可以先把要出的顺子出完，
        之后就不必再关心点数了。

  - on: [finish-by-table]
    goto: enter
    say:
      en: Without runs, only the numbers of singles, pairs, threes and fours matter. A table keeps the fewest plays for those four numbers. The branch `rest` looks them up.
      zh: 不出顺子的话，只需要知道单张、对子、三张、四张各有几个。用一张表记下每种情况最少要出几次。分支`散牌`就是查一次表。
    more:
      en: |
        This hand has 4 singles, 3 pairs, 1 three and no four. The table says that it takes 7 plays
        without runs.

        Each entry is worked out once, from entries for smaller hands, and is then stored. This is a
        memo, and the method is also called `dynamic programming`, or DP.
      zh: |
        这手牌有 4 个单张、3 个对子、1 个三张，没有四张。查表可知，不出顺子要 7 次。

        表里的每一项都由更小的手牌推出，只算一次就存起来。这就是记忆化，也叫`动态规划`（DP）。

  - goto: {event: enter, where: {move: 3-9}}
    play: better
    say:
      en: So the search chooses only runs, and asks the table at every node. It tries the longest run first. But 3-9 leaves 5, 6 and 7 as singles, and takes 4 plays in all.
      zh: 于是搜索只负责选顺子，每到一个结点就查一次表。它先试最长的顺子 3-9，可是这样 5、6、7 都成了单张，一共要出 4 次。
    more:
      en: |
        The upper bar counts the plays so far, called g in the tree. While cards are left we need at
        least one more, which is the +1. If that sum reaches the best answer so far, the node cannot
        beat the best, and it is cut.
      zh: |
        上面的横条是已经出的次数，树上记作 g。只要还有牌，就至少还要再出一次，这就是图中的 +1。
        如果两者之和达到了当前最优值，这个结点就不可能更优，会被剪掉。

  - goto: {event: enter, where: {move: 3-7}}
    play: better
    say:
      en: The shorter run 3-7 leaves a second run, 5-9. No simple rule tells us which run is best, and that is why the runs must be searched.
      zh: 改出较短的 3-7，剩下的牌里还有一个顺子 5-9。哪个顺子最好，没有简单的规律，所以顺子必须靠搜索。
    more:
      en: |
        Playing 5-9 first and 3-7 second would leave the same cards. So the search lists all runs
        once, and takes them only in the order of that list. This is the redundancy pruning "plays
        in a fixed order".
      zh: |
        先出 5-9 再出 3-7，剩下的牌完全一样。所以搜索先把所有顺子排成一列，只按这个顺序去选。
        这就是排除等效冗余的剪枝“按固定顺序出牌”。

  - panes: [board, code]
    goto: {event: enter, where: {move: 3-7}}
    play: better
    say:
      en: "`dfs` has made k plays. It first asks the table, with `finish()`. Then it tries each run in `plays` that the hand still `holds`: it takes the run out, recurses, and puts it back."
      zh: "`dfs` 已经出了 k 次。它先用 `finish()` 查表，再逐个尝试 `plays` 里手上还有（`holds`）的顺子：拿走、递归、放回。"
    more:
      en: |
        `hand[r]` counts the cards of rank r, and `change` takes a play out or puts it back. `last`
        is the place of the previous run in the list, which keeps the order fixed.

        `f(a, b, c, d)` is the table, for a singles, b pairs, c threes and d fours. It stores its
        results in `memo`. `finish` counts those groups, and tries the two jokers both apart and
        together.

        This command prints the whole program:

        ```
        searchlab code doudizhu
        ```
      zh: |
        `hand[r]` 是点数 r 的张数，`change` 负责拿走或放回一手牌。`last` 是上一个顺子在列表里的位置，
        用来保证顺序固定。

        `f(a, b, c, d)` 就是那张表，对应 a 个单张、b 个对子、c 个三张、d 个四张，结果存在 `memo` 里。
        `finish` 统计这四个数；双王分开出和一起出，两种情况都要试。

        这条命令可以输出完整的程序：

        ```
        searchlab code doudizhu
        ```

  - board: 1 9  3 1  3 2  3 3  5 1  5 2  5 3  7 1  7 2  7 3
    ask:
      question:
        en: The greedy rule takes 3 plays. What is the fewest?
        zh: 贪心要出 3 次。最少是几次？
      answer: "{total.value}"
      because:
        en: Split one three into a pair and a single. Each of the other threes takes one part with it.
        zh: 把一个三张拆成一对加一张，让另外两个三张分别带走。
    panes: [board, tree]
    say:
      en: Do we need a table? A greedy rule would keep each three whole, and give it a spare single or pair if there is one. This hand has no run, and no spare cards.
      zh: 一定要用表吗？贪心的做法是不拆三张，有多余的单张或对子就带上。这手牌没有顺子，也没有多余的牌。
    more:
      en: |
        Nothing in the rules says that cards of one rank must be played together. It is easy to miss
        this, and a program that does so still passes most small tests.
      zh: |
        规则并没有要求点数相同的牌必须一起出。这一点很容易被忽略，
        而忽略了它的程序仍然能通过大多数小数据。

  - goto: better
    say:
      en: The table finds 333+55 and 777+5. It treats splitting a group as a step that costs no play. It tries every split and every play, and keeps the best.
      zh: 查表得到的出法是 333+55 和 777+5。填表时，“拆牌”也算一种选择，只是不计次数。每种拆法、每种出法都试一遍，取最优的。
    more:
      en: |
        A pair can become two singles. A three can become a pair and a single. A four can become a
        three and a single, or two pairs. These four cases cover every way to split, because a part
        may be split again.
      zh: |
        对子可以拆成两个单张；三张可以拆成一对加一张；四张可以拆成三张加一张，或者两对。
        拆出来的部分还能再拆，所以这四种情况已经包括了所有拆法。

  - board: 1 8  3 1  4 1  5 1  5 2  5 3  6 1  6 2  6 3
    on: [finish-at-leaves]
    goto: {cut: finish-at-leaves}
    say:
      en: "A common mistake is to ask the table only when no run is left. Here that forces the run 555-666, and takes {total.value} plays. The right answer is 2: play 555+3 and 666+4."
      zh: 常见的错误是等到没有顺子可出才查表。这里就只能先出 555-666，一共要 {total.value} 次。正确答案是 2 次：555+3 和 666+4。
    more:
      en: |
        A run takes no extra cards with it, so the 3 and the 4 must then go one at a time. Playing
        no more runs is a choice too, and the search must try it at every node, not only at the
        leaves.
      zh: |
        顺子不能带牌，所以 3 和 4 只好一张一张地出。“不再出顺子”本身也是一种选择，每个结点都要试，
        不能只在叶子上试。
    expect: {value: 3}

  - board: 1 23 13 1 10 4 3 4 12 4 10 3 5 4 8 1 7 4 3 2 4 1 8 3 9 3 7 1 5 1 6 2 3 3 13 4 1 4 3 1 13 3 4 2 1 1 6 3
    off: [finish-at-leaves]
    panes: [silhouette]
    goto: end
    toggles: [finish-by-table]
    say:
      en: This is the tree for a hand of 23 cards, the contest's largest. With the table, the search enters {nodes} nodes. If it makes a branch for every play, it enters {off.finish-by-table}.
      zh: 这是一手 23 张牌的搜索树，也是原题的最大规模。用上查表，搜索只进入 {nodes} 个结点；如果每种出法都开分支，就要 {off.finish-by-table} 个。
    more:
      en: |
        The table does not cut branches from this tree. It gives us a different and much smaller
        tree, whose only choices are runs. The coloured parts are cut by the two prunings that we
        met: the fixed order, and "cannot beat the best". The bar compares it with the tree that has
        a branch for every play, and gives the difference to the table.
      zh: |
        查表并不是从这棵树上剪掉分支，而是换了一棵小得多的树，树上的选择只有顺子。
        有颜色的部分是被前面讲过的两条剪枝剪掉的：“按固定顺序出牌”和“不可能更优”。
        横条则是和每种出法都开分支的那棵树相比，少掉的结点算作查表的功劳。

  - slide:
      en: |
        # Dou dizhu in summary

        - `Search` only the choices that depend on the details: here, the runs.
        - `Use a table` for the rest, when a few small numbers describe it.
        - `Ask the table at every node`, since the best plan may leave a run unplayed.
        - `The usual mistakes` are never to split a group, and to play only the longest run.
        - `Solve next`: Luogu P2668 (this problem).
      zh: |
        # 斗地主小结

        - `搜索`只处理与具体点数有关的选择，也就是顺子。
        - `查表`处理其余部分，因为它只用几个很小的数就能描述。
        - `每个结点都要查表`：最优方案可能有顺子而不出。
        - `常见错误`：从不拆牌；只出最长的顺子。
        - `接着练`：洛谷 P2668（本题）。
expect: {answer: 3}
