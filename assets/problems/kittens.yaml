name: {en: Kittens in cable cars, zh: 小猫爬山}
judge: AcWing 165
statement:
  en: "{n} {n|kitten rides|kittens ride} down a mountain in cable cars. One car carries a weight of at most {capacity}. What is the fewest cars that carry them all?"
  zh: "{n} 只小猫要坐缆车下山，每辆缆车最多承重 {capacity}。最少需要几辆缆车？"
format:
  en: "The number of kittens, up to 18, and a car's capacity, up to 100,000,000; then the weights, none over the capacity. Prints the fewest cars."
  zh: "输入小猫数（不超过 18）和缆车的承重（不超过 1 亿），再输入每只小猫的重量（不超过承重）。输出最少的缆车数。"
example: "7 10\n2 2 3 4 4 5 9\n"
input:
  n: {en: the number of kittens, zh: 小猫数}
  capacity: {en: a car's capacity, zh: 缆车的承重}
  weight: {en: a kitten's weight, zh: 小猫的重量}
cars: {en: the cars, zh: 缆车}
waiting: {en: the kittens, zh: 小猫}
old-car: {en: "car {name}", zh: "缆车 {name}"}
new-car: {en: "a new car, {name}", zh: "新租的缆车 {name}"}
g: {en: cars, zh: 车数}
why:
  iteration: {en: "Each kitten in turn tries every car that we have, and then a new car.", zh: "一只一只地安排小猫：先试已有的每辆缆车，再试新租一辆。"}
  enter: {en: "The kitten of weight {weight} gets into {car}.", zh: "重量为 {weight} 的小猫坐进{car}。"}
  first-best: {en: "Every kitten has a seat, in {best} {best|car|cars}. From now on, we look only for fewer.", zh: "小猫都坐下了，用了 {best} 辆缆车。从现在起，只找车更少的方案。"}
  better: {en: "Every kitten has a seat, in {best} {best|car|cars}. That beats {old-best}.", zh: "小猫都坐下了，只用了 {best} 辆缆车，比 {old-best} 辆更少。"}
  no-better: {en: "Every kitten has a seat, in {g} cars. That does not beat {best}.", zh: "小猫都坐下了，用了 {g} 辆缆车，不比 {best} 辆少。"}
  fail: {en: "Every kitten has a seat, but a car carries more than {capacity}, so this does not count.", zh: "小猫都坐下了，但有缆车超过了承重 {capacity}，这个方案不能算。"}
  back: {en: "Nothing is left to try here. The kitten of weight {weight} gets out of car {move}.", zh: "这里已经没有可试的了。重量为 {weight} 的小猫从缆车 {move} 下来。"}
rules:
  too-heavy:
    name: {en: too heavy, zh: 超重}
    why: {en: "car {move} would carry {load} + {weight} = {sum}, which is more than {capacity}.", zh: "缆车 {move} 要装 {load} + {weight} = {sum}，超过了承重 {capacity}。"}
  over-best:
    name: {en: cannot beat the best, zh: 不可能更优}
    why: {en: "this uses {g} {g|car|cars} already, and we know a way with {best}. More kittens cannot make it fewer.", zh: "这样已经用了 {g} 辆，而我们已有 {best} 辆的方案。再往下安排，车只会多不会少。"}
  heaviest-first:
    name: {en: heaviest first, zh: 先安排重的}
    why: {en: "A heavy kitten fits in few cars, so the tree has few branches near its root.", zh: "重的小猫能坐的车少，所以搜索树靠近根的地方分支少。"}
