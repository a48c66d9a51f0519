# The words of `searchlab stress`.
needs-against:
  en: "stress needs something to compare with: --against brute.cpp --generator gen.py, or --against one of our problems, such as sticks"
  zh: "对拍需要一个参照：--against brute.cpp --generator gen.py，或者 --against 一道内置题目（如 sticks）"
needs-generator:
  en: "add --generator gen.py: a program that gets a seed as its argument, and prints one small input"
  zh: "请加上 --generator gen.py：这个程序从命令行参数得到随机种子，输出一组小数据"
bad-generator: {en: "with the seed {seed}, the generator {fault}", zh: "种子为 {seed} 时，数据生成器{fault}"}
illegal:
  en: "with the seed {seed}, the generator prints an input that breaks the problem's rules: {fault}"
  zh: "种子为 {seed} 时，生成的数据不符合题目要求：{fault}"
no-answers:
  en: "no input can be judged, because {name} {fault}"
  zh: "没有一组数据能够判定，因为 {name} {fault}"
inexact: {en: "has no solver that proves its answer", zh: 没有能保证答案正确的解法}
endings:
  time: {en: does not finish in time, zh: 超时了}
  stack: {en: overflows its stack, zh: 栈溢出了}
  memory: {en: runs out of memory, zh: 用尽了内存}
  crash: {en: "crashes ({cause})", zh: "崩溃了（{cause}）"}
  output: {en: prints too much, zh: 输出太多}
  silent: {en: prints nothing, zh: 没有任何输出}
progress: {en: "{count} inputs have passed…", zh: "已通过 {count} 组数据……"}
smaller: {en: "An input fails. Looking for a smaller one ({count} tried)…", zh: "已找到出错的数据，正在找更小的（已试 {count} 组）……"}
studying: {en: "Looking for the cause…", zh: "正在查找原因……"}
fails:
  en: "{name} fails on this input, the smallest found{origin}:"
  zh: "{name} 在这组数据上出错，这是找到的最小的一组{origin}："
seed: {en: " ({name}, seed {seed})", zh: "（{name}，种子 {seed}）"}
answer: {en: "The right answer is:", zh: "正确答案是："}
prints: {en: "{name} prints:", zh: "{name} 的输出是："}
nothing: {en: (nothing), zh: （空）}
more-lines: {en: "… and {count} more {count|line|lines}", zh: "……还有 {count} 行"}
ends: {en: "{name} {fault}.", zh: "{name} {fault}。"}
ends-on: {en: "{name} {fault}, on line {line}.", zh: "{name} 在第 {line} 行{fault}。"}
mends:
  en: "is a suspect: without it, the answer is right on {mends} of {count} failing inputs."
  zh: "有嫌疑：去掉它，{count} 组出错的数据里有 {mends} 组就对了。"
mends-it: {en: "is a suspect: without it, the answer is right.", zh: "有嫌疑：去掉它，答案就对了。"}
see: {en: "To watch the search on this input:", zh: "查看这组数据上的搜索过程："}
see-step: {en: "To see the step that loses the right answer:", zh: "查看丢掉正确答案的那一步："}
see-why: {en: "To learn more:", zh: "进一步诊断："}
no-suspect:
  en: "Switching off one condition does not mend it. To look for other faults:"
  zh: "单独去掉任何一个条件都不能让答案变对。查找别的错误："
all-fail:
  en: "No input passed, so check first that both programs read and print the same format."
  zh: "没有一组数据通过，请先检查两个程序的输入输出格式是否一致。"
all-fail-problem:
  en: "No input passed, so check the format first: `searchlab list {id}` describes it."
  zh: "没有一组数据通过，请先检查输入输出格式，详见 `searchlab list {id}`。"
passed:
  en: "{name} is right on {count} different {count|input|inputs}, and no failing input was found."
  zh: "{name} 通过了 {count} 组不同的数据，没有找到出错的数据。"
none-judged: {en: "No output of {name} could be judged.", zh: "{name} 的输出都无法判定。"}
may-be-right:
  en: "On {count} {count|input|inputs} its output differs from ours, and cannot be judged. {rule}"
  zh: "有 {count} 组数据的输出和我们的不同，无法判定对错。{rule}"
skipped:
  en: "{count} {count|input was|inputs were} skipped, because the reference gave no answer."
  zh: "有 {count} 组数据被跳过，因为参照程序没有给出答案。"
dry:
  en: "{name} keeps printing the same inputs. It should seed its random numbers with its argument."
  zh: "{name} 生成的数据总是重复。它应该用命令行参数作为随机种子。"
further:
  en: "That is no proof. To try other inputs, add --seed {seed}."
  zh: "这并不能证明程序正确。想再试别的数据，请加上 --seed {seed}。"
