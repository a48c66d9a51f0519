# The text of the bars that compare a node with the best solution so far, and of the sack.
best: {en: best, zh: 最优}
none: {en: (no solution yet), zh: （还没有找到解）}
at-most: {en: "at most +{rest}", zh: "至多 +{rest}"}
at-least: {en: "at least +{rest}", zh: "至少 +{rest}"}
known: {en: "memo +{rest}", zh: "查表 +{rest}"}
cut: {en: "✗ {total} {sign} {best}: cut", zh: "✗ {total} {sign} {best}，剪掉"}
hope: {en: "{total} {sign} {best}: may win", zh: "{total} {sign} {best}，有希望"}
better: {en: "✓ {total} {sign} {best}: new best", zh: "✓ {total} {sign} {best}，更新最优解"}
no-better: {en: "{total} {sign} {best}: no better", zh: "{total} {sign} {best}，并不更优"}
sack: {en: "weight {weight} of {capacity}", zh: "重量 {weight}，容量 {capacity}"}
sliced: {en: sliced, zh: 切开}
left-out: {en: out, zh: 不装}
