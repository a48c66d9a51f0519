// p[r] is the column of the queen in row r.
//zh p[r] 是第 r 行的皇后所在的列。
int n, p[40];
//@ if goal!=first,mirror|rotation|algorithm!=dfs
set<vector<int>> ans;
//@ show
// Keeps this solution and those that it stands for. The set keeps them in
// order.
//zh 记下这个解，以及它所代表的解。set 会把它们排好序。
void found() {
  vector<int> v(p + 1, p + n + 1);
//@ if rotation
//~   for (int turn = 0; turn < 4; turn++) {
//~     vector<int> w(n);
//~     for (int i = 0; i < n; i++)
//~       w[v[i] - 1] = n - i;
//~     ans.insert(v = w);
//~     reverse(w.begin(), w.end());
//~     ans.insert(w);
//~   }
//@ else
  ans.insert(v);
  for (int &c : v) c = n + 1 - c;                //@ +mirror
  ans.insert(v);                                 //@ +mirror
//@ end
}
//@ hide

void print_answer() {
  int shown = 0;
  for (auto &v : ans)
    if (shown++ < 3)
      for (int i = 0; i < n; i++)
        cout << v[i] << (i + 1 < n ? ' ' : '\n');
  cout << ans.size() << '\n';
}
//@ else
//~ int ans;

//@ show
//~ void found() {
//~   ans++;                                     //@ goal!=first
//~   if (ans > 3) return;                       //@ goal!=first
//~   for (int r = 1; r < n; r++)
//~     cout << p[r] << ' ';
//~   cout << p[n] << '\n';
//~   exit(0);                                   //@ goal=first
//~ }
//@ hide
//@ end
