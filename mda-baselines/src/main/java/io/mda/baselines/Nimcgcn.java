package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Neural inductive matrix completion: a pair scores the inner product of its entities' embeddings, each from its
 * side's {@link Encoder}. Adam minimises the weighted squared error over all cells.
 */
public final class Nimcgcn implements Predictor<Nimcgcn.Parameters> {
    /** The parameters of {@code nimcgcn}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(
                    doc = "The units of a graph layer; an embedding has a quarter as many.",
                    defaults = "256",
                    min = 4,
                    max = 4096)
            int width,

            @Parameter(
                    doc = "The weight of a known pair's error; an unknown one's is 1 less this.",
                    defaults = "0.8",
                    above = 0,
                    below = 1)
            double knownWeight,

            @Parameter(doc = "Adam's learning rate.", defaults = "0.001", above = 0, max = 0.1)
            double learningRate,

            @Parameter(doc = "How many epochs, each one step on all cells.", defaults = "300", min = 1, max = 1_000_000)
            int iterations) {}

    @Override
    public About about() {
        return About.of(
                        "nimcgcn",
                        "Neural inductive matrix completion, with a graph convolutional network on each side.")
                .citing(
                        "Li et al., Neural inductive matrix completion with graph convolutional networks for miRNA-disease"
                                + " association prediction, Bioinformatics 36, 2020")
                .withFidelity(
                        "Written from a description of the authors' code, in single precision. Their similarities hold"
                                + " the gip of all pairs, the leak that Dong and Khosla described (doi:10.1101/2020.05.04.075754);"
                                + " here it is rebuilt for each fold.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        try (Workspace work = Workspace.on(training.algebra())) {
            GraphModel model = new GraphModel(work, training, parameters);
            double[] trace = new double[parameters.iterations()];
            for (int epoch = 0; epoch < trace.length; epoch++) {
                Workspace.stopIfInterrupted();
                trace[epoch] = model.differentiate();
                model.diseases.step(parameters.learningRate());
                model.mirnas.step(parameters.learningRate());
            }
            Matrix scores = model.scores();
            if (!(scores.squaredNorm() > 0) && !training.associations().pairs().isEmpty()) {
                training.note(
                        "nimcgcn failed to learn: its units all died, so every score is 0. Lower 'learning-rate' or raise 'width'.");
            }
            return Prediction.of(scores).withObjectives(trace);
        }
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long width = parameters.width();
        long entities = (long) diseases + mirnas;
        // Graphs and scores; 18 values a unit and entity; and 6 copies of each side's 3.625 width^2 weights.
        long floats = entities * entities + 18 * width * entities + 44 * width * width;
        return Predictor.super.memory(diseases, mirnas, parameters) + Float.BYTES * floats;
    }

    /** Both encoders, and the loss that joins them. */
    static final class GraphModel {
        final Encoder diseases;
        final Encoder mirnas;
        private final FloatMatrix cells;
        /** For each group of miRNAs, the group of the disease of each of their pairs. */
        private final int[][] known;

        private final float knownWeight;

        GraphModel(Workspace work, Training training, Parameters parameters) {
            // Unlike SplittableRandom's, Random's normal draws are the same on every JDK.
            Random random = new Random(training.random().nextLong());
            Matrix sd = training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                    .values();
            Matrix sm = training.similarity(Side.MIRNA, parameters.mirnaSimilarity())
                    .values();
            diseases = new Encoder(work, sd, parameters.width(), random);
            mirnas = new Encoder(work, sm, parameters.width(), random);
            cells = work.floats(diseases.groups.count(), mirnas.groups.count());
            List<IntStream.Builder> partners =
                    Stream.generate(IntStream::builder).limit(cells.columns()).toList();
            training.associations()
                    .pairs()
                    .forEach(pair -> partners.get(mirnas.groups.groupOf(pair.mirna()))
                            .add(diseases.groups.groupOf(pair.disease())));
            known = partners.stream().map(own -> own.build().toArray()).toArray(int[][]::new);
            knownWeight = (float) parameters.knownWeight();
        }

        Matrix scores() {
            Matrix byGroup = forward().toMatrix();
            return Matrix.of(
                    diseases.groups.entities(),
                    mirnas.groups.entities(),
                    (d, m) -> byGroup.get(diseases.groups.groupOf(d), mirnas.groups.groupOf(m)));
        }

        private FloatMatrix forward() {
            cells.multiply(1, diseases.forward(), false, mirnas.forward(), true, 0);
            return cells;
        }

        /** Sets every layer's gradients, and returns the loss {@code sum weight (score - A)^2}. */
        double differentiate() {
            FloatMatrix errors = forward();
            float[] scores = new float[errors.rows()];
            float[] column = new float[errors.rows()];
            double loss = 0;
            for (int mirna = 0; mirna < known.length; mirna++) {
                errors.readColumn(mirna, scores);
                loss += weightedErrors(mirna, scores, column);
                errors.writeColumn(mirna, column);
            }
            diseases.top()
                    .slope()
                    .multiply(2, errors, false, mirnas.top().output().values(), false, 0);
            mirnas.top()
                    .slope()
                    .multiply(2, errors, true, diseases.top().output().values(), false, 0);
            diseases.backward();
            mirnas.backward();
            return loss;
        }

        /** Sums {@code weight (score - A)} over the cells that each score of a group of miRNAs stands for, and returns their loss. */
        private double weightedErrors(int mirna, float[] scores, float[] errors) {
            // Every cell is first taken for unknown, and the known ones are then put right.
            float unknownWeight = 1 - knownWeight;
            float weight = unknownWeight * mirnas.groups.size(mirna);
            for (int disease = 0; disease < scores.length; disease++) {
                errors[disease] = weight * diseases.groups.size(disease) * scores[disease];
            }
            double loss = ArrayMath.dot(errors, scores);
            for (int disease : known[mirna]) {
                float score = scores[disease];
                errors[disease] += knownWeight * (score - 1) - unknownWeight * score;
                loss += knownWeight * (score - 1) * (score - 1) - unknownWeight * score * score;
            }
            return loss;
        }
    }
}
