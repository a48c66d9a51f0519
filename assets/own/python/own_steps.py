"""Following the plan and writing the report, as src/own/README.md defines them.

The rewritten program counts most steps by itself (see own_rewrite.py). It calls this module for a
step that may need more, and this module then tells it how long it may count alone.
"""
from __future__ import annotations

import _thread
import sys
from itertools import repeat

from own_describe import Describer, cell
from own_values import ESCAPES, clipped, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, Iterator, NoReturn

FAR = (1 << 30) - 1  # CPython works faster with numbers up to this
SPENT: Any = iter(())
ANSWERED = -1
FIRST_BOUND = 12
DEEPEST_MARKED = 100000
SPARE_FRAMES = 200  # for this module's own calls, beyond the program's recursion limit
set_real_limit = sys.setrecursionlimit


def recursion_depth() -> int:
    """Returns the depth that Python counts, which it reveals only in this error's message."""
    try:
        set_real_limit(1)
    except RecursionError as error:
        return int(str(error).partition("depth ")[2].partition(":")[0])
    return 0


class Counter:
    """Counts the calls of `tick`, which returns True and is quicker than an addition."""

    def __init__(self) -> None:
        self.left: Any = repeat(True, sys.maxsize)
        self.tick = self.left.__next__

    def total(self) -> int:
        return sys.maxsize - int(self.left.__length_hint__())


class Plan:
    def __init__(self, text: str) -> None:
        numbers = list(map(int, text.split()))
        (self.off, self.milliseconds, self.last, self.deepest, self.clock, self.spacing,
         self.after, self.to, self.outline, self.flip, self.flipped) = numbers[:11]
        self.ancestors = numbers[14:]


