typedef bitset<ROWS> Rows;
typedef bitset<COLUMNS> Columns;
// Column c has a 1 in each row of in[c], and row r has a 1 in each column
// of ones[r].
//zh in[c] 是第 c 列有 1 的行，ones[r] 是第 r 行有 1 的列。
Rows in[COLUMNS];
Columns ones[ROWS], required;
// clash[r] holds the rows that share a column with row r.
//zh clash[r] 是与第 r 行有公共列的那些行。
Rows clash[ROWS];
vector<int> rows_of[COLUMNS];
int rows, columns;
// The rows that are chosen so far.
//zh 目前选中的行。
vector<int> chosen;
bool use_cover();

// Columns count from 1, and rows from 0.
//zh 列从 1 编号，行从 0 编号。
void add_column(bool is_required) {
  required[++columns] = is_required;
}

void add_row(vector<int> row) {
  for (int c : row) {
    in[c][rows] = ones[rows][c] = true;
    rows_of[c].push_back(rows);
  }
  rows++;
}

//@ show
//@ if backjump
// After a failure: the rows of the columns that are to blame for it.
//zh 失败之后，blamed 是导致这次失败的那些列里的行。
//~ Rows blamed;

//@ end
// The live rows can still be chosen, and the open columns need a row.
// Returns true to stop the search.
//zh live 是还能选的行，open 是还没覆盖的列。返回 true 表示停止搜索。
bool dfs(Rows live, Columns open) {
  if (open.none()) return use_cover();           //@ solution,better
//@ if fewest-first
  int c = 0, least = ROWS + 1;
  for (int j = 1; j <= columns; j++) {
    if (!open[j]) continue;
    int k = (live & in[j]).count();
    if (k < least) least = k, c = j;             //@ fewest-first
  }
//@ else
//~   int c = 1;
//~   while (!open[c]) c++;
//@ end
//~   Rows mine = in[c];                         //@ +backjump
  for (int r : rows_of[c]) {
    if (!live[r]) continue;
//~     if (skip[r]) continue;                   //@ symmetry {move}
//~     if (skip[r]) continue;                   //@ same-row
    chosen.push_back(r);                         //@ choose {move}
    if (dfs(live & ~clash[r],                    //@ recurse
            open & ~ones[r])) return true;       //@ enter
    chosen.pop_back();                           //@ undo {move}
//~     if ((blamed & live & clash[r]).none())   //@ backjump {blamed}
//~       return false;                          //@ +backjump
//~     mine |= blamed;                          //@ +backjump
  }
//~   blamed = mine;                             //@ +backjump
  return false;
}
//@ hide

bool solve() {
  for (int c = 1; c <= columns; c++)
    for (int r : rows_of[c]) clash[r] |= in[c];
  return dfs(~Rows(), required);
}
