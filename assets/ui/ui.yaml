# The screen's words.
tagline: {en: "watch a search run, and ask why", zh: "看着搜索运行，问问为什么"}
too-small: {en: "The window is {size}; searchlab needs {least}. Your place is kept.", zh: "窗口只有 {size}，searchlab 至少需要 {least}。当前进度已保留。"}
step: {en: "step {step}/{total}", zh: "步 {step}/{total}"}
page: {en: "page {page}/{total}", zh: "页 {page}/{total}"}
case: {en: "case {case}/{total}", zh: "数据 {case}/{total}"}
speed: {en: "{steps}/s", zh: "{steps} 步/秒"}
full-speed: {en: full speed, zh: 全速}
speed-now: {en: "Playing speed: {speed}", zh: "播放速度：{speed}"}
hold-shift: {en: "To paste or select with the mouse, hold Shift.", zh: "想用鼠标粘贴或选择文字，请按住 Shift。"}
theme-now: {en: "Theme: {theme}", zh: "主题：{theme}"}
press-right: {en: " Press `→` to begin.", zh: "按 `→` 开始。"}
no-such-step: {en: "There is no such step in that direction.", zh: "这个方向上没有这样的步骤。"}
want-step: {en: "Type a whole number.", zh: "请输入一个整数。"}
first-page: {en: "This is the first page.", zh: "已经是第一页了。"}
last-page: {en: "This is the last page. Press m for the menu.", zh: "已经是最后一页了。按 m 返回菜单。"}
hidden-lines: {en: "{counts} more {total|line|lines}", zh: "还有 {counts} 行"}
hidden-lines-or-more: {en: "at least {counts} more {total|line|lines}", zh: "至少还有 {counts} 行"}
none-hidden: {en: "This search has no switches of that kind.", zh: "这个搜索没有这一类开关。"}
ghost-title: {en: "Ghost: what '{rule}' saved", zh: "幽灵子树：“{rule}”省下的部分"}
root: {en: root, zh: 根}
move: {en: move, zh: 选择}
nodes: {en: nodes, zh: 结点数}
nodes-so-far: {en: "{nodes} {nodes|node|nodes} so far", zh: "已有 {nodes} 个结点"}
nodes-and-best: {en: "{nodes} {nodes|node|nodes} · best {best}", zh: "{nodes} 个结点 · 最优 {best}"}
cursor: {en: "looking at step {step}", zh: "正在查看第 {step} 步"}
and-cursor: {en: " · looking at step {step}", zh: " · 正在查看第 {step} 步"}
whole-run: {en: "whole run {nodes} nodes", zh: "全程 {nodes} 个结点"}
cuts: {en: cuts, zh: 剪掉}
if-flipped: {en: flipped, zh: 切换后}
flipped-means: {en: "flipped: nodes with only that switch changed", zh: 切换后：只改这一个开关时的结点数}
hidden: {en: " hidden until you answer", zh: " 作答之后显示"}
nothing: {en: none, zh: 无}
your-answer: {en: "Your answer: ", zh: "你的答案："}
right: {en: "Right. ", zh: "答对了。"}
the-answer: {en: "The answer: {answer}. ", zh: "答案：{answer}。"}
lesson-box: {en: Lesson, zh: 讲解}
step-box: {en: This step, zh: 这一步}
help-title: {en: Keys and actions, zh: 按键与操作}
panes:
  board: {en: Board, zh: 局面}
  tree: {en: Tree, zh: 搜索树}
  outline: {en: Outline, zh: 搜索树大纲}
  silhouette: {en: Whole tree, zh: 整棵树}
  stack: {en: Stack, zh: 递归栈}
  prunings: {en: Prunings, zh: 剪枝}
  code: {en: Code, zh: 代码}
  memo: {en: Memo, zh: 记忆化表}
  order: {en: Order, zh: 候选顺序}
  masks: {en: Bit masks, zh: 位掩码}
  scoreboard: {en: Scoreboard, zh: 剪枝排行}
  algorithms: {en: Algorithms, zh: 算法对比}
  growth: {en: Growth, zh: 增长曲线}
  overview: {en: Overview, zh: 全貌}
  depths: {en: By depth, zh: 逐层统计}
  estimate: {en: "Knuth's estimate", zh: Knuth 估计}
  heuristic: {en: Audit of h, zh: 检验估价函数}
  rounds: {en: Iterations, zh: 各轮迭代}
