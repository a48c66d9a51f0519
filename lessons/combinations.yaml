format: 1
title: {en: "Pruning: combinations", zh: 剪枝：组合的输出}
about:
  en: Choose from small to large, and stop when too few numbers are left.
  zh: 从小到大选数；剩下的数不够时就停下。
problem: combinations
board: "4 3"
off: [all]
pages:
  - slide:
      en: |
        # Pruning: combinations

        Print every way to choose r of the numbers 1 to n. Each way is called a `combination`.
        The order does not matter: 1 2 3 and 2 1 3 are the same combination. Print it once, from
        small to large.

        ```
        input (n r)      output
        4 3              1 2 3
                         1 2 4
                         1 3 4
                         2 3 4
        ```

        In the contest problem (Luogu P1157), n is at most 20.
      zh: |
        # 剪枝：组合的输出

        从 1 到 n 中选出 r 个数，输出所有选法。每种选法叫作一个`组合`。先选后选没有区别，
        1 2 3 和 2 1 3 是同一种选法，只按从小到大的顺序输出一次。

        ```
        输入（n r）      输出
        4 3              1 2 3
                         1 2 4
                         1 3 4
                         2 3 4
        ```

        在原题（洛谷 P1157）中，n 不超过 20。
    more:
      en: |
        Think of choosing three pupils out of four for a team. It matters who is in the team, but
        not who was picked first.

        As for permutations, we fill a row of boxes, with one call of a function for each box. Now
        there are r boxes, so some numbers are left over.
      zh: |
        好比从四个同学里选三个组队：重要的是谁在队里，而不是谁先被选中。

        和全排列一样，我们往一排盒子里放数，每个盒子由函数的一次调用负责。只是现在盒子有 r 个，会有一些数用不上。

  - panes: [silhouette]
    goto: end
    say:
      en: The plain way fills 3 boxes, and tries every number in each. It prints a result only if the numbers go from small to large. Its search tree has {nodes} nodes, or calls, for just {solutions} combinations, marked ✓.
      zh: 最直接的办法是摆 3 个盒子，每个都试遍 1 到 4，放满后只输出从小到大排好的。它的搜索树有 {nodes} 个结点（即调用次数），却只找到 {solutions} 个组合，图中标着 ✓。
    more:
      en: |
        The top node has empty boxes, and each level below it fills one more box. Every box has 4
        choices, so the levels have 1, 4, 16 and 64 nodes.

        On the right, 16/16 means that we searched 16 of that level's 16 nodes. The bar under the
        tree shows how much of the whole tree we searched. Here that is all of it.

        To choose 10 of 20 in this way, we would fill the boxes over ten trillion times. We need
        `prunings`: rules that skip, or `cut`, a branch that cannot give us anything.
      zh: |
        最上面的结点是空盒子，每往下一层就多填一个盒子。每个盒子有 4 种选择，所以各层依次有 1、4、16、64 个结点。

        右边的 16/16 表示这一层的 16 个结点中搜过了 16 个。树下面的横条表示整棵树搜过了多少，这里是全部。

        照这样从 20 个数里选 10 个，盒子要放满十万亿次以上。所以我们需要`剪枝`：把不可能有收获的分支直接跳过。
    expect: {nodes: 85}

  - on: [rising]
    panes: [board]
    goto: iteration
    play: {event: solution, nth: 2}
    say:
      en: A `pruning` is a rule that skips, or cuts, useless choices. Our first is called `rising order only`. Each number must be larger than the one before it. So we build 1 2 3, and never 2 1 3.
      zh: 跳过没有用的选择，叫作`剪枝`。第一条剪枝叫“`只从小到大选`”：每个盒子只能放比前一个盒子更大的数。这样我们会得到 1 2 3，而不会再得到 2 1 3。
    more:
      en: |
        The same three numbers can be put in six orders, and exactly one of those rises. By building
        only that one, we meet each combination exactly once.

        We no longer need the array `used`. Numbers that rise cannot repeat.

        Each pruning can be switched off. After a cut, "With only this rule off" tells how many more
        nodes we would search at that place if we did not use the rule.
      zh: |
        同样的三个数有六种排法，其中恰好有一种是从小到大的。只生成这一种，每个组合就恰好出现一次。

        `used` 数组也不需要了，因为越选越大的数不可能重复。

        每条剪枝都可以关掉。剪枝时出现的“只关掉这一条”，说的是假如不用这条剪枝，在这里要多搜几个结点。

  - panes: [board, tree]
    goto: 22
    play: back
    say:
      en: Some work is still wasted. Box 2 has taken 4, so box 3 needs a larger number, and there is none. We could have seen that before we put the 4 in.
      zh: 还有一些工作是白做的。第 2 个盒子放了 4，第 3 个盒子就需要比 4 更大的数，可是没有了。其实在放 4 之前就能看出这一点。
    more:
      en: |
        The search makes a call for box 3, tries all four numbers, cuts each one, and comes back
        with nothing. The tree marks each cut with ✗.

        Here that wastes one call. With many boxes, the search can go a long way down before it runs
        out of numbers.
      zh: |
        搜索为第 3 个盒子发起一次调用，把四个数都试一遍，全部剪掉，然后空手而归。树上的每个 ✗ 就是一次剪枝。

        这里只浪费了一次调用。盒子多的时候，搜索可能往下走很远，才发现数不够用。

  - on: [too-few]
    board: "6 4"
    panes: [board]
    goto: iteration
    ask:
      question:
        en: We choose 4 of the numbers 1 to 6. What is the largest number that is worth trying in box 1?
        zh: 从 1 到 6 中选 4 个数。第 1 个盒子里，值得试的数最大是几？
      choices:
        - text: "2"
          because:
            en: Box 1 can also take 3. Then 4, 5 and 6 are just enough for the other three boxes.
            zh: 放 3 也可以：剩下的 4、5、6 刚好填满后面三个盒子。
        - text: "3"
          because:
            en: After 3, the numbers 4, 5 and 6 just fill the other three boxes. After 4, only two numbers are left.
            zh: 放 3，剩下的 4、5、6 刚好填满后面三个盒子；放 4，就只剩两个数了。
        - text: "4"
          because:
            en: After 4, only 5 and 6 are left, but three boxes are empty. So 3 is the largest.
            zh: 放 4 以后只剩 5 和 6，却还空着三个盒子。所以最大只能是 3。
      answer: 2
    say:
      en: Our second pruning is called `too few are left`. We place a number only if there are enough larger numbers for the boxes after it.
      zh: 第二条剪枝叫“`剩下的数不够`”：放一个数之前，先看更大的数够不够填满后面的盒子。
    more:
      en: |
        If we put x in box k, then r − k boxes are still empty, and n − x numbers are larger than x.
        For box 1 here, that is 3 boxes and 6 − x numbers. So x can be at most 3.
      zh: |
        在第 k 个盒子里放 x 以后，还空着 r − k 个盒子，而比 x 大的数有 n − x 个。
        对这里的第 1 个盒子来说，就是 3 个盒子和 6 − x 个数，所以 x 最大是 3。

  - board: "4 3"
    slide:
      en: |
        # Why no combination is lost

        - `Rising order only`: every combination can be written from small to large, and we keep
          that way of writing it.
        - `Too few are left`: each empty box needs a larger number of its own. If there are fewer
          such numbers than boxes, no choice can fill them.

        Do not cut when there are exactly as many larger numbers as empty boxes. For n = 4 and
        r = 3, that would lose this combination:

        ```
        2 3 4      after the 2: two empty boxes, two larger numbers
        ```
      zh: |
        # 为什么不会漏掉组合

        - `只从小到大选`：任何组合都能从小到大写出来，而这种写法我们保留了。
        - `剩下的数不够`：每个空盒子都需要一个更大的数。这样的数比盒子还少，就怎么也填不满。

        更大的数和空盒子一样多时，不能剪。否则在 n = 4、r = 3 时会漏掉这个组合：

        ```
        2 3 4      放完 2 以后：两个空盒子，两个更大的数
        ```
    more:
      en: |
        The two prunings have different reasons. The first skips copies of answers that we find
        elsewhere. The second skips branches that hold no answer at all.

        When a cut compares two numbers, always try the case in which they are equal. That is where
        most wrong cuts go wrong.
      zh: |
        这两条剪枝的理由不一样。第一条跳过的，是在别处会找到的重复答案；第二条跳过的，是根本没有答案的分支。

        凡是靠比较两个数来剪枝，都要专门试一试两数相等的情况。写错的剪枝常常就错在这里。

  - panes: [board, code]
    goto: 18
    play: {event: enter}
    say:
      en: "`dfs(k)` tries each number x in box k, which is `a[k]`. The lines marked 1 and 2 are our two prunings. The second compares the n − x larger numbers with the r − k empty boxes."
      zh: "`dfs(k)` 给第 k 个盒子 `a[k]` 试放每个数 x。标着 1 和 2 的两行就是两条剪枝，第二条比较的是 n − x 个更大的数和 r − k 个空盒子。"
    more:
      en: |
        `a[k - 1]` is the number in the box before. For box 1 that is `a[0]`, which stays 0, so any
        number may come first. There is nothing to undo, because the next x overwrites `a[k]`.

        Once you understand the two tests, you can move them into the limits of the loop. Let x run
        from `a[k - 1] + 1` to `n - r + k`.

        This command prints the whole program:

        ```
        searchlab code combinations
        ```
      zh: |
        `a[k - 1]` 是前一个盒子里的数。对第 1 个盒子来说它是 `a[0]`，始终为 0，所以第一个数不受这条限制。
        这里不需要撤销，因为下一个 x 会覆盖 `a[k]`。

        理解了这两个判断以后，可以把它们并进循环的范围：让 x 从 `a[k - 1] + 1` 取到 `n - r + k`。

        这条命令可以输出完整的程序：

        ```
        searchlab code combinations
        ```

  - board: "6 4"
    panes: [silhouette]
    goto: end
    toggles: [too-few, all]
    say:
      en: Here we choose 4 of 6, and each colour is what one pruning cuts. The search enters {nodes} nodes. Without "too few are left" it enters {off.too-few}, and with no pruning {off.all}.
      zh: 这是从 6 个数里选 4 个，每种颜色是一条剪枝剪掉的部分。搜索只进入 {nodes} 个结点；关掉“剩下的数不够”是 {off.too-few} 个，完全不剪枝则是 {off.all} 个。
    more:
      en: |
        With both prunings, every node that we enter leads to at least one combination. No call is
        wasted.

        A dot is a node that we entered, and ✗ is a cut. A thin or broken line means that we searched
        only a small part of that branch.

        A number such as −259 counts skipped nodes. Each counts for the first rule that cut it. If we
        switch one rule off, fewer nodes than that come back, because the other rule still cuts many.
      zh: |
        两条剪枝都打开时，进入的每个结点都至少通向一个组合，没有一次调用是白做的。

        圆点是进入过的结点，✗ 是一次剪枝。细线或虚线表示那个分支只搜了一小部分。

        −259 这样的数字是被跳过的结点数，每个结点都算在最先剪掉它的那条规则上。只关掉一条规则时，长回来的结点没有这么多，因为另一条还会剪掉其中的许多。
    expect: {solutions: 15, nodes: 35}

  - board: "20 18"
    panes: [silhouette]
    goto: end
    say:
      en: Now we choose 18 of 20, and search only the three thin lines on the left. They hold {nodes} nodes and all {solutions} combinations. Without "too few are left" we would enter over a million nodes.
      zh: 现在从 20 个数里选 18 个。搜过的只有左边三条细线，共 {nodes} 个结点，{solutions} 个组合全在其中。没有“剩下的数不够”，就要搜一百多万个结点。
    more:
      en: |
        With rising order alone, the search tries every rising list of up to 18 numbers, and there
        are 1,048,555 of those. Nearly all of them skip too many numbers to be finished.

        The three lines begin with 1, 2 or 3 in box 1, and one ✓ can stand for many combinations.
        The numbers on the right say how many boxes are full.

        The picture counts the tree with no pruning at all. ≈2e23 means about a 2 followed by 23 zeros.

        How much a pruning saves depends on the input. For 10 of 20, the same rule saves less than
        half of the nodes.
      zh: |
        只靠“只从小到大选”，搜索会试遍所有长度不超过 18 的递增序列，共 1,048,555 个。其中绝大多数跳过的数太多，根本填不满盒子。

        三条细线分别是第 1 个盒子放 1、2、3 的分支，一个 ✓ 可以代表许多组合。右边的数字是已经填了几个盒子。

        图中统计的是完全不剪枝的那棵树。≈2e23 表示大约是 2 后面跟 23 个 0。

        一条剪枝能省多少，和输入有关。从 20 个数里选 10 个时，同一条剪枝省下的结点还不到一半。
    expect: {solutions: 190}

  - slide:
      en: |
        # Combinations in summary

        - `Use it` when you choose some things, and their order does not matter.
        - `Write it` so that each number is larger than the one before, and cut when too few are left.
        - `Its cost` is at most r calls for each combination, besides the first call. For n = 20
          there are at most 184,756 combinations.
        - `The usual mistake` is to search all the orders, as for permutations, and so to find each
          combination many times.
        - `Solve next`: Luogu P1157 (this problem), then P1036 (choosing numbers with a prime sum).
      zh: |
        # 组合小结

        - `什么时候用`：要选出一些东西，而先后顺序无关紧要。
        - `怎么写`：每次只选比上一个更大的数；剩下的不够就剪掉。
        - `时间代价`：调用次数不超过“组合个数 × r + 1”。n = 20 时最多有 184,756 个组合。
        - `常见错误`：照搬全排列，把所有顺序都搜一遍，结果每个组合被找到许多次。
        - `接着练`：洛谷 P1157（本题），然后是 P1036（选数）。
    more:
      en: |
        You can ask the same two questions of any search. Am I building the same answer in several
        orders? Can I already tell that this branch cannot be finished?

        When the things to choose are not 1 to n, put them in an array, and choose their positions
        in rising order.
      zh: |
        对任何搜索都可以问这两个问题：同一个答案，我是不是按不同的顺序生成了好几遍？这个分支，是不是现在就能看出走不到头？

        如果要选的东西不是 1 到 n，就把它们放进数组，按从小到大的顺序选下标。
expect: {solutions: 4}
