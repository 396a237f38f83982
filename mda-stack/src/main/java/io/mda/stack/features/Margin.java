package io.mda.stack.features;

import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.linalg.FloatMatrix;
import java.util.Arrays;
import java.util.List;

/** One side's view of the pairs, beside what the {@link NullModel} expects of them. */
final class Margin {
    /** Keeps a pair between two little-studied entities from counting as an enormous surprise. */
    private static final double LEAST_VARIANCE = 0.05;

    final Side side;
    final int size;
    /** Each entity's partners. */
    final int[][] partners;
    /** For each entity of the other side, the entities of this side that it is paired with. */
    final int[][] members;

    final double[] logDegrees;
    /** For each entity of the other side, which of that side's distinct degrees it has. */
    final int[] partnerClass;
    /** The expected pairs, entities by the other side's distinct degrees. */
    final Matrix expected;

    Margin(PairsAmong known, NullModel model, Side side) {
        this.side = side;
        size = known.entities(side).length;
        partners = known.partners(side);
        members = known.partners(side.other());
        logDegrees = new double[size];
        Arrays.setAll(logDegrees, i -> StrictMath.log1p(partners[i].length));
        partnerClass = model.classes(side.other());
        expected = model.expectedByClass(side);
    }

    /** Returns {@code Z = (A - E) / sqrt(E (1 - E) + 0.05)}, by partner and entity. */
    float[][] surprises() {
        Matrix deviations = expected.map(e -> Math.sqrt(e * (1 - e) + LEAST_VARIANCE));
        double[][] exact =
                expected.combine(deviations, (e, deviation) -> -e / deviation).toColumns();
        float[][] withoutPair = new float[exact.length][size];
        for (int c = 0; c < exact.length; c++) {
            FloatMatrix.round(exact[c], withoutPair[c]);
        }
        float[][] z = new float[members.length][];
        for (int j = 0; j < z.length; j++) {
            z[j] = withoutPair[partnerClass[j]].clone();
            for (int i : members[j]) {
                z[j][i] += (float) (1 / deviations.get(i, partnerClass[j]));
            }
        }
        return z;
    }

    /** Returns {@code A diag(1 / partner degree) A'}: shared partners, the rare ones counting most. */
    float[][] sharedPartners() {
        float[][] gram = new float[size][size];
        for (int j = 0; j < size; j++) {
            float[] column = gram[j];
            for (int partner : partners[j]) {
                float rarity = 1f / members[partner].length;
                for (int i : members[partner]) {
                    column[i] += rarity;
                }
            }
        }
        return gram;
    }

    /** Makes a feature, by disease and miRNA, of values by partner and entity. */
    Matrix.Cells ofCells(float[][] values) {
        return new Features.OfCells(side, values);
    }

    /** Makes a feature of one value for each entity. */
    Matrix.Cells ofEntities(double[] values) {
        return new Features.OfEntities(side, values);
    }

    Matrix.Cells degree() {
        return ofEntities(logDegrees);
    }

    /** Describes how well studied an entity's partners are: one that has obscure partners has been screened. */
    List<Matrix.Cells> partnerDegrees() {
        double[] mean = new double[size];
        double[] least = new double[size];
        double[] most = new double[size];
        double[] rarity = new double[size];
        for (int i = 0; i < size; i++) {
            double[] degrees = Arrays.stream(partners[i])
                    .mapToDouble(partner -> members[partner].length)
                    .toArray();
            mean[i] = Arrays.stream(degrees).map(StrictMath::log1p).average().orElse(0);
            least[i] = StrictMath.log1p(Arrays.stream(degrees).min().orElse(0));
            most[i] = StrictMath.log1p(Arrays.stream(degrees).max().orElse(0));
            rarity[i] = StrictMath.log(Arrays.stream(degrees).map(d -> 1 / d).sum() + 1e-3);
        }
        return List.of(ofEntities(mean), ofEntities(least), ofEntities(most), ofEntities(rarity));
    }
}
