"""Comparing a watched variable with its last value, and writing the `v`, `s` and `l` records."""
from __future__ import annotations

from itertools import islice, zip_longest

from own_values import is_sequence, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

CORNERS = (0, 2048, 128, 32)  # how far each index is watched, by the number of indices
SMALL = 256  # a larger set or dictionary is compared only when its length changes
ABSENT = object()


class Misfit(Exception):
    """A value does not fit the type or the shape that was declared for its variable."""


def _type_of(cell: object) -> str:
    if isinstance(cell, (int, float)) or cell is None:
        return "b" if isinstance(cell, bool) else "n"
    return "c" if isinstance(cell, str) and len(cell) == 1 else "t"


def _common_type(types: set[str]) -> str:
    return "n" if types <= {"b", "n"} and types != {"b"} else "t" if len(types) > 1 else min(types)


def _is_cell(key: Any) -> bool:
    return (isinstance(key, tuple) and len(key) == 2
            and all(isinstance(index, int) and 0 <= index < CORNERS[2] for index in key))


def _copy(cell: Any) -> object:
    return cell.copy() if isinstance(cell, (list, set, dict)) else cell


class Watch:
    def __init__(self, number: int, changes: bool, indices: int,
                 write: Callable[[str], object]) -> None:
        self.number, self.changes, self.indices, self.write = number, changes, indices, write
        self.value: Any = ABSENT  # the variable's own object, when it was last compared
        self.last: Any = ABSENT  # a copy of what has been reported
        self.form = ""  # "scalar", "rows", "pairs" (a set or dictionary of cells) or "keys"
        self.type, self.rank, self.partial = "n", 0, False

    def compare(self, value: Any, thorough: bool) -> None:
        """A variable that the search only reads is compared again only if `thorough`."""
        if value is ABSENT or value is self.value and not (self.changes or thorough):
            return
        self.value = value
        try:
            self._update(value)
        except Misfit:
            self._declare(value)
            self._update(value)

    def look(self, indices: tuple[Any, ...]) -> None:
        if self.form == "pairs":
            indices = indices[-1] if _is_cell(indices[-1]) else ()
        if self.rank and len(indices) == self.rank and all(
                type(index) is int and 0 <= index < CORNERS[self.rank] for index in indices):
            self.write(f"l {self.number} {' '.join(map(str, indices))}\n")

    def _is_row(self, value: object, depth: int) -> bool:
        """A string or a tuple is one value, unless the program indexes it."""
        return is_sequence(value) or isinstance(value, (str, tuple)) and depth < self.indices

    def _level(self, value: Any, depth: int, corner: int) -> Iterator[Any]:
        """Yields what `depth` indices lead to."""
        if not depth:
            yield value
        else:
            for row in self._level(value, depth - 1, corner):
                yield from islice(row, corner)

    def _declare(self, value: Any) -> None:
        self.rank, self.partial = 0, False
        if isinstance(value, (set, frozenset, dict)):
            self.partial = len(value) > SMALL
            if all(map(_is_cell, value)):
                self.form, self.rank, self.last = "pairs", 2, {}
                cells = value.values() if isinstance(value, dict) else [True]
                self.type = _common_type(set(map(_type_of, cells)))
            else:
                self.form, self.type, self.last = "keys", "t", ABSENT
        else:
            while self.rank < 3:
                rows = list(self._level(value, self.rank, CORNERS[self.rank + 1]))
                if not rows or not all(self._is_row(row, self.rank) for row in rows):
                    break
                self.rank += 1
            corner = CORNERS[self.rank]
            while self.rank and not all(self._is_row(row, self.rank - 1)
                                        for row in self._level(value, self.rank - 1, corner)):
                self.rank -= 1
            self.form, self.last = ("rows", ()) if self.rank else ("scalar", ABSENT)
            self.type = _common_type(set(map(_type_of, self._level(value, self.rank, corner))))
            self.partial = any(len(row) > corner for depth in range(self.rank)
                               for row in self._level(value, depth, corner))
        self.write(f"v {self.number} {self.type} {self.partial:d}{' 0' * self.rank}\n")

    def _update(self, value: Any) -> None:
        has_keys = isinstance(value, (set, frozenset, dict))
        if self.form == "rows":
            self.last = self._update_rows(self.last, value, "", 0)
        elif self.form == "scalar" and not has_keys and not self._is_row(value, 0):
            if value is not self.last and show(value) != (self.last is ABSENT or show(self.last)):
                self._set("", value)
            self.last = value
        elif not has_keys or self.form not in ("pairs", "keys"):
            raise Misfit
        elif len(value) > SMALL and not self.partial:
            raise Misfit
        elif self.form == "pairs":
            self._update_pairs(value)
        else:
            self._update_keys(value)

    def _set(self, index: str, cell: Any) -> None:
        if cell is ABSENT:
            text = ""
        elif self.type == "t":
            text = show(cell, 60)
        elif _type_of(cell) not in (self.type, "b" if self.type == "n" else ""):
            raise Misfit
        else:
            text = ("?" if cell is None else str(ord(cell)) if self.type == "c" else
                    show(int(cell) if isinstance(cell, bool) else cell))
        self.write(f"s {self.number}{index}\t{text}\n")

    def _update_rows(self, old: Any, new: Any, index: str, depth: int) -> Any:
        """Reports the cells that differ, and returns the copy to keep in place of `old`."""
        if new is ABSENT:
            new = ()
        elif not self._is_row(new, depth):
            raise Misfit
        elif old == new:
            return old
        corner = CORNERS[self.rank]
        if len(new) > corner and not self.partial:
            raise Misfit
        kept = new[:corner] if isinstance(new, (list, str, tuple)) else list(islice(new, corner))
        if old == kept:
            return old
        pairs = enumerate(zip_longest(old, kept, fillvalue=ABSENT))
        if depth + 1 < self.rank:
            rows = [was if was == row else
                    self._update_rows(() if was is ABSENT else was, row, f"{index} {i}", depth + 1)
                    for i, (was, row) in pairs]
            return rows[:len(kept)]
        for i, (was, cell) in pairs:
            if was is not cell and (was is ABSENT or cell is ABSENT or was != cell):
                self._set(f"{index} {i}", cell)
        return list(map(_copy, kept)) if self.type == "t" else kept

    def _update_pairs(self, value: Any) -> None:
        last = self.last
        is_map = isinstance(value, dict)
        if len(value) == len(last) and (
                len(value) > SMALL or value == (last if is_map else last.keys())):
            return
        if len(value) > max(len(last), SMALL):  # it is large and has grown
            keys = (list(islice(reversed(value), len(value) - len(last))) if is_map
                    else value.difference(last))
        else:
            keys = {*last, *value}
        for key in keys:
            cell = value.get(key, ABSENT) if is_map else key in value or ABSENT
            was = last.get(key, ABSENT)
            if was is cell or was is not ABSENT and cell is not ABSENT and was == cell:
                continue
            if not _is_cell(key):
                raise Misfit
            self._set(f" {key[0]:d} {key[1]:d}", cell)
            if cell is ABSENT:
                del last[key]
            else:
                last[key] = _copy(cell)

    def _update_keys(self, value: Any) -> None:
        now = len(value) if len(value) > SMALL else value
        if now == self.last:
            return
        self.last = _copy(now)
        first = islice(value.items() if isinstance(value, dict) else value, 16)
        text = show(value if now is value else dict(first) if isinstance(value, dict)
                    else set(first), 60)
        if now is not value:
            text = text.partition("…")[0].rstrip("}, ") + ", …}"
        # An empty set has no cells, whichever form it has been declared in.
        self.write(f"s {self.number}\t{text} ({len(value)})\n" if value else f"s {self.number}\t\n")
