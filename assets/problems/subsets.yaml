name: {en: Loops over masks, zh: 位运算枚举}
statement: {en: "{task}", zh: "{task}"}
format:
  en: "One of the words submasks, lowbit, gosper or pairs; then a mask of up to 20 binary digits. Prints how many turns the loop makes, and then (but for pairs) its first 16 masks."
  zh: "先输入 submasks、lowbit、gosper、pairs 之一，再输入一个至多 20 位的二进制掩码。输出循环的次数，再输出前 16 个掩码（pairs 只输出次数）。"
example: "submasks 10110\n"
input:
  walk: {en: "submasks, lowbit, gosper or pairs", zh: " submasks、lowbit、gosper 或 pairs"}
  mask: {en: a digit of the mask, zh: 掩码的一位}
no-such-walk: {en: "'{text}' should be submasks, lowbit, gosper or pairs", zh: "“{text}”应为 submasks、lowbit、gosper 或 pairs"}
too-wide: {en: "the mask has more than {most} digits; shorten it", zh: "掩码超过了 {most} 位，请缩短"}
tasks:
  submasks: {en: "List every submask of S = {mask}, from the largest down.", zh: "从大到小枚举 S = {mask} 的所有子集。"}
  lowbit: {en: "List the ones of S = {mask}, from the lowest up.", zh: "从低到高取出 S = {mask} 的每一个 1。"}
  gosper: {en: "List the masks with {ones} {ones|one|ones} in rising order, from S = {mask} on.", zh: "从 S = {mask} 起，从小到大枚举恰有 {ones} 个 1 的掩码。"}
  pairs: {en: "For every submask S of {mask}, list every submask of S.", zh: "对 {mask} 的每个子集 S，再枚举 S 的所有子集。"}
how:
  first: {en: The loop starts at S itself, zh: 循环从 S 自己开始}
  count: {en: "No trick: take the next candidate, to be tested", zh: 不用技巧：按顺序取下一个，再来检查}
  submasks: {en: "T-1 clears the lowest one and fills all below it; & S keeps only bits of S", zh: "T-1 去掉最低的 1，并把更低位填满；再 & S，只留下 S 里有的位"}
  pairs: {en: "(T-1) & S gives the next submask of this S", zh: "(T-1) & S 给出当前 S 的下一个子集"}
  lowbit: {en: "R is what is left of S. R and -R share a single one, the lowest", zh: "R 是 S 还没取走的部分。R 与 -R 只有最低的那个 1 相同"}
  gosper: {en: "r moves the highest 1 of the lowest block up; y puts the block's other 1s at the bottom", zh: "加上 t，最低一段 1 的头一个进位上去；y 把这段剩下的 1 放回最低处"}
stray: {en: has a one that S lacks, zh: 含有 S 里没有的位}
wrong-size: {en: has the wrong number of ones, zh: 里 1 的个数不对}
found: {en: "found: {count}", zh: "已找到：{count}"}
why:
  iteration: {en: "Each child of the root is one turn of the loop.", zh: "根的每个孩子是循环的一轮。"}
  enter: {en: "{how}: {move}.", zh: "{how}：{move}。"}
  solution: {en: "{move} is number {solutions}.", zh: "{move} 是第 {solutions} 个。"}
  fail: {en: "A wasted turn: {move} {flaw}.", zh: "白转一轮：{move} {flaw}。"}
  back: {en: "{move} is done. What comes after it?", zh: "{move} 处理完了。它后面是谁？"}
  exhausted: {en: "The loop is over.", zh: "循环结束。"}
  done:
    en: "Finished: {solutions} found, in {nodes} {nodes|node|nodes}."
    zh: "枚举结束：共 {solutions} 个，{nodes} 个结点。"
rules:
  jump:
    name: {en: jump to the next, zh: 用位运算直接跳}
    why: {en: "A few operations lead straight to the next mask that is wanted. Without them, every candidate is tested.", zh: "几次位运算就能直接得到下一个要找的掩码；不用的话，只能逐个检查。"}
  stop-at-zero:
    name: {en: loop stops at 0, zh: 漏掉空集}
    why: {en: "the loop runs only while T is not 0. But the empty set is a submask too.", zh: "循环条件是 T 不为 0。可空集也是子集。"}
panes:
  dfs: board code tree prunings
