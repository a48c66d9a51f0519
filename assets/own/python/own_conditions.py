"""Finding the conditions that keep a search from making a call or a push: its switches."""
from __future__ import annotations

import ast
from itertools import groupby
from typing import NamedTuple, Sequence

import own_loops
from own_scopes import (COMPREHENSIONS, LOOPS, ORDERINGS, Scope, assignments, called_name, dotted,
                        mentions, number_of, start, walk)
from own_searches import Search

EXITS = {"exit", "quit", "sys.exit", "os._exit"}
UNDOING = {"pop", "remove", "discard"}
MANY = 2


class Test:
    """The test of an `if`, split at `and` or at `or`. Each switch is a run of its parts."""

    def __init__(self, node: ast.expr, fires_if_false: bool) -> None:
        self.node, self.fires_if_false = node, fires_if_false
        self.parts = _split(node, ast.And if fires_if_false else ast.Or)
        self.switches: list[list[ast.expr]] = []
        self.effect, self.reach, self.is_goal = "skips", "one", False
        self.asker: ast.expr | None = None  # for a test in a helper, the switch that calls it


class Ahead(NamedTuple):
    """How many calls or pushes can still follow some point. One in a loop counts as MANY."""
    iteration: int = 0  # before the innermost loop goes round again
    loop: int = 0  # before that loop ends
    node: int = 0  # before this node of the search is finished

    def plus(self, count: int) -> Ahead:
        return Ahead(*(value + count for value in self))


def _split(node: ast.expr, operator: type) -> list[ast.expr]:
    if isinstance(node, ast.BoolOp) and isinstance(node.op, operator):
        return [part for value in node.values for part in _split(value, operator)]
    return [node]


def _ending(block: Sequence[ast.stmt]) -> str:
    """Returns the effect of a block that never reaches its end, and otherwise ""."""
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return _ending(last.orelse) and _ending(last.body)
    if isinstance(last, (ast.Return, ast.Raise)) or _is_exit(last):
        return "returns"
    return ("continues" if isinstance(last, ast.Continue) else
            "breaks" if isinstance(last, ast.Break) else "")


def _is_exit(node: ast.AST | None) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and dotted(call.func) in EXITS


def _bounded(part: ast.expr) -> tuple[set[str], set[str]]:
    """For a test such as `0 <= x < n`, returns its operands and those with a lower bound."""
    if isinstance(part, ast.UnaryOp) and isinstance(part.op, ast.Not):
        part = part.operand
    if not isinstance(part, ast.Compare):
        return set(), set()
    sides = [part.left, *part.comparators]
    if isinstance(sides[1], ast.Call) and called_name(sides[1]) == "range":
        return {ast.dump(part.left)}, {ast.dump(part.left)}
    if not all(isinstance(operator, ORDERINGS) for operator in part.ops):
        return set(), set()
    return set(map(ast.dump, sides)), {
        ast.dump(side) for pair in zip(sides, sides[1:]) for side, bound in (pair, pair[::-1])
        if number_of(bound) in (-1, 0, 1)}


def _is_interval(part: ast.expr) -> bool:
    return any(isinstance(node, ast.Compare) and (
        len(node.ops) > 1 or isinstance(node.ops[0], (ast.In, ast.NotIn))) for node in walk(part))


def keep_ranges_whole(parts: list[ast.expr]) -> list[list[ast.expr]]:
    """Groups the parts, so that a test of both coordinates against the edges is one switch."""
    operands = {part: _bounded(part)[0] for part in parts}
    # `grid[x][y] > 0` has a lower bound too, but a coordinate has both bounds.
    coordinates = {name for part in parts for name in _bounded(part)[1]
                   if _is_interval(part) or sum(name in each for each in operands.values()) > 1}
    groups: list[list[ast.expr]] = []
    for is_range, run in groupby(parts, lambda part: bool(operands[part] & coordinates)):
        groups += [list(run)] if is_range and len(coordinates) > 1 else [[part] for part in run]
    return groups


def _rejects_if_false(test: ast.expr) -> bool | None:
    """In annealing, a move is accepted if exp(...) is greater than a random number."""
    for node in walk(test):
        if isinstance(node, ast.Compare) and own_loops.calls(walk(node), {"exp"}):
            is_greater = isinstance(node.ops[0], (ast.Gt, ast.GtE))
            return is_greater == own_loops.calls(walk(node.left), {"exp"})
    return None


