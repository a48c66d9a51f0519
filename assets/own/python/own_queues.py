"""Finding the loops that pop from a queue and push to it."""
from __future__ import annotations

import ast
from typing import Iterator, NamedTuple

from own_scopes import (Program, Scope, Variable, assignments, called_name, dotted, index_of,
                        mentions, number_of, start, walk)

PUSH_METHODS = {"append", "appendleft", "put", "put_nowait", "push", "add", "enqueue"}
POP_METHODS = {"popleft", "pop", "get", "get_nowait", "dequeue", "remove"}


class Push(NamedTuple):
    scope: Scope
    node: ast.Call | ast.Assign | ast.AugAssign
    queue: ast.expr
    entry: ast.expr
    several: bool = False  # `entry` is an iterable of entries, as for extend()
    tail: str = ""  # the index in `queue[tail] = entry`


class Pop(NamedTuple):
    node: ast.expr | ast.stmt
    queue: ast.expr
    order: str
    entry: str = ""  # code for what is popped, unless that is the value of `node`
    head: str = ""  # the index that moves along a list
    stays: bool = False  # the entry stays in the list, so the list's length is not the queue's


class QueueLoop:
    def __init__(self, scope: Scope, loop: ast.For | ast.While,
                 node_loop: ast.For | ast.While) -> None:
        self.scope = scope
        self.loop = loop  # runs until the search ends
        self.node_loop = node_loop  # runs once for each pop: the same loop, or one inside it
        self.pops: list[Pop] = []
        self.pushes: list[Push] = []
        self.pushing: set[ast.AST] = set()  # the pushes, and the calls of functions that push
        self.queues: set[Variable] = set()
        self.is_one_layer = False  # the program runs the loop again for each layer

    def order(self) -> str:
        methods = {called_name(push.node) for push in self.pushes
                   if isinstance(push.node, ast.Call)}
        order, name = self.pops[0].order, dotted(self.pops[0].queue)
        made = " ".join(called_name(value) for _, target, value in assignments(self.scope.nodes)
                        if dotted(target) == name and isinstance(value, ast.Call)).lower()
        sorts = any(isinstance(node, ast.Call) and called_name(node) in ("sort", "sorted")
                    and mentions(node, name) for node in walk(self.loop))
        if order == "priority" or sorts or "priority" in made or "heap" in made:
            return "priority"
        if "lifo" in made or "stack" in made:
            return "stack"
        if methods & {"appendleft", "insert"}:
            return "deque" if "append" in methods else "fifo" if order == "stack" else "stack"
        return "fifo" if "queue" in made else order


def _push_at(scope: Scope, node: ast.AST) -> Push | None:
    if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add):
        if not isinstance(node.value, ast.Constant):
            return Push(scope, node, node.target, node.value, True)
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
        tail = dotted(index_of(node.targets[0]))
        return Push(scope, node, node.targets[0].value, node.value, tail=tail) if tail else None
    if not isinstance(node, ast.Call) or not node.args or isinstance(node.args[0], ast.Starred):
        return None
    name = called_name(node)
    if name in ("heappush", "insort") and len(node.args) == 2:
        return Push(scope, node, node.args[0], node.args[1])
    if isinstance(node.func, ast.Attribute):
        if name in PUSH_METHODS or name == "extend":
            return Push(scope, node, node.func.value, node.args[0], name == "extend")
        if name == "insert":
            return Push(scope, node, node.func.value, node.args[-1])
    return None


