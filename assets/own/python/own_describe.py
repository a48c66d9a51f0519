"""Reading the running program's frames, to describe a step that is to be written."""
from __future__ import annotations

import sys

from own_values import clipped, fields, show
from own_watch import ABSENT, Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, Callable, Iterable

COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>")


def cell(container: Any, index: Any) -> object:
    """Returns `container[index]`, but never adds a key to a defaultdict."""
    if isinstance(container, dict) and index not in container:
        raise KeyError(index)
    return container[index]


def _items(letter: str, pairs: Iterable[tuple[str, object]]) -> str:
    return "".join([f"\t{letter}{clipped(name, 40)}={show(value)}" for name, value in pairs])


def _is_table(value: object) -> bool:
    """Whether a value is a whole board, which is too large for a move or an operand."""
    return isinstance(value, list) and any(isinstance(row, list) for row in value[:1])


def _variables(frame: FrameType) -> dict[str, Any]:
    """Returns the locals of a frame. A comprehension's include those of its function."""
    if frame.f_code.co_name in COMPREHENSIONS and frame.f_back:
        return {**_variables(frame.f_back), **frame.f_locals}
    return frame.f_locals


class Describer:
    def __init__(self, tables: dict[str, Any], names: dict[str, Any],
                 write: Callable[[str], object]) -> None:
        self.tables, self.names = tables, names
        self.watches = [Watch(number, changes, indices, write)
                        for number, (_, _, changes, indices) in enumerate(tables["variables"])]
        self.owners: dict[int, FrameType | None] = {}  # by the line that their function starts on
        self.constants: dict[str, tuple[object, str]] = {}  # arguments that are only passed on

    def own_frame(self, frame: FrameType | None) -> FrameType | None:
        """Returns the innermost frame that runs the user's source."""
        while frame and frame.f_globals is not self.names:
            frame = frame.f_back
        return frame

    def frame(self) -> FrameType:
        frame = self.own_frame(sys._getframe())
        assert frame
        return frame

    def _evaluate(self, code: CodeType, variables: dict[str, Any]) -> Any:
        try:
            return eval(code, self.names, variables)
        except Exception:  # the program itself may not have reached this operand
            return ABSENT

    def _move(self, names: list[str], frame: FrameType) -> str:
        variables = _variables(frame) if names else {}
        return _items("m", [(name, variables[name]) for name in names
                            if name in variables and not _is_table(variables[name])])

    def caller(self, frame: FrameType) -> tuple[FrameType | None, int, list[str]]:
        """Returns the frame, the line and the move of a call, looking past any decorator."""
        nearest = outer = self.own_frame(frame.f_back)
        for _ in range(3):
            if outer and outer.f_lineno in self.tables["calls"]:
                line, move = self.tables["calls"][outer.f_lineno]
                return outer, line, move
            outer = outer and self.own_frame(outer.f_back)
        return nearest, nearest.f_lineno if nearest else frame.f_lineno, []

    def call(self, function: int) -> str:
        frame = self.frame()
        line, parameters, constant = self.tables["functions"][function]
        if self.tables["has_loops"]:
            own = [(name, frame.f_locals[name]) for name in parameters if name in frame.f_locals]
            return f"e {line} {function}{_items('a', own)}\n"
        caller, line, move = self.caller(frame)
        variables, items = frame.f_locals, []
        for name in parameters:
            value = variables[name]
            known, item = self.constants.get(name, (ABSENT, ""))
            if known is not value:
                item = _items("a", [(name, value)])
                if name in constant:
                    self.constants[name] = value, item
            items.append(item)
        return f"e {line} {function}{''.join(items)}{self._move(move, caller) if caller else ''}\n"

    def condition(self, number: int, in_window: bool) -> str:
        frame = self.frame()
        _, move, operands, looks, is_in_helper = self.tables["conditions"][number]
        variables = _variables(frame)
        for code in looks if in_window else ():
            found = self._evaluate(code, variables)
            for watch in self.watches:
                if found is not ABSENT and watch.value is found[0]:
                    watch.look(found[1:])
        values = [(text, self._evaluate(code, variables)) for text, code in operands]
        shown = [(text, value) for text, value in values
                 if value is not ABSENT and not callable(value) and not _is_table(value)]
        mover = is_in_helper and self.own_frame(frame.f_back) or frame
        return f"c {number}{self._move(move, mover)}{_items('w', shown)}\n"

    def queue_length(self, site: int) -> int | None:
        code = self.tables["sites"][site][2]
        queue = self._evaluate(code, _variables(self.frame())) if code else None
        queue = getattr(queue, "queue", queue)  # the contents of a queue.Queue
        return len(queue) if type(queue).__name__ in ("list", "deque", "set") else None

    def entry(self, entry: Any) -> str:
        names = self.tables["entry"]
        if isinstance(entry, (tuple, list)) and len(entry) == len(names) > 1:
            return _items("a", zip(names, entry))
        # A link to another object, such as a node's parent, would only repeat that entry.
        parts = [(name, value) for name, value in fields(entry) if not fields(value)
                 or isinstance(value, tuple)]
        if not parts and isinstance(entry, tuple) and len(entry) <= 6:
            parts = [("", value) for value in entry]
        return _items("a", parts or [(names[0] if len(names) == 1 else "", entry)])

    def push_move(self, site: int) -> str:
        return self._move(self.tables["sites"][site][1], self.frame())

    def _owner(self, line: int) -> FrameType | None:
        """Returns the innermost frame of a function."""
        frame: FrameType | None = self.frame()
        for _ in range(4):
            if frame and self._runs(frame, line):
                return frame
            frame = frame and frame.f_back
        # It may be far below a deep recursion, so it is looked for once in each search.
        if line not in self.owners:
            while frame and not self._runs(frame, line):
                frame = frame.f_back
            self.owners[line] = frame
        return self.owners[line]

    def _runs(self, frame: FrameType, line: int) -> bool:
        code = frame.f_code
        return (code.co_firstlineno == line and frame.f_globals is self.names
                and not code.co_name.startswith("<"))

    def compare_variables(self, is_new_search: bool) -> None:
        if is_new_search:
            self.owners.clear()
            self.constants.clear()
        scopes = {0: self.names}
        for watch, (line, path, _, _) in zip(self.watches, self.tables["variables"]):
            if line not in scopes:
                owner = self._owner(line) or self.frame()
                scopes[line] = owner.f_locals
            name, *attributes = path.split(".")
            value = scopes[line].get(name, ABSENT)
            try:
                for attribute in attributes:
                    value = getattr(value, attribute, ABSENT)
                watch.compare(value, is_new_search)
            except Exception:  # such as from the program's own __eq__; its run must go on
                watch.form = ""
