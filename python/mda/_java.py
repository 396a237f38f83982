"""Starts mda's Java program, and talks to it."""

from __future__ import annotations

import contextvars
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote_plus, unquote_plus

# What starts a line that is a message to this package, and no part of the answer.
_MESSAGE = "\x1e"
_SHOWN_LINES = 15


class MdaError(Exception):
    """mda refused the input, or a predictor failed. The text is mda's own message."""


def _command(calls_back: bool) -> list[str]:
    java = shutil.which("java", path=os.path.join(os.environ["JAVA_HOME"], "bin") if os.getenv("JAVA_HOME") else None)
    if java is None:
        raise MdaError("mda needs Java, 17 or later. Install it, as with 'conda install openjdk', or set JAVA_HOME.")
    home = Path(os.getenv("MDA_HOME") or Path(__file__).parent / "home").resolve()
    built = home / "mda-cli" / "target"
    if (home / "lib").is_dir():
        class_path = str(home / "lib" / "*")
    elif (built / "classpath").is_file():
        class_path = f"{built / 'mda-cli.jar'}{os.pathsep}{(built / 'classpath').read_text('utf-8').strip()}"
    else:
        raise MdaError(f"{home} holds no mda. Set MDA_HOME to an unpacked zip, or to a checkout where ./mda has run.")
    flags = [f"@{home / 'config' / 'jvm.options'}", f"-Dmda.home={home}", f"-Dmda.caller={calls_back}"]
    return [java, *flags, *shlex.split(os.getenv("MDA_JAVA_OPTS", "")), "-cp", class_path, "io.mda.cli.Main"]


class Program:
    """One run of an mda command."""

    def __init__(self, arguments: Sequence[str], quiet: bool, calls_back: bool = False) -> None:
        self._process = subprocess.Popen(
            [*_command(calls_back), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            # Under an ASCII locale, Java could not open a file with an accent in its name.
            env={**os.environ, "LC_ALL": "C.UTF-8"} if sys.platform == "linux" else None,
            # Ctrl-C is Python's to handle: in a debugger it must not end the run.
            start_new_session=True,
        )
        self._answer: list[str] = []
        self._said: list[str] = []
        self._awaited = False
        # With the caller's context, a notebook shows the progress under the cell that is running.
        self._listener = threading.Thread(target=contextvars.copy_context().run, args=(self._listen, quiet))
        self._listener.start()

    def _listen(self, quiet: bool) -> None:
        for line in self._process.stderr or ():
            self._said.append(line)
            if not quiet:
                print(line, end="", file=sys.stderr, flush=True)

    def finish(self, on_call: Callable[[list[str]], None] = lambda message: None) -> str:
        """Serves mda's calls until it ends, and returns what it printed. Any exception stops mda."""
        with self._process:
            try:
                while (message := self._receive()) is not None:
                    on_call(message)
                self._process.wait()
            finally:
                # Each finished fit is already stored.
                self._process.terminate()
                self._listener.join()
        if self._process.returncode != 0:
            raise MdaError(self._fault())
        return "".join(self._answer)

    def _fault(self) -> str:
        said = "".join(self._said[-_SHOWN_LINES:]).strip()
        if "UnsupportedClassVersionError" in said or "Unrecognized option: --enable-native-access" in said:
            return "mda needs Java 17 or later, and this one is older. Install a later one, or set JAVA_HOME."
        # The user never saw the spec that evaluate() wrote, so a place in it would not help.
        return (
            re.sub(r"\S*\.mda-\w+\.json(:\d+)*:? ?", "", said) or f"mda ended with status {self._process.returncode}."
        )

    def _receive(self) -> list[str] | None:
        for line in self._process.stdout or ():
            if line.startswith(_MESSAGE):
                return [unquote_plus(cell) for cell in line[1:].rstrip("\n").split(" ")]
            self._answer.append(line)
        return None

    def send(self, *cells: str) -> None:
        """Sends a message."""
        if self._awaited:
            raise MdaError("A request to mda was interrupted, so the run cannot go on. Run again with reuse=True.")
        print(*map(quote_plus, cells), file=self._process.stdin, flush=True)

    def ask(self, *cells: str) -> Path:
        """Has mda write a file, and returns its path."""
        self.send(*cells)
        # If an interrupt leaves this reply unread, every later one would answer the request before it.
        self._awaited = True
        outcome, text = self._receive() or ("ended", "mda has ended.")
        self._awaited = False
        if outcome != "done":
            raise MdaError(text)
        return Path(text)