def _pop_at(node: ast.AST, loop: ast.For | ast.While) -> Pop | None:
    if isinstance(node, ast.Call):
        name = called_name(node)
        if name == "heappop" and node.args:
            return Pop(node, node.args[0], "priority")
        if name not in POP_METHODS or not isinstance(node.func, ast.Attribute):
            return None
        queue = node.func.value
        if not node.args:
            return Pop(node, queue, "stack" if name == "pop" else "fifo")
        if name == "pop" and len(node.args) == 1:
            orders: dict[object, str] = {0: "fifo", -1: "stack"}
            return Pop(node, queue, orders.get(number_of(node.args[0]), "priority"))
        if name == "remove" and dotted(node.args[0]):  # as after `best = min(queue, key=...)`
            return Pop(node, queue, "priority", dotted(node.args[0]))
    elif isinstance(node, ast.Delete) and isinstance(node.targets[0], ast.Subscript):
        if number_of(index_of(node.targets[0])) == 0:
            queue = node.targets[0].value
            return Pop(node, queue, "fifo", f"{dotted(queue)}[0]")
    elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Subscript):
        cut, queue = index_of(node.value), node.value.value
        if (isinstance(cut, ast.Slice) and cut.lower and number_of(cut.lower) == 1
                and not cut.upper and dotted(node.targets[0]) == dotted(queue)):
            return Pop(node, queue, "fifo", f"{dotted(queue)}[0]")
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        head = dotted(index_of(node))
        if head and isinstance(loop, ast.While) and mentions(loop.test, head) and any(
                isinstance(step, ast.AugAssign) and isinstance(step.op, ast.Add)
                and dotted(step.target) == head for step in loop.body):
            return Pop(node, node.value, "fifo", head=head, stays=True)
    return None


def _may_be(scope: Scope, node: ast.expr, queue: Variable) -> bool:
    """An attribute of the queue's name counts, whichever name its object goes by."""
    return scope.variable(node) == queue or (
        isinstance(node, ast.Attribute) and queue.name.endswith(f".{node.attr}")
        and bool(dotted(node)) and scope is queue.owner)


def _pushes(program: Program, scope: Scope, queue: Variable, tails: set[str],
            callers: tuple[Scope, ...] = ()) -> Iterator[tuple[ast.AST, Push]]:
    """Yields each push to `queue` by a function or its helpers, with each node that leads to it.

    `queue[tail] = entry` is a push only if `tail` is one of `tails`.
    """
    for node in scope.nodes:
        push = _push_at(scope, node)
        if push and _may_be(scope, push.queue, queue) and program.can_assign(node):
            if not push.tail or push.tail in tails:
                yield node, push
        elif isinstance(node, ast.Call) and node in scope.calls and len(callers) < 2:
            helper = scope.calls[node]
            if helper is scope or helper in callers:
                continue
            root, dot, rest = queue.name.partition(".")
            names = {queue}
            for parameter, given in helper.arguments(node).items():
                if scope.variable(given) == queue:
                    names.add(Variable(helper, parameter))
                elif scope.variable(given) == Variable(queue.owner, root):
                    names.add(Variable(helper, parameter + dot + rest))
            for name in names:
                for inner, push in _pushes(program, helper, name, tails, (*callers, scope)):
                    yield inner, push
                    yield node, push


def _add_queue(program: Program, found: QueueLoop, pop: Pop, pushed: ast.expr) -> bool:
    """Adds a pop and the pushes that feed it, provided that the loop holds one of them."""
    scope, inside = found.scope, set(walk(found.node_loop))
    queue, popped = scope.variable(pushed), scope.variable(pop.queue)
    if not queue or not popped:
        return False
    tested = walk(found.loop.test) if pop.head and isinstance(found.loop, ast.While) else ()
    tails = set(map(dotted, tested)) - {pop.head}
    pushes = list(_pushes(program, scope, queue, tails))
    if not any(node in inside for node, _ in pushes):
        return False
    if popped != queue:
        pushes += _pushes(program, scope, popped, tails)
    found.pops.append(pop)
    found.queues |= {queue, popped}
    found.pushing.update(node for node, _ in pushes)
    found.pushes = list(dict.fromkeys([*found.pushes, *(push for _, push in pushes)]))
    return True


def _add_next_layer(program: Program, found: QueueLoop, pop: Pop) -> bool:
    """Looks for a list that the loop fills and that then takes the queue's place."""
    for outer in program.loops_around(found.loop)[-1:]:
        for _, target, value in assignments(walk(outer)):
            # As in `layer = following`, or `layer = set(following)`.
            if dotted(target) == dotted(pop.queue) and isinstance(outer, (ast.For, ast.While)):
                names = [node for node in walk(value) if isinstance(node, ast.Name)]
                if any(_add_queue(program, found, pop, name) for name in names):
                    found.loop = outer
                    return True
    if pop.stays or dotted(pop.queue) not in found.scope.parameters:
        return False
    # A function may empty the queue that it is given, and return the next one.
    returned = [node for statement in found.scope.nodes if isinstance(statement, ast.Return)
                for node in walk(statement) if isinstance(node, ast.Name)]
    found.is_one_layer = pop.order == "fifo" and any(
        _add_queue(program, found, pop, name) for name in returned)
    return found.is_one_layer


