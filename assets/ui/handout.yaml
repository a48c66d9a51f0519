# The words of exported files.
contents: {en: Contents, zh: 目录}
programs: {en: "{count|The whole program|The programs in full}", zh: 完整程序}
program-below: {en: The whole program is printed after the text., zh: 完整的程序附在正文之后。}
questions: {en: Questions, zh: 思考题}
try: {en: "Try question {number}, at the end of this lesson, before you read on.", zh: "先做本课末尾的第 {number} 题，再往下读。"}
your-answer: {en: "Answer:", zh: 答：}
show-answer: {en: Show the answer, zh: 查看答案}
answers: {en: "Answers · {title}", zh: "答案 · {title}"}
worksheet: {en: "Practice: {problem}, seed {seed}", zh: "练习：{problem}（种子 {seed}）"}
how-to-answer:
  en: Each question shows a search that is under way, beneath the problem that it is solving. Answer only the question in bold.
  zh: 每道题先给出搜索要解决的问题，再画出它进行到一半时的样子。只需回答加粗的那一问。
name: {en: Name, zh: 姓名}
class: {en: Class, zh: 班级}
date: {en: Date, zh: 日期}
rules: {en: "The search uses these rules: {rules}.", zh: "搜索使用这些规则：{rules}。"}
first-rule: "“{rule}”"
next-rule: {en: ", “{rule}”", zh: "、“{rule}”"}
before: {en: Before, zh: 之前}
after: {en: After, zh: 之后}
after-toggle: {en: "After: ", zh: 之后：}
no-rules: {en: with no pruning, zh: 不剪枝}
hidden-lines: {en: " ({count} more {count|line is|lines are} not shown)", zh: "（另有 {count} 行未画出）"}
mistake: {en: "This run has a mistake ({right}; {wrong}).", zh: "这次搜索有错误（{right}；{wrong}）。"}
input: {en: The input, zh: 输入}
moments:
  step: {en: "Step {step}", zh: "第 {step} 步"}
  first-cut: {en: "The first cut, at step {step}", zh: "第一次剪枝（第 {step} 步）"}
  first-solution: {en: "The first solution, at step {step}", zh: "第一个解（第 {step} 步）"}
  end: {en: The end of the search, zh: 搜索结束}
no-end:
  en: The search had not ended after {seconds} s, so its end is not shown.
  zh: 搜索在 {seconds} 秒内没有结束，所以这里没有画出它的结果。
# A sentence that says to press one of these keys, or any single character, is left out of a handout.
key-names: PgDn PgUp PageDown PageUp Space Enter Tab Esc Home End Shift F1 F2 F3 F4 F5 F6 F7 F8 F9 空格 回车
caption:
  en: "{title}\nstep {step}: {nodes} {nodes|node|nodes}, {cuts} {cuts|cut|cuts}"
  zh: "{title}\n第 {step} 步：{nodes} 个结点，剪枝 {cuts} 次"
left-out: {en: "; {count} earlier {count|root is|roots are} left out", zh: "；略去了之前的 {count} 个根结点"}
nodes: {en: "{count} nodes", zh: "{count} 个结点"}
branches: {en: "{count} more {count|branch|branches}", zh: "还有 {count} 个分支"}
too-small: {en: "an export needs a --size of at least {least}", zh: "导出时 --size 至少应为 {least}"}
unfinished:
  en: "the export stops at page {page}, whose search had not finished after {seconds} s; use a smaller board, or set --max-steps to wait for that many steps"
  zh: "导出停在第 {page} 页：这一页的搜索 {seconds} 秒内没有结束；请换小一些的数据，或用 --max-steps 指定愿意等待的步数"
no-stage:
  en: "--export {format} needs a lesson, or `open` or `replay`"
  zh: "--export {format} 需要指定一课，或者配合 `open`、`replay` 使用"
no-tree:
  en: "this run has no search tree for --export dot; choose another algorithm, or export svg"
  zh: "这次运行没有搜索树，无法导出 dot；请换一种算法，或改为导出 svg"
