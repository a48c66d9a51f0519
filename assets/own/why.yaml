# The words of `searchlab why`. A text that begins with a space follows another sentence.
needs-source:
  en: "{command} takes your own program, whose name ends in .c, .cpp, .cc or .py, and not '{name}'"
  zh: "{command} 后面应该是你自己的程序，文件名以 .c、.cpp、.cc 或 .py 结尾，而不是“{name}”"
needs-problem:
  en: "this command takes one of our problems. For your own program, try: searchlab why {name} INPUT (or open, compare or stress)"
  zh: "这条命令只用于内置的题目。对你自己的程序，请用：searchlab why {name} 输入文件（或 open、compare、stress）"
running: {en: "Running {name}…", zh: "正在运行 {name}……"}
nothing: {en: nothing, zh: 空}
not-restored:
  text:
    en: "Line {line}: {cell} is not put back. The call {call} changes it from {before} to {after}, {escape}. Other calls put {name} back, so the rest of the search sees a wrong value."
    zh: "第 {line} 行：{cell} 没有恢复现场。{call} 把它从 {before} 改成 {after}，{escape}。别的调用都会把 {name} 改回去，所以之后的搜索看到的是错误的值。"
  by-condition:
    en: "and then the condition on line {line} skips the code that undoes this"
    zh: 随后第 {line} 行的条件跳过了撤销它的代码
  after-call:
    en: "and does not undo this after the call on line {line}"
    zh: 在第 {line} 行的调用返回之后没有撤销
  by-return:
    en: "and returns from line {line} without undoing this"
    zh: 没有撤销就从第 {line} 行返回了
repeats:
  calls:
    en: "Line {line}: most calls repeat work that is already done ({repeats} of the first {expanded} that make calls). For example, {state} is worked out at step {first}, and again at step {again}. Keep each state's result in a memo, and return it when that state comes again."
    zh: "第 {line} 行：大多数调用在重复已经做过的计算（最先的 {expanded} 次非叶子调用中有 {repeats} 次）。例如 {state} 在第 {first} 步算过，第 {again} 步又算了一遍。请加上记忆化：存下每个状态的结果，再遇到时直接返回。"
  queue:
    en: "Line {line} pushes states that are already in the queue, and each copy is expanded again ({repeats} of the first {expanded} pops that push). For example, ({state}) is pushed at step {first}, and again at step {again}."
    zh: "第 {line} 行把已经在队列里的状态再次入队，每一份又都被扩展（最先扩展的 {expanded} 个结点中有 {repeats} 个是重复的）。例如 ({state}) 在第 {first} 步入队，第 {again} 步又入队一次。"
  late:
    en: " Line {line} sets {name} only when a state is popped, which is too late. Mark a state when it is pushed, or skip a popped state that is already marked."
    zh: "第 {line} 行在出队时才标记 {name}，太晚了。请在入队时就标记，或者出队时跳过已经标记过的状态。"
  no-marks:
    en: " Nothing records which states have been seen. Mark a state when it is pushed, and never push a marked one."
    zh: "程序没有记录哪些状态已经到过。请在入队时标记，标记过的状态不再入队。"
  check-marks:
    en: " Check that a state is marked when it is pushed, and that a marked one is not pushed again."
    zh: "请检查：状态入队时是否做了标记，标记过的状态是否不再入队。"
runaway:
  text:
    en: "Line {line}: the recursion overflowed the stack, {depth} calls deep."
    zh: "第 {line} 行：递归到第 {depth} 层时栈溢出了。"
  stopped:
    en: "Line {line}: the recursion was {depth} calls deep when the program ended."
    zh: "第 {line} 行：程序终止时，递归已经深达 {depth} 层。"
  elsewhere:
    en: "Line {line}: the stack overflowed, though the search itself was only {depth} {depth|call|calls} deep. Another function may recurse without end, or a local array may be too large."
    zh: "第 {line} 行：栈溢出了，但搜索本身只有 {depth} 层。可能是别的函数在无限递归，也可能是局部数组太大。"
  finite:
    en: "Line {line}: the recursion passed Python's limit on depth. It is deep but not endless: with a higher limit, the program finishes. Put this at the top: import sys; sys.setrecursionlimit(10**6)"
    zh: "第 {line} 行：递归超过了 Python 的深度限制。它很深，但不是无限递归：调高限制后程序能正常结束。请在开头加上：import sys; sys.setrecursionlimit(10**6)"
  cycle:
    en: " From depth {depth} on, it goes round in a circle: the same {names} come back every {period} calls."
    zh: "从第 {depth} 层起它就在绕圈：每 {period} 次调用，{names} 就回到同样的值。"
  late:
    en: " Line {line} sets {name} only after the calls, which is too late to stop them. Mark a state before going deeper."
    zh: "第 {line} 行在递归之后才修改 {name}，来不及阻止绕圈。请先标记状态，再往下搜。"
  mark:
    en: " Mark a state before going deeper, and never enter a marked one."
    zh: "请先标记状态再往下搜，并且不要进入已经标记的状态。"
  stuck:
    en: " From depth {depth} on, the arguments stop changing, so no call is nearer to an end than the one before."
    zh: "从第 {depth} 层起参数就不再变化，所以永远到不了递归的终点。"
  runs-on:
    en: " {name} runs on from {first} to {last} and beyond, and no condition ends it. Check the case that should stop the recursion."
    zh: "{name} 从 {first} 一直变到 {last} 还在继续，没有任何条件让它停下。请检查递归的终止条件。"
  no-pattern:
    en: " Check the case that should stop the recursion, and that no state can be entered twice on one path."
    zh: "请检查递归的终止条件，以及同一条路径上是否会两次进入同一个状态。"
