format: 1
title: {en: "Cryptarithm: guess where you can check", zh: 虫食算：先猜马上能验证的}
about:
  en: A lettered addition, and why the order of the letters matters more than any single test.
  zh: 字母竖式。为什么字母的搜索顺序比哪一条判断都重要。
problem: cryptarithm
board: |
  5
  ACDAE
  EECCB
  BDBDA
panes: [board, tree]
pages:
  - say:
      en: The letters stand for the digits 0 to 4, and this addition is right in base 5. You could try all 120 assignments; with 26 letters you could not. How soon can a wrong guess be caught?
      zh: 五个字母代表 0 到 4，这道五进制竖式是成立的。120 种排列可以全试一遍，26 个字母就不行了。猜错的时候，最早什么时候能发现？
  - goto: iteration
    play: {cut: column}
    say:
      en: "As soon as a column is full. So start with the letters of the lowest column: three guesses, and there is already something to check."
      zh: 一列填满就能发现。所以从最低位的字母猜起：只猜三个，就已经有东西可以验证了。
  - goto: {cut: needed-digit}
    say:
      en: Often two letters are enough. They decide the third, and if another letter has that digit, the branch is dead. After every guess, look at all the columns.
      zh: 很多时候两个字母就够了：第三个随之确定，如果那个数字已被占用，这条路就不通。每猜一个字母，所有的列都要看一遍。
  - ask: cut
    goto: enter
    say:
      en: "Your turn. The top row shows the carry into each column: `+?` may still be 0 or 1."
      zh: 你来判断。最上面一行是各列收到的进位，`+?` 表示还可能是 0，也可能是 1。
  - on: [assume-no-carry]
    goto: {cut: assume-no-carry, where: {move: A=1}}
    say:
      en: "A tempting slip: testing a column as a + b = c while its carry is unknown. Here that cuts off the only solution, and the program prints {total.answer}. Allow both 0 and 1."
      zh: 常见的错误：进位还不知道，就按 a + b = c 去判断。这里它剪掉了唯一的解，程序输出 {total.answer}。进位未知时，0 和 1 都要允许。
    expect: {answer: -1}
  - off: [assume-no-carry]
    board: |
      9
      IHHDICGGF
      CACEDGHGI
      DIBGECHIG
    panes: [board, prunings]
    goto: end
    toggles: [low-first]
    say:
      en: Nine letters take {nodes} nodes. Press `5` to guess A, B, C in turn instead. The tests are the same, but columns fill late, and it takes {off.low-first}. No one test is worth as much.
      zh: 九个字母用了 {nodes} 个结点。按 `5` 改成按 A、B、C 的顺序猜：判断一条没少，可各列很晚才填满，要 {off.low-first} 个结点。哪一条判断都没有这么值钱。
  - board: |
      26
      CEEDIRQBPKITJRCWTZOQFPLKTE
      FASYCMQLYUFOWORBKDYTNGQAHK
      QKJJMOEOXEFJSBOOUCFGICVTLE
    show: [extras]
    goto: end
    toggles: [close-columns]
    say:
      en: "The contest's 26 letters: {nodes} nodes, and this input is a kind one. Switch `6` plans an order that fills columns soonest, wherever they are: {on.close-columns} nodes."
      zh: 题目的最大规模，26 个字母：{nodes} 个结点，这还算是温和的数据。开关 `6` 事先排好顺序，不论位置，让各列尽早填满：只要 {on.close-columns} 个。
  - panes: [code]
    show: []
    goto: {cut: column}
    say:
      en: "Remember: a test can only cut once its letters are known. Order the choices so that tests come early, and let whatever is unknown take every value it still could."
      zh: 记住：判断要等字母都已知才能生效。安排搜索顺序，就是让判断尽早生效；还不知道的量，每种可能都要留着。
expect: {answer: 1 4 3 0 2}
