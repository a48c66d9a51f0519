# The text of the silhouette pane.
searched: {en: "searched {nodes} of {total}", zh: "{total} 个结点，搜了 {nodes} 个"}
all-off: {en: "{total} {total|node|nodes} with all rules off · searched {nodes}", zh: "剪枝全关时有 {total} 个结点 · 搜了 {nodes} 个"}
plain: {en: "{total} {total|node|nodes} in a plain search · searched {nodes}", zh: "普通搜索有 {total} 个结点 · 搜了 {nodes} 个"}
exceeded: {en: "searched {nodes}; all off: {total}", zh: "搜了 {nodes} 个，全关时 {total} 个"}
smaller: {en: "“{rule}” gives this smaller tree of {nodes}", zh: "“{rule}”把树变小了，图中有 {nodes} 个结点"}
larger: {en: "“{rule}” gives this larger tree of {nodes}", zh: "“{rule}”把树变大了，图中有 {nodes} 个结点"}
unreached: {en: not reached, zh: 还没搜到}
limit: {en: "limit {limit}", zh: "上限 {limit}"}
lens: {en: "under the node at depth {depth}, magnified ×{times}", zh: "第 {depth} 层结点的子树，放大 {times} 倍"}
legend: {en: "share searched: ┃ 20%+  │ 5%+  ╎ 1%+  · less", zh: "搜过的比例：┃ 20%+  │ 5%+  ╎ 1%+  · 更少"}
bar: {en: ↑ searched, zh: ↑ 搜过的}
credit: {en: "a skipped node counts for the first rule to cut it", zh: 跳过的结点只算给最先剪到它的规则}
level: {en: searched/all, zh: 搜过/全部}
depth: {en: depth, zh: 深度}
copies: {en: copies of the second tree, zh: 第二棵树的重复}
first-tree: {en: "first tree: {items} {items|item|items}", zh: "第一棵树：{items} 项"}
second-tree: {en: "second tree: {items} {items|item|items}", zh: "第二棵树：{items} 项"}
strip: {en: "searched once, and magnified", zh: "只搜这一份，放大见右"}
again: {en: "the same tree again, {times} more {times|time|times}", zh: "同一棵树，还要重复 {times} 次"}
unneeded: {en: "not needed: a solution came first", zh: 不必再搜：已经找到了解}
so-far: {en: "searched {nodes}", zh: "搜了 {nodes} 个结点"}
unknown: {en: The sizes of the coloured areas are not known., zh: 色块里有多少结点是未知的。}
sampled: {en: The deep levels are estimated. Sizes are not known., zh: 较深的层是估计的，色块的结点数未知。}