crash:
  text:
    en: "Line {line} is the last that the program reached before it crashed ({cause})."
    zh: "第 {line} 行：程序最后执行到这里，随后崩溃了（{cause}）。"
  no-line: {en: "The program crashed ({cause}).", zh: "程序崩溃了（{cause}）。"}
  causes:
    SIGSEGV:
      en: " That is usually an index outside its array, or a null pointer."
      zh: "这通常是数组下标越界，或者用了空指针。"
    SIGFPE:
      en: " That is usually a division or a remainder by zero."
      zh: "这通常是除以 0，或者对 0 取余。"
    EOFError:
      en: " It tried to read past the end of its input."
      zh: "输入已经读完了，它还在读。"
  before: {en: " The search had not begun.", zh: "此时搜索还没有开始。"}
  outside: {en: " No call of the search was open.", zh: "此时程序不在搜索函数里。"}
  stack: {en: " These calls were open, innermost first:", zh: "当时的调用栈（从内到外）："}
  turns: {en: " These loops were in a turn, innermost first:", zh: "当时正在执行的循环（从内到外）："}
  no-turn: {en: " No loop of the search was in a turn.", zh: "此时程序不在搜索的循环里。"}
  popped: {en: " The last state popped was ({entry}).", zh: "最后出队的状态是 ({entry})。"}
  call: {en: "{call}, called from line {line}", zh: "{call}，由第 {line} 行调用"}
  more: {en: "… {count} more …", zh: "……还有 {count} 层……"}
slow:
  depths:
    en: "Line {line}: {name} spent most of its time {low} to {high} calls deep."
    zh: "第 {line} 行：{name} 的时间大多花在第 {low} 到 {high} 层。"
  depth:
    en: "Line {line}: {name} spent most of its time {low} {low|call|calls} deep."
    zh: "第 {line} 行：{name} 的时间大多花在第 {low} 层。"
  early:
    en: " It never got out of {call}, which began at step {step}, {depth} calls deep. So the levels above that call have hardly started on their choices."
    zh: "它始终没有从第 {depth} 层的 {call} 返回，而这次调用在第 {step} 步就开始了。也就是说，上面几层的选择几乎都还没有试。"
  queue:
    en: "Line {line}: the queue was still at work, after {pushes} pushes and {pops} pops."
    zh: "第 {line} 行：队列还没有处理完，已经入队 {pushes} 次，出队 {pops} 次。"
  loops:
    en: "Line {line}: the loops were still at work. Each turn is one try, so the program needs fewer tries, or less work in each."
    zh: "第 {line} 行：循环还没有执行完。每一轮是一次尝试，所以要么减少尝试的次数，要么减少每次尝试的计算量。"
  few-steps:
    en: "Line {line} is the last that the program reached. The search had taken only {steps} {steps|step|steps}, so look for a loop that never ends, or for slow work between the steps."
    zh: "第 {line} 行：程序最后执行到这里。搜索只走了 {steps} 步，所以请找一找死循环，或者两步之间很慢的计算。"
  no-steps:
    en: "The search had not begun, so look for a loop before it that never ends, such as one that reads past the end of the input."
    zh: "搜索还没有开始，所以请找一找它之前的死循环，例如输入读完之后还在读的循环。"
