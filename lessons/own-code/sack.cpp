#include <cstdio>
int room, n, W[105], V[105], rest[105];
int v, best;

void dfs(int i, int w) {
  if (v > best) best = v;
  for (int k = i; k <= n; k++) {
    if (v + rest[k] <= best) break;
    if (k > i && W[k] == W[k-1]) continue;
    if (w + W[k] > room) continue;
    v += V[k];
    dfs(k + 1, w + W[k]);
    v -= V[k];
  }
}

int main() {
  scanf("%d %d", &room, &n);
  for (int k = 1; k <= n; k++)
    scanf("%d %d", &W[k], &V[k]);
  for (int k = n; k >= 1; k--)
    rest[k] = rest[k+1] + V[k];
  dfs(1, 0);
  printf("%d\n", best);
}
