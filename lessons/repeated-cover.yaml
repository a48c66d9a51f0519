format: 1
title: {en: Repeated cover, zh: 重复覆盖}
about:
  en: When rows may overlap, the links remove less, and an estimate has to do the pruning.
  zh: 允许行互相重叠，链表能删的就少了，剪枝得靠估价函数。
problem: set-cover
board: |
  6 7
  1 0 0 0 1 0 1
  0 0 0 1 0 0 1
  1 1 0 0 0 0 0
  0 1 1 1 0 1 0
  1 0 1 1 0 1 1
  0 0 1 0 1 0 0
panes: [board, tree]
pages:
  - say:
      en: How few rows put at least one 1 in every column? It is tempting to take the widest, r5. But that leaves B and E, and no row has both. So search, allowing one row, then two, and so on.
      zh: 最少选几行，能让每一列至少有一个 1？很想先拿最宽的 r5，可它剩下 B 和 E，没有哪一行同时含这两列。所以还得搜：先限一行，再限两行，依次加深。
  - board: |
      6 7
      1 1 0 0 0 0 0
      0 0 1 0 0 1 0
      0 0 0 0 0 1 1
      0 1 1 1 0 0 0
      0 0 1 0 1 0 1
      1 0 0 1 1 0 0
    panes: [links, board]
    goto: enter
    play: {event: cover, nth: 2}
    say:
      en: On another matrix, watch a row being taken. A second 1 in a column does no harm now, so the other rows must stay. Only the covered column goes, and its nodes step up out of their rows.
      zh: 换一个矩阵，看看选一行时发生什么。一列有两个 1 也没关系了，所以其他行必须留着。删掉的只是这一列本身：它的链表结点向上一步，离开各自的行。
  - goto: {cut: f-limit}
    panes: [board, tree]
    say:
      en: With no rows removed, we need a bound. Pick an open column, count 1, and strike out every column of `all` its rows; repeat. No row covers two of the picks, so each needs its own.
      zh: 行删不掉，就需要下界。任取一个未覆盖的列，计 1，把它`所有`行能盖到的列都划掉，如此重复。取出的列没有两个能被同一行盖住，所以各要一行。
  - ask: h
    say:
      en: Work it out as the search does, taking open columns from the left.
      zh: 照搜索的做法算一算：从左往右取未覆盖的列。
  - goto: {cut: tried-row}
    say:
      en: Overlaps bring another waste. The same rows can be reached in several orders. Once {move} has had its turn, the branches after it may as well do without it.
      zh: 重叠还带来另一种浪费：同一组行可以按不同的顺序选到。{move} 既然试过了，它后面的兄弟分支就不必再选它。
  - board: |
      36 36
      0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0
      0 0 0 0 0 1 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0
      0 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0 0 1 0 0 0 0 1 0 1 0 1 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 1 0 1 0 0 0 0 1 0
      1 1 0 1 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 1 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0
      0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0
      0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0
      0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 1 0 0 0 1 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0
      0 0 0 1 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 0 1 0 0 0 0 0
      0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1 0 1 0 0 0 1 0 0 1
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1
      0 0 0 0 1 0 0 0 0 0 1 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0
      0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 1 0 0 1 0 0 0 0 1 0 0 0 0 0 1 0 0 0 1 0 0 1 0 0 0 0 0 1 0 1 0 0
      0 0 0 0 1 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 1 0 0 0
      0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 1
      0 0 0 0 1 0 0 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 0 0 0
      0 0 1 0 0 0 0 0 0 0 1 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 0 0
      0 0 1 0 0 0 1 1 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1
      0 1 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 1 1 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 1 0 0 0 1 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    panes: [prunings, rounds]
    goto: end
    toggles: [fewest-first, f-limit, tried-row]
    say:
      en: "36 rows and columns: the answer {answer} takes {nodes} nodes, and {off.all} with nothing on. Try `1` to `3`. Remember: remove columns, not rows; deepen; count columns that share no row."
      zh: 36 行 36 列：求出答案 {answer} 用了 {nodes} 个搜索树结点，全部关掉则要 {off.all} 个。试试 `1` 到 `3`。记住：只删列不删行，迭代加深，数互不相交的列。
    expect: {answer: 9}
expect: {answer: 2}
