package io.mda.cli.audit;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.LeakRisk;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Split;
import io.mda.eval.Mda;
import io.mda.eval.audit.PairSubset;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.guard.KernelCheck;
import io.mda.linalg.ArrayMath;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds what each of a paper's matrices was made from. */
final class MatrixOrigins {
    private static final String MISIM = "the MISIM matrix of 2010, which was computed from HMDD's associations";

    /** On pairs that have nothing to do with HMDD, the correlation is near 0. On HMDD v2.0 it is 0.33. */
    private static final double LEAST_CORRELATION = 0.1;

    /** A kernel of nine tenths of the pairs can correlate with that of all pairs nearly this well. */
    private static final double EXACT = 0.9995;

    private final Mda mda;
    private final Dataset shipped;

    /** The same dataset with no matrix vouched for, so that each is compared with the kernels. */
    private final Dataset doubted;

    private final Map<String, KernelCheck.FoundLeak> ofAllPairs;

    MatrixOrigins(Mda mda, Dataset shipped) {
        this.mda = mda;
        this.shipped = shipped;
        Dataset dataset = shipped;
        for (FixedInput input : FixedInput.all(shipped)) {
            if (isMisim(input)) {
                dataset = dataset.offering(
                        input.side(),
                        input.name(),
                        new Offer.Fixed(() -> matrix(input), LeakRisk.UNVERIFIED, input.file()));
            }
        }
        doubted = dataset;
        ofAllPairs = kernelsIn(doubted);
    }

    /** No user's word reaches the audit, so this risk is the reader's own finding. */
    private static boolean isMisim(FixedInput input) {
        return input.isSimilarity() && input.risk() == LeakRisk.FROM_ASSOCIATIONS;
    }

    private Similarity matrix(FixedInput input) {
        return ((Offer.Fixed)
                        Objects.requireNonNull(shipped.offers(input.side()).get(input.name())))
                .matrix()
                .get();
    }

    private Map<String, KernelCheck.FoundLeak> kernelsIn(Dataset dataset) {
        return mda.leaks(dataset).stream()
                .collect(Collectors.toMap(leak -> leak.input().key(), leak -> leak));
    }

    /** Returns the matrices that hold a kernel of the pairs. */
    List<FixedInput> kernels() {
        return FixedInput.all(shipped).stream()
                .filter(input -> ofAllPairs.containsKey(input.key()))
                .toList();
    }

    /** Takes what the paper's folds train on; nothing without its folds. */
    List<MatrixFinding> findings(List<PairSubset> subsets) {
        Map<PairSubset, Map<String, KernelCheck.FoundLeak>> ofSubsets = new LinkedHashMap<>();
        if (!ofAllPairs.isEmpty()) {
            subsets.forEach(subset ->
                    ofSubsets.put(subset, kernelsIn(doubted.seenBy(new Split(1, 1, subset.leftOut())))));
        }
        return FixedInput.all(shipped).stream()
                .map(input -> finding(input, ofSubsets))
                .toList();
    }

    private MatrixFinding finding(FixedInput input, Map<PairSubset, Map<String, KernelCheck.FoundLeak>> ofSubsets) {
        KernelCheck.FoundLeak leak = ofAllPairs.get(input.key());
        if (leak == null) {
            return isMisim(input)
                    ? misim(input, "")
                    : new MatrixFinding(
                            input, "matches none of the kernels that mda knows", MatrixFinding.MadeFrom.UNKNOWN, "");
        }
        // A kernel of one fold's training pairs resembles that of all pairs, but resembles its own more.
        ToDoubleFunction<PairSubset> share = subset -> Optional.ofNullable(
                        ofSubsets.getOrDefault(subset, Map.of()).get(input.key()))
                .map(KernelCheck.FoundLeak::share)
                .orElse(0.0);
        Optional<PairSubset> closer = ofSubsets.keySet().stream()
                .max(Comparator.comparingDouble(share))
                .filter(subset -> share.applyAsDouble(subset) > leak.share());
        if (closer.isPresent() && !closer.get().holdsTheTest()) {
            String pairs = "a kernel of " + closer.get().name();
            if (isMisim(input)) {
                return misim(input, ". Its gaps seem to hold " + pairs);
            }
            String shown = share.applyAsDouble(closer.get()) >= EXACT
                    ? "matches " + pairs
                    : "is closer to " + pairs
                            + " than to one of all pairs, but does not match it. Whether it holds test pairs too cannot be told";
            return new MatrixFinding(
                    input,
                    shown + ". It would leak in a fold that tests any pair that it was made from",
                    MatrixFinding.MadeFrom.TRAINING,
                    "");
        }
        String shown =
                closer.map(subset -> "holds a kernel of " + subset.name()).orElse(leak.shown())
                        + doubt(leak, !ofSubsets.isEmpty());
        return isMisim(input)
                ? new MatrixFinding(
                        input,
                        "is in part " + MISIM + ". It " + shown,
                        MatrixFinding.MadeFrom.TEST_PAIRS,
                        "{type: fill, of: [{type: misim}, " + leak.rebuilt() + "]}")
                : new MatrixFinding(input, shown, MatrixFinding.MadeFrom.TEST_PAIRS, leak.rebuilt());
    }

    /** Says where the finding could have an innocent cause. */
    private static String doubt(KernelCheck.FoundLeak leak, boolean withFolds) {
        String alike =
                ". What was made from one fold's training pairs can look like this too, and does not leak in that fold. ";
        if (!leak.input().isSimilarity()) {
            return alike + "For features, mda cannot tell the two apart";
        }
        return withFolds || leak.share() >= EXACT ? "" : alike + "To rule that out, give --folds";
    }

    private MatrixFinding misim(FixedInput input, String more) {
        Similarity matrix = matrix(input);
        // MISIM was published with four decimals. Other values fill its gaps, and can hide what it shows.
        Matrix.Cells published =
                (i, j) -> Math.abs(Math.IEEEremainder(matrix.get(i, j), 1e-4)) < 1e-7 ? matrix.get(i, j) : 0;
        double correlation = input.side() == Side.MIRNA
                ? Math.max(withSharingADisease(matrix::get), withSharingADisease(published))
                : 0;
        boolean follows = correlation > LEAST_CORRELATION;
        String evidence = String.format(
                Locale.ROOT,
                ". In it, miRNAs that share a disease here are %s (correlation %.2f)",
                follows ? "more alike than others" : "not plainly more alike than others",
                correlation);
        return new MatrixFinding(
                input,
                "is " + MISIM + evidence + more,
                follows ? MatrixFinding.MadeFrom.TEST_PAIRS : MatrixFinding.MadeFrom.UNKNOWN,
                "{type: misim}");
    }

    /** Correlates two miRNAs' similarity with whether they share a disease. */
    private double withSharingADisease(Matrix.Cells matrix) {
        Associations known = shipped.associations();
        DoubleStream.Builder similarities = DoubleStream.builder();
        DoubleStream.Builder sharing = DoubleStream.builder();
        for (int i = 0; i < known.mirnas(); i++) {
            int[] diseases = known.partners(Side.MIRNA, i);
            for (int j = 0; j < i; j++) {
                int other = j;
                similarities.add(matrix.at(i, j));
                sharing.add(IntStream.of(diseases).anyMatch(disease -> known.contains(disease, other)) ? 1 : 0);
            }
        }
        return ArrayMath.correlation(
                similarities.build().toArray(), sharing.build().toArray());
    }
}