hints:
  stage: {en: "`{step}` step|`Space` play|`1-9` prunings|`Enter` inspect|`l` lab|`Tab` pane|`m` menu|`?` help  `q` quit", zh: "`{step}` 单步|`空格` 播放|`1-9` 剪枝|`回车` 查看|`l` 实验室|`Tab` 窗格|`m` 菜单|`?` 帮助  `q` 退出"}
  next-page: {en: "`{go}` next page", zh: "`{go}` 下一页"}
  next-lesson: {en: "`{go}` next lesson", zh: "`{go}` 下一课"}
  stretch: {en: "`{go}` go on", zh: "`{go}` 继续"}
  read-on: {en: "`{go}` read on", zh: "`{go}` 往下读"}
  pose: {en: "`{go}` the question", zh: "`{go}` 看问题"}
  toggle: {en: "`{go}` or `{key}` switch it", zh: "`{go}` 或 `{key}` 切换开关"}
  restore: {en: "`r` restore page", zh: "`r` 恢复本页"}
  hunting: {en: "Counting the way there…|`Esc` stop", zh: "正在计算……|`Esc` 停止"}
  choose: {en: "`1-9` or `↑↓` `Enter` answer|`{go}` show me", zh: "`1-9` 或 `↑↓` `回车` 作答|`{go}` 直接看答案"}
  type: {en: "type a number, then `Enter`|`{go}` show me", zh: "输入数字后按 `回车`|`{go}` 直接看答案"}
  ghost: {en: "`←→` step|`End` all of it|`Enter` inspect|`Esc` back to the real search", zh: "`←→` 单步|`End` 全部展开|`回车` 查看|`Esc` 回到真实的搜索"}
  focused: {en: "`z` zoom|`Tab` next pane|`Esc` leave", zh: "`z` 放大|`Tab` 下一窗格|`Esc` 离开"}
  tree: {en: "`←→↑↓` move|`↓` open, even a cut|`Enter` jump here|`Space` fold|`@` memo's source", zh: "`←→↑↓` 移动|`↓` 展开（被剪的也行）|`回车` 跳到这里|`空格` 折叠|`@` 记忆来源"}
  outline: {en: "`↑↓←→` move|`→` open, even a cut|`Enter` jump here|`Space` fold|`@` memo's source", zh: "`↑↓←→` 移动|`→` 展开（被剪的也行）|`回车` 跳到这里|`空格` 折叠|`@` 记忆来源"}
  prunings: {en: "`↑↓` choose|`Enter` change|flipped: nodes with that switch flipped", zh: "`↑↓` 选择|`回车` 更改|切换后：切换该开关后的总结点数"}
  code: {en: "`↑↓` scroll|`←→` step|`K` whole program", zh: "`↑↓` 滚动|`←→` 单步|`K` 完整程序"}
  scoreboard: {en: "`↑↓` choose|`Enter` open that run", zh: "`↑↓` 选择|`回车` 打开这次搜索"}
  algorithms: {en: "`↑↓` choose|`Enter` open that run", zh: "`↑↓` 选择|`回车` 打开这次搜索"}
  overview: {en: "`←→` move|`↑↓` further|`Enter` jump there", zh: "`←→` 移动|`↑↓` 大步移动|`回车` 跳过去"}
  silhouette: {en: "`←→` move|`↑↓` further|`Enter` jump there", zh: "`←→` 移动|`↑↓` 大步移动|`回车` 跳过去"}
  estimate: {en: "`→` fall a level|`Enter` one probe|`Space` ten times as many", zh: "`→` 下落一层|`回车` 探路一次|`空格` 十倍次数"}
  twins: {en: "`{step}` step both|`d` first difference|`End` finish both", zh: "`{step}` 同步单步|`d` 第一处不同|`End` 都到结尾"}
  one-run: {en: "`Esc` one run", zh: "`Esc` 取消并排"}
  help: {en: "`?` help", zh: "`?` 帮助"}
  list: {en: "`↑↓` `Enter` choose|`Esc` close", zh: "`↑↓` `回车` 选择|`Esc` 关闭"}
  prompt: {en: "`Enter` done|`Esc` cancel", zh: "`回车` 确定|`Esc` 取消"}
