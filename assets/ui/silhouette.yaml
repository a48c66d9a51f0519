# The text of the silhouette pane.
searched: {en: "searched {nodes} of {total}", zh: "{total} 个结点，搜了 {nodes} 个"}
unreached: {en: not reached, zh: 还没搜到}
limit: {en: "limit {limit}", zh: "上限 {limit}"}
lens: {en: "under the node at depth {depth}, magnified ×{times}", zh: "第 {depth} 层结点的子树，放大 {times} 倍"}
legend: {en: "share searched: ┃ 20%+  │ 5%+  ╎ 1%+  · less", zh: "搜过的比例：┃ 20%+  │ 5%+  ╎ 1%+  · 更少"}
