"""Finding the switches outside a search: those that come before it, and those in its helpers."""
from __future__ import annotations

import ast
import copy

from own_conditions import Ahead, Finder, Test, keep_ranges_whole
from own_loops import reads_input
from own_scopes import Scope, dotted, number_of, start, walk
from own_searches import Search


def _works_something_out(scope: Scope, part: ast.expr) -> bool:
    """A plain look at a value, as in `n == 0`, finds the end of the input or a place to start."""
    indices = {inner for node in walk(part) if isinstance(node, ast.Subscript)
               for inner in walk(node.slice)}
    return any(node in scope.calls or isinstance(node, ast.BinOp)
               or isinstance(node, ast.Compare) and isinstance(node.comparators[0], ast.Name)
               for node in walk(part) if node not in indices)


def _is_pruning(search: Search, scope: Scope, part: ast.expr, changed: set[str]) -> bool:
    """In a loop of searches, to test what they have changed only asks if there is more to do."""
    nodes = scope.reached(part)
    repeats = any(not reads_input(scope.reached(loop))
                  for loop in search.program.loops_around(part)[-1:])
    return (_works_something_out(scope, part) and not reads_input(nodes)
            and not (repeats and changed.intersection(map(dotted, nodes))))


def early_tests(search: Search, changed: set[str]) -> list[Test]:
    """Returns the tests that keep the search from starting, such as one of parity."""
    if search.loops:
        return []
    # The way to the search is read as if it were a search, whose calls lead to the real one.
    approach, tests = copy.copy(search), []
    approach.queue = None
    approach.growth = {call for scope in search.program.scopes
                       for call, callee in scope.calls.items()
                       if {callee, *callee.reachable()}.intersection(search.functions)}
    approach.growth.update([search.queue.loop] if search.queue else [])
    for scope in search.program.scopes:
        entries = [start(node) for node in scope.nodes if node in approach.growth]
        if not entries or scope in search.functions and not search.queue:
            continue
        finder = Finder(approach, scope)
        finder.block(scope.node.body, Ahead(), Finder.NO_JUMPS)
        for test in finder.tests:
            test.effect, test.reach, test.is_goal = "skips-search", "several", False
            test.switches = [parts for parts in test.switches if start(test.node) < min(entries)
                             and any(_is_pruning(search, scope, part, changed) for part in parts)]
            tests += [test] if test.switches else []
    return tests


def _returned(block: list[ast.stmt]) -> object:
    """Returns the value that a block ends by returning, if that is plainly true or false."""
    last = block[-1] if block else None
    value = number_of(last.value) if isinstance(last, ast.Return) and last.value else None
    return value if value in (0, 1) else None


def _refusals(helper: Scope, refusal: bool) -> list[Test]:
    """Returns the tests that make a helper return `refusal`."""
    tests, body = [], helper.node.body
    for node in helper.nodes:
        if isinstance(node, ast.If) and _returned(node.body) == refusal:
            tests.append(Test(node.test, False))
        elif isinstance(node, ast.If) and _returned(node.body) is not None and _returned(
                node.orelse or body[-1:] * (node in body[-2:])) == refusal:
            tests.append(Test(node.test, True))
    if isinstance(body[-1], ast.Return) and body[-1].value:
        last = Test(body[-1].value, not refusal)
        tests += [last] if len(last.parts) > 1 else []
    for test in tests:
        test.switches = keep_ranges_whole(test.parts)
    return tests


def helper_tests(search: Search, tests: list[Test], room: int) -> list[Test]:
    """Returns the tests inside helpers such as check(), whose calls are switches of `tests`."""
    callees: dict[ast.AST, Scope] = {
        call: callee for scope in search.program.scopes for call, callee in scope.calls.items()}
    asked = [callees[node] for test in tests for node in walk(test.node) if node in callees]
    found: list[Test] = []
    for test, parts in [(test, parts) for test in tests for parts in test.switches]:
        call, is_negated = parts[0], False
        if isinstance(call, ast.UnaryOp) and isinstance(call.op, ast.Not):
            call, is_negated = call.operand, True
        helper = callees.get(call)
        # A test's cuts are counted for one condition, so no other condition may call its helper.
        if not helper or len(parts) > 1 or test.is_goal or asked.count(helper) > 1 or (
                helper.reachable().intersection([helper, *search.functions])):
            continue
        inner = _refusals(helper, test.fires_if_false == is_negated)
        count = sum(len(each.switches) for each in inner)
        if 2 <= count <= room:  # A lone test would only repeat the condition that calls it.
            for each in inner:
                each.asker, each.effect, each.reach = parts[0], test.effect, test.reach
            found, room = found + inner, room - count
    return found
