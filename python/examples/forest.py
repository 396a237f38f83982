"""A random forest on similarity profiles. It needs scikit-learn.

python3 forest.py [DATASET]
"""

import sys

import mda
import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier


def forest(fold: mda.Fold) -> NDArray[np.float64]:
    """Describes a pair by the similarities of its two ends, and learns from as many unknown pairs as known."""
    disease_profiles = fold.similarity("disease", "semantic").astype(np.float32)
    mirna_profiles = fold.similarity("mirna", "functional").astype(np.float32)

    def describe(diseases: NDArray[np.intp], mirnas: NDArray[np.intp]) -> NDArray[np.float32]:
        return np.hstack([disease_profiles[diseases], mirna_profiles[mirnas]])

    known = np.argwhere(fold.associations == 1)
    unknown = np.random.default_rng(fold.seed).choice(np.argwhere(fold.associations == 0), len(known), replace=False)
    pairs = np.vstack([known, unknown])
    model = RandomForestClassifier(50, min_samples_leaf=5, random_state=fold.seed)
    model.fit(describe(pairs[:, 0], pairs[:, 1]), np.repeat([1, 0], len(known)))
    return fold.score_pairs(lambda diseases, mirnas: model.predict_proba(describe(diseases, mirnas))[:, 1])


if __name__ == "__main__":
    print(mda.evaluate({"forest": forest}, datasets=sys.argv[1:] or ["hmdd-2.0"], protocols=["k-fold"]))
