// The cows count from 0, and each has three friends.
//zh 奶牛从 0 编号，每头牛有三个朋友。
int n, pal[20][3];

void read_cows() {
  cin >> n;
  for (int c = 0; c < n; c++)
    for (int &p : pal[c]) cin >> p, p--;
}
