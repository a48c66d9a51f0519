n = int(input())
a = [0] * (n + 1)
used = [False] * (n + 1)


def dfs(k):
    if k > n:
        print(*a[1:])
        return
    for i in range(1, n + 1):
        if used[i]:
            continue
        a[k] = i
        used[i] = True
        dfs(k + 1)
        used[i] = False


dfs(1)
