format: 1
title: {en: "Which pruning matters most?", zh: 哪条剪枝最值钱？}
about:
  en: "Measure a rule four ways: one cut, the whole run, side by side, and as the input grows."
  zh: 从四个角度给剪枝估价：单次剪枝、整次搜索、并排对比、数据变大以后。
problem: sticks
algorithm: dfs
board: |
  9
  4 8 4 9 8 4 8 3 4
pages:
  - panes: [board, code]
    goto: {event: back, where: {piece: 4}}
    play: {cut: skip-equal}
    say:
      en: In the sticks problem, we join pieces into equal sticks, as short as possible. Its search has seven prunings. Which would you write first? Guessing is hard, so we shall measure.
      zh: 小木棍问题要把各个小段拼成等长的木棍，并且越短越好。它的搜索有七条剪枝，应该先写哪几条？凭感觉很难猜准，我们来量一量。
    more:
      en: |
        The lesson on the sticks explains each rule. In the code, `a` holds the pieces, `len` is the length
        that we are trying, and `gap` is what the present stick lacks. `from` is the first piece that this
        stick may use, and `failed` is the length that last failed here.

        This command prints the whole program:

        ```
        searchlab code sticks --off too-little,same-rest,crowded,remainders,two-for-one
        ```
      zh: |
        每条剪枝的道理见“小木棍”一课。代码中，`a` 是各个小段，`len` 是正在试的原长，`gap` 是当前这根还差的长度，`from` 表示这根只能从第几段往后选，`failed` 是上一次在这里失败的长度。

        这条命令可以输出完整的程序：

        ```
        searchlab code sticks --off too-little,same-rest,crowded,remainders,two-for-one
        ```

  - panes: [tree]
    show: [ghosts]
    say:
      en: First we measure a single cut. Under each cut, the number after ░ is how many more nodes the search would enter there, if only that rule were off.
      zh: 先量一次剪枝。每个被剪掉的分支下面，░ 后面的数表示：如果只关掉这一条规则，搜索会在那里多进入多少个结点。
    more:
      en: |
        The cut that has just happened saves only one node. Other cuts, nearer the root, save many more. A
        cut that saves 0 is one that another rule would also have made.
      zh: |
        刚才的这次剪枝只省下 1 个结点，更靠近根的剪枝则省得多。
        省下 0 个，说明即使没有这条规则，别的规则也会剪掉它。

  - panes: [prunings]
    show: []
    goto: end
    say:
      en: The column "cuts" says how often each rule cut, in a run of {nodes} nodes.
      zh: 表中列出了每条规则剪枝的次数。整次搜索共 {nodes} 个结点。
    ask:
      question:
        en: "\"One order per stick\" cut more often than \"skip equal pieces\". Must it save more nodes?"
        zh: “同一根内不换序”剪的次数比“跳过等长”多。它省下的结点一定更多吗？
      choices:
        - text: {en: "yes", zh: "一定"}
          because:
            en: But cuts differ in size. Without it the search takes {off.in-order} nodes, and without "skip equal pieces" it takes {off.skip-equal}.
            zh: 可是每次剪掉的分支有大有小。关掉它是 {off.in-order} 个结点，关掉“跳过等长”却是 {off.skip-equal} 个。
        - text: {en: "no", zh: "不一定"}
          because:
            en: Cuts differ in size. Without it the search takes {off.in-order} nodes, and without "skip equal pieces" it takes {off.skip-equal}.
            zh: 每次剪掉的分支有大有小。关掉它是 {off.in-order} 个结点，关掉“跳过等长”却是 {off.skip-equal} 个。
      answer: 2
    expect: {cuts.in-order: 56, cuts.skip-equal: 16, off.in-order: 47, off.skip-equal: 101}
    more:
      en: |
        A rule may cut often and save little, because its branches are small, or because another rule would
        cut them too. The fair test is to switch the rule off and run again. The column "flipped" gives the
        nodes of that run.
      zh: |
        一条规则可能剪得很频繁，却省得很少：也许它剪掉的分支很小，也许别的规则本来也会剪掉它们。
        公平的办法是关掉它再运行一次，“切换后”一列就是那次运行的结点数。

  - panes: [scoreboard]
    say:
      en: The scoreboard switches off each rule in turn, and ranks them. Then it tries each rule on its own. The two rankings differ, because what a rule saves depends on which others are on.
      zh: 剪枝排行把每条剪枝轮流关掉，按结点数排序；再试每次只开一条。两种排名并不相同，因为一条剪枝能省多少，取决于同时还开着哪些。
    more:
      en: |
        "One order per stick" is the best rule to have alone, and yet it is hardly missed when the other six
        are on. They cut most of the same branches.

        The bars use a `log scale`: equal steps along a bar multiply the nodes by the same number.
      zh: |
        只开一条时，“同一根内不换序”最有用；可是其余六条都开着时，少了它却影响不大，因为它剪的分支大多也会被别的规则剪掉。

        横条用的是`对数刻度`：每增加同样的长度，结点数就乘以同样的倍数。

  - versus: {off: [skip-equal]}
    panes: [tree]
    goto: {cut: skip-equal}
    say:
      en: "To see why a rule helps, run the search with it and without it. Here the two runs first differ: the left skips the equal piece, and the right tries it."
      zh: 想知道一条剪枝为什么有用，可以把有它和没有它的搜索并排来看。两边从这里开始不同：左边跳过了等长的小段，右边却试了它。
    more:
      en: |
        The right side now repeats, with another 4, what has just failed with the first. This input has four
        4s and three 8s, so the same repeat happens on many levels, and the repeats multiply.
      zh: |
        右边正在用另一个 4，把刚才失败的过程重做一遍。这组数据有四个 4 和三个 8，同样的重复会发生在许多层上，而且层层相乘。

  - panes: [silhouette]
    goto: 51
    toggles: [first-fails]
    say:
      en: This is the whole tree for length 13, which fails. Watch what grows back when "first piece failed" is switched off. {screen|The top line then compares the two runs, over all their lengths.|}
      zh: 这是原长 13 的整棵搜索树，这个原长拼不出来。关掉“开头失败即回溯”，看看哪些部分会长回来。{screen|顶上一行对比的是两次搜索在所有原长上的结点总数。|}
    more:
      en: |
        The comparison also says whether the answer is the same. Check that first whenever you try a pruning
        of your own: a rule that changes the answer is wrong, however much it saves.
      zh: |
        对比里还会写明答案是否相同。试验自己想出的剪枝时，要先看这一点：只要答案变了，省得再多也是错的。

  - panes: [growth]
    say:
      en: One input proves little, so these are random inputs of n pieces. The list on the right gives the largest n that each version solves within a second.
      zh: 一组数据说明不了问题，所以这里换成 n 段的随机数据。右边列出了每个版本在 1 秒内能解决的最大 n。
    more:
      en: |
        Each curve is the search with one rule off, and carries that rule's number. A curve that climbs
        sooner belongs to a rule that is missed more.

        A sign ≥ means that the measuring stopped there, and a larger n may also pass. In a contest that
        scores each test, a larger n means more points.
      zh: |
        每条曲线是关掉一条剪枝后的搜索，上面标着这条剪枝的编号。
        曲线上升得越早，说明这条剪枝越不能少。

        带 ≥ 的数表示只测到了这里，更大的 n 也可能通过。
        按测试点给分的比赛里，能过的 n 越大，得分就越高。

  - board-random: 65
    panes: [silhouette]
    goto: end
    say:
      en: This input of 65 pieces takes {nodes} nodes in all. The picture shows only the last length, which succeeds almost at once. Nearly all the work went into the shorter lengths that failed.
      zh: 这组 65 段的数据一共用了 {nodes} 个结点。图中只是最后一个原长的搜索树，它几乎一下子就成功了。绝大部分工作，都花在前面失败的原长上。
    more:
      en: |
        The title gives the nodes searched for this length, out of its whole tree. The empty part was never
        needed, because a solution came first.

        A search that succeeds can be lucky. One that fails must rule out every branch, so measure your
        prunings on inputs where some lengths fail.
      zh: |
        图的标题写着这个原长搜索了多少个结点，以及整棵树有多大。
        空白的部分根本不必搜索，因为解已经先找到了。

        成功的搜索可能只是运气好，失败的搜索却必须排除每一个分支。
        所以衡量剪枝时，要用那些有原长会失败的数据。

  - slide:
      en: |
        # Measuring a pruning in summary

        - `Count the nodes that it saves`, and not how often it cuts.
        - `Switch it off alone`, with the other rules on, and check that the answer stays the same.
        - `Try larger inputs`, since the ranking can change with the size.

        These commands measure an input of your own, and random ones:

        ```
        searchlab compare sticks input.txt
        searchlab compare sticks --growth
        ```
      zh: |
        # 怎样衡量一条剪枝

        - `看它省了多少结点`，而不是剪了多少次。
        - `只关掉这一条`，其余的保持打开，并检查答案是否不变。
        - `换更大的数据再试`，因为排名会随规模改变。

        这两条命令分别衡量你自己的数据和随机数据：

        ```
        searchlab compare sticks input.txt
        searchlab compare sticks --growth
        ```
