name: {en: Cryptarithm, zh: 虫食算}
judge: Luogu P1092
statement:
  en: "This addition is in base {n}, and each of its {n} digits hides behind a letter. Find the digit of every letter."
  zh: "这是一道 {n} 进制加法竖式，{n} 个数字各用一个字母代替。求每个字母代表的数字。"
several-answers: {en: "Those sums have several solutions.", zh: "这些算式不止一个解。"}
format:
  en: "n, from 1 to 26; then two addends and their sum, each of n capitals from the first n. Leading zeros are allowed. Prints the digits of A, B, C and so on, or -1."
  zh: "输入 n（1 到 26），再输入两个加数与和，各由 n 个大写字母组成（只用前 n 个字母），允许前导零。依次输出 A、B、C 等代表的数字，无解输出 -1。"
example: "5\nACDAE\nEECCB\nBDBDA\n"
input:
  n: {en: "n, the base,", zh: 进制 n }
  letter: {en: a letter of the addition, zh: 竖式中的字母}
addition: {en: "base {n}; top line: carries", zh: "{n} 进制，顶上是进位"}
digits: {en: "which letter has each digit", zh: 每个数字给了哪个字母}
either: {en: "{one} or {other}", zh: "{one} 或 {other}"}
why:
  iteration: {en: "Each level of the tree gives one letter a digit, in the order {order}.", zh: "搜索树的每一层给一个字母赋值，顺序是 {order}。"}
  enter: {en: "Try {move}. No test fails, and {left} {left|letter is|letters are} left.", zh: "试 {move}。暂时没有矛盾，还剩 {left} 个字母。"}
  back: {en: "{move} leads nowhere: free the digit and go back.", zh: "{move} 走不通：收回这个数字，回溯。"}
  solution: {en: "Every letter has a digit, and every column adds up.", zh: "每个字母都有了数字，每一列都对得上。"}
  fail:
    en: "Found out only at the leaf: column {column} from the right, {a} + {b} → {c}, is wrong or carries out of the top."
    zh: "到叶子才发现：右起第 {column} 列 {a} + {b} → {c} 对不上，或是最高位有进位。"
rules:
  column:
    name: {en: column cannot add up, zh: 整列对不上}
    why:
      en: "in column {column} from the right, {a} + {b} ends in {ends}, or {ends-carried} with a carry, but never {c}."
      zh: "右起第 {column} 列，{a} + {b} 的末位是 {ends}，有进位则是 {ends-carried}，都不是 {c}。"
  known-carry:
    name: {en: wrong for its carry, zh: 与已知进位矛盾}
    why:
      en: "the carry into column {column} from the right is {carry}, and {a} + {b} + {carry} ends in {ends}, not {c}."
      zh: "右起第 {column} 列的进位已知是 {carry}，{a} + {b} + {carry} 的末位是 {ends}，不是 {c}。"
  top-carry:
    name: {en: top column carries, zh: 最高位有进位}
    why:
      en: "the top column, {a} + {b} → {c}, carries out, but the sum has only {n} digits."
      zh: "最高位 {a} + {b} → {c} 要向前进位，可是和只有 {n} 位。"
  needed-digit:
    name: {en: needed digit taken, zh: 所需数字已被占}
    why:
      en: "column {column} from the right, {a} + {b} → {c}, needs {blank} to be {needed}: already taken."
      zh: "右起第 {column} 列 {a} + {b} → {c} 要求 {blank} 是 {needed}，但已被别的字母占用。"
  low-first:
    name: {en: lowest column first, zh: 从低位开始}
    why: {en: "Letters are taken as they appear from the right, so columns fill early and their carries are known.", zh: "按从右往左出现的顺序赋值，各列早早填满，进位也是确定的。"}
  close-columns:
    name: {en: fill columns soonest, zh: 尽早填满各列}
    why: {en: "Takes the letters in an order planned to fill whole columns soonest, wherever they are. It overrides the other order.", zh: "事先排好字母的顺序，让整列尽早填满，不论列在哪里。它优先于另一种顺序。"}
  assume-no-carry:
    name: {en: unknown carry taken as 0, zh: 未知进位当成 0}
    why:
      en: "{a} + {b} does not end in {c}. But the carry into column {column} from the right is still unknown, and 1 would fit."
      zh: "{a} + {b} 的末位不是 {c}。可右起第 {column} 列的进位还不知道，进 1 就对得上。"
  ignore-top-carry:
    name: {en: top carry never tested, zh: 不查最高位进位}
    why: {en: "A carry out of the top column is dropped, so a sum that overflows passes.", zh: "最高位的进位被丢掉了，溢出的竖式也算通过。"}
  no-leading-zero:
    name: {en: no leading zeros, zh: 禁止前导零}
    why: {en: "{move} starts a number with 0. But this problem allows that.", zh: "{move} 让一个数以 0 开头。可本题是允许前导零的。"}
