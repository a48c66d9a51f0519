a = [list(map(int, input().split())) for _ in range(9)]
row = [[False] * 10 for _ in range(9)]
col = [[False] * 10 for _ in range(9)]
box = [[False] * 10 for _ in range(9)]


def dfs(x, y):
    if x == 9:
        for line in a:
            print(*line)
        exit()
    nx, ny = (x, y + 1) if y < 8 else (x + 1, 0)
    if a[x][y]:
        dfs(nx, ny)
        return
    b = x // 3 * 3 + y // 3
    for v in range(1, 10):
        if row[x][v] or col[y][v] or box[b][v]:
            continue
        a[x][y] = v
        row[x][v] = col[y][v] = box[b][v] = True
        dfs(nx, ny)
        a[x][y] = 0
        row[x][v] = col[y][v] = box[b][v] = False


for i in range(9):
    for j in range(9):
        v = a[i][j]
        if v:
            row[i][v] = col[j][v] = box[i // 3 * 3 + j // 3][v] = True
dfs(0, 0)
