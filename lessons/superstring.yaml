format: 1
title: {en: "Superstring: what must a state remember?", zh: 最短母串：状态里该记什么}
about:
  en: BFS over texts becomes BFS over an automaton's node and a mask of words.
  zh: 把对字符串的 BFS，压成对“自动机结点 + 单词掩码”的 BFS。
problem: superstring
board: |
  4
  CAB
  ABA
  BAC
  BA
panes: [board]
pages:
  - say:
      en: How short can a text be that holds all four words? BFS could try every text, a letter at a time and in alphabetical order. But there are 3^k of length k.
      zh: 同时包含这四个单词的串，最短能有多短？BFS 可以按字典序一个字母一个字母地试，可长度为 k 的串有 3^k 个。
  - goto: {event: push, where: {text: AB}}
    say:
      en: Most of a text does not matter to its future. What does is the longest ending that starts some word, here {node}. That is its node in the Aho-Corasick automaton.
      zh: 串的大部分内容对以后毫无影响。要紧的只是：结尾最长有多少是某个单词的开头，这里是 {node}。这正是它在 AC 自动机上的结点。
  - goto: {event: pop, where: {text: AB}}
    ask: found
    say:
      en: The other thing to remember is which words have been found, a bit for each. Mind that one letter can finish more than one word.
      zh: 另一件要记的事是哪些单词已经出现，每个单词一位。留神：添一个字母，可能同时凑成不止一个单词。
  - goto: {cut: seen, where: {text: ABC}}
    panes: [board, spread]
    say:
      en: A state is the node and the mask. {text} has found nothing, and only its last letter can still be used, so it is no better than plain C. Endless texts fall into a few states.
      zh: 状态就是“结点/掩码”。{text} 一个单词也没凑成，还有用的只剩最后一个字母，不比单独一个 C 强。无穷多个串就这样归成了有限个状态。
  - goto: solution
    panes: [board, prunings]
    toggles: [seen]
    say:
      en: The first full mask to be popped gives {text}, shortest and alphabetically first. It took {nodes} nodes. Press `1` to search texts instead of states, which takes {off.seen}.
      zh: 第一个出队的满掩码给出 {text}，既最短，字典序又最小，用了 {nodes} 个结点。按 `1` 关掉判重，相当于直接搜字符串：{off.seen} 个。
  - board: |
      2
      ABC
      B
    on: [no-suffix-masks]
    panes: [board, prunings]
    goto: {event: push, where: {text: ABC}}
    say:
      en: The usual bug. B lies inside ABC, but no word ends at node AB itself, so B is missed and the answer is {total.answer}. Each node must inherit the mask of its suffix link.
      zh: 最常见的错误：B 就藏在 ABC 里，可结点 AB 本身不是单词，于是 B 被漏掉，答案成了 {total.answer}。每个结点都要把 fail 指向的结点的掩码并过来。
    expect: {answer: ABCB}
  - off: [no-suffix-masks]
    board-random: 9
    panes: [board]
    goto: solution
    say:
      en: "{n} long words: {depth} letters, after {nodes} nodes. The judge's 12 can reach 2.4 million, so store parent links, not texts. Remember: a state is just what the future depends on."
      zh: "{n} 个长单词：答案 {depth} 个字母，{nodes} 个结点。满数据 12 个单词可达 240 万个状态，所以只存父指针，别存整串。记住：状态只记影响以后的东西。"
