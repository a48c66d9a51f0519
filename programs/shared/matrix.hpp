// Reads n rows of m 0s and 1s. Every column must be covered.
//zh 读入 n 行 m 列的 01 矩阵。每一列都必须被覆盖。
void read_matrix(int n, int m) {
  for (int c = 1; c <= m; c++) add_column(true);
  while (n--) {
    vector<int> v;
    for (int c = 1, x; c <= m; c++)
      if (cin >> x && x) v.push_back(c);
    add_row(v);
//~     note_row(v);                             //@ +same-row
  }
}
