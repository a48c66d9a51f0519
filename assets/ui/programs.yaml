# A lesson that shows a program: its faults, the user's consent, and running it again.
condition: {en: condition, zh: 条件}
too-many: {en: "a lesson can show at most {most} programs", zh: "一课最多能用 {most} 个程序"}
same-text:
  en: several conditions have this text; name one by its id, such as {a} or {b}
  zh: 有几个条件都是这样写的；请改用编号，例如 {a} 或 {b}
bad-id:
  en: "'{name}' cannot be a switch's id; use small letters, digits and hyphens, and a word that names no other switch or family"
  zh: "“{name}”不能用作开关的名字；请只用小写字母、数字和连字符，并且不要和别的开关或类别重名"
needs-program:
  en: "'{key}' goes with 'program'; write it in the same place"
  zh: "“{key}”要和“program”写在一起"
not-for-program:
  en: "'{key}' does not work with a program, which reads its input and searches in its own way"
  zh: "“{key}”不能用于程序：程序按自己的方式读入和搜索"
no-engine-question:
  en: searchlab cannot set a question about a program; write your own, with 'question' and 'answer'
  zh: searchlab 不能为程序自动出题；请用“question”和“answer”自己出题
not-allowed:
  en: this lesson wants to compile and run {file}, which you have not allowed. Read that file; if you trust it, add --run-programs
  zh: 这一课要编译并运行 {file}，而你还没有允许。请先读一读这个文件；如果信得过，就加上 --run-programs
declined:
  en: "{file} was not run, so the lesson was not opened"
  zh: 没有运行 {file}，所以这一课没有打开
skipped:
  en: "{name}: skipped, because its programs cannot be compiled on this machine"
  zh: "{name}：已跳过，因为这台机器无法编译它的程序"
consent:
  title: {en: "Run this lesson's program?", zh: 要运行这一课的程序吗？}
  question:
    en: "This lesson wants to compile and run {file}. A program can read, change or delete your files, so run it only if you trust its author."
    zh: "这一课要编译并运行 {file}。程序可以读取、修改或删除你的文件，所以只有信得过作者时才运行。"
  prompt: {en: "Run it? [y/N] ", zh: "要运行吗？[y/N] "}
  "no": {en: Do not run it, zh: 不运行}
  "yes": {en: "Run it, and at each save while this lesson is open", zh: 运行；本课打开期间，每次保存后也运行}
  more: {en: " ↓ {count} more {count|line|lines} ", zh: " ↓ 还有 {count} 行 "}
  hints: {en: "`↑↓` `Enter` choose|`y` run|`PgDn` read on|`Esc` do not run", zh: "`↑↓` `回车` 选择|`y` 运行|`PgDn` 往下读|`Esc` 不运行"}
not-run: {en: "The program was not run. This is still the earlier version.", zh: 没有运行这个程序，显示的仍是之前的版本。}
cannot-open: {en: This lesson cannot be opened, zh: 这一课无法打开}
old-run: {en: "Not run again: this is still the old run", zh: 未能重新运行：显示的仍是上一次运行}
rerun:
  nodes: {en: "Run again: {before} → {after} nodes", zh: "已重新运行：结点数 {before} → {after}"}
  same: {en: ", the same output", zh: ，输出不变}
  changed: {en: ", and the output changed", zh: ，输出变了}
  finishes: {en: ", and now it finishes", zh: ，现在能正常结束了}
  crashes: {en: ", and it crashes", zh: ，程序崩溃了}
  stopped: {en: ", and it does not finish", zh: ，程序没有结束}
share-title: {en: Reopen this, zh: 重现这个画面}
share-heading: {en: "To reopen that program, with its switches and step:", zh: "重现那个程序、开关和步数："}
share-note:
  en: Run it in the same folder, with the same files. It is printed again when you quit.
  zh: 请在同一个目录里、用同样的文件运行。退出时会再打印一遍。
share-built-in:
  en: This program is part of the lesson. Press r to restore the page's switches first.
  zh: 这个程序是课程自带的。请先按 r 恢复本页的开关。
slides:
  compiling:
    en: |
      # Compiling…

      This lesson shows a real program at work, and that program is being compiled.
      The lesson will start in a moment.
    zh: |
      # 正在编译……

      这一课要观察一个真正的程序，现在正在编译它。课程马上开始。
  not-allowed:
    en: |
      # This lesson needs to run a program

      Nothing has been compiled or run, because you have not allowed it.
      To be asked again, open the lesson again.
    zh: |
      # 这一课需要运行一个程序

      你还没有允许，所以什么都没有编译，也没有运行。重新打开这一课，就会再问你一次。
  broken: " "
  no-processes:
    en: |
      # This lesson needs a compiler

      It shows a real program at work, and a web page cannot compile or run programs.

      To take it, install searchlab on Linux or Windows, together with `g++`.

      The other built-in lessons need no compiler, so you can go straight on.
    zh: |
      # 这一课需要编译器

      这一课要观察一个真正的程序，而网页里不能编译和运行程序。

      想学这一课，请在 Linux 或 Windows 上安装 searchlab，并装好 `g++`。

      其他内置课程都不需要编译器，可以直接往下学。
  no-compiler:
    en: |
      # This lesson needs a compiler

      It shows a real program at work, and searchlab has found no compiler for that program on
      this machine.

      Install `g++`, or ask your teacher to, and then open the lesson again. On Ubuntu or Debian,
      the command is:

      ```
      sudo apt install g++
      ```

      The other built-in lessons need no compiler, so you can go straight on.
    zh: |
      # 这一课需要编译器

      这一课要观察一个真正的程序，可是 searchlab 在这台机器上没有找到能编译它的编译器。

      请安装 `g++`（或者请老师帮忙），然后重新打开这一课。在 Ubuntu 或 Debian 上，命令是：

      ```
      sudo apt install g++
      ```

      其他内置课程都不需要编译器，可以直接往下学。
  no-python:
    en: |
      # This lesson needs Python

      It shows a real Python program at work, and searchlab has not found Python on this machine.

      Install `python3`, version 3.8 or later, and then open the lesson again.
    zh: |
      # 这一课需要 Python

      这一课要观察一个真正的 Python 程序，可是 searchlab 在这台机器上没有找到 Python。

      请安装 3.8 或更新版本的 `python3`，然后重新打开这一课。
