# The words of exported files.
previous: {en: Back, zh: 上一步}
next: {en: Next, zh: 下一步}
keys: {en: "← → step · ↑ ↓ page", zh: "← → 单步 · ↑ ↓ 翻页"}
caption:
  en: "{title}\nstep {step}: {nodes} {nodes|node|nodes}, {cuts} {cuts|cut|cuts}"
  zh: "{title}\n第 {step} 步：{nodes} 个结点，剪枝 {cuts} 次"
left-out: {en: "; {count} earlier {count|root is|roots are} left out", zh: "；略去了之前的 {count} 个根结点"}
nodes: {en: "{count} nodes", zh: "{count} 个结点"}
branches: {en: "{count} more {count|branch|branches}", zh: "还有 {count} 个分支"}
too-small: {en: "an export needs a --size of at least {least}", zh: "导出时 --size 至少应为 {least}"}
unfinished:
  en: "the export stops at page {page}, whose search had not finished after {seconds} s; use a smaller board, or set --max-steps to wait for that many steps"
  zh: "导出停在第 {page} 页：这一页的搜索 {seconds} 秒内没有结束；请换小一些的数据，或用 --max-steps 指定愿意等待的步数"
no-stage:
  en: "--export {format} needs a lesson, or `open` or `replay`"
  zh: "--export {format} 需要指定一课，或者配合 `open`、`replay` 使用"
no-tree:
  en: "this run has no search tree for --export dot; choose another algorithm, or export svg"
  zh: "这次运行没有搜索树，无法导出 dot；请换一种算法，或改为导出 svg"
