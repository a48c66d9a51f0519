format: 1
title: {en: "Book sorting: an estimate by dividing", zh: 排书：用除法得到估价}
about:
  en: Count the faults, find how many one move can mend, and divide.
  zh: 数出错误的个数，再看一步最多修好几个，两者相除就是估价。
problem: booksort
algorithm: idastar
board: "1 6 1 4 5 2 3 6"
panes: [board, tree]
pages:
  - slide:
      en: |
        # Book sorting: an estimate by dividing

        Books 1 to n stand on a shelf in the wrong order. A move lifts out a `run` of neighbouring
        books, and puts it back somewhere else. How few moves sort the shelf?

        ```
        3 4 1 2 5     lift 3 4, and put it after 2
        1 2 3 4 5
        ```

        In the contest problem (POJ 3460), n is at most 15. If 4 moves are not enough, print "5 or
        more".
      zh: |
        # 排书：用除法得到估价

        书架上有编号 1 到 n 的书，顺序是乱的。每次操作可以抽出`连续的一段`，插到别的位置。最少几次能排好？

        ```
        3 4 1 2 5     抽出 3 4，插到 2 后面
        1 2 3 4 5
        ```

        在原题（POJ 3460）中，n 不超过 15。如果 4 次不够，输出“5 or more”。
    more:
      en: |
        With 15 books there are 560 different moves, so four moves make about 100 billion sequences.

        We use IDA*. It cuts a node when f = g + h is over the round's limit, where g is the moves
        made and h is an estimate of the moves left. This h must never be too high.
      zh: |
        15 本书有 560 种不同的操作，四次操作就有大约 1000 亿种组合。

        我们用 IDA*：g 是已经操作的次数，h 是对剩余次数的估价，f = g + h 超过本轮的上限就剪掉。
        h 绝不能估高。

  - slide:
      en: |
        # Wrong links

        Two books that stand side by side make a `link`. The link is right if the second number is 1
        more than the first. On a sorted shelf every link is right.

        ```
        1 2 3 [4 5] 6 7 8     lift 4 5, and put it between 7 and 8
        ```
      zh: |
        # 错误的后继

        一本书右边紧挨着的那本，叫作它的`后继`。后继的编号恰好大 1，才是正确的。排好之后，每个后继都是正确的。

        ```
        1 2 3 [4 5] 6 7 8     抽出 4 5，插到 7 和 8 之间
        ```
    ask:
      question:
        en: How many links does this move change?
        zh: 这次操作改变了几本书的后继？
      answer: 3
      because:
        en: The shelf becomes 1 2 3 6 7 4 5 8. Books 3, 7 and 5 have new books on their right.
        zh: 书架变成 1 2 3 6 7 4 5 8，其中 3、7、5 的后继变了。
    more:
      en: |
        A move breaks the shelf in three places: at both ends of the run, and where the run goes in.
        All other links stay as they were, however long the run is. So no move changes more than
        three links.
      zh: |
        一次操作只在三个地方把书分开：抽出那一段的两端，以及插入的位置。无论这一段有多长，
        其余的后继都不变。所以一次操作至多改变三个后继。

  - goto: iteration
    say:
      en: A ▲ marks each wrong link. One move mends at most three, so h is their number divided by 3. The brackets ⌈ ⌉ mean that we round up.
      zh: ▲ 标出了错误的后继。一次操作至多修好三个，所以 h 取错误后继数除以 3。符号 ⌈ ⌉ 表示向上取整。
    more:
      en: |
        We may round up because moves are whole: four wrong links need at least two moves.

        In the tree, 1▸4 means that book 1 is lifted to the right, to just after book 4. A ◂ marks a
        move to the left: 1◂4 lifts book 4 to just before book 1.
      zh: |
        操作次数是整数，所以可以向上取整：四个错误后继至少要两次操作。

        树上的 1▸4 表示把 1 向右移到 4 的后面。◂ 表示向左移：1◂4 是把 4 移到 1 的前面。

  - goto: solution
    say:
      en: The search lifts books 4 and 5 to just after book 3. That one move mends all three wrong links, so this time the estimate was exact.
      zh: 搜索把 4、5 抽出来，插到 3 的后面。这一次操作同时修好了三个错误后继，所以这次的估价恰好等于答案。
    more:
      en: |
        The limit was 1, so every move that left a wrong link was cut at once. The same way of
        estimating works in many puzzles: count the faults, and divide by the most that one move can
        mend.
      zh: |
        这一轮的上限是 1，所以凡是还留下错误后继的操作都立刻被剪掉。这种估价方法适用于很多题：
        数出错误的个数，再除以一步最多能修好的个数。

  - on: [divide-by-two]
    panes: [board, stack]
    goto: end
    say:
      en: Few moves mend three links, so it is tempting to divide by 2 and cut more. But then h can be too high. Here the first limit is 2, and the program prints {answer}, not {page3.answer}.
      zh: 能修好三个后继的操作很少，所以有人想除以 2，多剪一些。可这样 h 就可能估高：这里第一轮的上限成了 2，程序输出 {answer}，而不是 {page3.answer}。
    more:
      en: |
        An estimate must allow for the best move that could exist, and not for a typical one. The
        list beside the shelf is the path that the search found. It sorts the shelf, but the search
        never tried the limit 1.
      zh: |
        估价必须按最好的情况来算，不能按一般的情况算。书架旁边列出的是搜索找到的路径。它确实把书排好了，
        可是上限为 1 的那一轮根本没有搜。
    expect: {answer: 2}

  - board: "1 5 5 4 3 2 1"
    off: [divide-by-two]
    panes: [board, tree]
    goto: {cut: one-way}
    say:
      en: Every move swaps two neighbouring runs. Lifting one of them to the left gives the same shelf as lifting the other to the right. So we only move right, which halves the branches.
      zh: 每次操作其实都是交换相邻的两段。把右边一段向左移，和把左边一段向右移，结果完全相同。所以只向右移就够了，分支少了一半。
    more:
      en: |
        This is a redundancy pruning: it cuts a branch because another branch reaches the same shelf
        in the same number of moves. The saving is repeated at every level of the tree.
      zh: |
        这是排除等效冗余：另一个分支能用同样的次数得到同样的书架，所以这个分支可以剪掉。
        搜索树的每一层都能这样省下一半。

  - goto: {event: enter}
    ask: f
    say:
      en: One move has been made. The next, 5▸3, lifts book 5 to just after book 3. Write down the new shelf, and count its wrong links.
      zh: 现在已经操作了一次。下一步 5▸3 是把 5 抽出来，插到 3 的后面。写出新的顺序，数一数有几个错误后继。
    more:
      en: |
        The shelf becomes 3 5 4 2 1, and all four links are wrong. So h = ⌈4/3⌉ = 2. With g = 2 that
        makes f = 4, which is over the limit.
      zh: |
        书架变成 3 5 4 2 1，四个后继全是错的，所以 h = ⌈4/3⌉ = 2。再加上 g = 2，得到 f = 4，
        超过了上限。

  - panes: [board, code]
    goto: enter
    play: +4
    say:
      en: "The three loops choose where to break the shelf `a`: at i, j and k. `rotate` swaps the two runs between those places, and a second `rotate` swaps them back."
      zh: 三重循环枚举在哪三处把书架 `a` 分开：i、j、k。`rotate` 交换它们之间的两段，第二个 `rotate` 再换回来。
    more:
      en: |
        `linked(i)` tests one link, and `wrong()` counts the wrong ones. Adding 2 before dividing by
        3 rounds up. `deepen` raises the limit by 1 in each round, and gives up after 4.

        Each swap has just one triple i < j < k, so these loops already try only one direction.

        This command prints the whole program:

        ```
        searchlab code booksort --off keep-links
        ```
      zh: |
        `linked(i)` 检查一个后继，`wrong()` 统计错误后继的个数。先加 2 再除以 3，就是向上取整。
        `deepen` 每轮把上限加 1，超过 4 就放弃。

        每种交换只对应一组 i < j < k，所以这样的循环本身就只枚举了一个方向。

        这条命令可以输出完整的程序：

        ```
        searchlab code booksort --off keep-links
        ```

  - panes: [silhouette]
    goto: end
    toggles: [f-limit, one-way]
    say:
      en: The estimate was 2 and the answer is {answer}. A low estimate only costs time. The search enters {nodes} nodes. It would enter {off.f-limit} with no estimate, and {off.one-way} if it moved both ways.
      zh: 估价是 2，答案是 {answer}：估低了只是多花时间。搜索进入 {nodes} 个结点；不用估价要 {off.f-limit} 个，两个方向都试要 {off.one-way} 个。
    more:
      en: |
        The picture counts only the last round, and gives each skipped node to the first rule that
        cut it. The numbers in the text count every round, with one rule switched off alone.
      zh: |
        图里只统计最后一轮，每个被跳过的结点算在最先剪掉它的规则上。文字里的数字则是只关掉一条规则时，
        各轮结点数的总和。
    expect: {answer: 3}

  - board: "1 7 6 7 4 5 3 1 2"
    on: [keep-links]
    panes: [board, tree]
    goto: {cut: keep-links}
    say:
      en: We can also refuse to break a link that is already right. This move would part 6 from 7, so it is cut. With this rule the search takes {total.nodes} nodes, not {off.keep-links}.
      zh: 还可以规定：已经正确的后继不再拆开。这一步会把 6 和 7 分开，所以被剪掉。加上这条规则，结点从 {off.keep-links} 个降到 {total.nodes} 个。
    more:
      en: |
        Why is that safe? Take any solution, and leave book 7 out of every move. The other books are
        still sorted, in no more moves. Now let 7 travel just after 6 all the time. It ends in the
        right place, and their link is never broken.
      zh: |
        为什么这样是安全的？任取一个解，在每次操作里都去掉 7 这本书，其余的书仍然能排好，次数不会变多。
        再让 7 始终紧跟着 6 移动，它最后也在正确的位置，而且两本书从未分开。

  - board: "1 15 3 4 6 7 9 8 5 1 2 11 12 13 14 15 10"
    panes: [board, stack]
    goto: end
    say:
      en: This shelf has the contest's 15 books, and needs {answer} moves. Out of about 100 billion sequences, the search enters only {nodes} nodes.
      zh: 这个书架有 15 本书，是原题的最大规模，需要 {answer} 次操作。组合大约有 1000 亿种，搜索却只进入 {nodes} 个结点。
    more:
      en: |
        Each node still tries hundreds of moves, and nearly all of them are cut at once. Most of the
        time goes into testing those moves, so the tests should be quick.
      zh: |
        每个结点仍然要试几百种操作，只是它们几乎都立刻被剪掉了。时间主要花在检查这些操作上，
        所以检查要写得快。
    expect: {answer: 4}

  - slide:
      en: |
        # Book sorting in summary

        - `The estimate` is the number of faults, divided by the most that one move can mend, and
          rounded up.
        - `Here` the faults are wrong links, and a move mends at most three.
        - `Try each move once`: a move to the left is also a move to the right.
        - `The usual mistake` is to divide by what a typical move mends.
        - `Solve next`: POJ 3460 (this problem).
      zh: |
        # 排书小结

        - `估价`：错误的个数，除以一步最多能修好的个数，再向上取整。
        - `本题`的错误是错误的后继，一次操作至多修好三个。
        - `每种操作只试一次`：向左移一段，等于向右移另一段。
        - `常见错误`：除数按一般情况来取，而不是按最好的情况。
        - `接着练`：POJ 3460（本题）。
expect: {answer: 1}
