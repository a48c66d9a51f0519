# Bookmarks, the command for students, and what `check` says of the projector.
bookmark: {en: "Bookmark {number}:", zh: "书签 {number}："}
bookmark-set: {en: "Bookmark {number} is set. ( and ) jump between bookmarks.", zh: "已设书签 {number}。按 ( 和 ) 在书签之间跳转。"}
bookmark-gone: {en: "Bookmark {number} is removed.", zh: "已删除书签 {number}。"}
no-bookmarks: {en: "There are no bookmarks yet. Press * to set one.", zh: "还没有书签。按 * 设一个。"}
arrows:
  title: {en: "What should ← and → do in a lesson?", zh: "在课程里，← 和 → 用来做什么？"}
  page: {en: "Go on through the lesson, for a remote", zh: "播放课程（适合翻页笔）"}
  step: {en: "Step through the search", zh: "单步查看搜索"}
  now-page: {en: "← and → now go through the lesson. With Shift, they step.", zh: "现在 ← 和 → 用来播放课程；按住 Shift 则是单步。"}
  now-step: {en: "← and → now step through the search.", zh: "现在 ← 和 → 用来单步查看搜索。"}
  hints: {en: "`↑↓` move|`→` or `Enter` choose", zh: "`↑↓` 移动|`→` 或 `回车` 选定"}
share-title: {en: Reopen this anywhere, zh: 在任何机器上重现}
share-heading: {en: "To reopen that board, with its switches and step:", zh: "重现那个局面、开关和步数："}
share-note:
  en: "It needs no file of yours. It is printed again, on one line, when you quit."
  zh: "不需要你的任何文件。退出时会再完整地打印成一行。"
share-hints: {en: "`Esc` close", zh: "`Esc` 关闭"}
not-there: {en: "Still counting the way there. Try again in a moment.", zh: "还在计算，请稍后再试。"}
no-board: {en: "This search has no board that a command could hold.", zh: "这个搜索没有能写进命令的局面。"}
too-large: {en: "This input is too large for a command. Hand out its file.", zh: "数据太大，命令里放不下，请直接分发文件。"}
board-usage: {en: "--board takes the place of FILE, as in: searchlab open queens --board 8", zh: "--board 用来代替输入文件，例如：searchlab open queens --board 8"}
why-clipped:
  en: "on a projector at 60x18, the sentence about step {step} does not fit ({language})"
  zh: "投影模式 60x18 下，第 {step} 步的说明放不下（{language}）"
out-of-view:
  en: "on a projector at 60x18, the '{pane}' pane has no room for what step {step} changes ({language}); list fewer or other panes first, or shorten the question"
  zh: "投影模式 60x18 下，“{pane}”窗格放不下第 {step} 步改动的位置（{language}）；请调整排在前面的窗格，或缩短问题"
