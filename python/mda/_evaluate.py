"""Runs an experiment, and reads its results."""

from __future__ import annotations

import html
import json
import os
import tempfile
import uuid
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Union

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from mda import _tables
from mda._fold import Call, Fold
from mda._java import MdaError, Program
from mda._questions import flags

Function = Callable[..., ArrayLike]
PathName = Union[str, "os.PathLike[str]"]


class Results:
    """The tables of a finished run. Printed, or as a notebook's last value, it shows the leaderboard.

    Attributes:
        summary: Each predictor's mean and interval, for each dataset, protocol and metric.
        comparisons: The difference between each two predictors, with its p-value.
        folds: Each fit's metrics and seconds.
        ranks: With several datasets, each predictor's mean rank, with Friedman's test. Otherwise it is empty.
        folder: The run folder, which also holds report.html.
    """

    def __init__(self, folder: Path, leaderboard: str) -> None:
        self.folder = folder
        self.summary = _tables.read(folder / "summary.tsv")
        self.comparisons = _tables.read(folder / "comparisons.tsv")
        self.folds = _tables.read(folder / "folds.tsv")
        ranks = folder / "ranks.tsv"
        self.ranks = _tables.read(ranks) if ranks.exists() else pd.DataFrame()
        self._leaderboard = leaderboard.strip("\n")

    def __repr__(self) -> str:
        return self._leaderboard

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self._leaderboard)}</pre>"


def run(spec: PathName, *, out: PathName | None = None, quiet: bool = False, **options: object) -> Results:
    """Runs a spec, as `mda run` does. Other keywords are that command's options, as in `allow_commands=True`."""
    folder = Path(out or Path("results", Path(spec).stem)).resolve()
    return Results(folder, Program(["run", *flags({"out": folder, **options}), "--", str(spec)], quiet).finish())


def evaluate(
    functions: Mapping[str, Function],
    *,
    out: PathName | None = None,
    reuse: bool = False,
    threads: int = 1,
    quiet: bool = False,
    plugins: Sequence[PathName] = (),
    audit_leakage: bool = False,
    keep_scores: bool = False,
    **keys: Any,
) -> Results:
    """Evaluates functions beside `degree` and any other predictors.

    Args:
        functions: By name. Each takes a `Fold`, and returns scores in the shape of its `associations`.
        out: The run folder. Default: results/NAME, after the key `name` or the first function.
        reuse: Take the functions' scores from the latest run in that folder, as after an interrupt.
            Use it only if their code has not changed. Other predictors' fits are reused without it.
        threads: More than 1 fits other predictors beside your function, whose seconds then include waiting.
        quiet: Show no progress.
        plugins: Jars, or folders of them.
        audit_leakage: Also evaluate with similarities that leak, to show what that would gain.
        keep_scores: Write every fit's scores into the run folder.
        keys: Those of a spec, such as `datasets`, `protocols` and `predictors`. A DataFrame may stand for any file.
    """
    if not isinstance(functions, Mapping):
        raise TypeError('Give each function a name, as in mda.evaluate({"mine": mine}, datasets=["hmdd-2.0"]).')
    spec = {"name": next(iter(functions), "python"), **keys, "predictors": _predictors(functions, keys)}
    spec["datasets"] = [_dataset(item, place) for place, item in enumerate(_listed(keys.get("datasets", [])))]
    folder = Path(out or Path("results", spec["name"])).resolve()
    options = {"out": folder, "resume": reuse, "threads": threads, "plugins": plugins, "allow_commands": True}
    options.update(audit_leakage=audit_leakage, keep_scores=keep_scores)
    # A spec's paths start from its own folder, so it is written where the user's do.
    file = Path(f".mda-{uuid.uuid4().hex}.json").resolve()
    with tempfile.TemporaryDirectory(prefix="mda-") as tables:
        text = json.dumps(spec, indent=1, ensure_ascii=False, default=_Encoder(Path(tables)))
        file.write_text(text, "utf-8")
        try:
            program = Program(["run", *flags(options), str(file)], quiet, calls_back=True)
            return Results(folder, program.finish(lambda message: _call(program, functions, message)))
        finally:
            file.unlink()


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, (list, tuple)) else [value]


