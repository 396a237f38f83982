"""A small graph network with early stopping. It needs PyTorch.

python3 graph_network.py [DATASET]
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import islice

import mda
import numpy as np
import torch
from numpy.typing import NDArray

WIDTH, MOST_EPOCHS, PATIENCE = 32, 300, 10


def epochs(fold: mda.Fold) -> Iterator[tuple[float, NDArray[np.float64]]]:
    """Trains on a fold, and gives the loss and the scores of each epoch."""
    torch.manual_seed(fold.seed)
    pairs = torch.tensor(fold.associations, dtype=torch.float32)
    graphs = [
        torch.nn.functional.normalize(torch.tensor(similarity, dtype=torch.float32), p=1)
        for similarity in (fold.similarity("disease", "semantic"), fold.similarity("mirna", "functional"))
    ]
    nodes = [(0.1 * torch.randn(len(graph), WIDTH)).requires_grad_() for graph in graphs]
    layer = torch.nn.Linear(WIDTH, WIDTH)
    optimiser = torch.optim.Adam([*nodes, *layer.parameters()], lr=0.01)
    while True:
        diseases, mirnas = (own + torch.tanh(layer(graph @ own)) for graph, own in zip(graphs, nodes))
        scores = diseases @ mirnas.T - 3
        loss = torch.nn.functional.binary_cross_entropy_with_logits(scores, pairs)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        yield loss.item(), scores.detach().double().numpy()


def graph_network(fold: mda.Fold) -> NDArray[np.float64]:
    """Finds the best number of epochs on the validation split, and then trains for that long on the whole fold."""
    validation = fold.validation()
    best, best_rank = 0, -1.0
    for epoch, (_, scores) in enumerate(islice(epochs(validation.fold), MOST_EPOCHS)):
        rank = float(np.searchsorted(np.sort(scores[validation.candidates]), scores[validation.held_out]).mean())
        if rank > best_rank:
            best, best_rank = epoch, rank
        elif epoch > best + PATIENCE:
            break
    losses = []
    for loss, scores in islice(epochs(fold), best + 1):  # noqa: B007 - the last scores are returned
        losses.append(loss)
    fold.trace(losses)
    return scores


if __name__ == "__main__":
    print(mda.evaluate({"graph-network": graph_network}, datasets=sys.argv[1:] or ["hmdd-2.0"], protocols=["k-fold"]))
