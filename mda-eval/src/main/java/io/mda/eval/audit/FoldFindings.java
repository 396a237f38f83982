package io.mda.eval.audit;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.eval.protocol.GivenFolds;
import io.mda.eval.protocol.ListedPair;
import io.mda.eval.protocol.TestedPairs;
import io.mda.spec.bind.BoundPlugin;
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
 * @param subsets each fold's training pairs; where it sets others aside, as for validation, also training with either part
 */
public record FoldFindings(List<String> leaks, List<String> remarks, boolean usable, List<PairSubset> subsets) {
    /** The paper has shipped no folds. */
    public static final FoldFindings NO_FOLDS = new FoldFindings(
            List.of(),
            List.of("Test pairs in training were not looked for. That needs the paper's --folds and --training."),
            false,
            List.of());

    /** Takes a {@code given-folds} protocol, and a file of training pairs for each fold, or none. */
    public static FoldFindings of(BoundPlugin protocol, List<Path> training, Dataset dataset) {
        if (!(protocol.parameters() instanceof GivenFolds.Parameters parameters)) {
            throw new InputException("--folds cannot go with another type of protocol.");
        }
        List<PaperFold> folds = PaperFold.read(parameters, training, dataset);
        Associations known = dataset.associations();
        boolean listsTraining = folds.stream().noneMatch(fold -> fold.training().isEmpty());
        List<String> leaks = new ArrayList<>();
        List<PairSubset> subsets = new ArrayList<>();
        long twins = 0;
        long negatives = 0;
        for (PaperFold fold : folds) {
            List<ListedPair> both = fold.inBoth(true);
            if (!both.isEmpty()) {
                leaks.add("The training file " + fold.training().get(0).file().getFileName() + " lists " + both.size()
                        + " of its fold's " + Phrases.count(fold.tested().size(), "test pair") + ". The first is "
                        + both.get(0).describe() + ".");
            }
            Set<Pair> trained = fold.trained(known);
            // A pair that is trained on under another number is a twin too.
            twins += fold.tested().stream()
                            .filter(pair -> trained.contains(pair) || hasTwin(pair, trained, known))
                            .count()
                    - both.size();
            negatives += fold.inBoth(false).size();
            ListedPair first = fold.test().get(0);
            String name = (folds.size() > parameters.file().size() ? "fold " + first.fold() + " of " : "")
                    + first.file().getFileName();
            Associations unseen = known.without(trained);
            subsets.add(new PairSubset("the training pairs that go with " + name, unseen.pairs(), false));
            List<Pair> setAside = unseen.without(fold.tested()).pairs();
            if (!setAside.isEmpty()) {
                subsets.add(new PairSubset("the training and the test pairs that go with " + name, setAside, true));
                subsets.add(new PairSubset("all pairs but those of " + name, fold.tested(), false));
            }
        }
        List<String> remarks = new ArrayList<>();
        if (leaks.isEmpty()) {
            remarks.add(
                    listsTraining
                            ? "No test pair that is an association is in its fold's training file."
                            : "Test pairs in training were not looked for. That needs the paper's --training.");
        }
        if (negatives > 0) {
            remarks.add(
                    "Test rows labelled 0 that their fold's training file lists too: " + negatives
                            + ". That flatters a classifier which was trained on a sample of unknown pairs, but not a method that takes all unknown pairs for 0.");
        }
        List<ListedPair> again = testedAgain(folds);
        remarks.add(
                again.isEmpty()
                        ? "No pair is tested in two folds."
                        : "Rows that test a pair which an earlier fold tests too: " + again.size()
                                + ". So the figures are from 5-fold cross-validation instead. The first is "
                                + again.get(0).describe() + ".");
        if (twins > 0) {
            remarks.add("Test pairs with a twin "
                    + (listsTraining ? "in their fold's training file: " : "outside their fold: ") + twins + ".");
        }
        subsets.removeIf(subset -> subset.leftOut().isEmpty());
        return new FoldFindings(leaks, remarks, again.isEmpty(), subsets);
    }

    /** Tells whether a pair has a twin, other than itself, among some pairs. */
    public static boolean hasTwin(Pair pair, Set<Pair> among, Associations known) {
        return known.twins(pair).stream().anyMatch(twin -> !twin.equals(pair) && among.contains(twin));
    }

    private static List<ListedPair> testedAgain(List<PaperFold> folds) {
        TestedPairs tested = new TestedPairs();
        return folds.stream()
                .flatMap(fold -> fold.test().stream())
                .filter(row -> row.positive() && tested.add(row).stream().anyMatch(row::repeats))
                .toList();
    }
}
