n = int(input())
q = [0] * n


def safe(r, c):
    for i in range(r):
        if q[i] == c:
            return False
        if abs(q[i] - c) == r - i:
            return False
    return True


def place(r):
    if r == n:
        return 1
    ways = 0
    for c in range(n):
        if safe(r, c):
            q[r] = c
            ways += place(r + 1)
    return ways


print(place(0))
