// The library has a left, a right and a size too, so ours need a namespace.
//zh 标准库里也有 left、right 和 size，所以把我们的放进一个命名空间。
namespace dlx {

// Node 0 is the root, the next nodes head the columns, and then each 1 of
// the matrix has a node.
//zh 0 号链表结点是表头，接着是各列的列首，
//zh 之后矩阵中的每个 1 是一个链表结点。
int left[NODES], right[NODES], up[NODES], down[NODES];
int column[NODES], row[NODES];
// size[c] is the number of rows in column c.
//zh size[c] 是第 c 列里的行数。
int size[NODES], nodes, rows;

//@ show
void clear_matrix() {
  nodes = rows = left[0] = right[0] = 0;
}

// Columns count from 1. One that is not required stays out of the root's
// ring, so it is never chosen.
//zh 列从 1 编号。不必覆盖的列不接入表头所在的环，所以不会被选中。
void add_column(bool required) {
  int c = ++nodes;
  left[c] = right[c] = up[c] = down[c] = c;
  column[c] = c, size[c] = 0;
  if (!required) return;
  left[c] = left[0], right[c] = 0;
  right[left[c]] = left[0] = c;
}

// Rows count from 0. Add them after all the columns.
//zh 行从 0 编号。要先加完所有的列。
void add_row(vector<int> columns) {
  int first = nodes + 1;
  for (int c : columns) {
    int x = ++nodes;
    column[x] = c, row[x] = rows, size[c]++;
    up[x] = up[c], down[x] = c;
    down[up[x]] = up[c] = x;
    left[x] = x - 1, right[x] = x + 1;
  }
  rows++;
  if (first > nodes) return;
  left[first] = nodes, right[nodes] = first;
}
//@ hide

} // namespace dlx
using namespace dlx;
