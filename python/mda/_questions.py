"""The commands that answer a biologist's questions."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from mda import _tables
from mda._java import Program


def flags(options: Mapping[str, object]) -> list[str]:
    """Writes keywords as a command's options. A list repeats an option, and a dict gives it as KEY=VALUE."""
    written = []
    for keyword, value in options.items():
        flag = "--" + keyword.replace("_", "-")
        if value is True:
            written.append(flag)
        elif isinstance(value, Mapping):
            written += [f"{flag}={key}={item}" for key, item in value.items()]
        elif isinstance(value, (list, tuple)):
            written += [f"{flag}={item}" for item in value]
        elif value is not None and value is not False:
            written.append(f"{flag}={value}")
    return written


def _ask(command: str, options: dict[str, object]) -> pd.DataFrame:
    quiet = bool(options.pop("quiet", False))
    with tempfile.TemporaryDirectory(prefix="mda-") as folder:
        for keyword, value in options.items():
            table = value
            if keyword in ("mirnas", "background") and isinstance(value, (list, tuple, set, pd.Series, pd.Index)):
                table = pd.DataFrame({"mirna": sorted(value) if isinstance(value, set) else list(value)})
            if isinstance(table, pd.DataFrame):
                options[keyword] = _tables.write(table, Path(folder, f"{keyword}.csv"))
        answer = Path(folder, "answer.tsv")
        answer.write_text(Program([command, *flags(options), "--format=tsv"], quiet).finish(), "utf-8")
        return _tables.read(answer)


def predict(**options: object) -> pd.DataFrame:
    """Ranks candidates, as in `predict(disease="lung cancer", top=20)`. The keywords are those of `mda predict`."""
    return _ask("predict", options)


def known(**options: object) -> pd.DataFrame:
    """Lists what is published, as in `known(mirna="miR-21")`. The keywords are the options of `mda known`."""
    return _ask("known", options)


def enrich(**options: object) -> pd.DataFrame:
    """Finds the diseases that miRNAs point to, as in `enrich(mirnas=table)`. The keywords are those of `mda enrich`."""
    return _ask("enrich", options)
