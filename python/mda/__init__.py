"""Evaluates a Python function as a predictor of microRNA-disease associations, with no leak.

The package starts mda's Java program and reads its files. It computes no split, metric or test itself.
"""

from mda._evaluate import Results, evaluate, run
from mda._fold import Fold, Validation
from mda._java import MdaError
from mda._questions import enrich, known, predict

__all__ = ["Fold", "MdaError", "Results", "Validation", "enrich", "evaluate", "known", "predict", "run"]
