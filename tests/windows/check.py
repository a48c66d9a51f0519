#!/usr/bin/env python3
"""Test the Windows build under wine, against the native build.

Usage: check.py NATIVE_PROGRAM WINDOWS_BUILD_FOLDER [UNITTEST OPTION...]
Wine keeps its files in that folder, and opens no window.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

NATIVE, BUILD = (Path(name).resolve() for name in sys.argv[1:3])
EXE = BUILD / "searchlab.exe"
PREFIX = BUILD / "wine"
LESSON = """format: 1
title: 四个皇后
problem: queens
board-file: 棋盘.in
pages:
  - say: 第一页
  - say: 第二页
"""


def run(*command: str | Path, given: bytes = b"", cwd: Path | None = None) -> tuple[int, bytes]:
    done = subprocess.run(command, input=given, cwd=cwd, timeout=300, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, start_new_session=True)
    return done.returncode, done.stdout


def setUpModule() -> None:
    for name in "DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "TMUX":
        os.environ.pop(name, None)
    os.environ.update(WINEPREFIX=str(PREFIX), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                      WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=")
    PREFIX.mkdir(exist_ok=True)
    # Wine's own services outlive each program, so they must not be given our pipes.
    for command in ["wineserver", "-p60"], ["wine", "wineboot"]:
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)


def tearDownModule() -> None:
    subprocess.run(["wineserver", "-k"])


class InChineseFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.course = self.folder / "周六 集训"
        self.course.mkdir()
        # As Notepad saves them.
        for name, text in ("1-皇后.yaml", LESSON), ("棋盘.in", "4\n"):
            (self.course / name).write_text(text, encoding="utf-8-sig", newline="\r\n")


class Commands(InChineseFolder):
    def windows(self, *words: str) -> str:
        status, printed = run("wine", EXE, *words, cwd=self.folder)
        self.assertEqual(status, 0, printed.decode())
        return printed.decode()

    def assert_same(self, *words: str, given: bytes = b"") -> bytes:
        results = run(NATIVE, *words, given=given), run("wine", EXE, *words, given=given)
        native, windows = ((status, re.sub(rb'"seconds": [^,}]*', b"", printed))
                           for status, printed in results)
        self.assertEqual(native, windows, words)
        return native[1]

    def test_it_needs_only_the_systems_dlls(self) -> None:
        headers = run("x86_64-w64-mingw32-objdump", "-p", EXE)[1].decode().lower()
        self.assertEqual(set(re.findall(r"dll name: (\S+)", headers)),
                         {"kernel32.dll", "msvcrt.dll", "user32.dll"})

    def test_every_algorithm_gives_the_same_trace(self) -> None:
        def compare(problem: str) -> None:
            about = json.loads(run(NATIVE, "list", problem, "--json")[1])
            traces = [self.assert_same("trace", problem, "--algorithm", algorithm["id"],
                                       "--max-steps", "2000") for algorithm in about["algorithms"]]
            self.assertTrue(any(trace.startswith(b"{") for trace in traces), problem)
            page = run(NATIVE, "list", problem)[1]
            example = re.search(rb"(?ms)^Example input.*?\n(.*?)^Algorithms", page)
            assert example
            self.assertIn(b'"answer"', self.assert_same(
                "solve", problem, "--json", given=example[1].replace(b"\n", b"\r\n")))

        problems = run(NATIVE, "complete", "--", "solve", "")[1].decode().split()
        with ThreadPoolExecutor(2) as pool:
            self.assertGreater(len(list(pool.map(compare, problems))), 40)

    def test_a_lesson_passes_its_check_and_is_drawn_the_same(self) -> None:
        self.assertIn(b"ok", self.assert_same("check", "tour", "backtracking"))
        self.assert_same("backtracking", "--page", "3", "--export", "text")

    def test_a_folder_of_lessons_in_a_chinese_path(self) -> None:
        absolute = "Z:" + str(self.course).replace("/", "\\")
        for name in "周六 集训", absolute + "\\", "周六 集训/1-皇后.yaml":
            self.assertIn("ok", self.windows("check", name))
        self.assertIn("四个皇后", self.windows(absolute, "--export", "text"))
        self.folder = self.course
        self.assertEqual(self.windows("solve", "queens", "*.in").split()[-1], "2")

    def test_the_language_is_the_systems(self) -> None:
        # Wine takes it from the name of the locale, which must exist.
        (self.folder / "zh_CN.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        chinese = run("env", f"LOCPATH={self.folder}", "LC_ALL=zh_CN.UTF-8", "wine", EXE, "--help")
        self.assertEqual(chinese, run(NATIVE, "--help", "--lang", "zh"))

    def test_files_and_child_processes(self) -> None:
        status, printed = run("wine", BUILD / "tests/windows/test_system.exe")
        self.assertEqual(status, 0, printed.decode())
        self.assertEqual(list(PREFIX.glob("drive_c/users/*/**/searchlab-scratch-*")), [])


class Screen(InChineseFolder):
    """Wine's console draws on tmux. The window called `escapes` shows the file escapes.txt."""

    def tmux(self, *words: str) -> str:
        return subprocess.check_output(["tmux", "-u", "-f", "/dev/null", "-S", "socket", *words],
                                       cwd=self.folder, encoding="utf-8")

    def start(self, program: Path, words: str = "") -> None:
        for saved in PREFIX.glob("drive_c/users/*/AppData/Roaming/searchlab"):
            shutil.rmtree(saved)
        self.tmux("new-session", "-d", "-x", "100", "-y", "30", "-n", "wine",
                  f"while :; do wine '{program}' {words}; echo \"\nstatus $?\"; read -r go; done")
        self.addCleanup(self.tmux, "kill-server")

    def press(self, *keys: str) -> None:
        self.tmux("send-keys", "-t", "wine", *keys)

    def screen(self, window: str) -> str:
        return self.tmux("capture-pane", "-p", "-t", window).replace("\ufeff", "")

    def wait(self, is_done: Callable[[], bool], window: str) -> None:
        deadline = time.monotonic() + 30
        while not is_done():
            if time.monotonic() > deadline:
                self.fail(f"the screen still shows:\n{self.screen(window)}")
            time.sleep(0.05)

    def expect(self, text: str, window: str = "wine") -> None:
        self.wait(lambda: text in self.screen(window), window)

    def play(self, *steps: tuple[str, str]) -> None:
        for key, text in steps:
            self.press(key)
            self.expect(text)

    def test_the_menu_opens_a_lesson_and_remembers_it_after_ctrl_c(self) -> None:
        self.start(EXE)
        self.expect("Start here")
        self.play(("Enter", "page 1/"), ("NPage", "page 2/"), ("Right", "step 2/"),
                  ("Left", "step 1/"), ("F2", "步 1/"), ("C-c", "status"), ("Enter", "Resume"),
                  ("q", "status 0"))

    def test_a_lesson_in_a_chinese_path_is_reloaded(self) -> None:
        self.start(EXE, "'周六 集训\\1-皇后.yaml'")
        self.expect("第一页")
        self.play(("NPage", "第二页"))
        (self.course / "1-皇后.yaml").write_text(LESSON.replace("第二页", "改过了"), "utf-8")
        self.expect("改过了")

    def test_an_error_stays_in_a_window_of_its_own(self) -> None:
        self.start(EXE, "missing.yaml")
        self.expect("Press any key")
        self.play(("x", "status 1"))

    def test_input_records(self) -> None:
        self.start(BUILD / "tests/windows/test_console.exe")
        self.expect("status 0")

    def test_escape_sequences_draw_what_the_native_build_draws(self) -> None:
        words = "open queens --board 4 --lang zh --step 3"
        (self.folder / "escapes.txt").touch()
        self.start(BUILD / "tests/windows/searchlab_escapes.exe", words)
        self.tmux("new-window", "-n", "escapes", "tail -c +1 -f escapes.txt")
        self.expect("步 3/", "escapes")
        self.press("Right")
        self.tmux("new-window", "-n", "native",
                  f"TERM=screen-256color XDG_STATE_HOME=$PWD '{NATIVE}' {words} --step 4")
        self.expect("步 4/", "native")
        self.wait(lambda: self.screen("escapes") == self.screen("native"), "escapes")
        self.assertIn("[38;5;", self.tmux("capture-pane", "-p", "-e", "-t", "escapes"))
        self.play(("q", "status 0"))
        self.assertTrue((self.folder / "escapes.txt").read_bytes().endswith(b"\033[?1049l"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
