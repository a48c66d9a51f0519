total = int(input())
ways = 0
for fives in range(total):
    if 5 * fives > total:
        break
    for threes in range(total):
        paid = 5 * fives + 3 * threes
        if paid > total:
            break
        if paid == total:
            ways += 1
print(ways)
