"""Rewriting a program's syntax tree so that it counts its steps.

A step that is only counted costs a few inline operations on global names that begin with `_sl_`.
It takes its number from the iterator `_sl_budget`, which is quicker than to add to a global
variable. The program calls own_steps.py only when that iterator is spent, or when its depth reaches
`_sl_ceiling` or `_sl_floor`. New code takes the line numbers of the code that it serves.
"""
from __future__ import annotations

import ast
from typing import Any, Callable

import own_probes
from own_conditions import Test
from own_queues import Pop, Push, QueueLoop
from own_scopes import Scope, assignments, dotted, end, start, walk
from own_searches import Search

STEP = "_sl_next(_sl_budget, 0)"
FIRES = "_sl_on{0} and (" + STEP + " and _sl_count{0}() or _sl_fire({0}))"
PUSHED = STEP + " or _sl_push({0}, _sl_entry)"
POPPED = STEP + " and _sl_count_pop() or _sl_pop({0}, _sl_entry)"
# An exception ends a call only if the program goes on afterwards, for a crash must leave its
# calls open. So the handler just counts them, and the next step ends them first.
CALL = f"""
_sl_step{{own}} = _sl_len(_sl_open) < _sl_ceiling and {STEP}
if _sl_step{{own}}:
    _sl_open.append(_sl_step{{own}})
else:
    _sl_enter({{number}})
try:
    BODY
except:
    _sl_line{{own}}, _sl_budget = 0, _sl_spent
    _sl_unwound += 1
    raise
finally:
    if _sl_line{{own}}:
        if {{is_unseen}} and {STEP}:
            _sl_open.pop()
        else:
            _sl_leave(_sl_line{{own}}, {{value}})
"""
GLOBALS = "global _sl_budget, _sl_unwound"


class _Replacer(ast.NodeTransformer):
    """Puts `change(node)` in place of each node, after doing the same within that node."""

    def __init__(self, change: Callable[[Any], Any]) -> None:
        self.change = change

    def visit(self, node: ast.AST) -> Any:
        return self.change(self.generic_visit(node))


def _code(template: str, place: ast.AST, **parts: Any) -> list[ast.stmt]:
    """Parses statements, and puts `parts` in place of the names in capitals."""
    tree = ast.parse(template)
    line = start(place)[0]
    for node in ast.walk(tree):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)

    def fill(node: ast.AST) -> Any:
        if isinstance(node, ast.Expr) and isinstance(node.value, (list, ast.stmt)):
            return node.value
        return parts.get(node.id, node) if isinstance(node, ast.Name) else node

    return list(_Replacer(fill).visit(tree).body)


def _expression(template: str, place: ast.AST, **parts: Any) -> ast.expr:
    statement = _code(f"({template})", place, **parts)[0]
    assert isinstance(statement, ast.Expr)
    return statement.value


def _note_last_line(block: list[ast.stmt]) -> None:
    """Makes a function that ends without `return` note the last line that it reached."""
    last = block[-1]
    if isinstance(last, ast.If):
        _note_last_line(last.body)
        if last.orelse:
            _note_last_line(last.orelse)
        else:
            last.orelse = _code(f"_sl_line = {last.lineno}", last)
    elif not isinstance(last, ast.Return):
        block += _code(f"_sl_line = {last.lineno}", last)


