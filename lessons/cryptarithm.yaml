format: 1
title: {en: "Search order: the cryptarithm", zh: 搜索顺序：虫食算}
about:
  en: Find the digits of a lettered addition. Choosing the letters in a good order lets every test cut sooner.
  zh: 求出字母竖式里的数字。字母的顺序排得好，每一条剪枝都能更早生效。
problem: cryptarithm
board: |
  5
  ACDAE
  EECCB
  BDBDA
off: [all]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Search order: the cryptarithm

        An addition in `base n` is written with n letters. Each letter stands for a different
        digit from 0 to n − 1. Find the digits. Such a puzzle is a `cryptarithm`.

        In base n, when a column adds up to n or more, we subtract n and `carry` 1 to the left.

        ```
          A C D A E        1 3 0 1 2      This is base 5.
        + E E C C B      + 2 2 3 3 4      On the right, 2 + 4 = 5 + 1,
        -----------      -----------      so we write 1 and carry 1.
          B D B D A        4 0 4 0 1
        ```

        In the contest problem (Luogu P1092), n is at most 26. All three numbers have n digits,
        and they may start with 0.
      zh: |
        # 搜索顺序：虫食算

        一道 `n 进制`加法竖式用 n 个字母写成，每个字母代表 0 到 n − 1 中的一个数字，各不相同。求出这些数字。数字像被虫子啃掉了，所以这种题叫`虫食算`。

        n 进制就是“逢 n 进一”：一列的和达到 n，就减去 n，并向左边`进位` 1。

        ```
          A C D A E        1 3 0 1 2      这是五进制。
        + E E C C B      + 2 2 3 3 4      最右一列 2 + 4 = 5 + 1，
        -----------      -----------      所以写 1，进 1。
          B D B D A        4 0 4 0 1
        ```

        在原题（洛谷 P1092）中，n 不超过 26。三个数都是 n 位，可以以 0 开头。
    more:
      en: |
        Ordinary addition is base 10, where a column carries when it reaches ten. Check the second
        column from the right here: 1 + 3, with the carry of 1, makes 5. So we write 0 and carry 1
        again.

        Two digits and a carry always add up to less than 2 × n. So a carry is always 0 or 1, and
        our prunings will depend on that.
      zh: |
        平时的加法是十进制，逢十进一。请验算右起第二列：1 + 3 再加上进位 1 等于 5，所以写 0，再进 1。

        两个数字加上进位，总是小于 2 × n。所以进位只可能是 0 或 1，后面的剪枝都要用到这一点。

  - panes: [silhouette]
    goto: end
    say:
      en: The plain way gives A an unused digit, then B, and so on, and checks the addition at the end. It enters {nodes} nodes before it finds the digits of A to E. With 26 letters it would never finish.
      zh: 最直接的办法是依次给 A、B、C……分配一个没用过的数字，最后再检查竖式。它进入 {nodes} 个结点才找到解（答案依次是 A 到 E 的数字）。26 个字母就算不完了。
    more:
      en: |
        Each level of the tree gives a digit to one letter. Five letters have 5 × 4 × 3 × 2 × 1 = 120
        assignments. The search stops at the solution, so it does not need the right part of the tree.

        For 26 letters, the number of assignments has 27 digits. We must notice a wrong guess long
        before every letter has its digit.
      zh: |
        搜索树的每一层给一个字母分配数字。5 个字母共有 5 × 4 × 3 × 2 × 1 = 120 种分法。找到解就停止，所以树的右边一部分用不着搜。

        26 个字母的分法总数是一个 27 位数。我们必须在字母远没有填完的时候，就发现猜错了。

  - on: [column]
    panes: [board, tree]
    goto: {event: enter, where: {move: C=2}}
    play: {cut: column}
    say:
      en: A column is `full` when its three letters have digits, and then we can test it. Its carry may be unknown, shown as `+?`, so we check both 0 and 1. If neither fits, the pruning "column cannot add up" cuts the branch.
      zh: 一列的三个字母都有了数字，这一列就`填满`了，可以检查。进位可能还不知道（记作 `+?`），那就按进位 0 和 1 各算一遍。都不对就剪掉，这条剪枝叫“整列对不上”。
    more:
      en: |
        The top line of the board shows the carry into each column. The rightmost column always
        has +0.

        Notice how long we wait. After A, B and C, no column is full yet. The first test comes only
        with D, the fourth of the five letters, so each cut saves very little.
      zh: |
        竖式最上面一行是每一列收到的进位，最右一列总是 +0。

        请注意我们等了多久：A、B、C 都定了，还没有一列是填满的。直到第四个字母 D 才能做第一次检查，所以每次剪枝省下的结点很少。

  - panes: [board]
    goto: start
    ask:
      question: {en: "Which three letters should come first, so that a column can be tested?", zh: "先给哪三个字母赋值，就能马上检查一列？"}
      choices:
        - text: A C D
          because:
            en: These fill the second column from the right. That is a test after three letters, where the order A, B, C needed four.
            zh: 它们正好填满右起第二列。这样三个字母之后就能检查，而按 A、B、C 的顺序要等四个。
        - text: A C E
          because:
            en: These fill much of the two upper numbers, but every column still lacks B or D. A, C and D fill the second column from the right.
            zh: 它们填上了两个加数的大部分，但每一列都还缺 B 或 D。A、C、D 则正好填满右起第二列。
        - text: B D E
          because:
            en: Every column still lacks A or C. The letters A, C and D fill the second column from the right.
            zh: 每一列都还缺 A 或 C。A、C、D 则正好填满右起第二列。
      answer: 1
    say:
      en: We may give the letters their digits in any order that we like.
      zh: 给字母赋值的顺序，可以由我们随意安排。
    more:
      en: |
        The three letters of any one column would do. The rightmost column is a good place to start,
        because its carry is known to be 0. Once it is full, we know the carry into the next column
        too.
      zh: |
        任何一列的三个字母都可以。从最右一列开始尤其好，因为它的进位一定是 0；这一列填满之后，下一列的进位也就知道了。

  - on: [low-first]
    panes: [board, tree]
    goto: {event: enter, where: {move: B=1}}
    play: {cut: column, nth: 3}
    say:
      en: So we take the letters from the right, as E, B, A, C, D. The rightmost column has the lowest value, so this order is called "lowest column first". The same test now cuts at the third letter, one level nearer the root.
      zh: 所以我们按字母从右往左出现的顺序来赋值：E、B、A、C、D。这叫作“从低位开始”。同一条剪枝，现在到第三个字母就能生效，离根近了一层。
    more:
      en: |
        After each letter we test every full column, wherever it is. E, B and A happen to fill the
        leftmost column as well as the rightmost, and either of them can cut.

        An order cuts nothing by itself, so it can never lose a solution. It only decides how soon
        the tests have the digits that they need.
      zh: |
        每定一个字母，所有填满的列都要检查，不管它在哪里。E、B、A 恰好同时填满了最右和最左两列，哪一列都可能触发剪枝。

        顺序本身不剪掉任何东西，所以不会漏解。它只决定各项检查多早能拿到需要的数字。

  - on: [assume-no-carry]
    goto: {cut: assume-no-carry, where: {move: A=1}}
    say:
      en: Our test is safe because the true carry is 0 or 1, and we allow both. Taking an unknown carry as 0 is wrong. Here that cuts the only solution, and the program prints {total.answer}, for "no solution".
      zh: 我们的剪枝是安全的，因为进位只能是 0 或 1，而两种我们都允许。把未知的进位当成 0 就错了：这里它剪掉了唯一的解，程序输出 {total.answer}，表示无解。
    more:
      en: |
        The digits of a full column stay the same in every node below. If they fit neither carry
        now, they never will, so no solution is lost.

        But here E = 2, B = 4 and A = 1 are all correct. The leftmost column is 1 + 2 → 4, which is
        right with a carry of 1. The wrong rule cuts it, and the program reports no solution. A
        pruning must allow every value that an unknown could still take.
      zh: |
        一列填满之后，在下面的所有结点里它的数字都不会再变。现在两种进位都对不上，以后也不可能对上，所以不会漏解。

        可是图中的 E = 2、B = 4、A = 1 都是正确的。最左一列 1 + 2 → 4，加上进位 1 正好成立。错误的规则把它剪掉了，程序于是报告无解。
        对还不知道的量，剪枝必须考虑它所有可能的取值。
    expect: {answer: -1}

  - off: [assume-no-carry]
    panes: [code, board]
    goto: {cut: column}
    play: {event: enter}
    say:
      en: "`ok` tests each full column a + b → c, where c is the digit under a and b. `need` is the carry that would make it right, and must be 0 or 1. `dfs(k)` calls `ok` for each unused digit that it gives to letter `todo[k]`."
      zh: "`ok` 检查每个填满的列 a + b → c（c 写在 a、b 下面）。`need` 是这一列需要的进位，必须是 0 或 1。`dfs(k)` 给字母 `todo[k]` 每试一个数字，就调用一次 `ok`。"
    more:
      en: |
        - `s` holds the three lines of letters, and `todo` lists the letters in our order.
        - `val[x]` is the digit of letter x, or -1. `used[d]` marks a digit that is taken.
        - Adding 2 * n keeps `need` from being negative before the remainder is taken.
        - `t` is the real carry, or -1 if it is unknown. When `done` is true, every letter has a
          digit, so each carry must match and none may be left over.

        This command prints the whole program:

        ```
        searchlab code cryptarithm --off known-carry,top-carry,needed-digit
        ```
      zh: |
        - `s` 是三行字母，`todo` 按我们定的顺序列出各个字母。
        - `val[x]` 是字母 x 的数字，未定时为 -1。`used[d]` 表示数字 d 已被占用。
        - 取余之前先加上 2 * n，`need` 就不会是负数。
        - `t` 是实际的进位，未知时为 -1。`done` 为真表示字母已经填完，这时每个进位都必须相符，最后也不能多出进位。

        这条命令可以输出完整的程序：

        ```
        searchlab code cryptarithm --off known-carry,top-carry,needed-digit
        ```

  - slide:
      en: |
        # Three more tests

        - `Wrong for its carry`. If every column to the right is full, we know the carry. For
          example, 2 + 0 → 3 is wrong in the rightmost column.
        - `Top column carries`. The sum has only n digits, so the top (leftmost) column must not
          carry. In base 5, it cannot be 3 + 2.
        - `Needed digit taken`. If we know two digits of a column, the third has two possible
          values, one for each carry. If both are taken, we cut.
      zh: |
        # 再加三条剪枝

        - `与已知进位矛盾`：如果右边各列都已填满，进位就确定了，不必再考虑另一种。比如最右一列收不到进位，不可能是 2 + 0 → 3。
        - `最高位有进位`：相加的结果只有 n 位，所以最左一列不能再进位。五进制下这一列不可能是 3 + 2。
        - `所需数字已被占`：一列中已知两个数字，第三个就只有两种可能（进位 0 或 1）。如果都被别的字母占用了，就剪枝。
    ask:
      question: {en: "A middle column is 1 + 2 → D in base 5, with an unknown carry. Other letters have 1, 2 and 3. Do we cut?", zh: "五进制下，中间某列是 1 + 2 → D，进位未知。1、2、3 已被别的字母占用。要剪枝吗？"}
      choices:
        - text: {en: cut, zh: 剪掉}
          because:
            en: With no carry D would be 3, which is taken. But with a carry D is 4, which is free, so we must go on.
            zh: 没有进位时 D 是 3，确实被占用了。但有进位时 D 是 4，还没有被占用，所以必须继续搜索。
        - text: {en: do not cut, zh: 不剪}
          because:
            en: D is 3 with no carry, or 4 with one. The digit 4 is still free.
            zh: 没有进位时 D 是 3，有进位时是 4，而 4 还没有被占用。
      answer: 2
    more:
      en: |
        Each test finds something that is already certain to go wrong. The last two need only two
        letters of a column, so they can cut before the column is full.

        In the program, each is one more line in `ok`, and the last has a helper called `stuck`.
        {screen|`searchlab code cryptarithm` prints the program with all of them.|}
      zh: |
        每条剪枝找的都是已经注定的矛盾。后两条只需要一列中的两个字母，所以这一列还没填满就能生效。

        在程序里，每条剪枝是 `ok` 中的一行，最后一条还用到辅助函数 `stuck`。{screen|`searchlab code cryptarithm` 会输出包含全部剪枝的程序。|}

  - on: [known-carry, top-carry, needed-digit]
    board: |
      9
      IHHDICGGF
      CACEDGHGI
      DIBGECHIG
    panes: [silhouette]
    goto: end
    toggles: [low-first]
    say:
      en: With all four tests and "lowest column first", nine letters take {nodes} nodes. In the order A, B, C, the same tests cut much later, and the search takes {off.low-first}. The order matters more than any one test.
      zh: 用上四条剪枝并“从低位开始”，9 个字母只要 {nodes} 个结点。改成按 A、B、C 的顺序，同样的剪枝生效得晚，就要 {off.low-first} 个。顺序比任何一条剪枝都重要。
    more:
      en: |
        Watch where the coloured parts begin. With the good order they begin near the root. With
        the plain order, the search goes several levels deeper before it can cut.

        The branches near the solution are too thin to see. {screen|A large window magnifies them in the
        lower half of the picture.|}

        The picture gives each skipped node to the first test that cut it. We can also switch off
        one test alone and count the nodes entered. That gives {off.column} for "column cannot add
        up", {off.known-carry} for "wrong for its carry", {off.top-carry} for "top column carries"
        and {off.needed-digit} for "needed digit taken".
      zh: |
        请看色块从哪一层开始。顺序好的时候，它们紧挨着根；按字母表的顺序，搜索要多走好几层才能剪枝。

        解附近的分支太细，看不清{screen|，所以图的下半部分把它放大了|}。`子树`就是一个结点连同它下面的所有结点。

        图中把每个被跳过的结点，算给最先剪掉它的那条剪枝。换一种比法，每次只关掉一条剪枝，数进入的结点：
        关掉“整列对不上”是 {off.column} 个，关掉“与已知进位矛盾”是 {off.known-carry} 个，
        关掉“最高位有进位”是 {off.top-carry} 个，关掉“所需数字已被占”是 {off.needed-digit} 个。

  - board: |
      26
      CEEDIRQBPKITJRCWTZOQFPLKTE
      FASYCMQLYUFOWORBKDYTNGQAHK
      QKJJMOEOXEFJSBOOUCFGICVTLE
    show: [extras]
    goto: end
    toggles: [close-columns]
    say:
      en: This input has the contest's 26 letters, and takes {nodes} nodes. A better order, "fill columns soonest", always goes to the column with the fewest unknown letters. It needs only {on.close-columns}.
      zh: 这组输入有 26 个字母，是原题的最大规模，用了 {nodes} 个结点。更好的顺序是“尽早填满各列”：每次先取缺字母最少的那一列。这样只要 {on.close-columns} 个。
    more:
      en: |
        In the picture, 1e27 means a 1 with 27 zeros, and 5e26 a 5 with 26 zeros.

        Going from the right, a new column often brings three new letters. Somewhere else there may
        be a column that lacks only one, and so gives a test at once.

        The order is planned once, before the search, so it costs almost no time. Other inputs of
        this size can be much harder than this one. This command prints the program:

        ```
        searchlab code cryptarithm --on close-columns
        ```
      zh: |
        图中的 1e27 表示 1 后面跟 27 个 0，5e26 表示 5 后面跟 26 个 0。

        从右往左走，下一列常常带来三个新字母；而别处可能有一列只缺一个字母，填上它马上就能检查。

        这个顺序在搜索之前一次排好，几乎不花时间。同样规模的其他输入可能比这一组难得多。这条命令可以输出程序：

        ```
        searchlab code cryptarithm --on close-columns
        ```

  - slide:
      en: |
        # Search order in summary

        - `Use it` when each test needs several choices. Make those choices one after another,
          so that the test can cut near the root.
        - `Write it` as a list of the choices, planned before the search. Run every test after
          each choice.
        - `Its cost` here is one pass over n columns at each node. The tree can still be huge,
          but a good order usually makes it far smaller.
        - `The usual mistakes` are to take an unknown carry as 0, and to forbid a number to start with 0.
        - `Solve next`: Luogu P1092 (this problem), then P1074 (target sudoku).
      zh: |
        # 搜索顺序小结

        - `什么时候用`：每项检查都要用到好几个选择。把这些选择排在一起，剪枝就能在靠近根的地方生效。
        - `怎么写`：搜索之前先排好顺序；每做一个选择，就把所有的检查做一遍。
        - `时间代价`：本题每个结点要扫描 n 列。搜索树仍可能很大，但好的顺序通常能让它小得多。
        - `常见错误`：把未知的进位当成 0；不允许数以 0 开头。
        - `接着练`：洛谷 P1092（本题），然后是 P1074（靶形数独）。
    more:
      en: |
        When a search with good prunings is still slow, do not look only for another pruning. Ask
        at which level your tests first have what they need, and whether another order would bring
        that level nearer the root.

        To check your own program, try this lesson's first addition. It should print 1 4 3 0 2, the
        digits of A to E.
      zh: |
        剪枝已经不少，搜索却还是慢的时候，不要只想着再加一条。先问问：这些检查要到第几层才能生效？换一种顺序，能不能让它们提前？

        写完程序后，可以用本课的第一道竖式来检验。它应该输出 1 4 3 0 2，依次是 A 到 E 代表的数字。
expect: {answer: 1 4 3 0 2}
