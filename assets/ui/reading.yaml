# Slides, a page's longer text, and the verdict on an answer.
more: {en: In more detail, zh: 详解}
held-back: {en: "The explanation is shown once you have answered the question.", zh: "回答问题之后，才会显示详解。"}
no-more: {en: "This page has no longer explanation.", zh: "本页没有详解。"}
no-run: {en: "This page is a slide, so there is no search to work on.", zh: "本页是幻灯片，没有可以操作的搜索。"}
hints:
  more: {en: "`h` explain more", zh: "`h` 详解"}
  overlay: {en: "`↑↓` scroll|`h` or `Esc` close", zh: "`↑↓` 滚动|`h` 或 `Esc` 关闭"}
  slide: {en: "`PgUp` back|`m` menu|`?` help  `q` quit", zh: "`PgUp` 返回|`m` 菜单|`?` 帮助  `q` 退出"}
  look-back: {en: "`{back}` look back", zh: "`{back}` 回看"}
  return: {en: "`{go}` back to the question|`{step}` step|`?` help", zh: "`{go}` 回到问题|`{step}` 单步|`?` 帮助"}
verdict:
  chose: {en: "You chose “{choice}”. ", zh: "你选了“{choice}”。"}
  typed: {en: "You answered {choice}. ", zh: "你答的是 {choice}。"}
