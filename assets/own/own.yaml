# Opening a user's own program.
errors:
  language:
    en: searchlab can open programs in C, C++ and Python, whose names end in .c, .cpp, .cc or .py
    zh: searchlab 能打开 C、C++ 和 Python 程序，文件名须以 .c、.cpp、.cc 或 .py 结尾
  no-processes:
    en: a web page cannot run a compiler. To open your own program, use searchlab for Linux or Windows
    zh: 网页里无法运行编译器。要打开你自己的程序，请使用 Linux 版或 Windows 版的 searchlab
  scratch:
    en: "cannot work in a temporary folder: {reason}"
    zh: 无法使用临时文件夹：{reason}
  compiler-limit:
    en: the compiler took too much time or memory, so it was stopped
    zh: 编译器用的时间或内存太多，已被停止
  compile:
    en: the program does not compile
    zh: 程序没有通过编译
  no-python:
    en: Python is not installed. searchlab needs python3, version 3.8 or later, to open this program
    zh: 没有安装 Python。searchlab 需要 3.8 或更新版本的 python3 才能打开这个程序
  python-failed:
    en: "{python} could not read the program. searchlab needs Python 3.8 or later"
    zh: "{python} 没能读取这个程序。searchlab 需要 Python 3.8 或更新的版本"
  python-syntax:
    en: the program has a syntax error
    zh: 程序有语法错误
  python-2:
    en: this line is written for Python 2, but searchlab runs programs with Python 3
    zh: 这一行是 Python 2 的写法，而 searchlab 用 Python 3 运行程序
  no-c-compiler:
    en: no C compiler was found. Install gcc or clang, or set CC to the one that you use
    zh: 没有找到 C 编译器。请安装 gcc 或 clang，或者把环境变量 CC 设为你用的编译器
  no-cpp-compiler:
    en: no C++ compiler was found. Install g++ or clang++, or set CXX to the one that you use
    zh: 没有找到 C++ 编译器。请安装 g++ 或 clang++，或者把环境变量 CXX 设为你用的编译器
  instrument:
    en: your program compiles, but the copy that searchlab made to count its steps does not. The fault is searchlab's
    zh: 你的程序能通过编译，但 searchlab 为了计数而生成的副本不能。这是 searchlab 的问题
  no-search:
    en: no search was found. searchlab looks for a function that calls itself, a loop that pushes to a queue and pops from it, or a loop that tries one candidate after another
    zh: 没有找到搜索。searchlab 找的是调用自身的函数、既入队又出队的循环，或者逐个尝试候选解的循环
  no-such-function:
    en: "the program has no search called {name}; its searches are: {names}"
    zh: 程序里没有名为 {name} 的搜索；它的搜索有：{names}
  not-text:
    en: this is not a plain text file; save it as UTF-8
    zh: 这不是纯文本文件；请把它保存为 UTF-8 编码
  seconds:
    en: "--seconds takes a number above 0 and up to {most}, not '{text}'"
    zh: "--seconds 应为大于 0 且不超过 {most} 的数，而不是“{text}”"
  needs-source:
    en: "--{option} is only for your own program, such as mine.cpp"
    zh: "--{option} 只用于你自己的程序，例如 mine.cpp"
  needs-problem:
    en: "--{option} does not work with your own program"
    zh: "--{option} 不能用于你自己的程序"
compiling: {en: "Compiling {name}…", zh: "正在编译 {name}……"}
fixed:
  en: That does not work on your own program. Edit its source or its input and save, and it runs again.
  zh: 这个功能不适用于你自己的程序。修改源文件或输入文件并保存，它就会重新运行。
nearest:
  en: The run is too long to find the same call again, so this is a call above it.
  zh: 这次运行太长，找不回原来那次调用，现在显示的是它上层的一次调用。
no-walk:
  en: To see the calls that this condition saved, switch it off.
  zh: 想看这个条件省下了哪些调用，请把它关掉。
algorithms:
  calls: {en: recursion, zh: 递归}
  queue: {en: queue, zh: 队列}
  loops: {en: loops, zh: 循环}
