# Words that every engine and problem falls back on.
families:
  feasibility: {en: feasibility, zh: 可行性}
  optimality: {en: optimality, zh: 最优性}
  redundancy: {en: redundancy, zh: 等效冗余}
  ordering: {en: ordering, zh: 搜索顺序}
  memo: {en: memo, zh: 记忆化}
  bounds: {en: bounds, zh: 上下界}
  mistake: {en: mistake, zh: 错误}
why:
  done:
    en: "Finished, after {nodes} {nodes|node|nodes}. The answer: {answer}"
    zh: "搜索结束，共 {nodes} 个结点。答案：{answer}"
  counted:
    en: "Finished: {solutions} {solutions|solution|solutions}, in {nodes} {nodes|node|nodes}."
    zh: "搜索结束：共 {solutions} 个解，{nodes} 个结点。"