no-bound:
  en: "Line {line} keeps the best so far in {name}, but no condition compares with it. Return as soon as a branch can no longer beat {name}."
  zh: "第 {line} 行用 {name} 记录目前的最优解，却没有任何条件和它比较。请加上最优性剪枝：一个分支不可能优于 {name} 时立刻返回。"
no-return:
  en: "Line {line}: {name} should return a value, but it reached its end without a return. searchlab made it return 0. On a judge, with -O2, the program may crash or never end. Add a return, or declare {name} void if its value is not used."
  zh: "第 {line} 行：{name} 应该有返回值，却没有遇到 return 就执行到了末尾。searchlab 替它返回了 0，但在开了 -O2 的评测机上，程序可能运行错误（RE）或超时（TLE）。请补上 return；如果用不到返回值，就把 {name} 声明为 void。"
ran:
  calls: {en: "{name} ran {nodes} {nodes|time|times}", zh: "{name} 调用了 {nodes} 次"}
  queue: {en: "The queue {name} had {nodes} {nodes|pop|pops}", zh: "队列 {name} 出队了 {nodes} 次"}
  loops: {en: "The search took {nodes} {nodes|turn|turns} of {name}", zh: "{name}执行了 {nodes} 轮"}
ends:
  printed: {en: "{ran}, and the program printed: {output}", zh: "{ran}，程序的输出是：{output}"}
  silent: {en: "{ran}, and the program printed nothing.", zh: "{ran}，程序没有任何输出。"}
  time:
    en: "{ran}, and the program had not finished after {seconds} s. --seconds gives it longer."
    zh: "{ran}，{seconds} 秒后程序仍未结束。用 --seconds 可以给它更多时间。"
  memory: {en: "{ran}, and then the program ran out of memory.", zh: "{ran}，随后程序用尽了内存。"}
  output: {en: "{ran}, and the program was stopped for printing too much.", zh: "{ran}，程序因输出太多被停下。"}
  crash: {en: "{ran} before the crash.", zh: "崩溃之前，{ran}。"}
line: {en: "Line {line}", zh: "第 {line} 行"}
worth:
  most:
    en: "saves the most: {times} times as many nodes without it."
    zh: "省得最多：去掉它，结点数是原来的 {times} 倍。"
  saves: {en: "{times} times as many nodes without it.", zh: "去掉它，结点数是原来的 {times} 倍。"}
  whole: {en: "saves the whole search, of {saved} {saved|node|nodes}.", zh: "省下了整个搜索，共 {saved} 个结点。"}
  little: {en: "saves only {saved} {saved|node|nodes}.", zh: "只省下 {saved} 个结点。"}
  unfinished:
    en: "over {times} times as many nodes without it. That run was stopped, so its answer is not known."
    zh: "去掉它，结点数超过原来的 {times} 倍，没有跑完，答案未知。"
  slow:
    en: "without it the program does not finish, so its answer is not known."
    zh: "去掉它，程序没有跑完，答案未知。"
  changes: {en: "is part of the rules: without it the answer changes.", zh: "是规则的一部分：去掉它，答案就变了。"}
  crashes: {en: "is part of the rules: without it the program crashes.", zh: "是规则的一部分：去掉它，程序会崩溃。"}
  nothing: {en: "saves no nodes on this input.", zh: "对这组数据没有省下结点。"}
  never: {en: "never fires on this input.", zh: "对这组数据从未生效。"}
more:
  en: "`searchlab compare` lists {count} more conditions."
  zh: "另外 {count} 个条件见 `searchlab compare`。"
clean:
  en: "No forgotten undo and no repeated work was found{where}. {advice}"
  zh: "{where}没有发现漏掉的恢复现场或重复计算。{advice}"
try-stress:
  en: "If the answer is wrong, `searchlab stress` finds a small input that shows it."
  zh: "如果答案不对，可以用 `searchlab stress` 对拍，找出一组小的错误数据。"
in-first: {en: " in the first {steps} steps", zh: "前 {steps} 步里"}
differs:
  en: "The program does not do the same on each run, so these figures may not hold. It may read a variable that it has not set."
  zh: "程序每次运行的过程不一样，所以这些数字不一定可靠。它也许读了没有赋过值的变量。"
no-input:
  en: "The program was given no input. Name an input file after the program."
  zh: "没有给程序任何输入。请在程序名后面写上输入文件。"
others:
  en: "The file also has {names}. To study that instead, add --function {first}."
  zh: "这个文件里还有 {names}。要改看它，请加上 --function {first}。"
see: {en: "To see it:", zh: "查看这一步："}
input-file: {en: INPUT, zh: 输入文件}
