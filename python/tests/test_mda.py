import runpy
from pathlib import Path

import mda
import numpy as np
import pandas as pd
import pytest

SMALL = {"type": "synthetic", "diseases": 30, "mirnas": 40, "density": 0.2}
TWO_FOLDS = [{"type": "k-fold", "folds": 2}]


def degree(fold):
    return np.outer(fold.associations.sum(1) + 1, fold.associations.sum(0) + 1)


def evaluate(functions, **keys):
    return mda.evaluate(functions, **{"datasets": [SMALL], "protocols": TWO_FOLDS, "quiet": True, **keys})


def pairs():
    random = np.random.default_rng(1)
    cells = np.argwhere(random.random((12, 15)) < 0.4)
    return pd.DataFrame(
        {
            "disease": [f"maladie é{d}" for d in cells[:, 0]],
            "mirna": [f"hsa-mir-{100 + m}" for m in cells[:, 1]],
            "pmid": 20_000_000 + random.integers(0, 30, len(cells)),
        }
    )


def test_a_function_that_scores_as_degree_gets_its_summary():
    def by_batches(fold):
        fold.trace([3, 2, np.float32(1.5)])
        return fold.score_pairs(lambda diseases, mirnas: degree(fold)[diseases, mirnas], batch=7)

    def shuffled(fold):
        return pd.DataFrame(degree(fold), fold.diseases, fold.mirnas).iloc[::-1, ::-1]

    results = evaluate({"mine": degree, "batches": by_batches, "shuffled": shuffled})

    def summary(name):
        return results.summary.query("predictor == @name").drop(columns="predictor").reset_index(drop=True)

    for name in ("mine", "batches", "shuffled"):
        pd.testing.assert_frame_equal(summary(name), summary("degree"), check_exact=True)
    assert "batches" in (results.folder / "traces.tsv").read_text()
    assert "mine" in repr(results)
    assert [path.name for path in Path().iterdir()] == ["results"]


def test_nothing_in_a_fold_changes_when_a_held_out_pair_does():
    training = pairs()
    known = set(zip(training.disease, training.mirna))
    unknown = [(d, m) for d in training.disease.unique() for m in training.mirna.unique() if (d, m) not in known]
    seen = []

    def offered(fold):
        kernels = [fold.similarity(side, name) for side in ("disease", "mirna") for name in ("gip", "functional")]
        return [fold.associations, fold.seed, fold.diseases, fold.mirnas, fold.reports.to_csv(), *kernels]

    def record(fold):
        validation = fold.validation()
        assert validation.held_out.any()
        assert (validation.held_out <= fold.associations - validation.fold.associations).all()
        assert not (validation.candidates & (fold.associations == 1)).any()
        assert fold.associations[fold.reports.row, fold.reports.column].all()
        seen.append([*offered(fold), *offered(validation.fold), validation.held_out, validation.candidates])
        return degree(fold)

    for number, held_out in enumerate([unknown[:5], unknown[-8:]]):
        test = pd.DataFrame(held_out, columns=["disease", "mirna"])
        whole = pd.concat([training, test.assign(pmid=21_000_000 + number)], ignore_index=True)
        evaluate({"mine": record}, datasets=[whole], protocols=[{"type": "given-folds", "file": test}], out=f"{number}")

    assert len(seen) == 2
    np.testing.assert_equal(seen[0], seen[1])


def test_labels_that_are_numbers_are_names():
    random = np.random.default_rng(2)
    table = pd.DataFrame(np.argwhere(random.random((12, 15)) < 0.4) + 1, columns=["disease", "mirna"])
    ids = random.permutation(12) + 1
    near = pd.DataFrame(1 / (1 + abs(ids[:, None] - ids)), ids, ids)

    def mine(fold):
        own = np.array(fold.diseases, dtype=int)
        np.testing.assert_allclose(fold.similarity("disease", "near"), 1 / (1 + abs(own[:, None] - own)), rtol=1e-6)
        return pd.DataFrame(degree(fold), own, np.array(fold.mirnas, dtype=int)).sort_index().sort_index(axis=1)

    dataset = {"type": "files", "associations": table, "disease-similarities": {"near": near}}
    assert evaluate({"mine": mine}, datasets=[dataset]).summary.query("metric == 'auc'")["mean"].nunique() == 1