def _dataset(item: Any, place: int) -> Any:
    if isinstance(item, pd.DataFrame):
        return {"type": "files", "name": f"table-{place + 1}", "associations": item}
    return item


def _predictors(functions: Mapping[str, Function], keys: Mapping[str, Any]) -> list[Any]:
    """Lists each function, unless the user has done so to give it options, and then the other predictors."""
    given = _listed(keys.get("predictors", []))
    own = [item["function"] for item in given if isinstance(item, Mapping) and "function" in item]
    for name in own:
        if name not in functions:
            raise MdaError(f"No function is called '{name}'. There are: {', '.join(functions)}.")
    return [
        _entry(item, list(keys.get("similarities", {}))) if isinstance(item, Mapping) and "function" in item else item
        for item in [*({"function": name} for name in functions if name not in own), *given]
    ]


class _Encoder:
    """Gives JSON what stands for a DataFrame, a path or one of NumPy's values."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tables = 0

    def __call__(self, value: object) -> object:
        if isinstance(value, pd.DataFrame):
            self._tables += 1
            return _tables.write(value, self._folder / f"table-{self._tables}.csv")
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        if isinstance(value, (np.ndarray, np.generic)):
            return value.tolist()
        raise TypeError(f"A spec cannot hold {value!r}.")


def _call(program: Program, functions: Mapping[str, Function], message: list[str]) -> None:
    name, folder, *options = message
    call = Call(program)
    fold = Fold(call, Path(folder))
    shape = fold.associations.shape
    try:
        returned = functions[name](fold, **{key: _value(text) for key, text in zip(options[::2], options[1::2])})
    finally:
        call.running = False
    if isinstance(returned, pd.DataFrame):
        returned = returned.iloc[_places(returned.index, fold.diseases), _places(returned.columns, fold.mirnas)]
    scores = np.asarray(returned, dtype=np.float64)
    if scores.shape != shape:
        got = "None" if returned is None else f"the shape {scores.shape}"
        raise MdaError(f"'{name}' returned {got}. mda needs the shape {shape}, with a row for each disease.")
    if not np.isfinite(scores).all():
        raise MdaError(f"'{name}' returned scores that are not finite numbers.")
    np.save(Path(folder, "scores.npy"), scores)
    program.send("scores", *map(repr, call.trace))


def _places(labels: pd.Index, names: list[str]) -> list[int]:
    """Returns where each name is among a DataFrame's labels."""
    places = {str(label): place for place, label in enumerate(labels)}
    by_name = [places.get(name, -1) for name in names]
    named = len(labels) == len(names) and -1 not in by_name
    if not _tables.counts(labels):
        if named:
            return by_name
        missing = [name for name in names if name not in places]
        fault = f"lack {missing[0]!r}" if missing else f"number {len(labels)}, for {len(names)} names"
        raise MdaError(
            f"The scores' labels {fault}. Label the rows with fold.diseases, and the columns with fold.mirnas."
        )
    if named and by_name != sorted(by_name):
        raise MdaError("The scores' labels 0, 1, 2 could be names or places. Return an array, or the names as text.")
    return list(range(len(labels)))


def _value(text: str) -> object:
    """Reads an option, which mda hands back as text."""
    try:
        return json.loads(text)
    except ValueError:
        return text


def _text(value: object) -> object:
    """Writes an option so that it comes back as it is."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, (list, tuple, dict)) or value is None or (isinstance(value, str) and _value(value) != value):
        return json.dumps(value)
    return value


def _entry(item: Mapping[str, Any], similarities: list[str]) -> dict[str, Any]:
    """Completes a function's entry among the predictors."""

    def tried(parameters: Mapping[str, Any]) -> dict[str, Any]:
        return {key: list(map(_text, v)) if isinstance(v, (list, tuple)) else v for key, v in parameters.items()}

    entry = {"type": "function", "name": item["function"], "similarities": similarities, **item}
    entry["options"] = {key: _text(value) for key, value in item.get("options", {}).items()}
    if "sweep" in item:
        entry["sweep"] = tried(item["sweep"])
    if "tune" in item:
        entry["tune"] = {**item["tune"], "parameters": tried(item["tune"].get("parameters", {}))}
    return entry
