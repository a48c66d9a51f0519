name: {en: Cantor ranks, zh: 康托展开}
statement: {en: "{task}", zh: "{task}"}
format:
  en: "`rank` and a permutation of 1 to n, to print its rank; or `unrank n k`, to print the permutation of rank k. Ranks count from 0, in dictionary order, and n is at most 20."
  zh: "输入 rank 和 1 到 n 的一个排列，输出它的排名；或输入 unrank n k，输出排名为 k 的排列。排名按字典序从 0 算起，n 不超过 20。"
example: "rank 3 1 5 4 2\n"
input:
  way: {en: rank or unrank, zh: " rank 或 unrank"}
  n: {en: the length n, zh: 长度 n}
  rank: {en: the rank, zh: 排名}
  value: {en: a value of the permutation, zh: 排列里的数}
no-such-way: {en: "'{text}' should be rank or unrank", zh: "“{text}”应为 rank 或 unrank"}
tasks:
  rank: {en: "How many permutations come before {values}?", zh: "按字典序，有多少个排列排在 {values} 前面？"}
  unrank: {en: "Which permutation of 1 to {n} has {rank} others before it?", zh: "1 到 {n} 的排列里，前面恰有 {rank} 个排列的是哪一个？"}
workings:
  rank: {en: "Skipped so far: {earlier} + {digit} × {block} = {before}.", zh: "累计跳过 {earlier} + {digit} × {block} = {before} 个。"}
  unrank: {en: "{dividend} ÷ {block} is {digit}, and {remainder} over.", zh: "{dividend} ÷ {block} 商 {digit}，余 {remainder}。"}
  astray: {en: "The one wanted is not in this block.", zh: "要找的排列不在这一块里。"}
heads:
  value: {en: value, zh: 数}
  digit: {en: skipped, zh: 跳过几块}
  block: {en: × block, zh: × 每块}
  sum: {en: sum, zh: 累计}
  left: {en: remainder, zh: 余数}
counting: {en: "{values} → rank", zh: "{values} → 排名"}
wanted: {en: "rank {rank} → permutation", zh: "排名 {rank} → 排列"}
pool: {en: not yet used, zh: 还没用过的数}
asks:
  digit:
    prompt: {en: "How many blocks are skipped at the next place?", zh: "下一位要跳过几块？"}
    event: enter
    stand: enter iteration
    needs: "{move}"
    answer: "{digit}"
why:
  iteration: {en: "The leaves of this tree are all the permutations, in order.", zh: "这棵树的叶子从左到右，就是按字典序排好的全部排列。"}
  enter:
    en: "Take {move}, after {digit} smaller {digit|value|values}. {working}"
    zh: "取 {move}，前面有 {digit} 个更小的数。{working}"
  solution: {en: "{start} has rank {before}.", zh: "{start} 的排名是 {before}。"}
  fail: {en: "{start} has rank {before}. It is not the one wanted, so count on.", zh: "{start} 排名 {before}，不是要找的，接着数。"}
rules:
  skip-block:
    name: {en: skip whole blocks, zh: 整块跳过}
    why:
      en: "the block that starts with {start} has {rest}! = {block} {block|permutation|permutations}, ranks {before} to {last}. Ours is not there: skip it."
      zh: "以 {start} 开头的有 {rest}! = {block} 个，排名 {before} 到 {last}。要找的不在其中，整块跳过。"
  count-used:
    name: {en: count used values too, zh: 用过的数也算进去}
    why: {en: "A value that is already placed starts no block here.", zh: "已经放过的数不能再开头，没有它那一块。"}
panes:
  dfs: board tree prunings code
