# The words of homework: setting it, handing it in, and the report.
round: {en: "Practice: {problem}, seed {seed}", zh: "练习：{problem}，种子 {seed}"}
round-under: {en: "Practice: {problem} ({algorithm}), seed {seed}", zh: "练习：{problem}（{algorithm}），种子 {seed}"}
no-round: {en: "'{name}' is not a round of practice", zh: "“{name}”不是一轮练习"}
playlist:
  round:
    en: "list each round with its problem and a seed, as in practice: [{problem: queens, seed: 7}]"
    zh: "请把每轮练习的题目和种子写成列表，例如 practice: [{problem: queens, seed: 7}]"
  rounds: {en: "homework may have at most {most} rounds", zh: "一次作业最多有 {most} 轮练习"}
  no-round: {en: "this round cannot be made: {why}", zh: "无法生成这轮练习：{why}"}

heading: {en: "Homework: {say}", zh: "课后作业：{say}"}
hand-in: {en: Hand in your work, zh: 交作业}
abouts:
  round: {en: "Ten questions, the same for the whole class. Your first answer to each is the one that counts.", zh: "十道题，全班相同。每题只记第一次作答。"}
  hand-in: {en: "Saves your first answers as one small file, to send to your teacher.", zh: "把你每题第一次的作答存成一个小文件，发给老师。"}
  hand-in-last: {en: "Saves your last homework, and what you have done since, as one small file for your teacher.", zh: "把最近一次作业和此后做的内容存成一个小文件，发给老师。"}
  student: {en: "Each student at this computer has their own progress. Choose this if you are someone else.", zh: "这台电脑上每位同学的进度是分开的。如果这不是你，请在这里换人。"}
student:
  row: {en: "Student: {name}", zh: "学生：{name}"}
  who: {en: "Who is working?", zh: "你是哪位同学？"}
  new: {en: "Someone else…", zh: "另一位同学…"}
  correct: {en: "Correct the name “{name}”…", zh: "改正姓名“{name}”…"}
  name: {en: Your name, zh: 你的姓名}
  optional-name: {en: "Your name, if you will hand this in", zh: "你的姓名（不交作业可以不填）"}
  spelling: {en: Your corrected name, zh: 改正后的姓名}
  taken: {en: "Another student here is called {name}.", zh: "这台电脑上已经有一位同学叫{name}。"}
first-stands: {en: "This question was answered or revealed before, so this answer is not recorded.", zh: "这道题以前作答过或看过答案，这次作答不记录。"}
bad-name: {en: "a name must have from 1 to {most} characters", zh: "姓名应有 1 到 {most} 个字符"}
not-a-class:
  en: "'{word}' is not a class or a playlist; if it is part of your name, write \"{name} {word}\" in quotes"
  zh: "“{word}”不是课时或课程列表；如果它是姓名的一部分，请加上引号，写成 \"{name} {word}\""
unknown-student:
  en: "no work here is under the name '{name}'; there is work by {names}. To correct a name, or to start as a new student, choose 'Student' in the menu"
  zh: "这台电脑上没有“{name}”的记录，只有{names}的。要改正姓名或以新同学的身份开始，请在菜单里选“学生”"
nothing-done: {en: "there is nothing to hand in: no lesson or practice has been recorded here", zh: "没有可交的作业：这里还没有任何课程或练习的记录"}
holds:
  homework: {en: "This is {name}'s work on “{title}”.", zh: "这是{name}的作业“{title}”。"}
  more: {en: "This is {name}'s work on “{title}”, and on {count} later {count|task|tasks}.", zh: "这是{name}的作业“{title}”，以及此后做的 {count} 项内容。"}
  recent: {en: "This is {name}'s latest work, on {count} {count|task|tasks}.", zh: "这是{name}最近做的 {count} 项内容。"}
  counts: {en: " Questions: {questions}; answered: {answered}; right: {right}; revealed: {revealed}.", zh: "共 {questions} 题，作答 {answered} 题，答对 {right} 题，直接看答案 {revealed} 题。"}
send: {en: "\n\nSend this file to your teacher:\n  {file}", zh: "\n\n请把下面的文件发给老师：\n  {file}"}
elsewhere: {en: ". Start searchlab in a folder that you can write to, and hand in again.", zh: "。请在可以写入的目录里启动 searchlab，再交一次。"}

