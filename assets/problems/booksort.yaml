name: {en: Book sorting, zh: 排书}
judge: POJ 3460
statement:
  en: "A move lifts out a run of neighbouring books and puts it back elsewhere. Sort these {n} in as few moves as possible, if 4 are enough."
  zh: "每次可以抽出连续的一段书，插到别的位置。把这 {n} 本书排好最少要几次？只关心 4 次以内。"
format:
  en: "The number of shelves, then for each n, up to 15, and the books 1 to n in their order. Prints the least number of moves for each, or “5 or more”."
  zh: "先输入数据组数；每组输入 n（不超过 15）和 1 到 n 的一个排列。每组输出最少操作次数，超过 4 次输出“5 or more”。"
example: "1\n6\n5 6 4 3 1 2\n"
input:
  shelves: {en: the number of shelves, zh: 数据组数}
  n: {en: "n, the number of books,", zh: 书的本数 n }
  book: {en: a book's number, zh: 书的编号}
wrong: {en: "▲ {wrong} wrong {wrong|link|links}", zh: "▲ {wrong} 个错误后继"}
why:
  enter: {en: "Lift {lifted} past {passed}: depth {depth}, with the limit at {limit}.", zh: "抽出 {lifted}，越过 {passed}：深度 {depth}，上限 {limit}。"}
  within-limit:
    en: "Lift {lifted} past {passed}: g + h = {g} + {h} = {f} is within the limit {limit}."
    zh: "抽出 {lifted}，越过 {passed}：g + h = {g} + {h} = {f}，没有超过上限 {limit}。"
  back: {en: "Nothing is left to try here: put {lifted} back.", zh: "这里已经试完：把 {lifted} 放回原处。"}
  at-limit: {en: "Depth {depth} is the limit, and the shelf is not sorted: put {lifted} back.", zh: "深度 {depth} 已到上限，仍没排好：把 {lifted} 放回原处。"}
  solution: {en: "Sorted, in {depth} {depth|move|moves}, with the limit at {limit}.", zh: "排好了，共 {depth} 次操作，此时上限为 {limit}。"}
  exhausted: {en: "Back at the root. The search goes no deeper than this.", zh: "回到根结点，不再加深。"}
rules:
  f-limit:
    why:
      en: "{wrong} wrong {wrong|link gives|links give} h = {h}, and g + h = {f} is over the limit {limit}."
      zh: "还有 {wrong} 个错误后继，h = {h}，g + h = {f} 超过上限 {limit}。"
  one-way:
    name: {en: only move right, zh: 只向右移}
    why: {en: "moving {lifted} left past {passed} is the same as moving {passed} right.", zh: "把 {lifted} 向左越过 {passed}，等于把 {passed} 向右移。"}
  keep-links:
    name: {en: keep right links, zh: 不拆正确后继}
    why: {en: "this parts {parted-from} from {parted}. Some shortest way always keeps such a pair together.", zh: "这会拆开 {parted-from} 和 {parted}；总有一种最优方案不拆已经接好的书。"}
  divide-by-two:
    name: {en: h divides by 2, zh: 估价除以 2}
    why: {en: "A move can mend three links, so half their number may be more than the moves needed.", zh: "一次操作能修好三个后继，除以 2 就可能高估。"}
