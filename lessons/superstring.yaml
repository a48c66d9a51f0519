format: 1
title: {en: "Shortest superstring: choosing the state", zh: 最短母串：状态里该记什么}
about:
  en: BFS need not remember a whole text, only its useful ending and the words that it contains.
  zh: BFS 不必记住整个字符串，只要记住有用的结尾和已经出现的单词。
problem: superstring
board: |
  4
  CAB
  ABA
  BAC
  BA
panes: [board]
pages:
  - slide:
      en: |
        # Shortest superstring (Luogu P2322)

        Find the shortest text that contains every one of the given words. The words may overlap. If
        several texts are shortest, give the first in alphabetical order.

        ```
        words:  ABC  BCD  DA        text:  A B C D A
                                           A B C
                                             B C D
                                                 D A
        ```

        There are at most 12 words, each of at most 50 capital letters.
      zh: |
        # 最短母串（洛谷 P2322）

        给定若干个单词，求一个最短的字符串，使每个单词都在其中连续出现。单词之间可以重叠。
        如果有多个最短的，输出字典序最小的一个。

        ```
        单词：  ABC  BCD  DA        母串： A B C D A
                                           A B C
                                             B C D
                                                 D A
        ```

        单词最多 12 个，每个最多 50 个大写字母。
    more:
      en: |
        Breadth-first search (BFS) could start from the empty text, and add one letter at each step.
        It would try short texts before long ones. If it adds the letters in alphabetical order, the
        first text to contain every word is the answer.

        But with only three letters there are already over 3 thousand million texts of length 20, and
        the answer may have 600 letters. We need a state that is smaller than the whole text.
      zh: |
        广度优先搜索（BFS）可以从空串出发，每步添一个字母，这样总是先试短的串。只要按字母顺序添加，
        第一个包含所有单词的串就是答案。

        可是即使只有三种字母，长度为 20 的串也超过 30 亿个，而答案可能长达 600。
        我们需要一种比整个字符串小得多的状态。

  - slide:
      en: |
        # What must we remember about a text?

        Take the words CAB, ABA, BAC and BA. Only two things about a text matter for the letters that
        come next.

        - Its `mask` has one bit for each word: 1 if the text contains it.
        - Its `node` is its longest ending that is also the start of a word.

        | Text | Node | Mask | Words found |
        |---|---|---|---|
        | CCA | CA | 0000 | none |
        | CABB | B | 1000 | CAB |
      zh: |
        # 一个串有哪些信息必须记住

        以单词 CAB、ABA、BAC、BA 为例。对以后添字母有影响的，只有两件事：

        - `掩码`：每个单词占一个二进制位，已经出现就是 1。
        - `结点`：这个串的结尾中，同时又是某个单词开头的最长一段。

        | 串 | 结点 | 掩码 | 已出现的单词 |
        |---|---|---|---|
        | CCA | CA | 0000 | 无 |
        | CABB | B | 1000 | CAB |
    more:
      en: |
        A word that is not yet complete can use only the last letters of the text, and those letters
        must be the start of that word. So everything before the longest such ending can be forgotten.

        The starts of the words, with a table of where each next letter leads, are called the
        `Aho-Corasick automaton`. Each start is one of its nodes. The empty start is its `root`, which
        the pictures write as a dot.
      zh: |
        还没写完的单词只能利用串末尾的几个字母，而这几个字母必须是该单词的开头。所以，
        最长的这样一段之前的内容都可以忘掉。

        把所有单词的各个开头（前缀）当作结点，再用一张表记下“添一个字母后走到哪个结点”，就是 `AC 自动机`。
        空的开头是它的`根`，图中用一个点表示。

  - goto: pop
    play: {event: push, where: {text: AB}}
    say:
      en: BFS adds A, B or C to each text that it pops. The text is at the top, and each word is lined up under the ending that starts it. A state is written as node/mask.
      zh: 每个串出队后，BFS 分别给它添上 A、B、C。最上面是当前的串，每个单词都和它能接上的结尾对齐。状态写成“结点/掩码”。
    more:
      en: |
        Watch the text AB. Its ending AB starts the word ABA, and its shorter ending B starts BAC and
        BA. The node is the longer of these, AB. We need not store B as well, because it is the end of
        AB.

        No word is complete yet, so the mask is 0000.
      zh: |
        注意看串 AB。结尾 AB 是单词 ABA 的开头，更短的结尾 B 是 BAC 和 BA 的开头。
        结点取较长的 AB。B 不用另外记，因为它就是 AB 的结尾。

        现在还没有完整的单词，所以掩码是 0000。

  - goto: {event: pop, where: {text: AB}}
    ask: found
    say:
      en: The text AB has been popped, and the search is about to add A. The new mask will have a 1 for each word that the new text contains.
      zh: 串 AB 出队了，搜索正要给它添上 A。新串里出现了哪些单词，掩码里对应的位就是 1。
    more:
      en: |
        The text ABA contains two words: ABA itself, and BA at its end. So its mask is 0101.

        One letter can finish several words at once. A program must record all of them, and not only
        the longest.
      zh: |
        串 ABA 里有两个单词：ABA 本身，以及结尾的 BA。所以它的掩码是 0101。

        添一个字母可能同时凑成好几个单词，程序必须把它们全部记下，不能只记最长的那个。

  - goto: {cut: seen, where: {text: ABC}}
    panes: [board, spread]
    say:
      en: "{text} contains no word, and only its last letter can still be used. So it has the same state as the text C, marked ◆. C is shorter, so {text} is refused as a duplicate."
      zh: "{text} 里没有任何单词，还有用的只是最后一个字母。所以它和标着 ◆ 的串 C 是同一个状态。C 更短，{text} 就被判重挡掉了。"
    more:
      en: |
        Suppose that some letters complete ABC to a text with every word. The same letters complete C
        too, and give a shorter text. So nothing that starts with ABC can be the answer.

        When two texts of equal length share a state, BFS meets the alphabetically earlier one first.
        That is again the one to keep.
      zh: |
        假如在 ABC 后面接上一些字母就能包含所有单词，那么把这些字母接在 C 后面也可以，而且更短。
        所以答案不可能以 ABC 开头。

        如果两个一样长的串状态相同，BFS 会先遇到字典序较小的那个，留下的同样是更好的一个。

  - panes: [board, code]
    goto: pop
    play: pop
    say:
      en: "`u` is the node and `S` is the mask. `go[u][c]` is the node after letter c, and `ended[v]` is the mask of the words that end at node v. `vis` marks the pair."
      zh: "`u` 是结点，`S` 是掩码。`go[u][c]` 是添上字母 c 之后的结点，`ended[v]` 是在结点 v 结束的单词的掩码。`vis` 按结点和掩码判重。"
    more:
      en: |
        `S | ended[v]` joins the two masks, and `(1 << n) - 1` is the mask that has all n words.
        `letters` holds the letters that the words use, in order.

        The queue `q` is an array, and i is its front. An entry holds no text, only the place of its
        parent and one letter. At the end we follow the parents back to spell the answer.

        This command prints the whole program, which also builds `go` and `ended`:

        ```
        searchlab code superstring --off idle-letter
        ```
      zh: |
        `S | ended[v]` 把两个掩码合并，`(1 << n) - 1` 是 n 个单词全部出现时的掩码。`letters` 按顺序存着单词里用到的字母。

        队列 `q` 是一个数组，i 是队首。每一项不存整个串，只存它由哪一项得到、添了哪个字母，
        最后沿着来路倒推出答案。

        这条命令可以输出完整的程序，其中包括 `go` 和 `ended` 的求法：

        ```
        searchlab code superstring --off idle-letter
        ```

  - goto: solution
    panes: [board, prunings]
    toggles: [seen]
    say:
      en: The first text to be popped with mask 1111 is {text}, so that is the answer. BFS popped {nodes} states. If it did not refuse duplicates, it would pop {off.seen} texts.
      zh: 第一个出队的、掩码为 1111 的串是 {text}，它就是答案。BFS 共出队 {nodes} 个状态；如果不判重，要出队 {off.seen} 个串。
    more:
      en: |
        The gap grows very quickly. The number of texts triples with each letter. The number of states
        can never be more than the nodes of the automaton times the masks, however long the answer is.

        The nodes that the Prunings pane counts are popped states, and not nodes of the automaton.
      zh: |
        两者的差距增长得非常快。每多一个字母，串的个数就变成三倍；而不管答案多长，
        状态数都不会超过自动机的结点数乘以掩码的种数。

        剪枝面板里统计的“结点”是出队的状态，不是自动机的结点。

  - board: |
      2
      ABC
      B
    on: [no-suffix-masks]
    panes: [board]
    goto: {event: push, where: {text: ABC}}
    expect: {answer: ABCB}
    say:
      en: The usual mistake is to count only the word that equals the node. Here B lies inside ABC, but it was missed at node AB. The answer comes out as {total.answer}, and not ABC.
      zh: 常见的错误是只记录恰好等于结点的那个单词。这里 B 就在 ABC 里面，却在结点 AB 处被漏掉了，于是答案成了 {total.answer}，而不是 ABC。
    more:
      en: |
        AB is not a word, but its ending B is. Each node has a `suffix link`, called `fail` in the
        code, to its longest shorter ending that is also a node. The link of AB leads to B.

        A node must take over the words of that ending. This one line does it, if the shorter nodes
        are handled first:

        ```
        ended[u] |= ended[fail[u]];
        ```
      zh: |
        AB 不是单词，但它的结尾 B 是。每个结点都有一个`失配指针`，代码里叫 `fail`，
        指向比它短的结尾中最长的那个结点。AB 的失配指针就指向 B。

        每个结点都要把那个结点的单词也算进来。只要先处理较短的结点，这一行就够了：

        ```
        ended[u] |= ended[fail[u]];
        ```

  - off: [no-suffix-masks]
    board-random: 9
    goto: solution
    say:
      en: These {n} long words need a text of {depth} letters, and only its end fits on the screen. No search could try every text of that length, but BFS pops just {nodes} states.
      zh: 这 {n} 个长单词的最短母串有 {depth} 个字母，屏幕上只放得下它的末尾。这么长的串不可能逐个尝试，而 BFS 只出队了 {nodes} 个状态。
    more:
      en: |
        The judge's 12 words of 50 letters give up to 601 nodes and 4,096 masks, or nearly 2.5 million
        states. A text of hundreds of letters for each of them would not fit in memory. That is why
        the queue stores only a parent and a letter.
      zh: |
        原题有 12 个单词，每个 50 个字母，最多有 601 个结点和 4096 种掩码，也就是将近 250 万个状态。
        如果每个状态都存一个几百个字母的串，内存就不够了。所以队列里只存来源和一个字母。

  - goto: start
    slide:
      en: |
        # Choosing the state in summary

        - `Keep` in a state only what the next moves depend on. Here that is the useful ending and the
          words found.
        - `Write it` as BFS over (node, mask), with the letters in alphabetical order.
        - `Its cost` is nodes × masks × letters. Each word doubles the masks.
        - `The usual mistake` is to miss a word that ends inside a longer one.
        - `Solve next`: Luogu P2322 (this problem).
      zh: |
        # 状态设计小结

        - `状态里记什么`：只记影响以后的信息。本题是有用的结尾和已出现的单词。
        - `怎么写`：对（结点，掩码）做 BFS，按字母顺序添加字母。
        - `时间代价`：结点数 × 掩码种数 × 字母种数。每多一个单词，掩码种数翻一倍。
        - `常见错误`：漏掉藏在长单词里面的短单词。
        - `接着练`：洛谷 P2322（本题）。
    more:
      en: |
        To check your own program, try the words ABC and B, whose answer is ABC. Then give it the same
        word twice. Both copies end at the same node, so their bits must be added with `|=`, and not
        stored with `=`.
      zh: |
        写完程序后，可以用单词 ABC 和 B 检验，答案是 ABC。再试试两个相同的单词：它们在同一个结点结束，
        所以记录时必须用 `|=`，不能用 `=`。