no-files: {en: "there is no hand-in to report on", zh: "没有可以汇总的作业文件"}
skipped:
  line: {en: "skipped: {why}", zh: "已跳过：{why}"}
  foreign: {en: "it is not a hand-in", zh: "这不是作业文件"}
  damaged: {en: "it is damaged or cut short; ask for it again", zh: "文件已损坏或不完整，请让学生重发"}
  part: {en: "a hand-in in this file is damaged or cut short; the others were read", zh: "文件里有一份作业已损坏或不完整，其余的已读入"}
  newer: {en: "a newer searchlab wrote it; upgrade to read it", zh: "它来自更新版本的 searchlab，升级后才能读取"}
  deep: {en: "this folder is too deep; name it by itself", zh: "这个目录层次太深，请单独指定它"}
  repeated: {en: "{name}'s work is also in {file}, which is used", zh: "{name}的作业重复了，以 {file} 为准"}
  other: {en: "it is {name}'s work on other homework, “{title}”", zh: "这是{name}的另一次作业“{title}”"}
  unrelated: {en: "{name} has done none of this homework", zh: "{name}交的内容不属于这次作业"}
  count: {en: " {count} {count|file was|files were} skipped.", zh: "跳过了 {count} 个文件。"}
same-name:
  en: "{file} is also by a {name}: another student, or the same one at another computer. Both are listed"
  zh: "{file} 的姓名也是{name}：可能是重名，也可能是同一人换了电脑。两份都已列出"
same-record:
  en: "{name}'s work comes from the same record as {other}'s, in {file}. Both are listed"
  zh: "{name}的作业与{other}的（{file}）出自同一份记录。两份都已列出"
namesake: "{name} ({number})"
untitled: {en: Recent work, zh: 最近的学习情况}
key:
  en: "{right} right   {wrong} wrong   {revealed} revealed   {none} not answered   3/9 pages seen"
  zh: "{right} 答对   {wrong} 答错   {revealed} 直接看了答案   {none} 未作答   3/9 看过的页数"
left-out: {en: "Not shown: {count} other {count|task|tasks} that few students did.", zh: "另有 {count} 项内容做的人很少，没有列出。"}
summary: {en: "{count} {count|student|students} handed in, and {finished} finished.", zh: "{count} 人交了作业，其中 {finished} 人做完。"}
unfinished: {en: " Not finished: {names}.", zh: "没做完：{names}。"}
mostly-revealed: {en: " Revealed most answers: {names}.", zh: "多数题直接看了答案：{names}。"}
comma: {en: ", ", zh: "、"}
and-more: {en: " and {count} more", zh: "，另有 {count} 人"}
review:
  title: {en: "To go over:", zh: "需要讲评的题："}
  none: {en: "No question was missed.", zh: "没有答错或直接看答案的题。"}
  place: {en: "{task}, page {page}. {prompt}", zh: "{task} 第 {page} 页：{prompt}"}
  counts: {en: "{wrong} wrong, {revealed} revealed, {right} right.", zh: "答错 {wrong} 人，看答案 {revealed} 人，答对 {right} 人。"}
  said: {en: " {count} said “{answer}”.", zh: "{count} 人答“{answer}”。"}
  answer: {en: " It is “{answer}”.", zh: "答案是“{answer}”。"}
  reworded: {en: "This question has been changed since. The command opens it as it is now.", zh: "这道题后来改过，下面的命令打开的是改后的题。"}
  removed: {en: "This question is not in your copy of the lesson, or of searchlab.", zh: "你这里的课程（或 searchlab 版本）中已经没有这道题。"}
  no-lesson: {en: "Its lesson was not found. To see the question and check its page, name your playlist after the files.", zh: "没有找到这一课。在文件后面写上你的课程列表，就能看到题目并核对页码。"}
columns:
  student: {en: Student, zh: 姓名}
  questions: {en: Questions, zh: 题数}
  answered: {en: Answered, zh: 作答}
  right: {en: Right, zh: 答对}
  revealed: {en: Revealed, zh: 直接看答案}
  finished: {en: Finished, zh: 是否做完}
  worked-at: {en: Last answer, zh: 最后作答时间}
  handed-in-at: {en: Handed in, zh: 交作业时间}
  task-seen: {en: "{task} {title}: pages seen of {pages}", zh: "{task} {title}：看过的页数（共 {pages} 页）"}
  task-answered: {en: "{task} answered", zh: "{task} 作答"}
  task-right: {en: "{task} right", zh: "{task} 答对"}
  question: {en: "{task} page {page}", zh: "{task} 第 {page} 页"}
  file: {en: File, zh: 文件}
