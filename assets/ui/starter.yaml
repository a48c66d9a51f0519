# The pieces of the lesson that `searchlab new` prints.
heading:
  en: |
    # Save this as my.yaml and open it with `searchlab my.yaml`. Leave that running while you edit:
    # it reloads at every save. `searchlab check my.yaml` tries every page for you.
    # Text is one string, or {en: ..., zh: ...}. Quote it if it starts with a symbol or holds ": ".
    # Inside { } or [ ], also quote text that holds a comma or a question mark.
  zh: |
    # 存为 my.yaml，用 `searchlab my.yaml` 打开。开着它修改文件，每次保存都会自动重新载入。
    # `searchlab check my.yaml` 会替你把每一页试一遍。
    # 文字可以只写一种语言，也可以写成 {en: ..., zh: ...}；以符号开头或含有“: ”时要加引号。
    # 在 { } 或 [ ] 里，含有英文逗号或问号的文字也要加引号。
about:
  en: "about: One line for the menu.\n"
  zh: "about: 显示在菜单里的一句话简介。\n"
program:
  en: "\n# Paths start from this lesson's folder. A reader is asked before the program is run.\n"
  zh: "\n# 路径从本课程文件所在的目录算起。运行程序之前，会先征得读者的同意。\n"
conditions:
  en: "# Ids for the program's conditions, for off, on, toggles and goto. You may rename them.\nswitches:\n"
  zh: "# 给程序里的条件起名字，供 off、on、toggles 和 goto 使用。名字可以自己改。\nswitches:\n"
algorithms:
  en: "\n# These may stand here or on a page, and hold until a later page changes them.\n# algorithm: one of"
  zh: "\n# 以下各项可以写在这里，也可以写在某一页里，效果一直保持到后面的页再改为止。\n# algorithm: 可选"
panes:
  en: "\n# panes: a list such as [board, prunings], from"
  zh: "\n# panes: 窗格列表，如 [board, prunings]，可选"
questions:
  en: "\n# ask: (on one page only) a question of your own, as below, or one that the engine marks:"
  zh: "\n# ask:（只对一页有效）像下面那样自己出题，或用自动判分的题："
parameters:
  en: "\n# set: such as {goal: first}. At present:"
  zh: "\n# set: 参数，如 {goal: first}。当前取值："
switches:
  en: "\n# off, on: lists of these switches, of their families, or all\n"
  zh: "\n# off、on: 要关闭、打开的开关列表，也可以写类别名或 all\n"
opening:
  en: |2

    pages:
      # A slide has no board. It may hold # headings, lists, | tables and fenced code.
      - slide: |
          # The problem

          State it here, with a small example. `Backquotes` stress a word.

      # `say` is two or three lines for the projector. `more` is for a student who reads alone.
      - say: Look at the board. What would you try first?
        more: |
          Write here what you would say aloud. It is written like a slide, at any length.

      # PageDown takes a stretch one step a press. A page starts where the one before it ended.
      - play: +{steps}
        say: Watch the first steps.
  zh: |2

    pages:
      # slide 是不带局面的幻灯片，可以写 # 标题、列表、| 表格和代码块。
      - slide: |
          # 题目

          在这里写出题意，再给一个小例子。`反引号`里的文字会加粗。

      # say 是投影用的两三行字；more 写给自学的学生看。
      - say: 先看看这个局面。换作你，第一步会试什么？
        more: |
          把你在课上会讲的话写在这里。写法和幻灯片相同，长短不限。

      # play 是一段过程，每按一次 PageDown 走一步。每一页都从上一页结束的地方开始。
      - play: +{steps}
        say: 看看最初的几步。
cut:
  en: |2

      # Go to an event, not to a step number, and the page survives a change of board.
      - goto: {cut: {rule}}
        say: A branch is cut at step {step}. Say here why nothing is lost.
  zh: |2

      # goto 最好写事件而不是步数，这样换了数据，这一页也还能用。
      - goto: {cut: {rule}}
        say: 第 {step} 步剪掉了一个分支。请在这里说明为什么不会丢解。
ending:
  en: |2

      # Names in braces are filled in by the engine, so they stay true when the board changes.
      - ask:
          question: How many nodes will the whole search take?
          answer: "{total.nodes}"
          because: It takes {total.steps} steps in all.

      # `check` fails if an `expect` does not hold. To make it verify a number, remove the #.
      - goto: end
        say: "The answer: {answer}"
        # expect: {nodes: {count}}
  zh: |2

      # 花括号里的名字由程序填上真实的数值，换了数据也不会错。
      - ask:
          question: 整个搜索一共会访问多少个结点？
          answer: "{total.nodes}"
          because: 全程共 {total.steps} 步。

      # expect 不成立时 `check` 会报错。想让它核对这个数，去掉下面的 # 即可。
      - goto: end
        say: 答案：{answer}
        # expect: {nodes: {count}}
without:
  en: |2

      # Changing a switch starts the run again.
      - off: [{rule}]
        goto: end
        say: Without that rule the search takes {nodes} nodes, not {on}.
  zh: |2

      # 改动开关后，搜索从头开始。
      - off: [{rule}]
        goto: end
        say: 关掉这条剪枝，结点数从 {on} 变成了 {nodes}。
