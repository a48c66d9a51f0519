"""Choosing the variables to watch: those that a search changes, and the maps that it reads."""
from __future__ import annotations

import ast
from typing import Iterable, Iterator, NamedTuple

from own_scopes import (Scope, Variable, assignments, dotted, end, mentions, number_of, start,
                        unsubscripted, walk)
from own_searches import Search

CHANGING = {"append", "appendleft", "pop", "popleft", "add", "remove", "discard", "extend",
            "insert", "clear", "update", "setdefault", "sort", "reverse"}


class Use(NamedTuple):
    variable: Variable
    node: ast.AST
    writes: bool
    indices: int


class Watched:
    def __init__(self, variable: Variable) -> None:
        self.variable = variable
        self.writes: list[ast.stmt] = []
        self.indices = 0  # the most that the program uses, as in `a[i][j]`
        self.undone = False


def _own_uses(search: Search, scope: Scope, node: ast.AST, tested: bool) -> Iterator[Use]:
    """Yields the use of a variable that this one node makes, if it makes one."""
    writes = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        if node.func.attr not in CHANGING or node in scope.calls:
            return
        subject, writes = node.func.value, True
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        subject = node.comparators[0]
    elif isinstance(node, ast.Subscript) or isinstance(node, ast.Attribute) and writes:
        subject = node
    elif isinstance(node, ast.Name) and node in scope.stores:
        # To rebind a function's own name changes nothing outside it, unless it runs the loop.
        if node.id in scope.locals and not (scope in search.functions and (
                search.queue or search.loops)):
            return
        subject = node
    else:
        return
    base, indices = unsubscripted(subject)
    variable = scope.variable(base)
    if not variable:
        return
    # A variable such as `goal`, read only as `goal[0]` and `goal[1]`, is a point and no map.
    is_indexed = not indices or any(number_of(index) is None for index in indices)
    is_argument = variable.owner is scope and variable.name in scope.parameters
    if writes or is_indexed and (tested or len(indices) > 1 or is_argument and bool(indices)):
        yield Use(variable, node, writes, len(indices))


def _uses(search: Search, scope: Scope, nodes: Iterable[ast.AST], tested: bool = False,
          callers: tuple[Scope, ...] = ()) -> Iterator[Use]:
    """Yields the uses by these nodes. A use by a helper is put down to the call of that helper."""
    nodes = list(nodes)
    tests = [node.test for node in nodes if isinstance(node, (ast.If, ast.IfExp))]
    tests += [test for node in nodes if isinstance(node, ast.comprehension) for test in node.ifs]
    in_tests = set(walk(*tests))
    for node in nodes:
        yield from _own_uses(search, scope, node, tested or node in in_tests)
        if isinstance(node, ast.Call) and node in scope.calls and len(callers) < 3:
            helper = scope.calls[node]
            if helper in search.functions or helper in callers:
                continue
            for use in set(_uses(search, helper, helper.nodes, tested or node in in_tests,
                                 (*callers, helper))):
                variable = helper.seen_by_caller(use.variable, scope, node)
                if variable:
                    yield use._replace(variable=variable, node=node)


def passed_down(search: Search, scope: Scope) -> list[str]:
    """Returns the parameters that every recursive call passes on as they are."""
    calls = [(callee, call) for call, callee in scope.calls.items() if call in search.growth]
    rebound = {store.id for store in scope.stores}
    return [name for name in scope.parameters if name not in rebound and all(
        name in callee.parameters and dotted(callee.arguments(call).get(name, call)) == name
        for callee, call in calls)]


def _outlives_a_node(search: Search, variable: Variable) -> bool:
    """Whether a variable is shared between the nodes of the search, rather than made for one."""
    owner, name = variable.owner, variable.name.split(".")[0]
    stores = [store for store in owner.stores if store.id == name]
    if search.loops:
        is_counter = any(isinstance(search.program.statement(store), ast.For) for store in stores)
        return not is_counter and (not search.innermost.issuperset(stores) or not stores
                                   or name in owner.parameters)
    if not search.queue:
        return owner not in search.functions or name in passed_down(search, owner)
    cursors = {search.queue.pops[0].head, *(push.tail for push in search.queue.pushes)}
    if variable in search.queue.queues or name in cursors:
        return False
    if stores and name not in owner.parameters and search.nodes.issuperset(stores):
        return False
    for store in search.nodes.intersection(stores):
        statement = search.program.statement(store)
        holder = search.program.parents[statement]
        if isinstance(statement, ast.Assign):
            # A best value or a flag is kept; a coordinate that each node sets afresh is not.
            is_kept = mentions(statement.value, name) or isinstance(holder, ast.If) and (
                mentions(holder.test, name) or isinstance(statement.value, ast.Constant))
            if not is_kept:
                return False
        elif not isinstance(statement, ast.AugAssign):
            return False
    return True


def _is_direction_table(variable: Variable) -> bool:
    for _, target, value in assignments(variable.owner.nodes):
        if dotted(target) == variable.name and isinstance(value, (ast.List, ast.Tuple, ast.Dict)):
            numbers = [number for number in map(number_of, walk(value)) if isinstance(number, int)]
            # A maze of 0 and 1 is longer than a table of moves that has no negative number.
            return bool(numbers) and all(-2 <= number <= 2 for number in numbers) and (
                min(numbers) < 0 or len(numbers) <= 4)
    return False


def find_watched(search: Search, most: int) -> list[Watched]:
    """Returns the variables, with those that change first."""
    found: dict[str, Watched] = {}
    for scope in search.functions:
        uses = _uses(search, scope, (node for node in scope.nodes if node in search.nodes))
        for use in sorted(uses, key=lambda use: (start(use.node), use.variable.name)):
            if _outlives_a_node(search, use.variable):
                watched = found.setdefault(use.variable.name, Watched(use.variable))
                watched.indices = max(watched.indices, use.indices)
                if use.writes:
                    watched.writes.append(search.program.statement(use.node))
    for watched in found.values():
        watched.undone = not search.queue and not search.loops and any(
            any(start(write) < start(call) for write in watched.writes)
            and any(start(write) > end(call) for write in watched.writes)
            for call in search.growth)
    kept = [watched for watched in found.values()
            if watched.writes or not _is_direction_table(watched.variable)]
    return sorted(kept, key=lambda watched: not watched.writes)[:most]
