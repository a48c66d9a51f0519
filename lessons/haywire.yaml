format: 1
title: {en: "Haywire: testing an annealing program", zh: Haywire：给退火对拍}
about:
  en: Annealing cannot tell when it has missed the best answer. An exact search can check it.
  zh: 退火不知道自己有没有找到最优解，要用精确解法来检验。
problem: haywire
algorithm: anneal
set: {moves: 200, restarts: 1}
panes: [board, decision]
pages:
  - slide:
      en: |
        # Haywire: testing an annealing program

        We put n cows in a row of stalls. Each cow has three friends, and a wire joins every two
        friends. Which order needs the least wire?

        ```
        stall   1  2  3  4     If A and D are friends,
        cow     A  B  C  D     their wire has length 4 - 1 = 3.
        ```

        In the contest problem (Luogu P2210), n is at most 12. We will solve it by annealing, and
        then find out how far to trust the result.
      zh: |
        # Haywire：给退火对拍

        把 n 头奶牛排成一行。每头牛有三个朋友，每对朋友之间要连一根线。怎样排，线的总长度最小？

        ```
        位置   1  2  3  4     如果 A 和 D 是朋友，
        奶牛   A  B  C  D     她们之间的线长就是 4 - 1 = 3。
        ```

        在原题（洛谷 P2210）中，n 不超过 12。我们先用模拟退火来做，再看看它的结果有多可靠。
    more:
      en: |
        Twelve cows can stand in 479,001,600 orders, which is too many to try one by one in a
        second. Annealing tries only a few thousand of them. It is quick to write, but it may miss
        the best.
      zh: |
        12 头牛有 479001600 种排列，一秒之内来不及逐个去试。退火只试其中的几千种，写起来很快，
        却有可能错过最优解。

  - goto: iteration
    say:
      en: Each letter is a cow, and the lines are the wires. We start from a random order. It needs {cost} of wire, and that is the cost that annealing will try to lower.
      zh: 每个字母是一头牛，图中的线就是朋友之间的连线。我们从一个随机的排列开始，它的总线长是 {cost}，这就是退火要降低的代价。
    more:
      en: |
        Annealing makes small random moves. It accepts every move that does not raise the cost. It
        accepts a worse one with a chance that shrinks as the temperature T falls.
      zh: |
        退火不断尝试随机的小改动。代价没有变大的移动总是接受；变差的移动按一定的概率接受，温度 T 越低，
        这个概率越小。

  - goto: propose
    play: {event: better}
    say:
      en: A move swaps two cows. Only the wires of those two change, so Δ, the change in cost, depends on at most six wires.
      zh: 一次移动就是交换两头牛。只有这两头牛的线会变，所以代价的变化量 Δ 至多与六根线有关。
    more:
      en: |
        A swap is the usual move when a solution is an order. It always gives another valid order,
        and enough swaps can turn any order into any other. So the best order is always within
        reach.
      zh: |
        解是一个排列时，最常用的移动就是交换。交换之后仍然是合法的排列，
        而且任何两个排列都能通过若干次交换互相得到，所以最优解总是有可能到达的。

  - panes: [board, code]
    goto: propose
    play: +5
    say:
      en: This is the usual annealing loop. `propose()` swaps two cows, measures the wire, swaps them back, and returns Δ, here called `d`. Only `accept()` keeps the swap.
      zh: 这就是通常的退火循环。`propose()` 试着交换两头牛，算出 Δ（即 `d`）后再换回来；`accept()` 才真正交换。
    more:
      en: |
        `pos[c]` is the stall of cow c, and `pal[c]` lists her friends. Twelve cows have only 18
        wires, so `wire()` simply adds them all up, and does not pick out the six that change.

        `start()` makes a random order, and `rnd()` is a random number from 0 to 1. Each turn
        multiplies T by `k`, so that it falls from `HOT` to `COLD`.

        This command prints the whole program:

        ```
        searchlab code haywire --algorithm anneal
        ```
      zh: |
        `pos[c]` 是牛 c 的位置，`pal[c]` 是她的朋友。12 头牛一共只有 18 根线，
        所以 `wire()` 直接把它们全部加起来，没有专门挑出变化的那六根。

        `start()` 生成随机的排列，`rnd()` 是 0 到 1 之间的随机数。每循环一次 T 乘以 `k`，
        从 `HOT` 一直降到 `COLD`。

        这条命令可以输出完整的程序：

        ```
        searchlab code haywire --algorithm anneal
        ```

  - goto: end
    panes: [board, plots]
    say:
      en: After {moves} moves, the best order needs {best}. Annealing cannot tell whether a better one exists. To check it, we need a second program that is exact, even if it is slow.
      zh: 试了 {moves} 步，最好的排列线长 {best}。退火无法知道还有没有更好的。要检验它，就得另写一个一定正确的程序，慢一点也没关系。
    more:
      en: |
        The cost has stopped falling, but it would also do that in a local minimum, where no single
        swap helps. So we run two programs on the same input, and compare their answers. This is
        called `stress testing`.
      zh: |
        代价已经不再下降，可是陷入局部最优解时，曲线也是这个样子。所以我们让两个程序运行同一组输入，
        再比较答案。这种做法叫作`对拍`。

  - algorithm: dfs
    panes: [board, tree]
    goto: {cut: known-value, where: {placed: 5}}
    say:
      en: The exact search fills the stalls from the left, and adds up the wires that cross each gap. Those depend only on which cows are to the left, so a memo on that set will do.
      zh: 精确搜索从左到右放牛，并累加跨过每个间隙的线数。这个数只取决于左边有哪些牛，与她们的顺序无关，所以可以按集合记忆化。
    more:
      en: |
        A wire of length 3 crosses three gaps between stalls. So counting the wires over each gap
        gives the same total as adding their lengths.

        The memo stores, for each set of cows, the least wire that the remaining gaps add. Here A B
        C E D is the same set as A B C D E, which was searched before, so the answer is looked up.

        This command prints the whole program:

        ```
        searchlab code haywire
        ```
      zh: |
        长度为 3 的线跨过三个间隙。所以逐个间隙数线，和逐根线加长度，得到的总和相同。

        记忆化对每个集合记下：后面的间隙最少还要增加多少线长。
        这里的 A B C E D 和之前搜过的 A B C D E 是同一个集合，所以直接查表。

        这条命令可以输出完整的程序：

        ```
        searchlab code haywire
        ```

  - panes: [silhouette]
    goto: end
    toggles: [known-value]
    say:
      en: The exact answer is {best}, so annealing was right this time. The search enters {nodes} nodes, or {off.known-value} without its memo. On inputs this small, either would do as a check.
      zh: 精确答案是 {best}，这一次退火是对的。搜索进入 {nodes} 个结点，不用记忆化则是 {off.known-value} 个。数据这么小，两种写法都可以用来对拍。
    more:
      en: |
        A checking program should be simple, so that you can trust it. Even a loop over all 40,320
        orders of these 8 cows would do.

        The other rule in the picture, "cow A in the left half", skips mirror images. A row needs the
        same wire when it is read backwards.
      zh: |
        用来对拍的程序应该尽量简单，这样才信得过。哪怕直接枚举这 8 头牛的全部 40320 种排列也可以。

        图中的另一条规则“A 只放左半边”用来跳过左右对称的排列，因为把整行倒过来，线长不变。
    expect: {answer: 22}

  - on: [ready-first]
    show: [extras]
    panes: [board, tree]
    goto: {cut: ready-first}
    say:
      en: The exact search can also skip rows that are plainly too long. All three friends of {other} are placed, so we call her `ready`. Each cow put before her only makes her wires longer, so she goes next.
      zh: 精确搜索还可以跳过那些明显更长的排列。{other} 的三个朋友都已经排好了。再让别的牛排在她前面，只会把她的三根线都拉长，所以下一个就该放她。
    more:
      en: |
        Take any row in which she comes k stalls later, and move her left. Her three wires get
        shorter by 3k in all. Each of the k cows that she passes moves one stall to the right, which adds at
        most 3. If one of them was not ready, it adds less, and the new row is better.

        So when some cow is ready, we try only the cows that are ready. This is an `exchange
        argument`: we show how to improve any solution that breaks the rule.
      zh: |
        任取一个把她往后推了 k 位的排列，把她往左挪回来。她的三根线一共缩短 3k；被她越过的 k 头牛各往右移一位，
        每头最多多用 3。只要其中有一头的朋友没有到齐，多用的就不到 3，新的排列就更好。

        所以只要有牛的朋友到齐了，就只尝试这样的牛。这叫作`交换论证`：说明任何违反规则的解都能改得更好。

  - on: [loner-last]
    goto: {cut: loner-last, where: {placed: 4}}
    say:
      en: All three friends of {other} will stand to her right, but {move} has a friend on the left. So swapping the two saves wire, as the two rows show. With both rules, {page7.nodes} nodes become {total.nodes}.
      zh: "{other} 的三个朋友都会排在她右边，而 {move} 有朋友在左边。所以交换这两头牛一定更省线，见图中的两行。两条规则都用上，结点从 {page7.nodes} 个减到 {total.nodes} 个。"
    more:
      en: |
        When {other} moves one stall to the right, her three wires get 3 shorter in all. {move} moves
        one stall to the left. Two of her wires may get longer, but one gets shorter, so she adds at
        most 1. This is the rule of the page before, with left and right swapped.

        Both rules look only at the set of cows placed and at the next cow, so the memo still works.
        They save few nodes, but with 12 cows the memo is read about half as often.
      zh: |
        {other} 右移一位，三根线一共缩短 3。{move} 左移一位，最多两根线变长，还有一根变短，所以最多多用 1。
        这就是上一页的规则，只是左右对调了。

        两条规则都只看已排好的集合和下一头牛，所以记忆化仍然适用。结点少得不多，但在 12 头牛时，查记忆化表的次数大约少一半。
    expect: {answer: 22}

  - show: []
    board: |
      12
      7 8 11
      5 9 12
      6 9 12
      5 6 9
      2 4 12
      3 4 10
      1 8 10
      1 7 11
      2 3 4
      6 7 11
      1 8 10
      2 3 5
    goto: end
    ask:
      question:
        en: The exact answer is {best}. What can a correct annealing program print?
        zh: 精确答案是 {best}。一个没有写错的退火程序，输出可能是多少？
      choices:
        - text: {en: "always {best}", zh: "一定是 {best}"}
          because:
            en: Annealing tries only some of the orders, so it can miss the best and print more.
            zh: 退火只试了一部分排列，有可能错过最优解，输出更大的数。
        - text: {en: "{best} or more", zh: "不小于 {best}"}
          because:
            en: It prints the cost of a real order. That order may not be the best, but it cannot beat the best.
            zh: 它输出的是某个真实排列的线长，可能不是最优的，但不可能比最优的还小。
        - text: {en: "more or less", zh: "可大可小"}
          because:
            en: It prints the cost of a real order, and no order needs less than {best}.
            zh: 它输出的是某个真实排列的线长，而任何排列的线长都不小于 {best}。
      answer: 2
    panes: [board]
    say:
      en: Here are 12 cows, the contest's limit. The exact search finds that they need {best} of wire.
      zh: 现在换成 12 头牛，也就是原题的上限。精确搜索算出的最小线长是 {best}。
    more:
      en: |
        This tells you how to read a failed test. If annealing prints more than the exact answer, it
        may only need more moves or better settings. If it prints less, one of the two programs has
        a bug.
      zh: |
        对拍不一致时，可以据此判断原因。退火的结果偏大，也许只是步数不够或者参数不好；如果偏小，
        两个程序里一定有一个写错了。
    expect: {answer: 32}

  - algorithm: anneal
    set: {moves: 200, restarts: 10}
    seed: 3
    panes: [board, restarts]
    goto: end
    say:
      en: Here are {iteration} runs with the settings that passed before. Many end above the true answer, {page10.value}, and nothing in those runs looks wrong. One passed test proves little.
      zh: 用刚才通过检验的那组参数运行 {iteration} 轮。不少轮的结果比正确答案 {page10.value} 大，而它们看上去毫无异常。只通过一组数据，说明不了什么。
    more:
      en: |
        Each line is one run, from a new random order. A ✓ marks a run that found the best result,
        and a bar shows how far another run was above it. 200 moves were enough for our test with 8
        cows, but they are too few for 12.
      zh: |
        每一行是一轮，各自从新的随机排列开始。✓ 表示这一轮得到了最好的结果，横条表示比它大多少。
        200 步在刚才 8 头牛的数据上够用，对 12 头牛就太少了。

  - set: {moves: 3000}
    goto: end
    say:
      en: With {moves} moves in each run, all {iteration} runs find {best}. Keeping the best of several runs makes a miss rarer still.
      zh: 把每轮的步数加到 {moves}，{iteration} 轮全都找到了 {best}。再取多轮中最好的结果，出错的可能就更小了。
    more:
      en: |
        Suppose that one run misses half of the time. Ten separate runs then all miss only about
        once in 1,000 tries. Test your settings on many inputs of the largest size, and with
        different random numbers.
      zh: |
        假设一轮有一半的可能出错，那么独立的十轮全部出错，大约一千次里才有一次。调参数时，
        要多用几组最大规模的数据，也要多换几个随机种子。
    expect: {answer: 32}

  - slide:
      en: |
        # Testing annealing, in summary

        - `Write an exact program` too, and compare the two on many inputs.
        - `A worse answer` may call for more moves or runs. `A better one` means that there is a
          bug.
        - `The usual mistake` is to trust settings that passed one small test.
        - `If the exact program is fast enough`, submit that one. Here it is, since 12 cows make
          only 4,096 sets.
        - `Solve next`: Luogu P2210 (this problem), both ways.
      zh: |
        # 给退火对拍小结

        - `另写一个精确解法`，在许多组数据上比较两者的答案。
        - `退火的答案更差`，可以增加步数或轮数；`更优`则说明程序有错。
        - `常见错误`：只通过一组小数据，就相信这组参数。
        - `精确解法够快就交精确解法`。本题就是如此：12 头牛只有 4096 个集合。
        - `接着练`：洛谷 P2210（本题），两种方法都写一遍。
