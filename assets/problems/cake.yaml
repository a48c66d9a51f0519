name: {en: Birthday cake, zh: 生日蛋糕}
judge: Luogu P1731
statement:
  en: "Build a cake of volume {volume} in {layers} {layers|layer|layers}, each narrower and lower than the one beneath, with the least surface to ice."
  zh: "做一个体积为 {volume} 的 {layers} 层蛋糕，每层的半径和高度都比下一层小，要抹奶油的表面积最小是多少？"
format:
  en: "The volume, up to 100,000, then the number of layers, up to 25. Radii and heights are whole, and π is left out: a layer has volume r²h and side 2rh, and the tops add up to the bottom layer's r². Prints the least area, or 0 if there is no such cake."
  zh: "输入体积（不超过 100000）和层数（不超过 25）。半径、高度都是整数，略去 π：一层的体积为 r²h，侧面积为 2rh，各层顶面之和等于底层的 r²。输出最小表面积，无解输出 0。"
example: "100\n2\n"
input:
  volume: {en: the volume, zh: 体积}
  layers: {en: the number of layers, zh: 层数}
g: {en: area, zh: 表面积}
score: {en: radius, zh: 半径}
why:
  iteration: {en: "An empty plate: {layers} {layers|layer|layers} must make up a volume of exactly {volume}.", zh: "从空盘子开始：{layers} 层的体积之和必须恰好是 {volume}。"}
  enter: {en: "Add a layer of radius {radius} and height {height}: the area is {area}, with volume {rest} still to fill.", zh: "放一层半径 {radius}、高 {height} 的蛋糕：表面积 {area}，体积还差 {rest}。"}
  back: {en: "Take off the layer of radius {radius} and height {height}: nothing more can be tried on it.", zh: "半径 {radius}、高 {height} 的这层上面已经试完，把它拿掉。"}
  fail: {en: "Every layer is placed, but the volume is {used}, not {volume}.", zh: "层数够了，体积却是 {used}，不是 {volume}。"}
  first-best: {en: "A first cake, of area {best}. From now on, only smaller areas matter.", zh: "做出第一个蛋糕，表面积 {best}。从现在起只找更小的。"}
  better: {en: "A better cake: the least area falls from {old-best} to {best}.", zh: "找到更优的蛋糕：表面积从 {old-best} 降到 {best}。"}
  no-better: {en: "A whole cake, but its area of {area} does not beat {best}.", zh: "蛋糕做成了，但表面积 {area} 不比 {best} 小。"}
filled: {en: volume, zh: 体积}
rules:
  room-above:
    name: {en: no room to shrink, zh: 半径高度的下界}
    why: {en: "with {left} smaller {left|layer|layers} to come, r = {radius} and h = {height} must both be over {left}.", zh: "上面还有 {left} 层要逐层变小，r = {radius} 和 h = {height} 都必须大于 {left}。"}
  least-volume:
    name: {en: least volume too big, zh: 最小体积也超了}
    why: {en: "even the smallest layers on top give {used} + {least-volume} = {with-least-volume}, over the volume {volume}.", zh: "上面各层都取最小，体积也有 {used} + {least-volume} = {with-least-volume}，超过 {volume}。"}
  least-area:
    name: {en: least area no better, zh: 最小面积也不优}
    why: {en: "the area will be at least {area} + {least-area} = {with-least-area}, which does not beat {best}.", zh: "表面积至少是 {area} + {least-area} = {with-least-area}，不会优于 {best}。"}
  volume-bound:
    name: {en: 2V/R bound, zh: 2V/R 下界}
    why: {en: "the volume left needs sides too: {area} + 2×{rest}/{radius} ≥ {with-sides}, which does not beat {best}.", zh: "剩余体积也要占侧面积：{area} + 2×{rest}/{radius} ≥ {with-sides}，不会优于 {best}。"}
  widest-first:
    name: {en: widest first, zh: 从大到小枚举}
    why: {en: "Wide layers hold the most volume for their sides, so a good cake turns up early.", zh: "半径越大，同样的体积侧面积越小，好的解出现得早。"}
  most-volume:
    name: {en: most volume too small, zh: 最大体积也不够}
    why: {en: "a volume of {rest} is still to fill, and at most {most-volume} can go on top.", zh: "体积还差 {rest}，上面却最多只能再放 {most-volume}。"}
  narrow-bound:
    name: {en: 2V over the least r, zh: 2V 除以最小半径}
    why: {en: "{area} + 2×{rest}/{narrowest} ≥ {with-narrow} seems no better than {best}, but a wider layer needs less side than that.", zh: "{area} + 2×{rest}/{narrowest} ≥ {with-narrow} 看似不优于 {best}，可半径更大时侧面积没这么多。"}
