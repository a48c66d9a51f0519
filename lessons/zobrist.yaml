format: 1
title: {en: "Zobrist hashing: two XORs a move", zh: Zobrist 哈希：每步两次异或}
about:
  en: Update a board's key as the board changes, and see why equal keys do not prove equal boards.
  zh: 局面变了，只更新键中变化的部分；键相同，局面却未必相同。
problem: zobrist
board: |
  1 2 3
  4 0 5
  6 7 8
  RL DRUL DRUL
set: {bits: 6}
seed: 4
panes: [board]
pages:
  - slide:
      en: |
        # Zobrist hashing

        We make a series of slides in the eight puzzle. How many different boards do we pass through?

        To look a board up quickly, we turn it into a number, its `key`. A slide moves only one tile.
        Can we get the new key without reading the whole board again?

        Our tool is `XOR`, written ⊕. It compares two numbers bit by bit, and gives 1 where they
        differ. Doing it twice undoes it:

        ```
        0110 ⊕ 0011 = 0101        0101 ⊕ 0011 = 0110
        ```
      zh: |
        # Zobrist 哈希

        在八数码的棋盘上连续滑动若干步，一共经过了多少个不同的局面？

        为了快速查找，我们把局面变成一个数，叫作它的`键`（哈希值）。滑动一步只移动一个数字，
        能不能不重看整个棋盘，就算出新的键？

        要用的工具是`异或`，记作 ⊕。它逐位比较两个二进制数，不同得 1，相同得 0。异或同一个数两次，
        就回到原来的值：

        ```
        0110 ⊕ 0011 = 0101        0101 ⊕ 0011 = 0110
        ```
    more:
      en: |
        BFS asks "have I seen this board?" after every move, so the answer must come quickly. A
        `hash table` stores each board under its key, and looks only at the boards that have the key
        in question.

        In C++, XOR is written `^`. As with addition, the order in which we XOR several numbers makes
        no difference.
      zh: |
        BFS 每走一步都要判重，所以“这个局面见过吗”必须回答得很快。`哈希表`按键存放局面，
        查找时只需要看键相同的那些。

        在 C++ 里，异或写作 `^`。和加法一样，几个数异或的先后顺序不影响结果。

  - goto: enter
    play: {event: enter, where: {finding: new}}
    say:
      en: We choose a random number `z[tile][cell]` for each tile in each cell. A board's key is the XOR of the numbers of its eight tiles. Tiles in brackets are not in the key yet.
      zh: 先给“某个数字在某一格”的每种情况配一个随机数 `z[数字][格子]`。把八个数字对应的随机数异或起来，就是局面的键。带括号的数字还没算进去。
    more:
      en: |
        The cells are numbered 0 to 8, row by row. The random numbers are chosen once, at the start,
        and never change. Here they have only six bits, so that you can read them. Each is shown in
        binary and in decimal.

        The first board takes eight XORs. Its key then joins the list of keys at the bottom.
      zh: |
        格子逐行编号为 0 到 8。随机数只在开始时生成一次，以后不再改变。为了看得清，这里只取六个二进制位，
        旁边写着它的十进制值。

        第一个局面要异或八次，算好的键会记到最下面的列表里。

  - goto: {event: enter, where: {role: out}}
    play: enter
    say:
      en: Now tile 5 slides left. We XOR z[5][5] again, which takes it out of the key. Then we XOR z[5][4], which puts the tile in its new cell. The other tiles need no work.
      zh: 现在数字 5 向左滑。再异或一次 z[5][5]，就把它从键里去掉了；然后异或 z[5][4]，把它放进新的格子。其他数字都不用管。
    more:
      en: |
        z[5][5] went into the key when we read the first board. A second XOR cancels the first,
        whatever came between them. For a moment we have the key of a board with no tile 5.

        After both XORs, the key is exactly what we would get by reading the new board from the
        beginning.
      zh: |
        计算第一个局面时，z[5][5] 已经异或进了键里。不管中间还异或过什么，再异或一次都会把它抵消。
        这时的键对应一个拿掉了 5 的棋盘。

        两次异或之后得到的键，和把新局面从头算一遍的结果完全相同。

  - goto: {event: enter, where: {role: out, board: 2}}
    ask: key
    say:
      en: Tile 5 now slides straight back, and has just been taken out of cell 4. You can find the next key without any arithmetic.
      zh: 数字 5 又要滑回原处，刚刚从格 4 里拿出来。下一个键不用计算也能知道。
    more:
      en: |
        With tile 5 back in cell 5, we have the first board again. A key depends only on where the
        tiles are, and not on the moves that took them there. So the key is 21 again, the first one in
        the list.
      zh: |
        5 回到格 5 之后，棋盘又变成了第一个局面。键只取决于各个数字的位置，与怎样走到这里无关，
        所以它又是列表里的第一个键 21。

  - goto: {event: enter, where: {finding: collision}}
    say:
      en: Equal boards always have equal keys. But here the key {key} has come up again, on a different board. This is a `collision`. So when keys are equal, we compare the boards too.
      zh: 局面相同，键一定相同。可是这里键 {key} 又出现了，局面却不一样，这叫作`冲突`。所以键相同时，还要再比较一下局面。
    more:
      en: |
        The small board marked ◆ is the earlier one with this key. Six bits give only 64 keys, and
        there are far more boards than that, so some boards must share a key.

        The key still saves nearly all the work. A new key proves that the board is new. Only a known
        key makes us compare boards.
      zh: |
        标着 ◆ 的小棋盘，是之前得到这个键的局面。六个二进制位只能表示 64 种键，局面却多得多，
        所以一定有不同的局面共用一个键。

        即便如此，键仍然省去了绝大部分工作：键没见过，局面就一定是新的；只有键见过时，才需要比较局面。

  - panes: [board, code]
    goto: enter
    play: {event: enter, nth: 3}
    say:
      en: "`whole_key` reads the whole board, and is called only once. After that, each slide takes two lines: one XORs the tile out of cell `p`, and one XORs it into cell `blank`."
      zh: "`whole_key` 要看整个棋盘，但只调用一次。此后每滑一步只需要两行：一行把数字从格子 `p` 里异或掉，一行把它异或进格子 `blank`。"
    more:
      en: |
        `b[p]` is the tile in cell p, or 0 for the blank. The letter m says which way the blank moves:
        right, left, down or up. So p is the cell of the tile that slides.

        In `visit`, `seen[key]` is the set of boards that have this key. `insert(b).second` is true
        only if the board was not there, and then the count `ans` grows by 1.

        This command prints the whole program:

        ```
        searchlab code zobrist --set bits=6
        ```
      zh: |
        `b[p]` 是格子 p 里的数字，0 表示空格。字母 m 是空格移动的方向（右、左、下、上），
        由它算出被滑动的数字所在的格子 p。

        在 `visit` 里，`seen[key]` 是键为 key 的所有局面。
        只有局面原先不在其中时，`insert(b).second` 才为真，计数 `ans` 才加 1。

        这条命令可以输出完整的程序：

        ```
        searchlab code zobrist --set bits=6
        ```

  - on: [trust-key]
    panes: [board]
    goto: {event: enter, where: {finding: fooled}}
    say:
      en: Suppose that we trust the key, and do not compare boards. Then this new board is taken for a repeat, and we count {total.answer} boards instead of {page5.answer}.
      zh: 假如只看键，不比较局面，这个新局面就会被当成重复的。最后数出 {total.answer} 个局面，而正确答案是 {page5.answer} 个。
    more:
      en: |
        Here the count is wrong by one. In a search the harm can be greater. The lost board is never
        pushed, and it may lie on the only shortest way to the goal.

        Many programs do trust their keys, but they use 64 bits. With a million boards, the chance of
        any collision is then about 1 in 37 million.
      zh: |
        这里只是少数了一个。在搜索中后果可能更严重：被丢掉的局面不会入队，而唯一的最短路也许正好经过它。

        很多程序确实只看键，不过它们用的是 64 位的键。这时即使有一百万个局面，
        出现冲突的概率也只有约 3700 万分之一。

  - off: [trust-key]
    set: {bits: 12}
    board-random: 40
    goto: solution
    say:
      en: This walk has 40 slides, and its keys have 12 bits. It meets {collisions} {collisions|collision|collisions}, and takes {depth} XORs. Reading every board afresh would take 41 × 8 = 328.
      zh: 这条路线有 40 步，键有 12 位。一路上冲突了 {collisions} 次，共异或 {depth} 次。如果每个局面都从头算，要异或 41 × 8 = 328 次。
    more:
      en: |
        The first board takes 8 XORs, and each slide takes 2. On a larger board the saving is greater,
        because a slide still takes 2, however many tiles there are.

        Collisions come sooner than most people expect, because any two boards may collide. They
        become likely when the number of boards nears the square root of the number of keys. For 12
        bits that is 64 boards, and for 32 bits about 65,000.
      zh: |
        第一个局面异或 8 次，之后每步 2 次。棋盘越大，省得越多，因为不管有多少个数字，滑一步都只要 2 次。

        冲突来得比多数人想的要早，因为任意两个局面都可能冲突。局面数接近键的种数的平方根时，
        就很可能出现冲突：12 位的键是 64 个局面，32 位的键也不过约 65000 个。

  - problem: tiles
    algorithm: bfs
    board: |
      1 2 3 4
      5 0 6 8
      9 11 7 12
      13 10 14 15
    set: {visited: zobrist}
    panes: [board, visited]
    goto: solution
    say:
      en: Here BFS solves a fifteen puzzle. No array could have a slot for each of its boards. A hash table with 64-bit Zobrist keys stores only the {states} boards that the search met.
      zh: 这是用 BFS 解十五数码。它的局面太多，不可能每个局面占数组的一格。改用 64 位 Zobrist 键的哈希表，只需要存下搜索遇到的 {states} 个局面。
    more:
      en: |
        The fifteen puzzle has 16 × 15 × … × 1 arrangements, which is about 21 trillion.

        The right pane lists the random number of each tile in its present cell, and the XOR of them
        all. To save room it shows only the last 8 bits of each, in base 16, where the letters a to f
        stand for 10 to 15.
      zh: |
        十五数码有 16 × 15 × … × 1 种摆法，约 21 万亿种。

        右边列出了每个数字在当前格子里对应的随机数，以及它们的异或结果。为了节省地方，
        每个数只显示最后 8 个二进制位，用十六进制表示，字母 a 到 f 代表 10 到 15。

  - slide:
      en: |
        # Zobrist hashing in summary

        - `Use it` when a state is large, and a move changes little of it.
        - `Write it` with one random number for each tile in each cell. XOR the old place out, and the
          new place in.
        - `Its cost` is two XORs for each tile that moves.
        - `The usual mistake` is to trust a short key. Use 64 bits, or compare the boards when their keys
          are equal.
        - `Solve next`: Luogu P1379 (the eight puzzle), with Zobrist keys.
      zh: |
        # Zobrist 哈希小结

        - `什么时候用`：状态很大，而每一步只改变其中一小部分。
        - `怎么写`：给“某个数字在某一格”配随机数。移动时异或掉旧位置，再异或上新位置。
        - `时间代价`：每移动一个数字，异或两次。
        - `常见错误`：键的位数太少，却只看键。应当用 64 位，或者在键相同时比较局面。
        - `接着练`：用 Zobrist 哈希判重，做洛谷 P1379（八数码）。
    more:
      en: |
        In C++, `mt19937_64` gives random numbers of 64 bits, and `unsigned long long` holds them. To
        test your updates, compare the updated key with one computed from the whole board, after every
        move.
      zh: |
        在 C++ 里，可以用 `mt19937_64` 生成 64 位随机数，存在 `unsigned long long` 里。
        想检验更新写得对不对，可以在每一步之后把键从头算一遍，看两者是否相等。
