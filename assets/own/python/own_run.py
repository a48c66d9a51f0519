"""Runs the instrumented program that own_build.py left beside this file, for one job."""
from __future__ import annotations

import _thread
import atexit
import marshal
import os
import sys
from time import process_time, sleep

import own_pinned
from own_steps import Plan, Steps, recursion_depth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

GRACE_SECONDS = 0.02  # how long a run that is out of time may take to reach its next step
LARGEST_STACK = 256 << 20  # a thread's stack counts towards the job's memory
real_exit, real_stack_size = os._exit, _thread.stack_size


def end_process() -> NoReturn:
    own_pinned.flush_output()
    real_exit(0)


class Run:
    def __init__(self, tables: dict[str, Any], plan: Plan) -> None:
        self.tables, self.plan = tables, plan
        self.module = type(sys)("__main__")
        self.names = vars(self.module)
        self.names["__file__"] = tables["path"]
        self.steps = Steps(plan, tables, self.names, end_process)
        self.reserve = bytes(4 << 20)  # given back when memory runs out, to write the report

    def current_line(self) -> int:
        frames = map(self.steps.describer.own_frame, sys._current_frames().values())
        return next((frame.f_lineno or 0 for frame in frames if frame), 0)

    def is_stuck(self) -> bool:
        """Whether the program's only thread waits on an empty queue.Queue, as it will for ever."""
        frames = list(sys._current_frames().values())
        return len(frames) == 2 and any(
            frame.f_code.co_name == "wait" and frame.f_back is not None
            and frame.f_back.f_code.co_name == "get" and frame.f_locals.get("timeout") is None
            for frame in frames)

    def watch_time(self) -> None:
        """Stops the run at its next step once the time is up, or from here if none comes."""
        deadline = process_time() + self.plan.milliseconds / 1000
        while process_time() < deadline and not self.is_stuck():
            sleep(min(max(deadline - process_time(), 0.002), 0.1))
        self.steps.interrupt()
        while self.steps.busy or process_time() < deadline + GRACE_SECONDS and not self.is_stuck():
            self.steps.interrupt()
            sleep(0.002)
        self.steps.finish("time", self.current_line())

    def end_with(self, error: BaseException) -> NoReturn:
        self.reserve = b""
        line, entry = 0, error.__traceback__
        while entry:
            if entry.tb_frame.f_globals is self.names:
                line = entry.tb_lineno or line
            entry = entry.tb_next
        if isinstance(error, SystemExit):
            self.end_normally(line, has_exited=True)
        if isinstance(error, RecursionError):
            self.steps.finish("stack", self.steps.overflow_line or line)
        if isinstance(error, MemoryError):
            self.steps.finish("memory", line)
        try:
            text = str(error)
        except Exception:
            text = ""
        self.steps.finish("crash", line, type(error).__name__ + (text and f": {text}"))

    def end_normally(self, line: int, has_exited: bool) -> NoReturn:
        """Does what Python does before it ends. A call of exit() leaves its calls open."""
        threading = sys.modules.get("threading")
        if threading:
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        if not has_exited:
            self.steps.catch_up(line)
        atexit._run_exitfuncs()
        self.steps.finish("finished", line)

    def replace_library(self) -> None:
        own_pinned.redirect_files()
        own_pinned.pin_time(self.plan.clock, *(
            (self.steps.nodes, own_pinned.RANDOM_TURN_SECONDS) if self.tables["is_random"]
            else (self.steps.taken, own_pinned.STEP_SECONDS)))
        own_pinned.pin_randomness(self.plan.clock)
        vars(sys).update(setrecursionlimit=self.steps.set_limit,
                         getrecursionlimit=lambda: self.steps.limit)
        vars(os)["_exit"] = lambda status: self.steps.finish("finished", self.current_line())
        # `threading` takes these two from here when it is imported.
        vars(_thread).update(
            _excepthook=lambda failure: failure.exc_type is SystemExit
            or self.end_with(failure.exc_value),
            stack_size=lambda size=0: real_stack_size(min(size, LARGEST_STACK)))
        sys.modules.pop("threading", None)
        signal = __import__("_signal")  # `signal` itself is slow to import
        if hasattr(signal, "SIGXFSZ"):  # too much output ends a run as it does in C
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        sys.modules["__main__"] = self.module
        sys.argv[0] = self.tables["path"]
        sys.path[0] = os.path.dirname(self.tables["path"])

    def run(self) -> NoReturn:
        if self.plan.milliseconds:
            real_stack_size(256 << 10)
            _thread.start_new_thread(self.watch_time, ())
            real_stack_size(0)
        self.replace_library()
        # The check is made two frames above the program's, and exec() itself may count as one.
        self.steps.own_frames = recursion_depth() + 2 + (sys.version_info < (3, 12))
        try:
            exec(self.tables["code"], self.names)
        except BaseException as error:
            self.end_with(error)
        self.end_normally(self.tables["last_line"], has_exited=False)


def main() -> None:
    with open(os.path.join(os.path.dirname(__file__), "program"), "rb") as program:
        tables = marshal.loads(program.read())
    with open("plan") as plan:
        run = Run(tables, Plan(plan.read()))
    run.run()


if __name__ == "__main__":
    main()