panes:
  calls: source board tree prunings stack silhouette
  queue: source board queue prunings spread
  loops: source board tree prunings stack
pane-names:
  source: {en: Source, zh: 源代码}
  board: {en: Variables, zh: 变量}
  queue: {en: Queue, zh: 队列}
  spread: {en: Tree, zh: 搜索树}
  prunings: {en: Conditions, zh: 条件}
  loops:
    stack: {en: Open loops, zh: 各层循环}
hints:
  en: "`{step}` step|`Space` play|`1-9` conditions|`c` cut|`s` goal|`End` last step|`Tab` pane|`l` lab|`?` help  `q` quit"
  zh: "`{step}` 单步|`空格` 播放|`1-9` 条件开关|`c` 剪枝|`s` 目标|`End` 最后一步|`Tab` 窗格|`l` 实验室|`?` 帮助  `q` 退出"
pane-hints:
  source: {en: "`↑↓` scroll|`←→` step", zh: "`↑↓` 滚动|`←→` 单步"}
  tree:
    en: "`←→↑↓` move|`Enter` jump here|`Space` fold"
    zh: "`←→↑↓` 移动|`回车` 跳到这里|`空格` 折叠"
  outline:
    en: "`↑↓←→` move|`Enter` jump here|`Space` fold"
    zh: "`↑↓←→` 移动|`回车` 跳到这里|`空格` 折叠"
recording: {en: "Recording this step…", zh: "正在记录这一步……"}
switched-off: {en: " {numbers} off ", zh: " {numbers} 已关 "}
no-calls: {en: no call is open, zh: 没有进行中的调用}
no-turns: {en: no turn is under way, zh: 没有进行中的一轮}
unordered: {en: order unknown, zh: 顺序未知}
not-recorded: {en: "+ {count} not recorded", zh: "另有 {count} 个没有记录"}
cells-set: {en: ": {count} {count|cell|cells} set", zh: "：{count} 格有值"}
written: {en: written, zh: 已改写}
nothing: {en: none, zh: 无}
corner: {en: " (first {rows}×{columns} only)", zh: "（只有前 {rows}×{columns}）"}
no-room: {en: "no room for {names}", zh: "放不下 {names}"}
no-variables: {en: The search changes no variable that can be shown., zh: 搜索没有改动可以显示的变量。}
unwatched:
  en: The variables changed too often to be recorded this far.
  zh: 变量改动得太频繁，没能记录到这里。
line: {en: "L{line}", zh: "{line}行"}
goal: {en: goal, zh: 目标}
no-conditions: {en: The search has no condition that stops it., zh: 这个搜索没有会让它停下的条件。}
verdicts:
  differs: {en: other answer, zh: 答案会变}
  crashes: {en: crashes, zh: 会崩溃}
answer-changed: {en: the answer has changed, zh: 答案变了}
now-crashes: {en: "; the program now crashes", zh: "；程序崩溃了"}
searches:
  calls: {en: "Each call of {function} is a node.", zh: "{function} 的每次调用是一个结点。"}
  queue: {en: "Each pop from {queue} is a node.", zh: "{queue} 的每次出队是一个结点。"}
  loops: {en: "Each turn of {loops} is a node.", zh: "{loops}每执行一轮是一个结点。"}
loops:
  comma: {en: ", ", zh: "、"}
  and: {en: " and ", zh: "、"}
  one: {en: "the loop on line {lines}", zh: "第 {lines} 行的循环"}
  line: {en: "the loops on line {lines}", zh: "第 {lines} 行的循环"}
  lines: {en: "the loops on lines {lines}", zh: "第 {lines} 行的循环"}
others:
  en: " To follow {names} instead, use --function."
  zh: "要改看 {names}，请用 --function。"
statement: "{search}{others}"
"true": {en: "true", zh: 成立}
"false": {en: "false", zh: 不成立}
values: {en: " ({items})", zh: "（{items}）"}
when: {en: " with {items}", zh: "（{items}）"}
effects:
  skips-call: {en: the call is skipped, zh: 跳过这次调用}
  skips-push: {en: nothing is pushed, zh: 不入队}
  skips-try: {en: this try is rejected, zh: 放弃这次尝试}
  skips-search: {en: the search is skipped, zh: 跳过这次搜索}
  continues: {en: the loop goes on to its next turn, zh: 直接进入下一轮循环}
  breaks: {en: the loop ends, zh: 跳出循环}
  returns: {en: the function returns, zh: 函数返回}