actions:
  forward: {en: One step forward, zh: 前进一步}
  backward: {en: One step back, zh: 后退一步}
  over: {en: Over this subtree, zh: 跳过这棵子树}
  out: {en: Back out to the parent, zh: 退回父结点}
  next-page: {en: Go on with the lesson, zh: 继续课程、下一页}
  previous-page: {en: "Undo a PgDn, or previous page", zh: 撤销一次 PgDn、上一页}
  more: {en: Explain this page in more detail, zh: 本页详解}
  restore: {en: Restore this page, zh: 恢复本页}
  play: {en: Play or pause, zh: 播放或暂停}
  faster: {en: Play faster, zh: 加速}
  slower: {en: Play slower, zh: 减速}
  first: {en: First step, zh: 第一步}
  last: {en: Last step, zh: 最后一步}
  go-to: {en: Go to a step, zh: 跳到第几步}
  switches: {en: Toggle a pruning; change a parameter, zh: 开关剪枝、修改参数}
  toggle-all: {en: All prunings off or on, zh: 关闭或打开全部剪枝}
  inspect: {en: Inspect the tree with a cursor, zh: 用光标查看搜索树}
  lab: {en: "The lab: scoreboards, overview, estimate", zh: 实验室：排行、全貌、估计}
  pair: {en: Put a second run side by side, zh: 并排显示另一次搜索}
  parting: {en: Where the two runs part, zh: 跳到两次搜索的第一处不同}
  loss: {en: Where a mistake loses the answer, zh: 跳到错误丢掉答案的那一步}
  next-cut: {en: Next cut, zh: 下一次剪枝}
  previous-cut: {en: Previous cut, zh: 上一次剪枝}
  next-solution: {en: Next solution, zh: 下一个解}
  previous-solution: {en: Previous solution, zh: 上一个解}
  next-iteration: {en: Next iteration or phase, zh: 下一轮（阶段）}
  previous-iteration: {en: Previous iteration or phase, zh: 上一轮（阶段）}
  next-coarse: {en: A longer step forward, zh: 前进一大步}
  previous-coarse: {en: A longer step back, zh: 后退一大步}
  next-case: {en: Next case of the input, zh: 下一组数据}
  previous-case: {en: Previous case, zh: 上一组数据}
  edit: {en: "Edit the board, or type or paste your own", zh: 修改局面，或输入、粘贴自己的数据}
  random: {en: A random board, zh: 随机生成数据}
  open-file: {en: A board from a file, zh: 从文件读入数据}
  save: {en: Save this as a lesson, zh: 把当前画面存为课程}
  algorithm: {en: Change the algorithm, zh: 更换算法}
  extras: {en: Show or hide the extra switches, zh: 显示或隐藏进阶剪枝}
  mistakes: {en: Show or hide the mistakes, zh: 显示或隐藏错误开关}
  ghosts: {en: Show or hide what each cut saved, zh: 显示或隐藏每次剪枝省下的结点数}
  next-pane: {en: Focus the next pane, zh: 切到下一个窗格}
  previous-pane: {en: Focus the previous pane, zh: 切到上一个窗格}
  zoom: {en: Zoom the focused pane, zh: 放大当前窗格}
  panes: {en: Show or hide panes, zh: 显示或隐藏窗格}
  outline: {en: Tree or outline, zh: 树形或大纲}
  close: {en: "Stop, or leave the pane", zh: 停止，或离开窗格}
  theme: {en: Next theme, zh: 切换主题}
  projector: {en: "Projector: light, dark, off", zh: 投影模式：浅色、深色、关闭}
  arrows: {en: "Left and Right: step, or turn pages", zh: 左右键：单步，或者翻页}
  blank: {en: Blank the screen, zh: 黑屏}
  bookmark: {en: Set or remove a bookmark, zh: 设置或删除书签}
  next-bookmark: {en: Next bookmark, zh: 下一个书签}
  previous-bookmark: {en: Previous bookmark, zh: 上一个书签}
  program: {en: The whole C++ program, zh: 完整的 C++ 程序}
  share: {en: A command that reopens this step, zh: 生成重现这一步的命令}
  language: {en: 中文, zh: English}
  practice: {en: Practise on fresh boards, zh: 在新数据上练习}
  drive: {en: "You drive: choose the moves", zh: 你来搜：自己选每一步}
  plan: {en: "Teacher's notes for this class", zh: 本课时的教案}
  menu: {en: Course menu, zh: 课程菜单}
  quit: {en: Quit, zh: 退出}
