"""A predictor for mda's `command`, in plain Python: each entity's nearest neighbours vote for their partners."""

import argparse
import csv
import os
from pathlib import Path

Matrix = list[list[float]]


def read(path: Path) -> Matrix:
    with path.open(newline="") as file:
        return [[float(cell) for cell in row] for row in csv.reader(file)]


def transpose(matrix: Matrix) -> Matrix:
    return [list(column) for column in zip(*matrix)]


def vote(known: Matrix, similarity: Matrix, neighbours: int) -> Matrix:
    """Replaces each row by the weighted mean of the rows most like it."""
    partners = [[j for j, cell in enumerate(row) if cell] for row in known]
    votes = []
    for i, weights in enumerate(similarity):
        others = [other for other in range(len(known)) if other != i and partners[other]]
        nearest = sorted(others, key=lambda other: -weights[other])[:neighbours]
        total = sum(weights[other] for other in nearest) or 1.0
        row = [0.0] * len(known[i])
        for other in nearest:
            for j in partners[other]:
                row[j] += weights[other] / total
        votes.append(row)
    return votes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--neighbours", type=int, default=20)
    neighbours = parser.parse_args().neighbours

    fold = Path(os.environ["MDA_FOLD"])
    known = read(fold / "associations.csv")  # diseases by miRNAs, without the held-out pairs
    by_disease = vote(known, read(fold / "disease-semantic.csv"), neighbours)
    by_mirna = transpose(vote(transpose(known), read(fold / "mirna-functional.csv"), neighbours))

    with (fold / "scores.csv").open("w", newline="") as file:
        csv.writer(file).writerows([a + b for a, b in zip(*rows)] for rows in zip(by_disease, by_mirna))


if __name__ == "__main__":
    main()
