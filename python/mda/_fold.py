"""What a function gets for each fit."""

from __future__ import annotations

import math
import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from mda import _tables
from mda._java import MdaError, Program

Side = Literal["disease", "mirna"]
_T = TypeVar("_T")


class Call:
    """One call of a function, which its fold and the inner folds share."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._turn = threading.Lock()
        self._process = os.getpid()
        self.running = True
        self.trace: list[float] = []

    def ask(self, read: Callable[[Path], _T], *cells: str) -> _T:
        """Has mda write a file, and reads it before another thread's request can replace it."""
        if os.getpid() != self._process:
            raise MdaError("A fold can be asked for something new only in its own process. Ask before you fork.")
        with self._turn:
            if not self.running:
                raise MdaError("A fold can be asked for something new only until its function returns.")
            return read(self._program.ask(*cells))


class Fold:
    """The training data of one split. Nothing here gives a held-out pair away.

    Attributes:
        associations: 1 for each training pair and otherwise 0, with a row for each disease and a column for each miRNA.
        diseases: The names of the rows.
        mirnas: The names of the columns.
        seed: A number below 2**31, for every random number generator.
    """

    def __init__(self, call: Call, folder: Path) -> None:
        self._call = call
        self._folder = folder
        self._matrices: dict[tuple[str, str, str], NDArray[np.float64]] = {}
        self._reports: pd.DataFrame | None = None
        self._validation: Validation | None = None
        self.associations: NDArray[np.float64] = np.load(folder / "associations.npy").astype(np.float64)
        self.diseases = self._lines("diseases.txt")
        self.mirnas = self._lines("mirnas.txt")
        self.seed = int(self._lines("seed.txt")[0])

    def _lines(self, name: str) -> list[str]:
        return (self._folder / name).read_text("utf-8").split("\n")[:-1]

    def _matrix(self, kind: str, side: str, name: str) -> NDArray[np.float64]:
        if (kind, side, name) not in self._matrices:
            self._matrices[kind, side, name] = self._call.ask(np.load, kind, str(self._folder), side, name)
        # What the caller does to it must not reach the next call.
        return self._matrices[kind, side, name].copy()

    def similarity(self, side: Side, name: str) -> NDArray[np.float64]:
        """Returns a similarity of the dataset, such as "semantic", or one built from the training pairs, as "gip"."""
        return self._matrix("similarity", side, name)

    def features(self, side: Side, name: str) -> NDArray[np.float64]:
        """Returns one of the dataset's feature tables, with a row for each disease or miRNA."""
        return self._matrix("features", side, name)

    @property
    def reports(self) -> pd.DataFrame:
        """The reports of the training pairs. The columns `row` and `column` index `associations`."""
        if self._reports is None:
            self._reports = self._call.ask(lambda file: _tables.read(file, ","), "reports", str(self._folder))
            self._reports[["row", "column"]] -= 1
        return self._reports

    def validation(self) -> Validation:
        """Holds out about a tenth of the training pairs: by study or by date if the protocol does so."""
        if self._validation is None:
            folder = self._call.ask(Path, "validation", str(self._folder))
            labels = np.load(folder / "labels.npy")
            self._validation = Validation(Fold(self._call, folder), labels == 1, labels == 0)
        return self._validation

    def trace(self, values: Iterable[float]) -> None:
        """Records the loss after each epoch, for the report's convergence curve."""
        losses = [float(value) for value in values]
        if not all(map(math.isfinite, losses)):
            raise MdaError("The trace holds a loss that is not a finite number. Has the training diverged?")
        self._call.trace = losses

    def score_pairs(
        self, score: Callable[[NDArray[np.intp], NDArray[np.intp]], ArrayLike], batch: int = 16384
    ) -> NDArray[np.float64]:
        """Scores all cells with a classifier of pairs, which gets a batch of diseases' and miRNAs' indices."""
        scores = np.empty(self.associations.size)
        for start in range(0, scores.size, batch):
            cells = np.arange(start, min(start + batch, scores.size))
            values = np.asarray(score(cells // len(self.mirnas), cells % len(self.mirnas)))
            if values.size != cells.size:
                raise MdaError(f"Return one score for each of the {cells.size} pairs, not the shape {values.shape}.")
            scores[cells] = values.ravel()
        return scores.reshape(self.associations.shape)


@dataclass(frozen=True)
class Validation:
    """An inner split of a fold, for early stopping.

    Attributes:
        fold: What is left to train on. Its similarities are rebuilt without the held-out pairs.
        held_out: True for each pair that should score high.
        candidates: True for each unknown pair that they are to be ranked against.
    """

    fold: Fold
    held_out: NDArray[np.bool_]
    candidates: NDArray[np.bool_]