def test_scores_are_reused_only_when_asked_as_after_an_interrupt():
    calls = []

    def mine(fold):
        calls.append(fold.seed)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return degree(fold)

    with pytest.raises(KeyboardInterrupt):
        evaluate({"mine": mine})
    evaluate({"mine": mine}, reuse=True)
    assert len(calls) == 3
    evaluate({"mine": mine})
    assert len(calls) == 5


def test_options_can_be_tuned_and_similarities_named():
    weights = set()

    def mine(fold, weight, **others):
        assert others == {"layers": [64, 32], "label": "2"}
        weights.add(weight)
        return fold.similarity("disease", "wide") @ fold.associations + weight * degree(fold)

    tuned = {
        "function": "mine",
        "options": {"layers": [64, 32], "label": "2"},
        "tune": {"folds": 2, "parameters": {"options.weight": [0, 0.5]}},
    }
    evaluate({"mine": mine}, predictors=[tuned], similarities={"wide": {"type": "gip", "bandwidth": 0.1}})
    assert weights == {0, 0.5}


@pytest.mark.parametrize(
    ("function", "keys", "message"),
    [
        (degree, {"datasets": ["hmdd-2"]}, r"^(?!.*json).*hmdd-2\.0"),
        (lambda fold: fold.associations.T, {}, r"needs the shape \(30, 40\)"),
        (lambda fold: fold.similarity("disease", "gipp"), {}, "gip"),
    ],
)
def test_a_fault_is_an_exception_with_its_cause(function, keys, message):
    with pytest.raises(mda.MdaError, match=message):
        evaluate({"mine": function}, **keys)


def test_missing_java_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    with pytest.raises(mda.MdaError, match="needs Java"):
        evaluate({"mine": degree})


def test_a_question_gives_a_table():
    table = pairs()
    answer = mda.known(associations=table, disease="maladie é3", quiet=True)
    assert set(answer.mirna) == set(table[table.disease == "maladie é3"].mirna)


def test_a_spec_runs():
    Path("study.yaml").write_text("datasets: [{type: synthetic, diseases: 20, mirnas: 30}]\npredictors: [degree]\n")
    assert len(mda.run("study.yaml", set={"protocols": "[{type: k-fold, folds: 3}]"}, quiet=True).folds) == 3


def test_the_forest_example_learns():
    forest = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "forest.py"))["forest"]
    summary = evaluate({"forest": forest}, datasets=[{**SMALL, "diseases": 80, "mirnas": 90}]).summary
    assert summary.query("predictor == 'forest' and metric == 'auc'")["low"].item() > 0.5


def test_a_matrix_is_the_callers_own_and_a_forked_process_cannot_ask_for_one(monkeypatch):
    def meddling(fold):
        fold.similarity("disease", "gip")[:] = 0
        assert fold.similarity("disease", "gip").trace() == len(fold.diseases)
        with monkeypatch.context() as patch, pytest.raises(mda.MdaError, match="before you fork"):
            patch.setattr("os.getpid", lambda: -1)
            fold.similarity("mirna", "gip")
        return degree(fold)

    results = evaluate({"mine": meddling}, datasets=[{**SMALL, "name": name} for name in "ab"])
    assert set(results.ranks["mean-rank"]) == {1.5}


def test_an_interrupted_request_never_answers_the_next_one(monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    def stubborn(fold):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr("mda._java.Program._receive", interrupt)
            fold.similarity("disease", "gip")
        return fold.similarity("mirna", "gip")

    with pytest.raises(mda.MdaError, match="was interrupted"):
        evaluate({"mine": stubborn})


def test_a_label_that_the_scores_lack_is_named():
    with pytest.raises(mda.MdaError, match="lack 'Synthetic disease 30'"):
        evaluate({"mine": lambda fold: pd.DataFrame(degree(fold), fold.diseases, fold.mirnas).iloc[:-1]})