def _popping_loop(program: Program, scope: Scope, loop: ast.For | ast.While) -> QueueLoop | None:
    """Finds `while queue`, or `for _ in range(len(queue))`, where the body pops and pushes."""
    found = QueueLoop(scope, loop, loop)
    found.is_one_layer = isinstance(loop, ast.For)
    test = loop.test if isinstance(loop, ast.While) else loop.iter
    pops = [pop for pop in (_pop_at(node, loop) for node in walk(*loop.body)) if pop]
    tested = [pop for pop in pops if pop.head or mentions(test, dotted(pop.queue))]
    if isinstance(loop, ast.For):
        # With `pop(i)`, the loop is one that takes each element out in turn and puts it back.
        tested = [pop for pop in tested if isinstance(pop.node, ast.Call)
                  and (pop.order == "fifo" or called_name(pop.node) == "heappop")]
    elif not tested:
        # The loop may be `while True`, but the pop must then give it the node to expand.
        tested = [pop for pop in pops if isinstance(pop.node, ast.Call) and not pop.entry
                  and not isinstance(program.parents[pop.node], ast.Expr)]
    # To read at an index that moves is a pop only if nothing is really popped.
    for pop in sorted(tested, key=lambda pop: pop.stays):
        loops = program.loops_around(pop.node, loop)
        if not program.can_assign(pop.node) or any(isinstance(x, ast.While) for x in loops):
            continue
        if found.pops and (pop.entry or pop.stays or found.pops[0].entry):
            continue
        if not found.pops:
            found.node_loop = loops[0] if loops and isinstance(loops[0], ast.For) else loop
        elif loops:
            found.node_loop = loop
        if not _add_queue(program, found, pop, pop.queue) and not found.pops:
            _add_next_layer(program, found, pop)
    return found if found.pops else None


def _iterating_loop(program: Program, scope: Scope, loop: ast.For) -> QueueLoop | None:
    """Finds `for x in queue`, where the body adds to that list or to the next layer."""
    pop = Pop(loop, loop.iter, "fifo", stays=True)
    found = QueueLoop(scope, loop, loop)
    is_fed = _add_queue(program, found, pop, loop.iter) or _add_next_layer(program, found, pop)
    return found if is_fed else None


def queue_loops(program: Program) -> list[QueueLoop]:
    loops: list[QueueLoop] = []
    for scope in program.scopes:
        for node in scope.nodes:
            if not isinstance(node, (ast.For, ast.While)):
                continue
            found = (_iterating_loop(program, scope, node)
                     if isinstance(node, ast.For) and dotted(node.iter)
                     else _popping_loop(program, scope, node))
            if found and not any(found.pops[0].node is pop.node
                                 for other in loops for pop in other.pops):
                loops.append(found)
    return loops


def entry_names(program: Program, found: QueueLoop) -> list[str]:
    """Returns the names that the program gives to the parts of an entry, or to the whole."""
    pop = found.pops[0]
    target: ast.expr | None = pop.node.target if isinstance(pop.node, ast.For) else None
    for statement, left, value in assignments(walk(found.node_loop)):
        peeks = isinstance(value, ast.Subscript) and dotted(value.value) == dotted(pop.queue)
        if not target and (value is pop.node or peeks):
            target = left
        elif (isinstance(target, ast.Name) and dotted(value) == target.id
              and isinstance(left, ast.Tuple) and start(statement) > start(target)):
            target = left
    parts = target.elts if isinstance(target, (ast.Tuple, ast.List)) else [target] if target else []
    names = [program.source(part) for part in parts] or [pop.entry]
    return ["" if name == "_" or "[" in name else name for name in names]
