from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
dist[0][0] = 0
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    if (x, y) == (n - 1, m - 1):
        print(dist[x][y])
        break
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nx, ny = x + dx, y + dy
        if not (0 <= nx < n and 0 <= ny < m):
            continue
        if grid[nx][ny] == '#':
            continue
        if dist[nx][ny] != -1:
            continue
        dist[nx][ny] = dist[x][y] + 1
        q.append((nx, ny))
