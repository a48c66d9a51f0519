#include <stdio.h>
char g[1005][1005];
int n, m, size, seen[20][20][2];

void fill(int x, int y)
{
    if (g[x][y] != 'W')
        return;
    g[x][y] = '.';
    seen[x][y][size++ % 2] = 1;
    fill(x + 1, y);
    fill(x - 1, y);
    fill(x, y + 1);
    fill(x, y - 1);
}

int main(void)
{
    int ponds = 0;
    if (scanf("%d %d", &n, &m) != 2)
        return 1;
    for (int i = 1; i <= n; i++)
        if (scanf("%s", g[i] + 1) != 1)
            return 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (g[i][j] == 'W') {
                ponds++;
                fill(i, j);
            }
    printf("%d\n", ponds);
}
