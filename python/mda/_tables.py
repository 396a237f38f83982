"""Turns DataFrames into files for mda, and mda's tables into DataFrames."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path

import pandas as pd

# Names stay text, even "007" and "NA".
_NAMES: dict[Hashable, type[str]] = dict.fromkeys(
    ["dataset", "protocol", "predictor", "other", "disease", "mirna", "pubmed", "study"], str
)


def read(file: Path, separator: str = "\t") -> pd.DataFrame:
    """Reads one of mda's tables. An empty cell is a missing value."""
    return pd.read_csv(
        file, sep=separator, dtype=_NAMES, keep_default_na=False, na_values=[""], float_precision="round_trip"
    )


def counts(labels: pd.Index) -> bool:
    """Tells whether labels are just the 0, 1, 2 that pandas gives to rows or columns with no names."""
    return labels.name is None and labels.equals(pd.RangeIndex(len(labels)))


def write(table: pd.DataFrame, file: Path) -> str:
    """Writes a DataFrame with whatever labels it has, and returns the path."""
    table.to_csv(file, index=not counts(table.index), header=not (counts(table.index) and counts(table.columns)))
    return str(file)
