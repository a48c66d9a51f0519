"""Making a run repeatable and keeping it to the job's files, by replacing parts of the library."""
from __future__ import annotations

import _random
import builtins
import io
import os
import sys
import time
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# Roughly what each takes, so that a program which runs until a deadline does as much work.
STEP_SECONDS = 3e-7
RANDOM_TURN_SECONDS = 2e-5
READING_SECONDS = 5e-6

_outputs: list[Callable[[], Any]] = []  # weak references, so a dropped file is still closed


def redirect_files() -> None:
    """Makes every file that is opened by name the job's input, or else its output."""
    input_path, output = os.path.abspath("input"), os.dup(1)
    real_open, real_os_open = io.open, os.open

    def open_file(file: Any, mode: str = "r", buffering: int = -1, encoding: str | None = None,
                  errors: str | None = None, newline: str | None = None, closefd: bool = True,
                  opener: object = None) -> Any:
        reads = "r" in mode
        if not isinstance(file, int):
            file = input_path if reads else os.dup(output)
            mode, closefd = ("r" if reads else "w") + "b" * ("b" in mode), True
        stream = real_open(file, mode, buffering, encoding, errors, newline, closefd)
        if not reads:
            _outputs.append(ref(stream))
        return stream

    def open_descriptor(path: object, flags: int, *rest: object, **named: object) -> int:
        writes = flags & (os.O_WRONLY | os.O_RDWR)
        return os.dup(output) if writes else real_os_open(input_path, os.O_RDONLY)

    vars(builtins)["open"] = vars(io)["open"] = open_file
    vars(os)["open"] = open_descriptor


def flush_output() -> None:
    for stream in (sys.stdout, sys.__stdout__, *(output() for output in _outputs)):
        try:
            if stream:
                stream.flush()
        except Exception:  # it is closed, or the output has reached its limit
            pass


def pin_time(clock: int, steps: Callable[[], int], step_seconds: float) -> None:
    """Makes the clocks depend only on the steps taken and on how often they have been read."""
    waited = 0.0

    def elapsed() -> float:
        nonlocal waited
        waited += READING_SECONDS
        return waited + steps() * step_seconds

    def sleep(seconds: float) -> None:
        nonlocal waited
        waited += seconds

    def pin(name: str, origin: int) -> None:
        vars(time)[name] = lambda: origin + elapsed()
        vars(time)[f"{name}_ns"] = lambda: origin * 10 ** 9 + int(elapsed() * 1e9)

    pin("time", clock)
    for name in ("perf_counter", "process_time", "monotonic", "thread_time"):
        pin(name, 0)
    vars(time)["sleep"] = sleep


def pin_randomness(clock: int) -> None:
    """Seeds from `clock` whatever would be seeded by the system."""
    source = _random.Random(clock)

    class Pinned(_random.Random):
        def seed(self, n: object = None) -> None:
            super().seed(source.getrandbits(64) if n is None else n)

    def urandom(size: int) -> bytes:
        return bytes(source.getrandbits(8) for _ in range(size))

    # `random` builds on these two when it is imported, which most programs never do.
    vars(_random)["Random"] = Pinned
    vars(os)["urandom"] = urandom
    sys.modules.pop("random", None)