class Finder:
    NO_JUMPS = dict.fromkeys(("continues", "breaks", "returns"), Ahead())

    def __init__(self, search: Search, scope: Scope) -> None:
        self.search, self.scope = search, scope
        self.tests: list[Test] = []

    def count(self, *roots: ast.AST) -> int:
        """Returns how many calls or pushes these nodes can make."""
        total = 0
        for root in roots:
            if isinstance(root, ast.If):
                total += self.count(root.test)
                total += max(self.count(*root.body), self.count(*root.orelse))
                continue
            for node in walk(root):
                if node in self.search.growth:
                    above = self.search.program.parents[root]
                    total += MANY if self.search.program.loops_around(node, above) else 1
        return total

    def block(self, block: Sequence[ast.stmt], after: Ahead, jumps: dict[str, Ahead]) -> None:
        """`after` holds at the block's end, and `jumps` after each kind of jump out of it."""
        for statement in reversed(block):
            after = jumps.get(_ending([statement]), after)
            self.comprehensions(statement)
            if isinstance(statement, ast.If):
                self.branch(statement, after, jumps)
            elif isinstance(statement, LOOPS):
                again = MANY * (self.count(*statement.body) + (statement in self.search.levels))
                again += self.count(*statement.orelse)
                next_round = Ahead(0, again, again + after.node)
                self.block(statement.body, next_round, {
                    "continues": next_round, "breaks": Ahead(node=after.node), "returns": Ahead()})
                self.block(statement.orelse, after, jumps)
            elif not isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                for part in [statement, *getattr(statement, "handlers", []),
                             *getattr(statement, "cases", [])]:
                    self.block(getattr(part, "body", []), after, jumps)
            after = after.plus(self.count(statement))

    def branch(self, node: ast.If, after: Ahead, jumps: dict[str, Ahead]) -> None:
        self.block(node.body, after, jumps)
        self.block(node.orelse, after, jumps)
        inside, otherwise = self.count(*node.body), self.count(*node.orelse)
        in_test = self.count(node.test)
        if inside and otherwise:
            return
        is_conjunction = isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And)
        only_else_jumps = _ending(node.orelse) and not _ending(node.body)
        is_guard = bool(inside or not otherwise and (in_test and is_conjunction or only_else_jumps))
        # The condition fires when the program takes the branch that makes no call.
        fired, passed = (node.orelse, node.body) if is_guard else (node.body, node.orelse)
        ending = _ending(fired)
        ahead = jumps.get(_ending(passed), after)
        skipped = inside + otherwise + {"continues": ahead.iteration, "breaks": ahead.loop,
                                        "returns": ahead.node}.get(ending, 0)
        ends_search = self.ends_search(node, ending)
        if not skipped + in_test and not ends_search:
            self.trial(node)
            return
        test = self.add(node.test, is_guard, skipped > 0 or ends_search)
        remaining = jumps.get(ending, after).node
        in_loop = self.search.queue or self.search.loops_around(node)
        test.effect = ending or ("skips" if is_guard or after.iteration else
                                 "continues" if in_loop else "returns")
        is_helper = self.scope not in self.search.functions
        is_single = skipped + in_test == 1 and (remaining or is_helper or test.effect == "skips")
        test.reach = "one" if is_single else "several" if remaining else "rest"
        if ends_search or self.search.queue and not ending and self.sets_flag(fired):
            test.is_goal = self.is_arrival(node.test) and not self.fails(fired)
        if test.effect == "returns" and not self.passes_result_on(node.test):
            test.is_goal = test.is_goal or self.records(fired)
        if self.search.loops:
            test.effect, test.reach = ending or "skips", "several"
            test.is_goal = ending in ("breaks", "returns") and self.records(fired)

    def trial(self, node: ast.If) -> None:
        """Adds a test by which a loop accepts or rejects the candidate of one turn."""
        loops = self.search.loops
        around = self.search.program.loops_around(node) if loops else []
        if not loops or not around or around[-1] not in self.search.levels:
            return
        is_best = own_loops.keeps_best(node.test, node.body)
        has_elif = bool(node.orelse) and isinstance(node.orelse[0], ast.If)
        if_false, is_goal = _rejects_if_false(node.test), False
        if _ending(node.body) == "continues" and not is_best:
            if_false = False
        elif if_false is None and loops.is_random and not has_elif:
            if is_best or own_loops.tests_change(node.test):
                is_goal = is_best and not node.orelse
                if_false = not is_goal
        elif if_false is None and not loops.is_random and (is_best or own_loops.records(node.body)):
            is_goal = is_best or not isinstance(node.body[-1], ast.If)
            if_false = not is_goal
        if if_false is None:
            return
        if is_goal:  # The tests within a goal's branch only deal with what it has found.
            within = set(walk(*node.body))
            self.tests = [test for test in self.tests if test.node not in within]
        test = self.add(node.test, if_false, True)
        test.effect = "skips" if if_false else _ending(node.body) or "skips"
        test.reach, test.is_goal = "several", is_goal

    def is_arrival(self, test: ast.expr) -> bool:
        """Whether a queue's loop tests for its target, and not for a limit or an empty queue."""
        assert self.search.queue
        operators = {type(node) for node in walk(test)}
        return (not mentions(test, dotted(self.search.queue.pops[0].queue))
                and (ast.Eq in operators or operators.isdisjoint(ORDERINGS)))

    def sets_flag(self, block: list[ast.stmt]) -> bool:
        """Whether a branch ends a queue's loop through its test, as `found = True` does."""
        loop = self.search.queue.loop if self.search.queue else None
        return isinstance(loop, ast.While) and any(
            isinstance(value, ast.Constant) and dotted(target)
            and mentions(loop.test, dotted(target)) for _, target, value in assignments(block))

    def ends_search(self, node: ast.If, ending: str) -> bool:
        queue = self.search.queue
        if not queue or queue.scope is not self.scope:
            return False
        return ending == "returns" or ending == "breaks" and not self.search.loops_around(node)

    def comprehensions(self, statement: ast.stmt) -> None:
        """Adds the `if` clauses of the comprehensions in this statement, but not in its blocks."""
        queue = self.search.queue
        pushed = {push.entry for push in queue.pushes if push.several} if queue else set()
        for node in walk(*(part for part in ast.iter_child_nodes(statement)
                           if isinstance(part, ast.expr))):
            if not isinstance(node, COMPREHENSIONS):
                continue
            results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
            later = node in pushed or self.count(*results) > 0
            for clause in reversed(node.generators):
                for condition in reversed(clause.ifs):
                    test = self.add(condition, True, later)
                    test.reach = "one" if clause is node.generators[-1] else "several"
                    later = later or self.count(condition) > 0
                later = later or self.count(clause.iter) > 0

    def add(self, node: ast.expr, fires_if_false: bool, guards_more: bool) -> Test:
        """Unless `guards_more`, only the parts before a call in the test itself are switches."""
        test = Test(node, fires_if_false)
        runs = [(calls, list(run))
                for calls, run in groupby(test.parts, lambda part: self.count(part) > 0)]
        for calls, run in runs if guards_more else runs[:-1]:
            if not calls:
                test.switches += keep_ranges_whole(run)
        if test.switches:
            self.tests.append(test)
        return test

    def passes_result_on(self, test: ast.expr) -> bool:
        """Whether this tests what a recursive call returned, as `if found: return True` does."""
        results = {dotted(name) for _, target, value in assignments(self.scope.nodes)
                   if self.count(value) and start(value) < start(test) for name in walk(target)}
        return any(isinstance(node, ast.Name) and node.id in results for node in walk(test))

    @staticmethod
    def fails(block: list[ast.stmt]) -> bool:
        last = block[-1]
        return isinstance(last, ast.Return) and number_of(last.value or last) in (0, -1)

    def records(self, block: list[ast.stmt]) -> bool:
        """Whether a branch that leaves the function looks like the finding of a solution."""
        if self.fails(block):
            return False
        for node in walk(*block):
            if isinstance(node, (ast.Yield, ast.YieldFrom)):
                return True
            if isinstance(node, ast.Return) and node.value and number_of(node.value) == 1:
                return True
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                if called_name(node.value) not in UNDOING and not _is_exit(node):
                    return True
            if isinstance(getattr(node, "ctx", None), ast.Store):
                if isinstance(node, (ast.Subscript, ast.Attribute)) or (
                        isinstance(node, ast.Name) and node.id not in self.scope.locals):
                    return True
        return False


