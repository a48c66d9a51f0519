name: {en: Birds and pigs, zh: 愤怒的小鸟}
judge: Luogu P2831
statement:
  en: "A shot leaves the origin along a parabola that opens downwards, and hits every pig on it. Hit all {n} pigs with the fewest shots."
  zh: "小鸟从原点出发，沿开口向下的抛物线飞行，打掉线上所有的猪。求打掉这 {n} 只猪最少要几只小鸟。"
format:
  en: "The number of levels. For each: the number of pigs, up to 20; a hint (0, 1 or 2), which is ignored; then each pig's x and y, from 0.01 to 100, with two decimals at most. Prints the fewest shots for each level."
  zh: "输入关卡数。每关先是猪的个数（不超过 20）和一个提示（0、1 或 2，忽略不用），再是每只猪的 x、y（0.01 到 100，至多两位小数）。每关输出最少的小鸟数。"
example: "1\n6 0\n4.00 0.80\n1.00 2.25\n2.00 4.00\n4.00 4.80\n5.00 7.50\n8.00 4.00\n"
input:
  levels: {en: the number of levels, zh: 关卡数}
  n: {en: the number of pigs, zh: 猪的个数}
  hint: {en: the hint, zh: 提示}
  x: {en: a pig's x, zh: 猪的横坐标}
  y: {en: a pig's y, zh: 猪的纵坐标}
decimals: {en: "write this with two decimals at most", zh: "请至多保留两位小数"}
same: {en: "this pig stands where pig {pig} does; move one of them", zh: "这只猪与第 {pig} 只位置相同，请挪开其中一只"}
pigs: {en: "pigs {names}", zh: "小猪 {names}"}
hit: {en: "hit  {bits}", zh: "已打 {bits}"}
score: {en: pigs on the shot, zh: 线上的猪}
g: {en: shots, zh: 小鸟数}
why:
  iteration: {en: "All {n} pigs stand. A shot is named by the pigs on it, and each level of the tree fires one.", zh: "{n} 只猪都还在。每条抛物线用线上的猪命名，搜索树的每一层打一只小鸟。"}
  enter: {en: "Shot {g} follows {move}, and hits {gain} standing {gain|pig|pigs}. That leaves {standing}.", zh: "第 {g} 只小鸟沿 {move} 飞，新打掉 {gain} 只猪，还剩 {standing} 只。"}
  back: {en: "Nothing more to try after {move}: stand its pigs up again.", zh: "打 {move} 之后的情况都试过了：把猪放回去，回溯。"}
memo-keys: {en: pigs hit, zh: 已打中的猪}
rules:
  lowest-pig:
    name: {en: lowest standing pig first, zh: 先打编号最小的猪}
    why:
      en: "{move} misses {lowest}, the lowest pig standing. Some shot must hit {lowest}, so fire that one first."
      zh: "{move} 打不到编号最小的猪 {lowest}。{lowest} 迟早要打，不如现在就打。"
  dominated:
    name: {en: same pigs hit before, zh: 同一集合来过}
    why:
      en: "step {source} had hit this same set of pigs with {stored} {stored|shot|shots}, and {g} is no better."
      zh: "第 {source} 步用 {stored} 只小鸟打掉过同一批猪，现在用了 {g} 只，并不更优。"
  shots-needed:
    name: {en: too many shots needed, zh: 剩余小鸟数下界}
    why:
      en: "no shot hits more than {fullest}, so it takes {g} + ⌈{standing}/{fullest}⌉ = {at-least} ≥ {best}, the best."
      zh: "一只小鸟至多打 {fullest} 只猪，至少要 {g} + ⌈{standing}/{fullest}⌉ = {at-least} ≥ 最优值 {best}。"
  full-shots-first:
    name: {en: fullest shots first, zh: 先试猪多的线}
    why: {en: "Shots with many pigs tend to give a good answer early, which lets the bound cut.", zh: "先试穿过猪多的抛物线，往往很快得到好解，下界才剪得动。"}
  greedy:
    name: {en: only the shot that hits most, zh: 只打猪最多的线}
    why:
      en: "another shot hits more than {gain}. But the pigs that it leaves may be harder to pair."
      zh: "另有一条线能打的不止 {gain} 只。可它留下的猪也许更难凑到一起。"
  any-curve:
    name: {en: a < 0 never tested, zh: 没有检查 a < 0}
    why: {en: "Straight lines, and parabolas that open upwards, pass for shots.", zh: "直线和开口向上的抛物线也被当成了合法的轨迹。"}
