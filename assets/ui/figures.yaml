# The numbers that a tree writes on its nodes, by problem and then by rule. "any" serves every
# problem. Each template is filled from the values that the problem gives to its sentences.
#
#   node   Every node shows this, under the last rule that is on and has one. The rule "none" applies
#          if there is no such rule. It may use only g, h, f and values that follow from the state.
#   cut    A child that this rule has cut shows this. It may use any value of that step.
#   about  The legend's entry for `node`.
#
# {row} and {column} are the headings of the state's cell in the memo's table. A template is passed
# over if one of its values is missing. A second line, usually g, is shown where there is room.
any:
  f-limit:
    cut: "f={f}>{limit}\n{g}+{h}"
knapsack:
  none:
    node: "w={weight}\ng={g}"
    about: {en: "`w` weight", zh: "`w` 重量"}
  too-heavy:
    node: "w={weight}\ng={g}"
    cut: "{weight}>{capacity}"
    about: {en: "`w` weight", zh: "`w` 重量"}
  take-all-bound:
    node: "≤{with-rest}\ng={g}"
    cut: "{with-rest}≤{best}"
    about: {en: "`≤` upper bound on the value", zh: "`≤` 价值的上界"}
  fraction-bound:
    node: "≤{with-gain}\ng={g}"
    cut: "{with-gain}≤{best}"
    about: {en: "`≤` upper bound on the value", zh: "`≤` 价值的上界"}
  round-room:
    node: "≤{with-rounded}\ng={g}"
    cut: "{with-rounded}≤{best}"
    about: {en: "`≤` upper bound on the value", zh: "`≤` 价值的上界"}
  dominated:
    node: "({decided},{weight})\ng={g}"
    cut: "({decided},{weight})\ng={g}"
    about: {en: "`( , )` items decided, weight", zh: "`( , )` 已定件数，重量"}
  known-value:
    node: "({decided},{weight})\ng={g}"
    cut: "({decided},{weight})\ng={g}"
    about: {en: "`( , )` items decided, weight", zh: "`( , )` 已定件数，重量"}
cheese:
  over-best:
    cut: "{g}≥{best}"
  nearest-bound:
    node: "≥{with-nearest}\ng={g}"
    cut: "{with-nearest}≥{best}"
    about: {en: "`≥` lower bound on the length", zh: "`≥` 总长度的下界"}
  tree-bound:
    node: "≥{with-tree}\ng={g}"
    cut: "{with-tree}≥{best}"
    about: {en: "`≥` lower bound on the length", zh: "`≥` 总长度的下界"}
  dominated:
    node: "({row},{column})\ng={g}"
    cut: "({row},{column})\ng={g}"
    about: {en: "`( , )` points visited, the last one", zh: "`( , )` 走过的点，所在的点"}
  known-value:
    node: "({row},{column})\ng={g}"
    cut: "({row},{column})\ng={g}"
    about: {en: "`( , )` points visited, the last one", zh: "`( , )` 走过的点，所在的点"}
cake:
  least-volume:
    cut: "{with-least-volume}>{volume}"
  least-area:
    cut: "{with-least-area}≥{best}"
  volume-bound:
    cut: "{with-sides}≥{best}"
  most-volume:
    cut: "{most-volume}<{rest}"
treasure:
  dominated:
    node: "({row},{column})\ng={g}"
    cut: "({row},{column})\ng={g}"
    about: {en: "`( , )` rooms dug, layers", zh: "`( , )` 已挖的屋，层数"}
  no-better:
    cut: "{g}≥{best}"
  cheapest-roads:
    cut: "{at-least}≥{best}"
birds:
  shots-needed:
    cut: "{at-least}≥{best}"
doudizhu:
  no-better:
    cut: "{at-least}≥{best}"
haywire:
  over-best:
    cut: "{g}≥{best}"
sticks:
  too-long:
    cut: "{total}>{length}"