class Rewriter:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.changes: dict[ast.AST, list[Callable[[Any], Any]]] = {}
        self.done: dict[ast.AST, Any] = {}  # what has taken the place of each changed node
        self.sites: list[tuple[int, list[str], object]] = []  # line, move and queue

    def change(self, node: ast.AST, change: Callable[[Any], Any]) -> None:
        self.changes.setdefault(node, []).append(change)

    def function(self, number: int, scope: Scope) -> None:
        # A call that began unseen may end unseen. But generators can end out of turn, and the
        # call that then ends is the innermost, whichever that is.
        yields = any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in self.search.nodes)
        is_unseen = "_sl_len(_sl_open) > _sl_floor" if yields else "_sl_step"

        def wrap(node: ast.FunctionDef) -> ast.stmt:
            _note_last_line(node.body)
            first = int(ast.get_docstring(node) is not None)
            call = CALL.format(number=number, own="", is_unseen=is_unseen, value="_sl_value")
            node.body[first:] = _code(f"{GLOBALS}; _sl_value = None{call}", node,
                                      BODY=node.body[first:])
            return node

        def returning(node: ast.Return) -> list[ast.stmt]:
            return _code(f"_sl_value = VALUE; _sl_line = {node.lineno}; return _sl_value"
                         if node.value else f"_sl_line = {node.lineno}; return",
                         node, VALUE=node.value)

        self.change(scope.node, wrap)
        for node in scope.nodes:
            if isinstance(node, ast.Return):
                self.change(node, returning)

    def turns(self) -> None:
        """A turn is counted as a call that lasts as long as the loop's body."""
        def declare(node: ast.FunctionDef) -> ast.stmt:
            first = int(ast.get_docstring(node) is not None)
            node.body[first:first] = _code(GLOBALS, node)
            return node

        def wrap(node: ast.For | ast.While) -> ast.stmt:
            number = self.search.levels.index(node)
            call = CALL.format(number=number, own=number, is_unseen=f"_sl_step{number}", value=None)
            node.body = _code(f"_sl_line{number} = {node.lineno}{call}", node, BODY=node.body)
            return node

        for loop in self.search.levels:
            self.change(loop, wrap)
        for scope in self.search.functions:
            if scope.parent:
                self.change(scope.node, declare)

    def test(self, test: Test, numbers: dict[ast.expr, int], askers: set[ast.expr | None]) -> None:
        """Makes switches of a test's parts. `numbers` has the first part of every switch."""
        operator = ast.And() if test.fires_if_false else ast.Or()
        negation = "not " if test.fires_if_false else ""
        lengths = {switch[0]: len(switch) for switch in test.switches}

        def switched(head: ast.expr) -> str:
            number, holds = numbers[head], f"{negation}PART"
            fires = FIRES.format(number)
            if test.asker:
                fires = (f"{fires} and _sl_answer() if _sl_is_asking({numbers[test.asker]})"
                         f" else _sl_on{number}")
            if head in askers:
                holds = f"_sl_asked(_sl_ask({number}) or {holds})"
                fires = f"_sl_was_answered() or {fires}"
            return f"{negation}({holds} and ({fires}))"

        def joined(parts: list[ast.expr]) -> ast.expr:
            whole = ast.copy_location(ast.BoolOp(operator, parts), test.node)
            return whole if len(parts) > 1 else parts[0]

        def rebuild(_: ast.expr) -> ast.expr:
            parts, rest = [], list(test.parts)
            while rest:
                head, length = rest[0], lengths.get(rest[0], 1)
                part = joined([self.done.get(part, part) for part in rest[:length]])
                parts.append(_expression(switched(head), head, PART=part)
                             if head in numbers else part)
                del rest[:length]
            return joined(parts)

        self.change(test.node, rebuild)

    def site(self, node: ast.AST, queue: ast.expr | None, has_move: bool = False) -> int:
        """Numbers a place that pushes or pops. Without `queue`, the run works out the length."""
        found = self.search.queue
        assert found
        measured = queue and len(found.queues) == 1 and not found.pops[0].stays
        self.sites.append((start(node)[0], own_probes.moves(self.search, node) if has_move else [],
                           own_probes.probe(queue) if queue and measured else None))
        return len(self.sites) - 1

    def push(self, push: Push) -> None:
        site = self.site(push.node, None if push.several else push.queue, True)
        if push.several:
            self.change(push.entry, lambda node: _expression(
                f"_sl_each({site}, OLD)", node, OLD=node))
            return
        self.change(push.entry, lambda node: _expression(
            "_sl_entry := OLD", node, OLD=node))
        self.after(push.node, PUSHED.format(site))

    def after(self, node: ast.AST, counting: str) -> None:
        """Makes `counting` run as soon as a statement or an expression has."""
        holder = self.search.program.parents[node]
        if isinstance(node, ast.stmt) or isinstance(holder, ast.Expr):
            self.change(self.search.program.statement(node),
                        lambda old: _code(f"OLD; {counting}", node, OLD=old))
        else:
            self.change(node,
                        lambda old: _expression(f"(OLD, {counting})[0]", node, OLD=old))

    def pop(self, pop: Pop) -> None:
        popped = POPPED.format(self.site(pop.node, pop.queue))

        def iterate(node: ast.For) -> ast.stmt:
            unpack = ast.copy_location(
                ast.Assign([node.target], _expression("_sl_entry", node)), node.target)
            node.body[:0] = _code(f"{popped}; UNPACK", node, UNPACK=unpack)
            node.target = ast.copy_location(ast.Name("_sl_entry", ast.Store()), node.target)
            return node

        if isinstance(pop.node, ast.For):
            self.change(pop.node, iterate)
        elif pop.entry:
            self.change(self.search.program.statement(pop.node), lambda node: _code(
                f"_sl_entry = {pop.entry}; OLD; {popped}", node, OLD=node))
        else:
            self.change(pop.node, lambda node: _expression(
                f"(_sl_entry := OLD, {popped})[0]", node, OLD=node))

    def first_entries(self, found: QueueLoop, name: str) -> None:
        """Counts as pushes the entries that a queue starts with, as in `deque([start])`."""
        scope, loop = found.scope, found.loop
        earlier = [node for node in scope.nodes
                   if isinstance(node, (ast.stmt, ast.expr)) and end(node) <= start(loop)]
        made = [statement for statement, target, _ in assignments(earlier)
                if dotted(target) == name][-1:]
        head = found.pops[0].head
        tail = next((push.tail for push in found.pushes if push.tail), "")
        entries = f"{name}[{head}:{tail}]" if head else name
        site = self.site(made[0] if made else loop, None)
        fill = f"_sl_fill({site}, {entries}, {found.is_one_layer})"
        if not found.pushing.intersection(earlier):
            self.change(loop, lambda node: _code(f"{fill}; OLD", loop, OLD=node))
        elif made and not head:
            self.change(made[0], lambda node: _code(f"OLD; {fill}", made[0], OLD=node))

    def queue(self, found: QueueLoop) -> None:
        for push in found.pushes:
            self.push(push)
        for pop in found.pops:
            self.pop(pop)
        names = list(dict.fromkeys(dotted(pop.queue) for pop in found.pops))
        pushed = {dotted(push.queue) for push in found.pushes}
        # With `layer, queue = queue, []` before each round, the first entries are in `queue`.
        for statement, target, value in assignments(found.loop.body):
            if [dotted(target)] == names and start(statement) < start(found.node_loop):
                names = [name for name in map(dotted, walk(value)) if name in pushed][:1] or names
        for name in names:
            self.first_entries(found, name)

    def apply(self) -> None:
        """Makes the changes, after which the tree no longer matches what was found in it."""
        def change(old: Any) -> Any:
            new = old
            for step in self.changes.get(old, []):
                new = self.done[old] = step(new)
            return new

        _Replacer(change).visit(self.search.program.tree)
