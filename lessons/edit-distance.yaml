format: 1
title: {en: "Rewriting: too far for ten steps", zh: 字串变换：十步之内到不了}
about:
  en: An edit distance and the letter counts tell BFS which strings can no longer reach the goal in time.
  zh: 用编辑距离和字符个数告诉 BFS，哪些串已经来不及变成目标了。
problem: rewrite
algorithm: bidirectional
board: |
  aaaaa bbbbb
  a c
  c b
  a d
  d c
panes: [board, queue]
pages:
  - slide:
      en: |
        # Lower bounds for rewriting a string

        We must turn one string into another in at most 10 steps. Each step uses one rule, at one place.

        ```
        start: aaaaaaaaaaaaaaaaaaaa   rules: a -> b   a -> c   a -> d
        goal:  bbbbbbbbbbbbbbbbbbbb          c -> b   c -> d   d -> b
        ```

        Two-way BFS stores millions of strings here, and runs out of memory.

        Yet you can see the answer. All 20 letters must change, and a step changes only one.
        We will teach the search to see that too.
      zh: |
        # 给字串变换估一个下界

        要在 10 步以内把一个串变成另一个串。每一步在一个位置上使用一条规则。

        ```
        起始：aaaaaaaaaaaaaaaaaaaa    规则：a -> b   a -> c   a -> d
        目标：bbbbbbbbbbbbbbbbbbbb          c -> b   c -> d   d -> b
        ```

        在这组数据上，双向 BFS 要存下几百万个串，直到内存耗尽。

        可是你一眼就能看出答案：20 个字符都要改，而一步只能改一个。
        我们要让搜索也看出这一点。

  - on: [too-far]
    goto: push
    say:
      en: We give each change of a letter a `price`, in steps. Here an a becomes a b only by way of c, so that costs 2. The five letters need at least {needed} steps, and none is to spare.
      zh: 我们给每一种字符的修改定一个`代价`，单位是步。这里 a 要先变成 c 才能变成 b，代价是 2。五个字符至少要 {needed} 步，一步也不能浪费。
    more:
      en: |
        The lower part of the board puts the string above the goal, with each price between them. Each
        rule gives one change the price 1. The price of a chain of changes is a shortest path between
        letters, so Floyd's algorithm finds them all before the search starts.

        A change that no rule can make has an infinite price. A rule that cannot be part of any
        solution is ignored, if it would make edits cheaper.
      zh: |
        图的下半部分把当前的串和目标串上下对齐，中间是每处修改的代价。每条规则给一种修改定下代价 1。
        连续修改几次的代价，就是字符之间的最短路，搜索开始前用 Floyd 算法一次求出。

        任何规则都做不到的修改，代价是无穷大。一条规则如果会摊低代价，又肯定不会出现在解里，就不予考虑。

  - ask:
      question:
        en: One step with a → d gives daaaa. At least how many more steps does that string need to become bbbbb?
        zh: 用 a → d 走一步得到 daaaa。它至少还要几步才能变成 bbbbb？
      answer: 10
      because:
        en: The d goes by way of c, so it costs 2, like each a. With the step that is taken, that makes 11.
        zh: d 要经过 c，代价和每个 a 一样是 2。加上已经走的一步，一共 11 步。

  - goto: {cut: too-far}
    say:
      en: So {state} is `too far for ten steps`, and it is not pushed. Nor is any string that only it leads to. The goal's side does the same, and measures how far each string is from the start.
      zh: 所以 {state} `十步之内到不了`，不必入队，只能由它变出来的那些串也就都省掉了。终点一侧也一样，只是量的是每个串离起始串有多远。
    more:
      en: |
        This is the test g + h > limit of IDA*, used in a BFS. The limit is the 10 steps that the problem
        allows. As long as h is never too high, no string on a path of 10 steps or fewer is cut, so the
        answer stays the same.
      zh: |
        这就是 IDA* 里的 g + h > 上限，只不过用在了 BFS 里，上限是题目允许的 10 步。
        只要 h 从不高估，10 步以内的路径上就没有一个串会被剪掉，答案不会改变。

  - board: |
      aaaaaaaaaaaa bbbbbbbbbbbb
      aaa bbb
    off: [too-far]
    panes: [board]
    say:
      en: Now one rule changes three letters at once.
      zh: 现在，一条规则一次能改三个字符。
    ask:
      question:
        en: All 12 letters must change from a to b. What is the highest price that is safe for one such change?
        zh: 12 个字符都要从 a 变成 b。一处这样的修改，代价最高定为多少才不会高估？
      choices:
        - text: {en: 1 step, zh: 1 步}
          because:
            en: Then we would ask for 12 steps, and answer that there is no way. But 4 steps are enough.
            zh: 那样会估出 12 步，于是判为无解。可实际上 4 步就够了。
        - text: {en: a third of a step, zh: 三分之一步}
          because:
            en: The rule makes three changes in one step, so they share its price. The bound is then 12 ÷ 3 = 4 steps.
            zh: 这条规则一步完成三处修改，所以三处平分这一步。下界就是 12 ÷ 3 = 4 步。
      answer: 2
    more:
      en: |
        Each rule shares its one step equally among the letters that it changes, removes or adds. If
        several rules can make the same edit, the lowest price counts. So no step makes edits that are
        worth more than 1, and the total price is never more than the number of steps.
      zh: |
        每条规则把自己的一步，平分给它改动、删除或添加的那些字符。几条规则都能完成同一种修改时，取最低的代价。
        这样，任何一步完成的修改，代价之和都不超过 1，所以总代价不会超过步数。
    expect: {answer: 4}

  - board: |
      abcabc bbcbbccc
      a b
      c cc
      ab ba
    on: [too-far]
    goto: push
    say:
      en: A rule may also add or remove letters, and a dash marks such a place. We take the cheapest way to line up the two strings. Its price is their `edit distance`, which we round up.
      zh: 规则还可能添加或删除字符，图中用短横线标出。我们取两个串最便宜的对齐方法，它的代价叫作`编辑距离`，再向上取整。
    more:
      en: |
        The rule ab → ba changes two letters, so a change from a to b costs only half a step here.

        The edit distance comes from a table. Entry (i, j) is the least price of turning the first i
        letters of one string into the first j of the other. The last edit changed a letter, removed one
        or added one, so each entry is the least of three.
      zh: |
        规则 ab → ba 一步改两个字符，所以这里把 a 改成 b 只算半步。

        编辑距离用动态规划来求：表中 (i, j) 是把一个串的前 i 个字符变成另一个串的前 j 个字符的最小代价。
        最后一次操作只可能是修改、删除或添加，所以每一格取三者的最小值。

  - board: |
      aaaaa bbbbb
      a c
      c b
      a d
      d c
    panes: [code]
    goto: {cut: too-far}
    say:
      en: "The search gains one line. `needs` fills in the table of the edit distance, from the prices in `cost`. Letter 0 stands for no letter, so `cost[x][0]` is the price of removing x."
      zh: "搜索只多了一行。`needs` 用 `cost` 里的代价填出编辑距离的表。0 号字符表示“没有字符”，所以 `cost[x][0]` 是删除 x 的代价。"
    more:
      en: |
        Prices are whole numbers, with 2,520 for one step, so that halves and thirds are exact. This
        command prints the whole program:

        ```
        searchlab code rewrite
        ```
      zh: |
        代价都用整数表示，一步记作 2520，这样二分之一、三分之一都没有误差。这条命令可以输出完整的程序：

        ```
        searchlab code rewrite
        ```

  - board: |
      aaaaaaaaaa bbbbbbbbbb
      a b
      a c
      a d
      c b
      c d
      d b
    panes: [board, prunings]
    goto: end
    toggles: [too-far]
    say:
      en: These are the rules of the first page, on 10 letters. The search expands {nodes} strings in place of {off.too-far}. On 20 letters, the start itself is too far, and there is no search at all.
      zh: 这是第一页的规则，串长改成了 10。搜索只扩展 {nodes} 个串，不剪枝则要 {off.too-far} 个。串长是 20 时，起始串本身就到不了，根本不用搜索。
    expect: {answer: 10}

  - board: |
      aaaaaaaaaaaa bbbbbbbbbbbb
      a b
      a c
      c b
      ccaa bbbb
    off: [too-far]
    on: [letter-counts]
    panes: [board]
    goto: {cut: letter-counts}
    say:
      en: The long rule here makes edits cheap, so the edit distance is only 3. A second bound looks at the `letter counts` alone. For {state}, no choice of rules gets them right in the steps that are left.
      zh: 这里的长规则把代价摊得很低，编辑距离只有 3。第二个下界只看`字符的个数`：到了 {state}，剩下的步数里无论怎样选规则，个数都凑不对。
    more:
      en: |
        A rule always changes the counts in the same way. The long one uses up two c's and two a's, and
        each of those c's took a step to make. So it turns four a's into b's in 3 steps, and not in 1. Twelve
        take 9 steps, so only one step is to spare.

        The order of the steps does not affect the counts. So there are at most 8,008 ways to choose up to 10
        steps from 6 rules. We list them all before the search, with the change that each makes. The bound
        for a string is then one look-up.

        Each bound sees what the other cannot. The counts are the same for abab and baba, but their edit
        distance is not 0.
      zh: |
        一条规则对各字符个数的改变是固定的。长规则要用掉两个 c 和两个 a，而每个 c 都是花一步变出来的。
        所以它把四个 a 变成 b 实际要 3 步，而不是 1 步。十二个就要 9 步，只有一步的余地。

        各步的先后不影响个数，所以从 6 条规则里选不超过 10 步，至多只有 8008 种选法。
        搜索之前把它们连同各自造成的变化全部列出来，之后每个串的下界只要查一次表。

        两个下界互相补充：abab 和 baba 的字符个数相同，编辑距离却不是 0。

  - slide:
      en: |
        # The bounds in summary

        - `Use them` when a BFS has a limit on its steps. Any h that is never too high will do.
        - `To find an h`, make the problem easier. Here any letter may be edited alone, whatever stands beside it; or only the counts matter.
        - `The cost` is one table for each new string. A long rule that only moves letters about can weaken both bounds.
        - `The usual mistake` is to count the letters that differ. One step may change many of them, or shift them all.
        - `Solve next`: Luogu P2758 (edit distance), then P1032 (this problem).
      zh: |
        # 下界剪枝小结

        - `什么时候用`：BFS 的步数有上限。任何从不高估的 h 都可以用。
        - `怎样找 h`：把问题放宽。这里是允许单独修改任何一个字符，不管它旁边是什么；或者只看个数，不看位置。
        - `时间代价`：每个新串要填一张表。如果有一条很长的规则只是调换字符的位置，两个下界都可能很弱。
        - `常见错误`：直接数有几个字符不同。一步可能改掉好几个，也可能让后面的字符全部错位。
        - `接着练`：洛谷 P2758（编辑距离），然后是 P1032（本题）。
