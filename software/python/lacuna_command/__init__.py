"""The commands that the Python package installs, and the program behind them.

This is apart from `lacuna` so that a command starts without importing NumPy.
"""

import os
import signal
import sys

_FOLDER = os.path.dirname(os.path.abspath(__file__))


def program() -> str:
    """The program in the wheel or, in a checkout, the one in its build folder."""
    if os.path.isdir(os.path.join(_FOLDER, "bin")):
        return os.path.join(_FOLDER, "bin", "lacuna")
    return os.path.normpath(os.path.join(_FOLDER, "../../../build/lacuna"))


def environment() -> dict[str, str]:
    """For the program, which runs an imported model's host layers in this interpreter."""
    return {"LACUNA_PYTHON": sys.executable, **os.environ}


def child_environment() -> dict[str, str]:
    """The same, for a program that should not outlive this process."""
    return environment() | {"LACUNA_ENDS_WITH_CALLER": "1"}


def main() -> None:
    """`lacuna`: becomes the program, once any --prompt has been turned into --tokens."""
    words = sys.argv[1:]
    if words[:1] == ["run"] and any(word.partition("=")[0] == "--prompt" for word in words):
        from .prompt import run_with_prompt

        sys.exit(run_with_prompt(program(), words))
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and exec would keep that.
    os.execve(program(), ["lacuna", *words], environment())


def import_onnx() -> int:
    """`lacuna-import-onnx`, whose libraries are an extra."""
    try:
        from lacuna_import_onnx.cli import main as run_importer
    except ModuleNotFoundError as error:
        print(f"error: {error}; install the extra lacuna[onnx]", file=sys.stderr)
        return 2
    return run_importer()