why:
  enter: {en: "Line {line}{when} calls {call}.", zh: "第 {line} 行{when}调用 {call}。"}
  back: {en: "{call} returns.", zh: "{call} 返回。"}
  back-with: {en: "{call} returns {value}.", zh: "{call} 返回 {value}。"}
  turn: {en: "The loop on line {line} begins a turn{when}.", zh: "第 {line} 行的循环开始新的一轮{when}。"}
  turn-ends: {en: "The loop on line {line} ends its turn{when}.", zh: "第 {line} 行的循环结束了这一轮{when}。"}
  push:
    en: "Line {line} pushes {entry}. The queue now holds {size}."
    zh: "第 {line} 行把 {entry} 入队。队列里现在有 {size} 个。"
  pop:
    en: "Line {line} pops {entry}. That leaves {size} in the queue."
    zh: "第 {line} 行把 {entry} 出队。队列里还剩 {size} 个。"
  cut:
    en: "Line {line}{when}: {condition} is {truth}{values}, so {effect}."
    zh: "第 {line} 行{when}：{condition} {truth}{values}，所以{effect}。"
  cut-in-helper:
    en: "Line {line}{when}: {condition} is {truth}{values}, so {asking} is {asking-truth}."
    zh: "第 {line} 行{when}：{condition} {truth}{values}，所以 {asking} {asking-truth}。"
  solution:
    en: "Line {line}: {condition} is {truth}{values}, so the search has reached a goal."
    zh: "第 {line} 行：{condition} {truth}{values}，搜索到达了目标。"
  unrecorded:
    en: Your program is running again, to record this step…
    zh: 正在重新运行你的程序，以记录这一步……
  end:
    finished:
      en: "The program has finished, after {nodes} {nodes|node|nodes}. It printed: {answer}"
      zh: "程序结束，共 {nodes} 个结点。它的输出是：{answer}"
    silent:
      en: "The program has finished, after {nodes} {nodes|node|nodes}. It printed nothing."
      zh: "程序结束，共 {nodes} 个结点。它没有任何输出。"
    time:
      en: "The program had not finished when its time ran out, so it was stopped on line {line}, after {nodes} {nodes|node|nodes}. --seconds gives it longer."
      zh: "时间用完时程序还没有结束，已在第 {line} 行把它停下，此时有 {nodes} 个结点。用 --seconds 可以给它更多时间。"
    steps:
      en: "The program has not finished after {nodes} {nodes|node|nodes}, and the screen follows it no further."
      zh: "程序在 {nodes} 个结点之后还没有结束，屏幕只跟踪到这里。"
    depth:
      en: "{open} calls are open at once, and the screen follows them no deeper. If that is more than your search needs, the recursion never ends."
      zh: "已有 {open} 层调用没有返回，屏幕只跟踪到这里。如果你的搜索用不了这么深，那就是递归停不下来。"
    stack:
      en: "The stack overflowed on line {line}, with {open} {open|call|calls} open."
      zh: "栈在第 {line} 行溢出，此时有 {open} 层调用没有返回。"
    memory:
      en: "The program ran out of memory on line {line}, after {nodes} {nodes|node|nodes}."
      zh: "程序在第 {line} 行用尽了内存，此时有 {nodes} 个结点。"
    crash:
      en: "The program crashed ({cause}). The last line that it reached was {line}."
      zh: "程序崩溃了（{cause}）。它最后执行到第 {line} 行。"
    output:
      en: "The program printed too much, so it was stopped after {nodes} {nodes|node|nodes}."
      zh: "程序的输出太多，已在 {nodes} 个结点之后把它停下。"
differs:
  en: Your program differs from run to run. Does it read an unset variable?
  zh: 你的程序每次运行的过程不一样。是不是读了没有赋过值的变量？
