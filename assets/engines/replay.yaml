# The words for a trace of some program's search.
name: {en: Replay, zh: 回放}
algorithms:
  replay: {en: replay, zh: 回放}
round:
  replay: "" # a root is labelled with its own move
statement:
  en: "A recorded search of {events} {events|event|events}."
  zh: "一次搜索的记录，共 {events} 个事件。"
cut-by: {en: "Cut by {number} ", zh: "被 {number} 剪掉"}
why:
  root: {en: "Enter a root. {move} {details}", zh: "进入根结点。{move} {details}"}
  enter: {en: "Enter {move}, at depth {depth}. {details}", zh: "进入 {move}，第 {depth} 层。{details}"}
  enter-unnamed: {en: "Go down to depth {depth}. {details}", zh: "递归到第 {depth} 层。{details}"}
  back: {en: "Leave {move}, and go back. {details}", zh: "离开 {move}，回溯。{details}"}
  back-unnamed: {en: "Leave depth {depth}, and go back. {details}", zh: "离开第 {depth} 层，回溯。{details}"}
  cut: {en: "({rule}): {move}. {details}", zh: "（{rule}）：{move}。{details}"}
  cut-unnamed: {en: "({rule}). {details}", zh: "（{rule}）。{details}"}
  solution: {en: "Solution {solutions}. {details}", zh: "第 {solutions} 个解。{details}"}
  better: {en: "A better solution. {details}", zh: "更优的解。{details}"}
  fail: {en: "A dead end. {details}", zh: "此路不通。{details}"}
  noted: "{note}"
  other: "{event} {move} {details}"
  ended:
    en: "The trace ends: {nodes} {nodes|node|nodes}, {cuts} {cuts|cut|cuts}, {solutions} {solutions|solution|solutions}."
    zh: "记录结束：{nodes} 个结点，剪枝 {cuts} 次，{solutions} 个解。"
  cut-short:
    en: "The trace is cut short here, after {nodes} {nodes|node|nodes}."
    zh: "记录到这里中断了，此时已有 {nodes} 个结点。"
  cut-short-within:
    en: "The trace is cut short here, with {open} {open|node|nodes} not yet left: a crash, a time-out, or a missing leave."
    zh: "记录到这里中断了，还有 {open} 个结点没有离开：可能是崩溃、超时，或者漏写了 leave。"
  too-deep:
    en: "{open} nodes are open at once, and the trace is read no deeper. The recursion may never end, or a leave is missing."
    zh: "已有 {open} 个结点同时没有离开，记录只读到这里：可能是递归停不下来，或者漏写了 leave。"
panes:
  replay: tree branches events cuts stack overview source
pane-names:
  cuts: {en: Cuts, zh: 剪枝次数}
  branches: {en: Tree, zh: 搜索树}
  events: {en: Events, zh: 事件}
  source: {en: Source, zh: 源代码}
hints:
  en: "`{step}` step|`Space` play|`c` cut|`s` solution|`End` last step|`Enter` inspect|`Tab` pane|`?` help  `q` quit"
  zh: "`{step}` 单步|`空格` 播放|`c` 剪枝|`s` 解|`End` 最后一步|`回车` 查看|`Tab` 窗格|`?` 帮助  `q` 退出"
so-far: {en: so far, zh: 至今}
in-all: {en: in all, zh: 全程}
recorded: {en: on file, zh: 已记录}
part-run: {en: "cut short after {nodes} nodes", zh: "记录在 {nodes} 个结点处中断"}
no-cuts: {en: The trace has no cuts., zh: 记录里没有剪枝。}
fixed:
  en: "a trace is a recording: change your program, and run it again"
  zh: "这是一份记录，不能改动：请修改程序后重新运行"
out-of-budget:
  en: "the trace ends early, since a budget ran out; raise --max-steps or --max-memory"
  zh: "预算用尽，记录提前结束；请调大 --max-steps 或 --max-memory"
errors:
  header: {en: 'a trace starts with the line {"trace": 1}; add it', zh: '记录的第一行应为 {"trace": 1}，请补上'}
  newer: {en: "this trace is in format {format}, which needs a newer searchlab", zh: "这份记录的格式版本是 {format}，需要更新的 searchlab"}
  second: {en: "a second trace starts here; write each run to its own file", zh: "这里开始了第二份记录；请把每次运行写到单独的文件里"}
  stray: {en: "this line is not a JSON object; print the trace to a file of its own", zh: "这一行不是 JSON 对象；请把记录单独写到一个文件里"}
  json: {en: "bad JSON ({reason}); write one object on each line", zh: "JSON 语法错误（{reason}）；每行应恰好是一个对象"}
  infinite:
    en: "JSON has no Infinity or NaN, though Python writes them; put the value in quotes, as str(x) does"
    zh: "JSON 里没有 Infinity 和 NaN（Python 却会写出它们）；请给这个值加上引号，例如用 str(x)"
  long: {en: "this line is over {most} bytes; write one event on each line", zh: "这一行超过 {most} 字节；每行只写一个事件"}
  unentered: {en: "this leave has no enter; each enter needs exactly one leave", zh: "这个 leave 没有对应的 enter；每个 enter 恰好配一个 leave"}
  push: {en: "'push' should be the number of an earlier push, from 1 to {most}", zh: "“push”应为之前某次 push 的序号（1 到 {most}）"}
  after-done: {en: "an event follows done; write done last, or not at all", zh: "done 之后还有事件；done 只能写在最后，也可以不写"}
  spool: {en: "cannot write a temporary file: {reason}; free some disk, or read less with --max-steps", zh: "无法写入临时文件：{reason}；请清理磁盘，或用 --max-steps 少读一些"}
