package io.mda.eval.guard;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.FeatureTable;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.spec.bind.Binder;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.bind.WrittenPlugin;
import io.mda.spec.plugin.Kind;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import io.mda.spec.yaml.Yaml;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds fixed matrices that are really kernels of all pairs, and so carry the held-out ones into training. Published
 * repositories ship such files as biology. Passing shows only that a matrix is none of these kernels.
 */
public record KernelCheck(Dataset data, BindingRules rules, Matrices matrices) {
    private static final String OR_DECLARE =
            "Or write 'from-associations: true' beside the file's path, which marks its results as possibly inflated.";

    /** What the check needs of the engine. */
    public interface Matrices {
        /** Computes a similarity plugin from all pairs, whatever the dataset offers under its id. */
        Similarity kernel(Side side, SimilaritySpec spec);

        /** Returns a similarity that the dataset offers, unless it reads the pairs or cannot be computed. */
        Optional<Similarity> fixed(Side side, String name);

        Algebra algebra();
    }

    /** A kernel of all pairs, with the similarity that a spec can name in its place. */
    private record Kernel(String name, String rebuilt, Matrix.Cells values) {
        Kernel withoutValues() {
            return new Kernel(name, rebuilt, (i, j) -> 0);
        }
    }

    /**
     * A fixed matrix that was made from all pairs.
     *
     * @param shown what it is, as in "is a copy of the gip of all pairs"
     * @param advice a line for the user, with the two ways out
     * @param rebuilt the similarity that is rebuilt for each fold in the kernel's place; empty for features
     * @param share how much of the matrix the kernel accounts for, up to 1
     */
    public record FoundLeak(FixedInput input, String shown, String advice, String rebuilt, double share)
            implements Serializable {}

    /** What to say of a matrix, with the share of it that one kernel accounts for. */
    private record Advice(double share, String shown, String remedy, String rebuilt) {}

    /** Returns each such matrix that is not declared to come from associations. */
    public List<FoundLeak> leaks() {
        List<FoundLeak> leaks = new ArrayList<>();
        for (Side side : Side.values()) {
            String its = "Its " + data.entities(side).label();
            similarities(side)
                    .forEach((name, advice) -> leaks.add(new FoundLeak(
                            FixedInput.of(side, name, (Offer.Fixed)
                                    Objects.requireNonNull(data.offers(side).get(name))),
                            advice.shown(),
                            its + " similarity '" + name + "' " + advice.shown() + ". " + advice.remedy()
                                    + ", which is rebuilt for each fold. " + OR_DECLARE,
                            advice.rebuilt(),
                            advice.share())));
            data.features(side)
                    .forEach((name, table) -> source(table, side)
                            .ifPresent(source -> leaks.add(new FoundLeak(
                                    FixedInput.of(side, name, table),
                                    "holds " + source,
                                    its + " features '" + name + "' hold " + source
                                            + ". Leave those columns out: every predictor gets each fold's training pairs. "
                                            + OR_DECLARE,
                                    "",
                                    1))));
        }
        return leaks;
    }

    /** Returns what was found of each of a side's fixed similarities that leaks. */
    private Map<String, Advice> similarities(Side side) {
        Map<String, Advice> findings = similarities(side, UnaryOperator.identity());
        if (data.offers(side).values().stream()
                .anyMatch(offer -> offer instanceof Offer.Fixed fixed
                        && mayBeNormalised(fixed.matrix().get()))) {
            similarities(side, KernelCheck::withUnitDiagonal)
                    .forEach((name, advice) -> findings.merge(
                            name, advice, BinaryOperator.maxBy(Comparator.comparingDouble(Advice::share))));
        }
        return findings;
    }

    private Map<String, Advice> similarities(Side side, UnaryOperator<Similarity> form) {
        Map<String, Resemblance> suspects = new TreeMap<>();
        data.offers(side).forEach((name, offer) -> {
            if (offer instanceof Offer.Fixed fixed && !fixed.fromAssociations()) {
                suspects.put(name, new Resemblance(form.apply(fixed.matrix().get()), data.entities(side)));
            }
        });
        if (suspects.isEmpty()) {
            return new TreeMap<>();
        }
        Map<String, Mixture<Kernel>> mixtures = new TreeMap<>();
        suspects.forEach((name, matrix) -> mixtures.put(name, new Mixture<>(matrix, others(side, name, form))));
        Map<String, KernelMatch> closest = new TreeMap<>();
        // One kernel at a time, since each is as large as the matrix.
        kernels(side)
                .forEach(kernel -> suspects.forEach((name, matrix) -> {
                    matrix.to(kernel.values())
                            .ifPresent(found -> closest.merge(
                                    name,
                                    new KernelMatch(kernel.name(), kernel.rebuilt(), found),
                                    KernelMatch::closer));
                    Objects.requireNonNull(mixtures.get(name)).add(kernel.withoutValues(), kernel.values());
                }));
        Map<String, Advice> findings = new TreeMap<>();
        mixtures.forEach((name, mixture) -> mixture.kernel()
                .ifPresent(kernel -> findings.put(
                        name,
                        new Advice(
                                mixture.correlation(),
                                "is a mixture of the dataset's other similarities with the " + kernel.name()
                                        + " of all pairs",
                                "Leave the file out, and 'blend' those with " + kernel.rebuilt(),
                                kernel.rebuilt()))));
        closest.forEach((name, match) -> findings.merge(
                name,
                match.advice(),
                (mixed, direct) -> new Advice(
                        Math.max(mixed.share(), direct.share()), direct.shown(), direct.remedy(), direct.rebuilt())));
        return findings;
    }

