#!/usr/bin/env python3
"""Times SCMFMDA and QIMCMDA in mda and in NumPy, on the same five folds and one thread.

Exits with 1 if the two sides' AUCs disagree, and with 2 if mda fails.
"""

from __future__ import annotations

import os

# A BLAS reads these once, as NumPy loads it.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")

import argparse
import csv
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import numpy as np
from methods import Biology, Matrix, qimcmda, scmfmda

LAUNCHER = Path(__file__).resolve().parents[2] / ("mda.cmd" if os.name == "nt" else "mda")
Method = Callable[[Matrix, Biology], Matrix]
# Each with how far the mean AUCs may differ. SCMFMDA has one optimum; QIMCMDA's scores depend on a random start.
METHODS: dict[str, tuple[Method, float]] = {"scmfmda": (scmfmda, 0.0005), "qimcmda": (qimcmda, 0.005)}


class Fit(NamedTuple):
    seconds: float
    auc: float


def mda(*arguments: str | Path) -> None:
    done = subprocess.run([LAUNCHER, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if done.returncode != 0:
        sys.stderr.buffer.write(done.stdout)
        sys.exit(2)


def fit_in_mda(name: str, spec: Path, repeats: int) -> list[Fit]:
    """Returns the AUCs of the first repeat, with the seconds of the last, when Java's compiler has come to rest.

    The predictor runs alone, since those of one run would share a fold's similarities.
    """
    out = spec.parent / name
    changes = ["--set", f"predictors=[{name}]", "--set", f"protocols.0.repeats={repeats}"]
    mda("run", spec, *changes, "--threads", "1", "--out", out)
    with open(out / "folds.tsv", encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["predictor"] == name]
    return [Fit(float(last["seconds"]), float(first["auc"])) for first, last in zip(rows[:5], rows[-5:])]


def export(spec: Path) -> tuple[list[Matrix], Biology]:
    """Returns the training matrices of the first repeat, and the fixed similarities."""
    out = spec.parent / "exported"
    similarities = ["--disease-similarities", "semantic,functional", "--mirna-similarities", "sequence"]
    mda("export", spec, "--out", out, *similarities)
    folds = sorted(out.glob("*/*/1-*"))
    fixed = (read(folds[0] / f"{name}.csv") for name in ("disease-semantic", "disease-functional", "mirna-sequence"))
    return [read(fold / "associations.csv") for fold in folds], Biology(*fixed)


def read(file: Path) -> Matrix:
    return np.loadtxt(file, delimiter=",")


def fit_in_numpy(method: Method, trainings: list[Matrix], biology: Biology) -> list[Fit]:
    # A pair that one fold holds out is in the training of the others.
    known = np.max(trainings, axis=0)
    fits = []
    for training in trainings:
        start = time.perf_counter()
        scores = method(training, biology)
        seconds = time.perf_counter() - start
        fits.append(Fit(seconds, auc(scores[known > training], scores[known == 0])))
    return fits


def auc(held_out: Matrix, candidates: Matrix) -> float:
    """Returns the mean share of candidates that a held-out pair outranks, with ties counted half."""
    ordered = np.sort(candidates)
    twice_outranked = ordered.searchsorted(held_out, "left") + ordered.searchsorted(held_out, "right")
    return float(twice_outranked.mean() / (2 * len(ordered)))


def summary(fits: list[Fit]) -> Fit:
    return Fit(median(fit.seconds for fit in fits), mean(fit.auc for fit in fits))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dataset", default="hmdd-2.0", help="as in a spec, with absolute paths (default: hmdd-2.0)")
    parser.add_argument("--repeats", type=int, default=20, help="of 5-fold; the last is timed (default: 20)")
    options = parser.parse_args()
    status = 0
    with tempfile.TemporaryDirectory(prefix="mda-compare-") as scratch:
        spec = Path(scratch, "spec.yaml")
        spec.write_text(
            f"datasets:\n  - {options.dataset}\npredictors: [degree]\nmetrics: [auc]\n"
            "protocols: [{type: k-fold, folds: 5, repeats: 1}]\n",
            encoding="utf-8",
        )
        trainings, biology = export(spec)
        print("predictor  mda seconds  NumPy seconds  ratio  mda AUC  NumPy AUC", flush=True)
        for name, (method, tolerance) in METHODS.items():
            java = summary(fit_in_mda(name, spec, options.repeats))
            python = summary(fit_in_numpy(method, trainings, biology))
            print(
                f"{name:9}  {java.seconds:11.4f}  {python.seconds:13.4f}  {python.seconds / java.seconds:5.1f}"
                f"  {java.auc:7.4f}  {python.auc:9.4f}",
                flush=True,
            )
            if not abs(java.auc - python.auc) <= tolerance:
                print(f"{name}: the AUCs differ by more than {tolerance}.", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
