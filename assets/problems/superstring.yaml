name: {en: Shortest superstring, zh: 最短母串}
judge: Luogu P2322
statement:
  en: "Find the shortest text that contains every word. Of several, give the first in alphabetical order."
  zh: "求一个最短的字符串，使每个单词都是它的子串；有多解时取字典序最小的。"
format:
  en: "n (to 12), then n words of up to 50 capital letters. Prints the text."
  zh: "第一行 n（不超过 12），接着 n 个由大写字母组成的单词，每个不超过 50 个字母。输出最短母串。"
example: "4\nCAB\nABA\nBAC\nBA\n"
input:
  n: {en: the number of words, zh: 单词个数}
  word: {en: a word, zh: 单词}
bad-word: {en: "a word must be up to {most} capital letters, A to Z", zh: "单词只能由大写字母 A 到 Z 组成，且不超过 {most} 个"}
state: {en: "node {node}  mask {mask}", zh: "结点 {node}  掩码 {mask}"}
asks:
  found:
    prompt: {en: "The next text is {text}. How many words are in its mask?", zh: "下一个串是 {text}。它的掩码里有几个单词？"}
    event: push
    needs: "{move}"
    answer: "{found}"
why:
  push-source: {en: "Push the empty text: the automaton's root, with no word found.", zh: "空串入队：位于自动机的根，一个单词也没有。"}
  push:
    en: "Append {move}. {text} ends at node {node} and holds {found} of {n} words: a new state."
    zh: "添上 {move}。{text} 停在结点 {node}，{n} 个单词已含 {found} 个：是新状态。"
  visited:
    en: "{text} is at {state}, like an earlier text. Whatever finishes this one finishes that one."
    zh: "{text} 的状态 {state} 前面的串已经到过；能接在它后面的，接在那个串后面也行。"
  solution: {en: "Every word is in {text}, which has {depth} {depth|letter|letters}.", zh: "{text} 包含了所有单词，长度 {depth}。"}
rules:
  idle-letter:
    name: {en: no idle letter, zh: 不添没用的字母}
    why:
      en: "this {move} neither starts nor continues a missing word, so the text would do without it."
      zh: "这个 {move} 既开不了头，也接不上任何还缺的单词，删掉它只会更短。"
  no-suffix-masks:
    name: {en: ignore suffix links, zh: 不沿 fail 合并掩码}
    why: {en: "A word that ends inside a longer one goes unnoticed.", zh: "藏在长单词里面的短单词会被漏掉。"}
  assign-mask:
    name: {en: "= instead of |=", zh: "把 |= 写成 ="}
    why: {en: "Of two equal words only the later is recorded, so the mask never fills.", zh: "两个相同的单词只记下后一个，掩码永远填不满。"}
  forget-mask:
    name: {en: mark nodes only, zh: 只按结点判重}
    why: {en: "Coming back to a node with more words found is not a repeat.", zh: "带着更多单词回到同一个结点，并不是重复。"}
