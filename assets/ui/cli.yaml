# The command line's words.
help:
  en: |
    searchlab shows a search while it happens, and lets you ask why.

      searchlab                          the course menu
      searchlab LESSON                   a lesson, by id or by the path of a YAML file
      searchlab CLASS                    a class such as class-1, a folder, or a playlist
      searchlab practice PROBLEM         ten questions on fresh boards
      searchlab drive PROBLEM            choose the moves yourself, against the engine
      searchlab hand-in NAME [CLASS]     print your homework, as one file to send
      searchlab report FILE... [CLASS]   who did what, from such files or a folder of them
      searchlab open PROBLEM [FILE]      explore your own input (no FILE: an example)
      searchlab solve PROBLEM [FILE...]  the judge's output (no FILE, or -: stdin)
      searchlab compare PROBLEM [FILE]   what each pruning, and each algorithm, is worth
      searchlab estimate PROBLEM [FILE]  the size of the tree, by random probes
      searchlab open SOURCE [FILE]       watch your own .c, .cpp or .py program, unedited
      searchlab why SOURCE [FILE]        why your program is slow, or wrong, or crashes
      searchlab compare SOURCE [FILE]    what each of its conditions is worth
      searchlab stress SOURCE            find a small input on which it fails; see --against
      searchlab code PROBLEM             a whole C++ program, with the prunings that are on
      searchlab new PROBLEM [FILE]       print a starter lesson, to save and edit
      searchlab schema                   print the JSON Schema of lessons, for editors
      searchlab trace PROBLEM [FILE]     the events, as JSON lines
      searchlab replay TRACE             step through a trace, from any program (-: stdin)
      searchlab header                   print searchlab.h, which traces your own C or C++
      searchlab check [LESSON...]        validate and run lessons (none: all that ship)
      searchlab list                     lessons, problems, algorithms and switches
      searchlab list PROBLEM             its input format, an example and its switches

      --board TEXT            for open: the input, in place of FILE; \n is a new line
      --format NAME           the layout of FILE, if not the judge's: korf (tiles),
                              pisinger (knapsack) or or-library (set-cover)
      --algorithm ID          one that `list` shows for the problem
      --off LIST, --on LIST   switches, families or all, with commas between
      --set KEY=VALUE         a parameter, such as heuristic=manhattan or goal=count
      --seed N                the seed of a randomised search
      --max-steps N           give up after N steps
      --max-memory SIZE       give up past this much memory, such as 500M (default 2G)
      --page N, --step N      open at this place
      --case N                only the Nth instance of an input that holds several
      --function NAME         the search in SOURCE, if it has several
      --seconds N             the time for each run of SOURCE (default 1)
      --against REFERENCE     stress: a right program, or one of our problems
      --generator SOURCE      stress: prints an input, given a seed as its argument
      --growth                compare: plot nodes against the size of random inputs
      --probes N              estimate: how many probes (default 10000, or 2 s)
      --run-programs          let lessons run their programs without asking
      --export FORMAT         print instead of opening: text or svg (this screen),
                              dot (the tree), cast (the whole lesson), or html
                              (a handout of a lesson, class, folder or practice)
      --nodes N               dot: fold the tree to N boxes (default 100)
      --size 80x24            the size of an export
      --lang en|zh            the language (default: your locale's)
      --theme NAME            dark, light, mono, projector or projector-dark
      --arrows pages|steps    Left and Right turn pages, for a remote; or they step
      --ascii                 draw with ASCII characters only
      --json                  print JSON
      --csv                   report: print a table for Excel or WPS
      --help, --version

    On the screen: paste an input to run it. F4 edits the board, F6 draws a random
    one, F7 opens a file, and F8 saves what you see as a lesson.

    Exit status: 0 answered, 1 bad input, 2 bad usage, 3 a budget ran out,
    4 stress found a failing input.
  zh: |
    searchlab 把搜索的过程一步步画出来，并告诉你每一步为什么。

      searchlab                          课程菜单
      searchlab 课程                     打开一课：课程编号或 YAML 文件路径
      searchlab 课时                     内置课时（如 class-1）、课程目录或课程列表
      searchlab practice 题目            在新数据上做十道练习题
      searchlab drive 题目               自己选每一步，和程序比结点数
      searchlab hand-in 姓名 [课时]      交作业：输出一个小文件，发给老师
      searchlab report 文件... [课时]    汇总作业：参数是收到的文件，或它们所在的目录
      searchlab open 题目 [文件]         观察自己的输入（不给文件则用示例）
      searchlab solve 题目 [文件...]     按评测格式输出答案（不给文件或写 -：标准输入）
      searchlab compare 题目 [文件]      比较每条剪枝、每种算法的效果
      searchlab estimate 题目 [文件]     用随机探路估计搜索树的大小
      searchlab open 源文件 [文件]       观察你自己的 .c、.cpp 或 .py 程序，无需修改
      searchlab why 源文件 [文件]        诊断你的程序为什么慢、为什么错、为什么崩溃
      searchlab compare 源文件 [文件]    比较程序里每个条件的效果
      searchlab stress 源文件            对拍：找一组让它出错的小数据，见 --against
      searchlab code 题目                打印完整的 C++ 程序，只含打开的剪枝
      searchlab new 题目 [文件]          打印一份带注释的课程模板
      searchlab schema                   打印课程文件的 JSON Schema，供编辑器使用
      searchlab trace 题目 [文件]        把每个事件输出为一行 JSON
      searchlab replay 记录              回放任何程序写出的搜索记录（-：标准输入）
      searchlab header                   输出 searchlab.h，用来记录你自己的 C/C++ 程序
      searchlab check [课程...]          检查并试运行课程（不写则检查全部内置课程）
      searchlab list                     列出课程、题目、算法和开关
      searchlab list 题目                这道题的输入格式、样例和开关

      --board 文本            用于 open：直接写出输入，代替文件；\n 表示换行
      --format 名称           文件不是评测格式时，指明它的格式：korf（tiles）、
                              pisinger（knapsack）、or-library（set-cover）
      --algorithm ID          算法，可选项见 `list`
      --off 列表, --on 列表   关闭、打开剪枝：开关名、类别名或 all，用逗号分隔
      --set 键=值             参数，如 heuristic=manhattan、goal=count
      --seed N                随机化搜索的种子
      --max-steps N           最多走 N 步
      --max-memory 大小       内存上限，如 500M（默认 2G）
      --page N, --step N      从这一页、这一步打开
      --case N                输入含多组数据时，只用第 N 组
      --function 名称         源文件里有多个搜索时，指定看哪一个
      --seconds N             源文件每次运行的时限，单位是秒（默认 1）
      --against 参照          stress：一个正确的程序，或一道内置题目
      --generator 源文件      stress：数据生成器，命令行参数是随机种子
      --growth                compare：画出结点数随数据规模的增长
      --probes N              estimate：探路次数（默认 10000 次或 2 秒）
      --run-programs          允许课程运行它的程序，不再询问
      --export 格式           不进入界面，直接输出：text、svg（当前画面）、
                              dot（搜索树）、cast（整堂课）、
                              html（一课、课时、文件夹或练习的讲义）
      --nodes N               dot：把搜索树折叠到 N 个方框以内（默认 100）
      --size 80x24            导出画面的大小
      --lang en|zh            语言（默认跟随系统）
      --theme 名称            dark、light、mono，投影用 projector、projector-dark
      --arrows pages|steps    左右键用来翻页（适合翻页笔），还是单步
      --ascii                 只用 ASCII 字符绘图
      --json                  输出 JSON
      --csv                   report：输出可用 Excel 或 WPS 打开的表格
      --help, --version

    在界面里直接粘贴数据即可运行。F4 修改局面，F6 随机生成，F7 打开文件，
    F8 把当前画面存为课程。

    退出码：0 已求解，1 输入有误，2 用法有误，3 步数或内存用尽，
    4 对拍找到了出错的数据。
usage: {en: "usage: searchlab {usage}; see searchlab --help", zh: "用法：searchlab {usage}；详见 searchlab --help"}
usages:
  solve: {en: "solve PROBLEM [FILE...]", zh: "solve 题目 [文件...]"}
  open: {en: "open PROBLEM|SOURCE [FILE]", zh: "open 题目|源文件 [文件]"}
  compare: {en: "compare PROBLEM|SOURCE [FILE]", zh: "compare 题目|源文件 [文件]"}
  why: {en: "why SOURCE [FILE]", zh: "why 源文件 [文件]"}
  stress:
    en: "stress SOURCE --against PROBLEM|SOURCE [--generator SOURCE]"
    zh: "stress 源文件 --against 题目|源文件 [--generator 源文件]"
  estimate: {en: "estimate PROBLEM [FILE]", zh: "estimate 题目 [文件]"}
  code: {en: "code PROBLEM", zh: "code 题目"}
  new: {en: "new PROBLEM [FILE]", zh: "new 题目 [文件]"}
  schema: schema
  complete: complete -- WORD...
  list: {en: "list [PROBLEM]", zh: "list [题目]"}
  practice: {en: practice PROBLEM, zh: practice 题目}
  drive: {en: drive PROBLEM, zh: drive 题目}
  hand-in: {en: "hand-in NAME [CLASS] > FILE", zh: "hand-in 姓名 [课时] > 文件"}
  report: {en: "report FILE|FOLDER... [CLASS]", zh: "report 文件|目录... [课时]"}
  trace: {en: "trace PROBLEM [FILE]", zh: "trace 题目 [文件]"}
  replay: {en: "replay TRACE", zh: "replay 记录"}
  header: header > searchlab.h
count: {en: "--{option} takes a whole number, at least {least}, not '{text}'", zh: "--{option} 需要一个不小于 {least} 的整数，而不是“{text}”"}
memory: {en: "--max-memory takes a size such as 500M or 4G, not '{text}'", zh: "--max-memory 需要形如 500M、4G 的大小，而不是“{text}”"}
size: {en: "--size takes columns and rows up to {most}, such as 80x24, not '{text}'", zh: "--size 需要形如 80x24 的列数和行数（不超过 {most}），而不是“{text}”"}
setting: {en: "--set takes KEY=VALUE, not '{text}'", zh: "--set 需要“键=值”，而不是“{text}”"}
format-usage:
  en: "--format names the layout of an input, so it goes with solve, open, compare, estimate, trace or new, and with a file"
  zh: "--format 指的是输入的格式，只能用于 solve、open、compare、estimate、trace、new，并且要给出文件"
needs-value: {en: "{option} needs a value", zh: "{option} 后面需要一个值"}
spelling: {en: "write this option as --{option}; see searchlab --help", zh: "这个选项应写成 --{option}；详见 searchlab --help"}
unwritable: {en: "cannot write the output: {reason}", zh: "无法写出结果：{reason}"}
out-of-steps: {en: "stopped unfinished after {steps} steps; raise --max-steps{best}", zh: "走了 {steps} 步仍未结束，已停止；请调大 --max-steps{best}"}
out-of-restarts: {en: "no restart found a solution; raise moves, restarts or budget with --set", zh: "每一轮都没有找到解；请用 --set 调大 moves、restarts 或 budget"}
out-of-memory:
  en: "stopped unfinished at the memory budget of {megabytes} MB, after {steps} steps; raise it with --max-memory{best}"
  zh: "走了 {steps} 步后达到 {megabytes} MB 的内存上限，已停止；可用 --max-memory 调大{best}"
machine-full:
  en: "stopped unfinished after {steps} steps, at {megabytes} MB; this computer has no more memory to spare{best}"
  zh: "走了 {steps} 步、用了 {megabytes} MB 后已停止：这台电脑没有更多内存可用了{best}"
best-so-far: {en: " (the answer printed is only the best found so far)", zh: "（输出的只是目前找到的最好结果）"}
best-found: {en: "this is the best answer found; it is not proved to be the best there is", zh: "这是找到的最好结果，未证明是最优解"}
fell-back:
  en: "the exact search was unfinished after {trial} steps, so {algorithm} took over; this is the best answer found, and is not proved to be the best there is"
  zh: "精确搜索走了 {trial} 步仍未结束，已改用 {algorithm}；这是找到的最好结果，未证明是最优解"
mistaken: {en: "a mistake is switched on, so this answer may be wrong", zh: "有错误开关处于打开状态，答案可能不对"}
classes: {en: "Classes:", zh: "课时："}
lessons: {en: "Lessons", zh: "课程"}
problems: {en: "Problems", zh: "题目"}
format: {en: "Input and output", zh: "输入与输出"}
formats: {en: "Other layouts", zh: "其他格式"}
example: {en: "Example input", zh: "样例输入"}
methods: {en: "Algorithms and switches; [x] is on by default", zh: "算法与开关（[x] 表示默认打开）"}
no-terminal:
  en: "this needs a terminal; to print a screen add --export text, and for the answer alone use `searchlab solve`"
  zh: "这个命令需要终端；想打印画面请加 --export text，只要答案请用 `searchlab solve`"
press-to-close: {en: Press any key to close this window., zh: 按任意键关闭此窗口。}
no-page: {en: "this lesson has only {count} {count|page|pages}", zh: "这一课只有 {count} 页"}
checked: {en: "{name}: ok, {pages} {pages|page|pages}", zh: "{name}：通过，共 {pages} 页"}
time-allowed:
  en: "Each row had at least {time}. To let the rows run longer, set --max-steps."
  zh: "每一行至少可以运行 {time}。想运行得更久，请用 --max-steps。"
idle-option: {en: "--{option} does nothing for this command; leave it out", zh: "--{option} 对这条命令不起作用，请去掉"}
needs-export: {en: "--{option} only goes with {export}", zh: "--{option} 只能和 {export} 一起使用"}
idle-switch: {en: "{algorithm} has no switch '{name}', so that changes nothing", zh: "{algorithm} 没有“{name}”这个开关，因此它不起作用"}
progress: {en: "{done} of {count} rows", zh: "已完成 {done}/{count} 行"}
growing: {en: "{count} runs to go at this size", zh: "还有 {count} 次搜索在进行"}
no-tree: {en: "only a depth-first search or dancing links has a tree to probe; see `searchlab list`", zh: "只有深度优先搜索和舞蹈链才能用探路估计；详见 `searchlab list`"}