class Steps:
    def __init__(self, plan: Plan, tables: dict[str, Any], names: dict[str, Any],
                 end_process: Callable[[], NoReturn]) -> None:
        self.plan, self.tables, self.names, self.end_process = plan, tables, names, end_process
        self.report = open("report", "w", encoding="utf-8", errors="replace", newline="\n")
        self.write = self.report.write
        self.describer = Describer(tables, names, self.write)
        self.has_calls = bool(tables["functions"])
        self.fired, self.pops = [Counter() for _ in tables["conditions"]], Counter()
        self.steps = self.last_written = self.last_mark = 0  # `steps` is current only while `busy`
        self.budget = SPENT  # the numbers of the steps that the program may take alone
        self.stop = 1  # the first step beyond them
        self.open: list[int] = []  # the step that began each open call
        self.written = 0  # how many of the open calls had their beginning written
        self.ancestors = 0  # how many of them are the plan's ancestors
        self.follows_ancestors = bool(plan.ancestors or plan.after)
        self.bound = FIRST_BOUND if plan.outline else 0
        self.outlined = self.deepest_outlined = self.skipped = 0
        self.queue_base = 0  # the entries that earlier queues were left with
        self.limit = sys.getrecursionlimit()  # as the program knows it
        self.own_frames = 0  # those below the program's first
        self.overflow_line = 0
        self.busy = self.out_of_time = False
        self.asking: int | None = None  # the condition that is calling its helper, or ANSWERED
        self.answered = False
        self.ending = _thread.allocate_lock()
        names.update(_sl_next=next, _sl_len=len, _sl_cell=cell, _sl_spent=SPENT, _sl_unwound=0,
                     _sl_open=self.open, _sl_enter=self.enter, _sl_leave=self.leave,
                     _sl_fire=self.fire, _sl_push=self.push, _sl_pop=self.pop,
                     _sl_count_pop=self.pops.tick, _sl_each=self.each, _sl_fill=self.fill,
                     _sl_ask=self.ask, _sl_answer=self.answer, _sl_asked=self.asked,
                     _sl_is_asking=lambda number: self.asking == number,
                     _sl_was_answered=lambda: self.answered)
        for number, counter in enumerate(self.fired):
            names[f"_sl_on{number}"] = not plan.off >> number & 1
            names[f"_sl_count{number}"] = counter.tick
        self.set_limit(self.limit)
        self._resume()

    def set_limit(self, limit: int) -> None:
        """Stands in for sys.setrecursionlimit()."""
        set_real_limit(min(limit + SPARE_FRAMES, (1 << 31) - 1))
        self.limit = limit
        self.names["_sl_ceiling"] = 0

    def taken(self) -> int:
        return self.steps if self.busy else self.stop - 1 - int(self.budget.__length_hint__())

    def interrupt(self) -> None:
        """Makes the next step end the run, since the time is up. Any thread may call this."""
        self.out_of_time = True
        self.names["_sl_budget"] = SPENT

    def _take_over(self) -> None:
        self.steps, self.busy = self.taken(), True

    def nodes(self) -> int:
        # Each call is two steps, apart from those that are still open.
        others = self.taken() - sum(map(Counter.total, self.fired))
        return (others + len(self.open)) // 2 if self.has_calls else self.pops.total()

    def _totals(self, fourth: int) -> str:
        fired = map(Counter.total, self.fired)
        return " ".join(map(str, (self.steps, self.nodes(), len(self.open), fourth, *fired)))

    def _outline_depth(self) -> int:
        """Returns the greatest depth whose direct steps belong to the outline, or -1."""
        if not self.has_calls:
            return -1
        return self.ancestors if self.follows_ancestors else min(self.bound - 1, self.written)

    def _begin(self) -> None:
        """Prepares for a step that the program has left to this module."""
        self._take_over()
        if self.out_of_time:
            self.finish("time", self.describer.frame().f_lineno)
        if self.names["_sl_unwound"]:
            self._end_unwound_calls(self.describer.frame().f_lineno)

    def _resume(self) -> None:
        """Hands back to the program, with the steps that it may take alone."""
        plan, steps, depth = self.plan, self.steps, self._outline_depth()
        if len(self.open) <= depth or plan.after <= steps < plan.to or self.out_of_time:
            self.stop, self.budget = steps + 1, SPENT
        else:
            spacing = plan.spacing or FAR
            mark = steps - steps % spacing + spacing
            self.stop = min(step for step in (mark, plan.last, plan.flip, plan.after + 1)
                            if step > steps)
            self.budget = iter(range(steps + 1, self.stop))
        self.names["_sl_budget"] = self.budget
        self.names["_sl_floor"] = max(self.written, depth + 1)
        self.busy = False

    def _in_window(self) -> bool:
        return self.plan.after <= self.steps < self.plan.to

    def _in_outline(self) -> bool:
        """Whether to write a call or a condition that is outside the window."""
        depth = len(self.open)
        if depth > self._outline_depth():
            return False
        if self.follows_ancestors and self.outlined >= self.plan.outline:
            self.skipped += 1
            return False
        self.outlined += 1
        if not self.follows_ancestors:
            self.deepest_outlined = max(self.deepest_outlined, depth)
            if self.outlined >= self.plan.outline // 8:
                self.bound, self.outlined, self.deepest_outlined = self.deepest_outlined, 0, 0
        return True

    def _announce(self, is_new_search: bool = False, has_frame: bool = True) -> None:
        """Writes the records that come before a written step."""
        if self.last_written != self.steps:
            self.write(f"t {self._totals(self.skipped)}\n")
        self.last_written, self.skipped = self.steps + 1, 0
        if has_frame and self._in_window():
            self.describer.compare_variables(is_new_search)

    def _count(self, line: int) -> None:
        """Completes a step."""
        plan = self.plan
        self.steps += 1
        is_marked = plan.spacing and not self.steps % plan.spacing
        if is_marked:
            self._mark(line)
        if is_marked or self.steps == plan.to:
            self.report.flush()
        if self.steps == plan.flip:
            self.names[f"_sl_on{plan.flipped}"] = False
        if self.steps == plan.last:
            self.finish("steps", line)

    def _mark(self, line: int) -> None:
        kept = listed = min(len(self.open), DEEPEST_MARKED)
        while kept and self.open[kept - 1] > self.last_mark:
            kept -= 1
        calls = " ".join(map(str, (kept, *self.open[kept:listed])))
        self.write(f"m {self._totals(line)} {calls}\n")
        self.last_mark = self.steps

    def _check_stack(self) -> None:
        """Enforces the recursion limit, so that it is met at the same step under every plan.

        Python's own limit would be met sooner in a run that calls this module at the bottom.
        """
        room = self.limit - (recursion_depth() - self.own_frames)
        if room < 0:
            self.overflow_line = self.describer.caller(self.describer.frame())[1]
            self._resume()
            raise RecursionError("maximum recursion depth exceeded")
        # One call of the search can take several frames, as with a cache and a comprehension.
        ceiling = len(self.open) + 1 + room // 6
        self.names["_sl_ceiling"] = min(ceiling, (self.plan.deepest or FAR) - 1, FAR)

    def enter(self, function: int) -> None:
        self._begin()
        depth, ancestors = len(self.open), self.plan.ancestors
        if depth >= self.names["_sl_ceiling"]:
            self._check_stack()
        is_ancestor = (depth == self.ancestors < len(ancestors)
                       and ancestors[depth] == self.steps + 1)
        if is_ancestor or self._in_window() or self._in_outline():
            self._announce(not depth)
            self.write(self.describer.call(function))
            self.written = depth + 1
            self.ancestors += is_ancestor
        self.open.append(self.steps + 1)
        line = self.tables["functions"][function][0]
        self._count(line)
        if depth + 1 == self.plan.deepest:
            self.finish("depth", line)
        self._resume()

    def _end_call(self, line: int, value: object, has_frame: bool) -> None:
        depth = len(self.open) - 1
        if depth < self.written or self._in_window():
            self._announce(has_frame=has_frame)
            self.write(f"b {line}\n" if value is None else f"b {line}\t{show(value)}\n")
        self.open.pop()
        self.written, self.ancestors = min(self.written, depth), min(self.ancestors, depth)
        self._count(line)

    def leave(self, line: int, value: object) -> None:
        self._begin()
        self._end_call(line, value, True)
        self._resume()

    def _end_unwound_calls(self, line: int) -> None:
        """Ends the calls that were left by an exception which the program has caught."""
        count, self.names["_sl_unwound"] = self.names["_sl_unwound"], 0
        self.overflow_line = 0
        for _ in range(min(count, len(self.open))):
            self._end_call(line, None, False)

    def catch_up(self, line: int) -> None:
        """Ends such calls when the program has no further step to take."""
        self._take_over()
        self._end_unwound_calls(line)
        self._resume()

    def fire(self, number: int) -> bool:
        """Returns False if the plan switches the condition off at this very step."""
        self._begin()
        fires = self.steps + 1 != self.plan.flip or number != self.plan.flipped
        if fires:
            if self._in_window() or self._in_outline():
                self._announce()
                self.write(self.describer.condition(number, self._in_window()))
            self.fired[number].tick()
            self._count(self.tables["conditions"][number][0])
        else:
            self.names[f"_sl_on{number}"] = False
        self._resume()
        return fires

    def ask(self, number: int) -> None:
        """A test in this condition's helper will fire in its place, unless it is switched off."""
        self.asking = number if self.names[f"_sl_on{number}"] else None

    def answer(self) -> bool:
        self.asking = ANSWERED
        return True

    def asked(self, holds: object) -> object:
        self.answered, self.asking = self.asking == ANSWERED, None
        return holds

    def _waiting(self) -> int:
        """Returns the number of pushes so far, less the number of pops."""
        return self.taken() - sum(map(Counter.total, self.fired)) - 2 * self.pops.total()

    def _queue_length(self, site: int, change: int) -> int:
        length = self.describer.queue_length(site)
        return max(self._waiting() - self.queue_base + change, 0) if length is None else length

    def push(self, site: int, entry: object) -> None:
        self._begin()
        line = self.tables["sites"][site][0]
        if self._in_window():
            length = self._queue_length(site, 1)
            self._announce(length == 1)
            self.write(f"p {line} {length}{self.describer.entry(entry)}"
                       f"{self.describer.push_move(site)}\n")
        self._count(line)
        self._resume()

    def pop(self, site: int, entry: object) -> None:
        self._begin()
        line = self.tables["sites"][site][0]
        if self._in_window():
            self._announce()
            self.write(f"o {line} {self._queue_length(site, -1)} {self.pops.total() + 1}"
                       f"{self.describer.entry(entry)}\n")
        self.pops.tick()
        self._count(line)
        self._resume()

    def _count_pushes(self, site: int, entries: Iterable[object]) -> Iterator[object]:
        for entry in entries:
            yield entry
            if not next(self.names["_sl_budget"], 0):
                self.push(site, entry)

    def each(self, site: int, entries: Any) -> object:
        """Counts a push for each entry of an extend(), and returns what the queue is to take."""
        if hasattr(entries, "__next__"):
            return self._count_pushes(site, entries)  # it stays as lazy as it was
        if type(entries).__module__ in ("builtins", "collections") and hasattr(entries, "__len__"):
            for _ in self._count_pushes(site, entries):
                pass
        return entries

    def fill(self, site: int, queue: Any, is_layer: bool) -> None:
        """Counts a push for each entry that a queue starts with, unless it is a later layer."""
        if not is_layer or self._waiting() <= self.queue_base:
            self.queue_base = self._waiting()
            self.each(site, getattr(queue, "queue", queue))  # the contents of a queue.Queue

    def finish(self, how: str, line: int, reason: str = "") -> NoReturn:
        """Writes the last records and ends the process. Any thread may call this."""
        self.ending.acquire()  # it is never released, so a second caller waits for the end
        self._take_over()
        item = f"\t{clipped(reason.translate(ESCAPES), 200)}" if reason else ""
        self.write(f"t {self._totals(self.skipped)}\nx {how} {line}{item}\n")
        self.report.flush()
        self.names["_sl_budget"] = repeat(1)  # the program's own flush() may yet take steps
        self.end_process()
