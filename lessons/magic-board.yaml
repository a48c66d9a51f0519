format: 1
title: {en: "Magic board: the first shortest word", zh: 魔板：字典序最小的最短解}
about:
  en: If BFS tries the moves in alphabetical order, it finds the alphabetically first shortest solution.
  zh: 只要按字母顺序尝试操作，BFS 找到的就是字典序最小的最短解。
problem: magic-board
algorithm: bfs
board: 5 8 7 6 3 2 1 4
panes: [board]
pages:
  - slide:
      en: |
        # Magic board (Luogu P2730)

        A board of eight numbers has three moves. A swaps the rows. B shifts the columns right. C
        turns the middle four clockwise.

        ```
         start       after A     after B     after C
        1 2 3 4      8 7 6 5     4 1 2 3     1 7 2 4
        8 7 6 5      1 2 3 4     5 8 7 6     8 6 3 5
        ```

        A series of moves, such as BCA, is a `word`. Find the shortest word that turns the start into
        a given target. If there are several, give the first in alphabetical order.
      zh: |
        # 魔板（洛谷 P2730）

        魔板上有八个数，可以做三种操作：A 交换上下两行，B 把最右一列移到最左，C 让中间四格顺时针转一格。

        ```
         初始        A 之后      B 之后      C 之后
        1 2 3 4      8 7 6 5     4 1 2 3     1 7 2 4
        8 7 6 5      1 2 3 4     5 8 7 6     8 6 3 5
        ```

        求把初始状态变成目标状态的最短`操作序列`（比如 BCA）。如果有多个，输出字典序最小的一个。
    more:
      en: |
        Breadth-first search (BFS) finds a shortest word, as it finds a shortest way through a maze.
        What is new is the tie. On the next page, both AB and BA reach the target, and the judge
        accepts only AB.

        We could find every shortest word and sort them. This lesson shows that we do not have to.
      zh: |
        广度优先搜索（BFS）能找到迷宫的最短路，同样也能找到最短的操作序列。
        新的问题是有多个最短解时怎么办。在下一页的例子里，AB 和 BA 都能变出目标，而评测只接受 AB。

        我们当然可以找出所有最短解再排序。这一课要说明，其实不必这样做。

  - panes: [board, queue]
    goto: {event: push, nth: 2}
    play: {event: push, nth: 2}
    say:
      en: BFS tries A, then B, then C. The arrows show how each number has just moved. So the three boards of layer 1 join the queue in the alphabetical order of their words.
      zh: BFS 依次尝试 A、B、C，箭头表示每个数刚才是怎样移动的。于是第 1 层的三个状态，正好按操作序列的字典序入队。
    more:
      en: |
        Layer 1 is the boards that one move can reach. The queue gives them back in the order in which
        they joined it: A, B, C.

        Next, A is popped and makes AA, AB and AC. Then B makes BA, BB and BC, and then C makes its
        three. These words are in alphabetical order too, and the same holds for every later layer.
      zh: |
        第 1 层是一步就能到达的状态。队列先进先出，所以它们也按 A、B、C 的顺序出队。

        接下来 A 出队，产生 AA、AB、AC；然后 B 产生 BA、BB、BC；最后轮到 C。这些序列仍然是按字典序排好的，
        以后的每一层也都如此。

  - goto: {event: pop, where: {word: B}}
    panes: [board, spread]
    ask: cut
    say:
      en: The tree names each board by its numbers, clockwise from the top left. The board of word A has had its turn. Now the board of word B tries move A.
      zh: 树上的状态是从左上角起顺时针读出的八个数。序列 A 的状态已经扩展完了，现在轮到序列 B 的状态，它先尝试操作 A。
    more:
      en: |
        The word BA leads to 58763214. That board is already in the tree, at the lower left, where AB
        put it. So it is refused as a duplicate.

        The input gives the target in this same clockwise order. Its bottom row is therefore listed
        from right to left.
      zh: |
        序列 BA 得到 58763214。这个状态已经在树的左下角了，是 AB 得到的，所以被判重挡掉。

        输入中的目标状态也按这种顺时针的顺序给出，也就是说，下面一行是从右往左写的。

  - goto: {cut: seen, where: {word: BA}}
    panes: [board, visited]
    say:
      en: AB reached this board before BA did. Words are tried shortest first, and then alphabetically. So the first word to reach a board is its best, and we never replace it.
      zh: AB 比 BA 先到达这个状态。序列是按“先短后长，同样长则按字典序”尝试的，所以最先到达的序列就是最好的，不需要替换。
    more:
      en: |
        Refusing BA cannot lose the answer. Whatever moves could follow BA can follow AB as well. They
        give the same board, by a word that is just as long and comes earlier in the alphabet.

        The right pane is the table of visited boards. Each board's index is its Cantor rank: the
        number of orders of 1 to 8 that come before it in dictionary order. There are 8! = 40,320
        orders in all.
      zh: |
        挡掉 BA 不会丢掉答案。能接在 BA 后面的操作，同样能接在 AB 后面，得到的状态相同，序列一样长，
        字典序却更小。

        右边是判重表。每个状态的下标由康托展开算出，
        也就是按字典序排在它前面的排列个数。1 到 8 的排列一共有 8! = 40320 个。

  - panes: [board, code]
    goto: {event: pop, where: {word: B}}
    play: pop
    say:
      en: The queue holds each board `u` with its word `w`. This is plain BFS. All that settles the tie is that `MOVES` is the string "ABC", in that order.
      zh: 队列里存的是状态 `u` 和它的操作序列 `w`。这就是普通的 BFS，字典序最小全靠 `MOVES` 是按顺序写的字符串 "ABC"。
    more:
      en: |
        A board is a string of eight digits. `play(u, m)` builds the board after move m. The table
        `from` says, for each move, which old place each new digit comes from.

        With so few boards, a `set` of strings is fast enough for `vis`. `vis.insert(v).second` marks
        v, and is false if v was marked already.

        This command prints the whole program:

        ```
        searchlab code magic-board --off full-circle,commute
        ```
      zh: |
        状态用八个数字组成的字符串表示。`play(u, m)` 求出操作 m 之后的状态；表 `from` 记着每种操作之后，
        各个位置上的数来自原来的哪个位置。

        状态不多，所以 `vis` 用字符串的 `set` 就够快了。`vis.insert(v).second` 给 v 打上标记，
        如果 v 早有标记，它的值为假。

        这条命令可以输出完整的程序：

        ```
        searchlab code magic-board --off full-circle,commute
        ```

  - board: 5 3 6 8 1 7 2 4
    on: [c-first]
    panes: [board]
    goto: solution
    say:
      en: "Here is a new target, and a mistake: the loop tries C, then B, then A. It finds {word}. That word is as short as the right one, but comes later in the alphabet."
      zh: 换一个目标，并且故意犯一个错误：按 C、B、A 的顺序尝试。结果是 {word}，步数和正确答案一样，字典序却不是最小的。
    more:
      en: |
        {screen|The line at the top|The caption} compares the two answers. Any order of the moves gives a shortest word,
        because the layers stay the same. The order decides only which word reaches each board first.

        This mistake is easy to miss, since it does not show on a target that has just one shortest
        word.
      zh: |
        {screen|最上面一行|图下的说明}对比了两个答案。不管按什么顺序尝试，各层包含的状态都不变，所以找到的总是最短解。
        顺序只决定哪个序列最先到达每个状态。

        这个错误不容易发现，因为最短解唯一时，结果完全正确。

  - off: [c-first]
    board: 6 1 8 3 2 7 4 5
    panes: [board, queue]
    goto: solution
    expect: {value: 22, nodes: 40320}
    say:
      en: With the order put right, here is the worst case. No target needs more than these {depth} moves. BFS pops every board that there is, but there are only {nodes}.
      zh: 改回正确的顺序，再看最坏的情况：任何目标都不会超过这里的 {depth} 步。BFS 让所有状态都出了一次队，但总共也只有 {nodes} 个。
    more:
      en: |
        There are 3 choices for each move, so there are over 31 thousand million words of 22 letters.
        BFS does not try them all, because it goes on from each board only once. Its work depends on
        the number of boards, and not on the number of words.
      zh: |
        每一步有 3 种选择，长度为 22 的序列超过 310 亿个。BFS 不必把它们都试一遍，因为每个状态只扩展一次。
        它的工作量取决于状态数，而不是序列数。

  - algorithm: idastar
    board: 2 7 4 5 6 8 1 3
    on: [redundancy]
    panes: [board]
    goto: solution
    say:
      en: Would IDA* do better? It is a depth-first search that keeps no marks, and relies on an estimate of the moves left. Here it takes {nodes} nodes for only {depth} moves.
      zh: 换成 IDA* 会更快吗？它是不判重的深度优先搜索，靠估计剩余步数来剪枝。在这道题上，只有 {depth} 步的解，它就用了 {nodes} 个结点。
    more:
      en: |
        IDA* has its own lesson, and you do not need it for this problem. Its estimate must never be
        too high. One move can shift all eight numbers, so counting the misplaced numbers proves only
        that at least 1 move is left. That cuts very little.

        This run already skips moves that plainly repeat work, such as AA. Even so, it reaches the
        same boards again and again.
      zh: |
        IDA* 另有专门的一课，做这道题用不到它。它的估价不能偏大，而这里一次操作就能移动全部八个数，
        所以数一数错位的数，最多只能断定“至少还要 1 步”，几乎剪不掉什么。

        这次搜索已经跳过了 AA 之类明显多余的操作，可它仍然一遍遍地走到相同的状态。

  - goto: start
    slide:
      en: |
        # The first shortest word in summary

        - `Use it` when the judge wants the alphabetically first of the shortest solutions, and the
          states are few enough for BFS.
        - `Write it` as plain BFS. Try the moves in alphabetical order, and keep the first word that
          reaches each state.
        - `Its cost` is that of plain BFS: here 40,320 boards, with 3 moves each.
        - `The usual mistakes` are a loop in the wrong order, and reading the target row by row.
        - `Solve next`: Luogu P2730 (this problem).
      zh: |
        # 字典序最小的最短解小结

        - `什么时候用`：题目要求字典序最小的最短解，而且状态数不多，可以用 BFS。
        - `怎么写`：就是普通的 BFS。按字母顺序尝试操作，每个状态只保留最先到达的序列。
        - `时间代价`：和普通 BFS 相同。本题是 40320 个状态，每个 3 种操作。
        - `常见错误`：尝试的顺序不对；把顺时针给出的目标当成按行给出。
        - `接着练`：洛谷 P2730（本题）。
    more:
      en: |
        To check your own program, give it the target 5 8 7 6 3 2 1 4. It should print 2 and AB. Also
        try the start itself, 1 2 3 4 5 6 7 8, which takes 0 moves.
      zh: |
        写完程序后，可以输入目标 5 8 7 6 3 2 1 4，应当输出 2 和 AB。再试试初始状态本身 1 2 3 4 5 6 7 8，
        应当是 0 步。
