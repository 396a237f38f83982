"""Scores every split of an `mda export --matrices npy`, for the `scores` predictor:  python3 notebook.py exported"""

# %% Jupyter (with Jupytext), Spyder and VS Code run each %% as a cell.
import sys
from pathlib import Path

import numpy as np

exported = Path(sys.argv[1])  # in a notebook: Path("exported")
# Splits with the same training pairs have the same .id file, and need scores only once.
folds = {(marker.parents[2], marker.name): marker.parent for marker in sorted(exported.glob("*/*/*/training-*.id"))}

# %% One fit for each training set, from its own folder alone: every other folder holds some of its test pairs.
for fold in folds.values():
    known = np.load(fold / "associations.npy")  # diseases by miRNAs; held-out pairs are 0

    # The method. Put yours here.
    by_diseases = np.load(fold / "disease-semantic.npy") @ known
    by_mirnas = known @ np.load(fold / "mirna-functional.npy")

    np.save(fold / "scores.npy", by_diseases + by_mirnas)
    np.save(fold / "no-mirnas.npy", by_diseases)  # the ablation
    print(fold)
