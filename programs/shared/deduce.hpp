//@ if locked-candidates|propagate
// What deduction has done, so that it can be undone: {p, 0} for a cell
// that it filled, and {p, d} for a candidate that it struck out.
//zh 记下推理做过的事，以便撤销：{p, 0} 表示填了格子 p，
//zh {p, d} 表示划去了 p 的候选数 d。
vector<pair<int, int>> trail;

void undo(size_t mark) {
  while (trail.size() > mark) {
    int p = trail.back().first;
    int d = trail.back().second;
    ban[p][d] = false;                           //@ +locked-candidates
    if (d == 0) put(p, 0);                       //@ +propagate
    trail.pop_back();
  }
}

//@ end
//@ if propagate
// Fills one forced cell. Returns false if there is none.
//zh 填一个已经确定的格子；没有这样的格子就返回 false。
bool fill_forced() {
  int p = 0, d = 0;
  while (p < n * n &&
         (a[p] || choices(p) != 1)) p++;
  if (p < n * n)
    for (d = 1; !fits(p, d);) d++;
  else d = last_place(p);                        //@ hidden-single
  if (d == 0) return false;
  put(p, d);
  trail.push_back({p, 0});
  return true;
}

//@ end
//@ if locked-candidates
// If all the places of d in unit u lie in unit v, strikes d out of the
// rest of v. k[v] counts the places that lie in v.
//zh 如果 d 在单元 u 里的位置全都落在单元 v 里，就从 v 的其余格子里划去 d。
//zh k[v] 是落在 v 里的位置的个数。
void strike_locked(int u, int d) {
  int k[27] = {};
  for (int p = 0; p < n * n; p++)
    if (unit[p][u / n] == u && fits(p, d))
      for (int v : unit[p]) k[v]++;
  for (int p = 0; p < n * n && k[u]; p++)
    for (int v : unit[p])
      if (k[v] == k[u] && fits(p, d) &&
          unit[p][u / n] != u) {
        ban[p][d] = true;
        trail.push_back({p, d});
      }
}

//@ end
//@ if locked-candidates|propagate
// True at a contradiction.
//zh 出现矛盾时返回 true。
bool stuck() {
//@ if propagate
  for (int p = 0; p < n * n; p++)
    if (!a[p] && !choices(p)) return true;
//@ end
//@ if hidden-single|locked-candidates
  bool can[27][10] = {};
  for (int p = 0; p < n * n; p++)
    for (int d = 1; d <= n; d++)
      if (a[p] == d || fits(p, d))
        for (int u : unit[p]) can[u][d] = 1;
  for (int u = 0; u < 3 * n; u++)
    for (int d = 1; d <= n; d++)
      if (!can[u][d]) return true;
//@ end
  return false;
}

// Deduces until nothing changes. Returns false at a contradiction.
//zh 反复推理，直到没有变化为止；遇到矛盾就返回 false。
bool deduce() {
  size_t before;
  do {
    before = trail.size();
    while (fill_forced()) {}                     //@ +propagate
//@ if locked-candidates
    for (int u = 0; u < 3 * n; u++)
      for (int d = 1; d <= n; d++)
        strike_locked(u, d);
//@ end
    if (stuck()) return false;
  } while (trail.size() > before);
  return true;
}

//@ end
//@ if pigeonhole
// owner[d] is the blank that the digit d is given to, or -1.
//zh owner[d] 是分到数字 d 的空格；没有则为 -1。
int owner[10];
bool seen[10];

// Gives p a digit, if need be by moving other blanks to other digits.
//zh 给 p 分一个数字；必要时让别的空格改用其他数字（匈牙利算法）。
bool give(int p) {
  for (int d = 1; d <= n; d++) {
    if (seen[d] || !fits(p, d)) continue;
    seen[d] = true;
    if (owner[d] < 0 || give(owner[d])) {
      owner[d] = p;
      return true;
    }
  }
  return false;
}

// True if the blanks of some unit cannot all get different digits. The
// test is slow, so it is made only on a grid with many candidates.
//zh 某个单元的空格分不到各不相同的数字时返回 true。这个检查很慢，
//zh 所以只在候选数很多时才做。
bool crowded() {
  int total = 0;
  for (int p = 0; p < n * n; p++)
    if (!a[p]) total += choices(p);
  if (total <= 240) return false;
  for (int u = 0; u < 3 * n; u++) {
    memset(owner, -1, sizeof owner);
    for (int p = 0; p < n * n; p++) {
      if (a[p] || unit[p][u / n] != u)
        continue;
      memset(seen, 0, sizeof seen);
      if (!give(p)) return true;
    }
  }
  return false;
}

//@ end
