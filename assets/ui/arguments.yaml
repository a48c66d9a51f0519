# Why a cut is safe, and why an answer to one of the engines' questions is wrong.
invalid:
  short: {en: nothing valid lies below, zh: 下面没有合法的解}
  whole:
    en: "This is a feasibility pruning. No later choice can turn this path into a valid solution, so none is lost."
    zh: "这是可行性剪枝：后面无论怎么选，这条路都成不了合法的解，所以不会丢解。"
worse:
  short: {en: nothing better lies below, zh: 下面没有更优的解}
  whole:
    en: "There may be solutions below, but even the best of them cannot beat the one that we already have."
    zh: "下面可能还有解，但其中最好的也超不过已经找到的最优解。"
repeated:
  short: {en: another branch covers it, zh: 别的分支能代替它}
  whole:
    en: "There may be good solutions below, but another branch accounts for them, or for ones that are just as good."
    zh: "下面可能有好的解，但别的分支会得到同样的解，或者一样好的解。"
spared:
  passes: {en: "That rule lets this move through, and so do the others.", zh: "这条剪枝剪不掉这一步，其他剪枝也剪不掉。"}
  new: {en: "The memo has no record of this state, so the search must go on.", zh: "记忆化表里没有这个状态，所以必须继续搜索。"}
  unsolved: {en: "The memo has no answer for this state yet, so the search must go on.", zh: "记忆化表里还没有这个状态的答案，所以必须继续搜索。"}
  better:
    en: "We did reach this state earlier, but with {stored}, and now we have {g}. A better visit must be searched, so it is not cut."
    zh: "之前确实到过这个状态，但那次是 {stored}，这次是 {g}。这次更优，必须继续搜索，所以不会被剪。"
  within-limit:
    en: "Here g + h = {g} + {h} = {f}, which is within the limit {limit}, so it is not cut."
    zh: "这里 g + h = {g} + {h} = {f}，没有超过上限 {limit}，所以不会被剪。"
  no-best:
    en: "That rule compares with the best solution so far, and we have none yet."
    zh: "这条剪枝要和当前最优解比较，而现在还没有找到任何解。"
  promising:
    en: "That rule's estimate is {g} + {rest} = {sum}, which may still beat the best, {best}. So it is not cut."
    zh: "这条剪枝的估计是 {g} + {rest} = {sum}，还有可能胜过最优值 {best}，所以不会被剪。"
cut-by: {en: "“{rule}” cuts it: {why}", zh: "它被“{rule}”剪掉了：{why}"}
is-cut: {en: "But “{rule}” cuts it: {why}", zh: "但它会被“{rule}”剪掉：{why}"}
other-rule: {en: "That rule lets it through, but “{rule}” cuts it: {why}", zh: "这条剪枝剪不掉它，剪掉它的是“{rule}”：{why}"}
move-cut: {en: "The search tries it first, but “{rule}” cuts it: {why}", zh: "搜索会先试它，但它被“{rule}”剪掉了：{why}"}
move-later: {en: "Its turn has not come: the search tries {answer} before it.", zh: "还没轮到它：搜索会先走 {answer}。"}
pop:
  costlier: {en: "Its priority is {theirs}, but that of {state} is {ours}, and the smallest goes first.", zh: "它的优先级数值是 {theirs}，而 {state} 是 {ours}，数值最小的先出队。"}
  deeper: {en: "It is {theirs} from the start, and {state} only {ours}. The nearer states all go first.", zh: "它离起点 {theirs}，而 {state} 只有 {ours}。更近的状态总是先出队。"}
  behind: {en: "It waits behind {state}, which is at the front.", zh: "它排在 {state} 后面，队首是 {state}。"}
column:
  larger: {en: "It has {theirs} {theirs|row|rows} left, but {column} has only {ours}, and the fewest goes first.", zh: "它还剩 {theirs} 行，而 {column} 只剩 {ours} 行，候选最少的优先。"}
  later: {en: "The search takes the first column that is left, which is {column}.", zh: "搜索总是取剩下的第一列，也就是 {column}。"}
