# The course menu's words.
title: {en: Course, zh: 课程}
start: {en: "Start here: {title}", zh: "从这里开始：{title}"}
resume: {en: "Resume: {title}", zh: "继续：{title}"}
page: {en: "page {page}", zh: "第 {page} 页"}
classes: {en: Classes, zh: 课时}
more: {en: On your own, zh: 自学}
topics: {en: "All lessons, by topic", zh: 全部课程（按专题）}
problems: {en: "Problems, by level", zh: 题单（按难度）}
games: {en: "Practice, and you drive", zh: 练习与“你来搜”}
summary: {en: The course on one page, zh: 一页纸总结}
search: {en: Search, zh: 查找}
quit: {en: Quit, zh: 退出}
plan: {en: "Teacher's notes", zh: 教案}
explore: {en: Explore its example, zh: 自由观察示例}
homework: {en: Homework, zh: 课后作业}
deeper: {en: To go deeper on your own, zh: 课后自学，深入一步}
abouts:
  topics: {en: "Every lesson. ✓ marks one in which you have seen every page and answered every question.", zh: "所有课程。每一页都看过、每道题都作答过的标 ✓。"}
  problems: {en: "The judges' problems, from easy to hard, each with its lessons and its example.", zh: "由易到难的评测题，每题都有课程和示例。"}
  games: {en: "Answer the engine's questions on fresh boards, or choose the moves and race it.", zh: "在新数据上回答程序出的题，或者亲手搜索，和它比一比。"}
  summary: {en: "What to write down first, how to prune, and which search to choose.", zh: "先想清楚什么，怎样剪枝，该选哪种搜索。"}
  search: {en: "By title or judge number. In any list, just start typing the number.", zh: "按标题或题号查找。在任何列表里直接输入题号或中文也可以。"}
  quit: {en: "Next time, the first line takes you back to where you stopped.", zh: "下次打开时，第一行就能回到上次停下的地方。"}
  plan: {en: "The timings, what to stress in each lesson, and the homework.", zh: "时间安排、每一课的讲解要点和课后作业。"}
  explore: {en: "No text, and every switch. For your own input: searchlab open {problem} FILE", zh: "没有讲解，所有开关都能用。想看自己的数据：searchlab open {problem} 文件"}
minutes: {en: "{minutes} min", zh: "{minutes} 分钟"}
seen: {en: seen, zh: 看过}
answered: {en: answered, zh: 作答}
right: {en: right, zh: 答对}
not-found: {en: "Nothing has all of those words.", zh: "没有找到。"}
no-plan: {en: "Open a lesson from one of the menu's classes to see its notes.", zh: "从菜单里的某一课时进入，才有教案可看。"}
end: {en: The end, zh: 下课}
ended: {en: "That is the end of `{title}`.", zh: "`{title}` 到此结束。"}
hints:
  front: {en: "`↑↓` choose|`Enter` open|`/` search|`F2` 中文|`q` quit", zh: "`↑↓` 选择|`回车` 打开|`/` 查找|`F2` English|`q` 退出"}
  list: {en: "`↑↓` choose|`Enter` open|`/` search|`F2` 中文|`Esc` back", zh: "`↑↓` 选择|`回车` 打开|`/` 查找|`F2` English|`Esc` 返回"}
  search: {en: "type a title or a judge number|`↑↓` choose|`Enter` open|`Esc` back", zh: "输入标题或题号|`↑↓` 选择|`回车` 打开|`Esc` 返回"}
  sheet: {en: "`Esc` close", zh: "`Esc` 关闭"}
  end: {en: "`PgDn` to the menu|`Esc` stay", zh: "`PgDn` 回到菜单|`Esc` 留在本课"}
  more: {en: "↓ more", zh: "↓ 还有"}
progress:
  damaged: {en: "The progress file was damaged, so a new one was begun. The old one is {file}", zh: "进度文件已损坏，现已重新开始记录。原文件保存为 {file}"}
  newer: {en: "Progress is not being saved: a newer searchlab wrote {file}", zh: "本次进度不会保存：{file} 来自更新版本的 searchlab"}
  unwritable: {en: "Progress is not being saved: {file}: {reason}", zh: "本次进度不会保存：{file}：{reason}"}
playlist:
  empty: {en: "there are no lessons here; a course is a folder of .yaml lessons", zh: "这里没有课程；一门课应是放着 .yaml 课程文件的目录"}
  twice: {en: "'{lesson}' is listed twice", zh: "“{lesson}”出现了两次"}
  minutes: {en: "the lessons take {sum} minutes, but the class has {minutes}", zh: "各课合计 {sum} 分钟，而课时是 {minutes} 分钟"}
  checked: {en: "{name}: ok, {count} {count|lesson|lessons}", zh: "{name}：通过，共 {count} 课"}
summary-text:
  en: |
    `Before any code`, name the state, the moves, the goal, and what is a repeat.
    `Prune` with six questions:
      feasibility  Is a rule already broken? Test before you recurse.
      optimality   Can this branch still beat the best so far?
      redundancy   Is it a mirror, a reordering or a twin of another?
      ordering     Which choice has the fewest options, or looks the best?
      memo         Has this same state been solved before?
      bounds       What must the rest cost at least? Work it out ahead.
    `Choose the search` by what you know:
      fewest moves: BFS      costs 0 or 1: a deque      other costs: Dijkstra
      shallow answer, little memory: deepening    one known goal: two-way BFS
      an estimate: IDA*, or A* if the states fit in memory
      about 40 free choices: meet in the middle   exact cover: dancing links
      nothing exact in time: annealing or restarts, against the clock
    `Estimate` by dropping a rule and solving what is left. An h that is never too high keeps the answer optimal; if no move lowers it by more than the move costs, A* pops each state once.
    `Key a state` by Cantor rank (orders), bit mask (sets) or Zobrist (boards).
    `Trust a pruning` only after it agrees with brute force on random inputs.
  zh: |
    `动手之前`先写清四件事：状态、转移、起点与目标、怎样算重复。
    `剪枝`就是问六个问题：
      可行性    是不是已经违反了限制？递归之前就判断。
      最优性    这条分支还可能比当前最优解更好吗？
      等效冗余  它是不是别的分支的镜像、重排或孪生兄弟？
      搜索顺序  哪个位置的选择最少？哪个选择最有希望？
      记忆化    同一个状态以前算过没有？
      上下界    剩下的部分至少还要多少代价？提前算好。
    `选算法`看手里有什么条件：
      步数最少：BFS      边权 0 或 1：双端队列      一般边权：Dijkstra
      答案浅、内存紧：迭代加深          终点唯一且已知：双向 BFS
      有估价函数：IDA*；状态存得下就用 A*
      四十个左右的独立选择：折半        精确覆盖：舞蹈链
      精确算法来不及：模拟退火或随机重启，注意卡时
    `估价函数`：去掉一条规则，求剩下问题的最优解。从不高估，答案就是最优的；每走一步的下降量不超过这一步的代价，A* 里每个状态就只出队一次。
    `判重`：排列用康托展开，集合用位掩码，棋盘用 Zobrist 哈希。
    `每条剪枝`都要先和暴力对拍，再相信它。
