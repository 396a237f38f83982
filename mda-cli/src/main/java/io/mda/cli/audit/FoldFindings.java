package io.mda.cli.audit;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.protocol.GivenFolds;
import io.mda.tables.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a paper's own folds show.
 *
 * @param leaks each proof that a test pair was trained on
 * @param usable whether no pair is tested twice, so that mda can evaluate on them
 */
record FoldFindings(List<String> leaks, List<String> remarks, boolean usable) {
    static final FoldFindings NO_FOLDS = new FoldFindings(
            List.of(),
            List.of("Test pairs in training were not looked for. That needs the paper's --folds and --training."),
            false);

    /** Takes a file of training pairs for each fold, or none. */
    static FoldFindings of(GivenFolds.Parameters folds, List<Path> training, Dataset dataset) {
        List<InputException> repeats = new ArrayList<>();
        List<Split> tests = GivenFolds.asListed(folds.file(), folds, dataset, repeats::add);
        List<Split> trainings = GivenFolds.asListed(training, folds, dataset, repeat -> {});
        if (!trainings.isEmpty() && trainings.size() != tests.size()) {
            throw new InputException("--folds has " + Phrases.count(tests.size(), "fold") + ", but --training has "
                    + trainings.size() + ". Give both in the same order.");
        }
        Associations known = dataset.associations();
        List<String> leaks = new ArrayList<>();
        long twins = 0;
        for (int i = 0; i < tests.size(); i++) {
            List<Pair> tested = tests.get(i).heldOut();
            Set<Pair> trained = Set.copyOf(
                    trainings.isEmpty()
                            ? known.without(tested).pairs()
                            : trainings.get(i).heldOut());
            List<String> both = tested.stream()
                    .filter(trained::contains)
                    .map(pair -> known.entities(Side.DISEASE).name(pair.disease()) + " with "
                            + known.entities(Side.MIRNA).name(pair.mirna()))
                    .toList();
            if (!both.isEmpty()) {
                leaks.add("The training file of fold " + tests.get(i).fold() + " lists " + both.size() + " of its "
                        + Phrases.count(tested.size(), "test pair") + ", such as " + Phrases.examples(both) + ".");
            }
            twins += tested.stream()
                    .filter(pair ->
                            known.twins(pair).stream().anyMatch(twin -> !twin.equals(pair) && trained.contains(twin)))
                    .count();
        }
        List<String> remarks = new ArrayList<>();
        if (leaks.isEmpty()) {
            remarks.add(
                    trainings.isEmpty()
                            ? "Test pairs in training were not looked for. That needs the paper's --training."
                            : "No test pair is in its fold's training file.");
        }
        remarks.add(
                repeats.isEmpty()
                        ? "No pair is tested in two folds."
                        : "An earlier fold has already tested the pair of " + Phrases.count(repeats.size(), "row")
                                + ", so the figures are from 5-fold cross-validation instead. The first: "
                                + repeats.get(0).getMessage());
        if (twins > 0) {
            remarks.add("Test pairs with a twin "
                    + (trainings.isEmpty() ? "outside their fold: " : "in their fold's training file: ") + twins + ".");
        }
        return new FoldFindings(leaks, remarks, repeats.isEmpty());
    }
}
