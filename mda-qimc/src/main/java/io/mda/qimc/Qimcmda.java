package io.mda.qimc;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.util.SplittableRandom;

/** QIMCMDA: {@link Completion} on {@code weight biology + (1 - weight) q-kernel} for each side, from a uniform start. */
public final class Qimcmda implements Predictor<Qimcmda.Parameters> {
    /** The parameters of {@code qimcmda}. */
    public record Parameters(
            @Parameter(
                    doc = "The share of the biological similarity; the q-kernel has the rest.",
                    defaults = "0.01",
                    min = 0,
                    max = 1)
            double weight,

            @Parameter(doc = "The q-kernel's offset of the distance.", defaults = "0.1", above = 0, max = 1)
            double c,

            @Parameter(doc = "The q-kernel's base.", defaults = "0.6", above = 0, below = 1)
            double q,

            @Parameter(
                    doc =
                            "A count, a percentage of the smaller side, or pca: the components that hold 95% of the variance.",
                    defaults = "114")
            Components rank,

            @Parameter(
                    doc = "Rounds of updates. All are made: their number is part of the method.",
                    defaults = "100",
                    min = 1,
                    max = 1_000_000)
            int iterations,

            @Parameter(doc = "The biological similarity of diseases.", defaults = "semantic")
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = "The biological similarity of miRNAs.", defaults = "functional")
            SimilaritySpec mirnaSimilarity) {}

    @Override
    public About about() {
        return About.of("qimcmda", "Inductive matrix completion on q-kernel similarities, under the KL divergence.")
                .citing("Wang et al., QIMCMDA: MiRNA-Disease Association Prediction by q-Kernel Information and Matrix"
                        + " Completion. Frontiers in Genetics, 2020, doi:10.3389/fgene.2020.594796")
                .withFidelity("The updates are reconstructed from the paper's prose. The miRNA functional similarity"
                        + " is rebuilt from each fold's training pairs, where the paper uses the 2010 MISIM matrix.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9170, "Wang et al. 2020 (QIMCMDA)")
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.9235, "Wang et al. 2020 (QIMCMDA)");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        int rank = parameters.rank().of(training);
        SplittableRandom random = training.random();
        Completion.CompletionInput diseases = input(training, Side.DISEASE, parameters, rank, random);
        Completion.CompletionInput mirnas = input(training, Side.MIRNA, parameters, rank, random);
        return Completion.fit(training.algebra(), training.associations(), diseases, mirnas, parameters.iterations())
                .with("rank", rank);
    }

    private static Completion.CompletionInput input(
            Training training, Side side, Parameters parameters, int rank, SplittableRandom random) {
        SimilaritySpec biology = side == Side.DISEASE ? parameters.diseaseSimilarity() : parameters.mirnaSimilarity();
        SimilaritySpec kernel =
                SimilaritySpec.of("q-kernel").with("c", parameters.c()).with("q", parameters.q());
        // A part without weight is never asked for, so the run neither computes it nor lists it as an input.
        Matrix first = training.similarity(side, parameters.weight() > 0 ? biology : kernel)
                .values();
        Matrix second =
                parameters.weight() < 1 ? training.similarity(side, kernel).values() : first;
        return new Completion.CompletionInput(
                MergedSimilarity.blend(parameters.weight(), first, second),
                Matrix.of(first.rows(), rank, (i, k) -> 1 - random.nextDouble()));
    }

    /**
     * A cell of a side's square takes 8 bytes in each of two similarities and 4 in the overlaps, and 16 more while
     * {@code misim} or the merged copies are built. An entry of a factor has about 64 bytes of copies.
     */
    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long squares = (long) diseases * diseases + (long) mirnas * mirnas;
        long factors = ((long) diseases + mirnas) * parameters.rank().atMost(diseases, mirnas);
        return 36 * squares + 64 * factors + (parameters.rank().fixed() == null ? 48L : 16L) * diseases * mirnas;
    }
}
