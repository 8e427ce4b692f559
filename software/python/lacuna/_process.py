"""Runs a command as a child process, and follows its progress."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import termios
import threading
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn

import lacuna_command

from ._errors import InputError, LacunaWarning, SimulationError

if TYPE_CHECKING:
    from tqdm import tqdm

BAD_INPUT = 2
INTERRUPTED = (130, -signal.SIGINT)

# The command draws its bar by writing this and then "[###   ]  42%  text", again and again.
CLEAR_LINE = "\r\x1b[K"
BAR = re.compile(r"\[[# ]*\] *(\d+)%  ([^\r\n]*?)(?=lacuna: |$)")
QUIET_SECONDS = 1.0
SECONDS_TO_STOP = 5.0


def program() -> str:
    return os.environ.get("LACUNA") or lacuna_command.program()


@contextlib.contextmanager
def scratch_folder() -> Iterator[str]:
    """It is removed by a thread: on some disks that takes longer than a small run."""
    folder = tempfile.mkdtemp(prefix="lacuna-")
    try:
        yield folder
    finally:
        removal = threading.Thread(target=shutil.rmtree, args=(folder, True), daemon=False)
        try:
            removal.start()
        except RuntimeError:  # The interpreter is shutting down.
            removal.run()


@dataclass(frozen=True)
class Ended:
    code: int
    output: str
    message: str
    """Its errors, without the program's name in front."""

    def fail(self) -> NoReturn:
        if self.code == BAD_INPUT:
            raise InputError(self.message)
        cause = signal.strsignal(-self.code) if self.code < 0 else f"exit code {self.code}"
        raise SimulationError(self.message or f"the program ended without a message: {cause}")


class Progress:
    """A bar that appears once the work has taken a while."""

    def __init__(self, title: str, wanted: bool | None) -> None:
        watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self._wanted = watched if wanted is None else wanted
        self._title = title
        self._start = time.monotonic()
        self._bar: tqdm[NoReturn] | None = None

    def show(self, percent: int, text: str) -> None:
        if not self._wanted or time.monotonic() - self._start < QUIET_SECONDS:
            return
        if self._bar is None:
            from tqdm import tqdm

            layout = "{desc} {percentage:3.0f}%|{bar:30}|{postfix}"
            self._bar = tqdm(desc=self._title, total=100, leave=False, bar_format=layout)
        self._bar.n = percent
        self._bar.set_postfix_str(text)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def read_terminal(terminal: int, show: Callable[[int, str], None]) -> str:
    """All that is written to it except the bars, until the writer has gone."""
    said = []
    rest = b""
    with contextlib.suppress(OSError):  # Linux reports the end as an error.
        while chunk := os.read(terminal, 65536):
            *drawn, rest = (rest + chunk).split(CLEAR_LINE.encode())
            said += [BAR.sub("", part.decode(errors="replace")) for part in drawn]
            if bar := BAR.match(rest.decode(errors="replace")):
                show(int(bar[1]), bar[2])
    return "".join([*said, BAR.sub("", rest.decode(errors="replace"))])


@contextlib.contextmanager
def stopped_on_error(child: subprocess.Popen[bytes]) -> Iterator[None]:
    """The child is asked first, so that a sweep can keep its points and cancel its jobs."""
    try:
        yield
    except BaseException:
        try:
            child.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(SECONDS_TO_STOP)
        finally:
            child.kill()
            child.wait()
        raise


def execute(command: Sequence[str], progress: Progress) -> tuple[int, str, str]:
    """Standard error is a terminal, since only there does the command show its progress."""
    with contextlib.ExitStack() as stack:
        stack.callback(progress.close)
        output = stack.enter_context(tempfile.TemporaryFile())
        ours, theirs = os.openpty()
        stack.callback(os.close, ours)
        with open(theirs, "wb") as errors:
            modes = termios.tcgetattr(errors)
            modes[1] &= ~termios.OPOST
            termios.tcsetattr(errors, termios.TCSANOW, modes)
            try:
                child = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=errors,
                    env=lacuna_command.child_environment(),
                )
            except ValueError as error:
                raise InputError(f"an argument cannot be passed on: {error}") from None
            stack.enter_context(stopped_on_error(child))
        said = read_terminal(ours, progress.show)
        code = child.wait()
        output.seek(0)
        return code, output.read().decode(errors="replace"), said


def warn(message: str) -> None:
    """At the line that called the package."""
    level, frame = 1, sys._getframe()
    while frame.f_back is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, LacunaWarning, stacklevel=level)


def call(
    command: Sequence[str], *, title: str = "", progress: bool | None = False, scratch: str = ""
) -> Ended:
    """Turns the command's warnings into Python's. Messages do not name the folder `scratch`."""
    code, output, said = execute(command, Progress(title, progress))
    if code in INTERRUPTED:
        raise KeyboardInterrupt
    said = said.replace(f"{scratch}/", "") if scratch else said
    errors = []
    for entry in re.split(r"(?m)^(?:lacuna: )?(?=(?:info|warning|error|critical): )", said):
        level, text = re.findall(r"(?s)\A(?:(info|warning|error|critical): )?(.*)", entry)[0]
        if level == "warning":
            warn(text.strip())
        elif level != "info" and text.strip():
            errors.append(text.strip().removesuffix("\nRun with --help for more information."))
    return Ended(code, output, "\n".join(errors))
