package io.mda.eval.audit;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.protocol.GivenFolds;
import io.mda.spec.bind.BoundPlugin;
import io.mda.tables.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * What a paper's own folds show.
 *
 * @param leaks each proof that a test pair was trained on
 * @param usable whether no pair is tested twice, so that mda can evaluate on them
 */
public record FoldFindings(List<String> leaks, List<String> remarks, boolean usable) {
    /** The paper has shipped no folds. */
    public static final FoldFindings NO_FOLDS = new FoldFindings(
            List.of(),
            List.of("Test pairs in training were not looked for. That needs the paper's --folds and --training."),
            false);

    /** Takes a {@code given-folds} protocol, and a file of training pairs for each fold, or none. */
    public static FoldFindings of(BoundPlugin protocol, List<Path> training, Dataset dataset) {
        if (!(protocol.parameters() instanceof GivenFolds.Parameters folds)) {
            throw new InputException("--folds cannot go with another type of protocol.");
        }
        List<InputException> repeats = new ArrayList<>();
        List<Split> splits = GivenFolds.asListed(folds.file(), folds, dataset, repeats::add);
        // A file stands for one fold by its place, whatever numbers it holds.
        Function<Path, List<Pair>> whole =
                file -> GivenFolds.asListed(List.of(file), folds, dataset, repeat -> {}).stream()
                        .flatMap(split -> split.heldOut().stream())
                        .distinct()
                        .toList();
        List<List<Pair>> tests = folds.file().size() == 1 || training.isEmpty()
                ? splits.stream().map(Split::heldOut).toList()
                : folds.file().stream().map(whole).toList();
        List<Set<Pair>> trainings =
                training.stream().map(whole).map(Set::copyOf).toList();
        requireSameOrder(tests, trainings);
        Associations known = dataset.associations();
        List<String> leaks = new ArrayList<>();
        long twins = 0;
        for (int i = 0; i < tests.size(); i++) {
            List<Pair> tested = tests.get(i);
            Set<Pair> trained =
                    trainings.isEmpty() ? Set.copyOf(known.without(tested).pairs()) : trainings.get(i);
            List<String> both = tested.stream()
                    .filter(trained::contains)
                    .map(pair -> known.entities(Side.DISEASE).name(pair.disease()) + " with "
                            + known.entities(Side.MIRNA).name(pair.mirna()))
                    .toList();
            if (!both.isEmpty()) {
                leaks.add("The training file " + training.get(i).getFileName() + " lists " + both.size()
                        + " of its fold's " + Phrases.count(tested.size(), "test pair") + ", such as "
                        + Phrases.examples(both) + ".");
            }
            twins += withATwin(tested, trained, known);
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

    /** Counts the pairs that have a twin, other than themselves, among some others. */
    public static long withATwin(List<Pair> pairs, Set<Pair> others, Associations known) {
        return pairs.stream()
                .filter(pair ->
                        known.twins(pair).stream().anyMatch(twin -> !twin.equals(pair) && others.contains(twin)))
                .count();
    }

    /** One fold's test is in every other fold's training, so files in the wrong order would look like a leak. */
    private static void requireSameOrder(List<List<Pair>> tests, List<Set<Pair>> trainings) {
        if (!trainings.isEmpty() && trainings.size() != tests.size()) {
            throw new InputException("--folds has " + Phrases.count(tests.size(), "fold") + ", but --training names "
                    + Phrases.count(trainings.size(), "file") + ". Give one for each fold, in the same order.");
        }
        for (int i = 0; i < trainings.size(); i++) {
            List<Pair> tested = tests.get(i);
            ToLongFunction<Set<Pair>> shared =
                    trained -> tested.stream().filter(trained::contains).count();
            long own = shared.applyAsLong(trainings.get(i));
            if (2 * own > tested.size() && trainings.stream().anyMatch(other -> 2 * shared.applyAsLong(other) < own)) {
                throw new InputException(
                        "Training file " + (i + 1)
                                + " holds most of its fold's test pairs, and another does not. Are they in the same order as the folds?");
            }
        }
    }
}