    private static boolean mayBeNormalised(Similarity matrix) {
        double[] diagonal = matrix.values().diagonal();
        return Resemblance.distinct(diagonal) > 2 && Arrays.stream(diagonal).allMatch(value -> value > 0 && value <= 1);
    }

    /** Undoes a normalisation such as {@code D^-1/2 S D^-1/2}, which leaves its factors on the diagonal. */
    private static Similarity withUnitDiagonal(Similarity matrix) {
        double[] diagonal = matrix.values().diagonal();
        if (!mayBeNormalised(matrix)) {
            return matrix;
        }
        return Similarity.of(
                Matrix.of(
                        diagonal.length,
                        diagonal.length,
                        (i, j) -> matrix.get(i, j) / Math.sqrt(diagonal[i] * diagonal[j])),
                matrix::known);
    }

    private List<Matrix.Cells> others(Side side, String name, UnaryOperator<Similarity> form) {
        return data.offers(side).keySet().stream()
                .filter(other -> !other.equals(name))
                .flatMap(other -> matrices.fixed(side, other).stream())
                .<Matrix.Cells>map(other -> form.apply(other)::get)
                .toList();
    }

    /** Names what features that are not declared were made from, if that is the pairs. */
    private Optional<String> source(FeatureTable table, Side side) {
        if (table.fromAssociations()) {
            return Optional.empty();
        }
        FeatureCheck check = new FeatureCheck(table, data.associations(), side);
        if (check.holdsTheAssociations()) {
            return Optional.of("the associations themselves");
        }
        if (new RotationCheck(table, data.associations(), side).holdsComponents(matrices.algebra())) {
            return Optional.of("a rotation of all pairs, such as their principal components");
        }
        Resemblance cosines = new Resemblance(
                check.cosines(matrices.algebra()), data.associations().entities(side));
        return kernels(side)
                .filter(kernel -> check.holdsColumnsOf(kernel.values()) || cosines.wholly(kernel.values()))
                .findFirst()
                .map(kernel -> "the " + kernel.name() + " of all pairs, or a rotation of them");
    }

    private record KernelMatch(String kernel, String rebuilt, Resemblance.Found found) {
        KernelMatch closer(KernelMatch other) {
            return other.found.share() > found.share() ? other : this;
        }

        Advice advice() {
            return new Advice(
                    found.share(),
                    found.how() + " the " + kernel + " of all pairs",
                    found.share() > 0.99
                            ? "Write " + rebuilt + " in the file's place"
                            : "Give the file without those values, and 'fill' or 'blend' it with " + rebuilt,
                    rebuilt);
        }
    }

    private Stream<Kernel> kernels(Side side) {
        List<String> specs = new ArrayList<>(
                List.of("{type: gip}", "{type: cosine}", "{type: q-kernel}", "{type: snf, of: [cosine, gip]}"));
        if (side == Side.MIRNA) {
            specs.add("{type: misim, disease-similarity: cosine}");
            data.offers(Side.DISEASE)
                    .keySet()
                    .forEach(name -> specs.add("{type: misim, disease-similarity: '" + name.replace("'", "''") + "'}"));
        }
        return Stream.concat(
                specs.stream().flatMap(spec -> computed(side, spec).stream()),
                Stream.of(side).flatMap(this::overlaps));
    }

    private Optional<Kernel> computed(Side side, String written) {
        Node node = Yaml.parse(written, Place.inCode("a kernel"));
        if (rules.registry()
                .find(Kind.SIMILARITY, WrittenPlugin.of(node, "a kernel").id())
                .isEmpty()) {
            return Optional.empty();
        }
        SimilaritySpec spec = new Binder(rules, Map.of()).similarity(node, "a kernel");
        return Optional.of(new Kernel(spec.type(), written, matrices.kernel(side, spec)::get));
    }

    /** The usual measures of two sets that no plugin computes. */
    private Stream<Kernel> overlaps(Side side) {
        Associations known = data.associations();
        int[][] backwards = known.partners(side.other());
        float[][] shared = new float[known.size(side)][known.size(side)];
        for (int[] sharers : backwards) {
            for (int i : sharers) {
                for (int j : sharers) {
                    shared[i][j]++;
                }
            }
        }
        String nearest = "{type: cosine}";
        return Stream.of(
                new Kernel(
                        "Jaccard index",
                        nearest,
                        (i, j) -> shared[j][i] / Math.max(1.0, shared[i][i] + shared[j][j] - shared[j][i])),
                new Kernel(
                        "Dice index", nearest, (i, j) -> 2 * shared[j][i] / Math.max(1.0, shared[i][i] + shared[j][j])),
                new Kernel(
                        "Hamming similarity",
                        "{type: gip}",
                        (i, j) -> 1 - (shared[i][i] + shared[j][j] - 2.0 * shared[j][i]) / backwards.length),
                new Kernel("count of shared partners", nearest, (i, j) -> shared[j][i]));
    }
}
