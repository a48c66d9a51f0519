// Node 0 is the root, the next nodes head the columns, and then each 1 of
// the matrix has a node.
//zh 0 号链表结点是表头，接着是各列的列首，
//zh 之后矩阵中的每个 1 是一个链表结点。
int L[NODES], R[NODES], U[NODES], D[NODES], col[NODES], row[NODES];
// sz[c] is the number of rows in column c.
//zh sz[c] 是第 c 列里的行数。
int sz[NODES], nodes, rows;

void clear_matrix() {
  nodes = rows = L[0] = R[0] = 0;
}

// Columns count from 1. One that is not required stays out of the root's
// ring, so it is never chosen.
//zh 列从 1 编号。不必覆盖的列不接入表头所在的环，所以不会被选中。
void add_column(bool required) {
  int c = ++nodes;
  L[c] = R[c] = U[c] = D[c] = col[c] = c;
  sz[c] = 0;
  if (!required) return;
  L[c] = L[0], R[c] = 0;
  R[L[c]] = L[0] = c;
}

// Rows count from 0. Add them after all the columns.
//zh 行从 0 编号。要先加完所有的列。
void add_row(vector<int> columns) {
  int first = nodes + 1;
  for (int c : columns) {
    int x = ++nodes;
    col[x] = c, row[x] = rows, sz[c]++;
    U[x] = U[c], D[x] = c;
    D[U[x]] = U[c] = x;
    L[x] = x - 1, R[x] = x + 1;
  }
  if (first <= nodes) L[first] = nodes, R[nodes] = first;
  rows++;
}
