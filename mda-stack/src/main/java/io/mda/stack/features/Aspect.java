package io.mda.stack.features;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatColumns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** All that one side says of the cells whose disease and miRNA both have a pair. Its matrices are one array a column. */
final class Aspect {
    final List<Votes> votes = new ArrayList<>();
    private final List<Matrix.Cells> features = new ArrayList<>();
    private final float[][] surprises;
    private final float[][] coefficients;
    private final float[][] regressed;

    /** Each neighbour's share of an entity's vote, in the mean of the given similarities. */
    private final float[][] shares;

    Aspect(Algebra algebra, Margin margin, List<View> given) {
        surprises = margin.surprises();
        float[][] correlation = View.cosines(FloatColumns.timesTranspose(algebra, surprises, surprises));
        float[][] mean = View.mean(given, margin.size, margin.size);
        IntStream.range(0, margin.size).forEach(i -> mean[i][i] = 1);
        Regression regression = Regression.ofSurprises(algebra, correlation, mean);
        coefficients = regression.coefficients();
        regressed = FloatColumns.multiply(algebra, coefficients, surprises);
        features.add(margin.degree());
        features.addAll(margin.partnerDegrees());
        features.add(margin.ofCells(regressed));
        features.add(margin.ofEntities(regression.certainty()));

        View all = View.of(mean);
        View correlated = View.of(correlation);
        shares = shares(all);
        List<View> views = new ArrayList<>(given);
        views.addAll(
                List.of(all, correlated, View.of(View.cosines(margin.sharedPartners())), agreement(all, correlated)));
        votes.addAll(Votes.ofEach(algebra, margin, views, margin.size));
        for (Votes cast : votes) {
            features.addAll(cast.neighbourhood());
            features.add(cast.trust());
        }
    }

    /** Relates the entities that are alike both in the given similarities and in their pairs. */
    private static View agreement(View all, View correlated) {
        float[][] values = FloatColumns.plus(FloatColumns.copy(all.values()), 0.1f, correlated.values());
        for (int j = 0; j < values.length; j++) {
            View.scale(values[j], correlated.values()[j], 1);
        }
        return View.of(values);
    }

    private static float[][] shares(View view) {
        float[][] weights = Arrays.stream(view.values()).map(Votes::squares).toArray(float[][]::new);
        float[] reciprocals = new float[weights.length];
        Arrays.stream(weights).forEach(column -> ArrayMath.add(1, column, reciprocals));
        for (int i = 0; i < reciprocals.length; i++) {
            reciprocals[i] = 1 / (reciprocals[i] + 0.1f);
        }
        Arrays.stream(weights).forEach(column -> View.scale(column, reciprocals, 1));
        return weights;
    }

    /** Returns both sides' features, and what similar diseases say of similar miRNAs. */
    static List<Matrix.Cells> join(Algebra algebra, Aspect diseases, Aspect mirnas) {
        List<Matrix.Cells> features = new ArrayList<>(diseases.features);
        features.addAll(mirnas.features);
        features.add(new Features.OfCells(
                Side.DISEASE, FloatColumns.timesTranspose(algebra, diseases.regressed, mirnas.coefficients)));
        features.add(new Features.OfCells(
                Side.DISEASE,
                FloatColumns.timesTranspose(
                        algebra, FloatColumns.multiply(algebra, diseases.shares, diseases.surprises), mirnas.shares)));
        return features;
    }
}
