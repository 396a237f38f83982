"""Turns DataFrames into files for mda, and mda's tables into DataFrames."""

from __future__ import annotations

from pathlib import Path

import pandas as pd

# Names stay text, even "007" and "NA".
_NAMES = dict.fromkeys(["dataset", "protocol", "predictor", "other", "disease", "mirna", "pubmed"], str)


def read(file: Path) -> pd.DataFrame:
    """Reads one of mda's tables. An empty cell is a missing value."""
    return pd.read_csv(file, sep="\t", dtype=_NAMES, keep_default_na=False, na_values=[""], float_precision="round_trip")


def write(table: pd.DataFrame, file: Path) -> str:
    """Writes a DataFrame, and returns the path. Its index is written if it holds names, and not if it counts rows."""
    counts = table.index.name is None and pd.api.types.is_integer_dtype(table.index)
    table.to_csv(file, index=not counts, header=not pd.api.types.is_integer_dtype(table.columns) or not counts)
    return str(file)
