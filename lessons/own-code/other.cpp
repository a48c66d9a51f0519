#include <cstdio>
int room, n, W[105], V[105];
int v, best;

void dfs(int i, int w) {
  if (v > best) best = v;
  for (int k = i; k <= n; k++) {
    v += V[k];
    if (w + W[k] > room) continue;
    dfs(k + 1, w + W[k]);
    v -= V[k];
  }
}

int main() {
  scanf("%d %d", &room, &n);
  for (int k = 1; k <= n; k++)
    scanf("%d %d", &W[k], &V[k]);
  dfs(1, 0);
  printf("%d\n", best);
}
