#include <stdio.h>
#ifdef SEARCHLAB
#include "searchlab.h"
#else
#define TRACE(call)
#endif

int room, n, W[105], V[105], best;

void dfs(int i, int w, int v) {
  if (v > best) {
    best = v;
    TRACE(value("best", best));
    TRACE(solution());
  }
  for (int k = i; k < n; k++) {
    if (w + W[k] > room) {
      TRACE(value("w", w + W[k]));
      TRACE(cut("full", "#%d", k));
      continue;
    }
    TRACE(value("g", v + V[k]));
    TRACE(enter("#%d", k));
    dfs(k + 1, w + W[k], v + V[k]);
    TRACE(leave());
  }
}

int main(void) {
  TRACE(scope("empty"));
  if (scanf("%d %d", &room, &n) < 2)
    return 1;
  for (int k = 0; k < n; k++)
    if (scanf("%d %d", W + k, V + k) < 2)
      return 1;
  dfs(0, 0, 0);
  printf("%d\n", best);
  return 0;
}