def _fit(tests: list[Test], most: int) -> list[Test]:
    """Merges the parts of tests, and then drops tests, until there are at most `most` switches."""
    def excess() -> bool:
        return sum(len(test.switches) for test in tests) > most

    for test in sorted(tests, key=lambda test: -len(test.switches)):
        for i in reversed(range(1, len(test.switches))):
            left, right = test.switches[i - 1:i + 1]
            if excess() and test.parts.index(left[-1]) + 1 == test.parts.index(right[0]):
                test.switches[i - 1:i + 1] = [left + right]
    while excess():
        tests.pop()
    return tests


def find_tests(search: Search, most: int) -> list[Test]:
    """Returns the tests that have switches, in the source's order."""
    queue, tests = search.queue, []
    helpers = [scope for scope in search.program.scopes if search.growth.intersection(scope.nodes)]
    for scope in helpers:
        finder = Finder(search, scope)
        body = queue.node_loop.body if queue and queue.scope is scope else scope.node.body
        finder.block(body, Ahead(), Finder.NO_JUMPS)
        tests += [test for test in finder.tests if not search.loops or test.node in search.nodes]
    return _fit(sorted(tests, key=lambda test: start(test.node)), most)


def switch_text(search: Search, test: Test, parts: list[ast.expr]) -> str:
    if parts == test.parts:
        return search.program.source(test.node)
    texts = [f"({search.program.source(part)})" if len(parts) > 1 and isinstance(part, ast.BoolOp)
             else search.program.source(part) for part in parts]
    return (" and " if test.fires_if_false else " or ").join(texts)
