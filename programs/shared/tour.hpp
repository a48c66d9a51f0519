//@ if neighbours|near-kicks
// nearby[c] lists the ten cities that are nearest to city c.
//zh nearby[c] 是离城市 c 最近的十个城市。
vector<int> nearby[1005];

void list_neighbours() {
  for (int c = 0; c < n; c++) {
    for (int e = 0; e < n; e++)
      if (e != c) nearby[c].push_back(e);
    stable_sort(nearby[c].begin(), nearby[c].end(),
                [&](int x, int y) { return d[c][x] < d[c][y]; });
    nearby[c].resize(min(n - 1, 10));
  }
}

//@ end
//@ show
long long start() {
  iota(p, p + n, 0);
  shuffle(p, p + n, rng);
//@ if nearest-start
  // Always go on to the nearest city that is left.
  //zh 每次都走向剩下的城市中最近的一个。
  for (int i = 1; i < n; i++)                    //@ nearest-start
    for (int j = i + 1; j < n; j++)
      if (d[p[i-1]][p[j]] < d[p[i-1]][p[i]])
        swap(p[i], p[j]);
//@ end
  p[n] = p[0];
//@ if neighbours|algorithm=ils
  for (int i = 0; i < n; i++) pos[p[i]] = i;
//@ end
  long long len = 0;
  for (int i = 0; i < n; i++)
    len += d[p[i]][p[i+1]];
  return len;
}
