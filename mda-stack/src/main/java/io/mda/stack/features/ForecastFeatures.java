package io.mda.stack.features;

import io.mda.api.Associations;
import io.mda.api.Entity;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * What one training set says of the pairs to come, in the two parts that {@code forecast} learns.
 *
 * @param diseases for how many new pairs each disease will have; only the disease counts, and the prior is its attention
 * @param cells for which miRNAs those will be; the prior is the miRNA's attention
 */
public record ForecastFeatures(Features diseases, Features cells) {
    private static final Pattern TUMOUR =
            Pattern.compile("(?i)neoplas|cancer|tumou?r|leuka?emia|(?<!glauc|trach|\\bc|\\bst|hemat|granul)omas?\\b");

    /** Describes a training set. */
    public static ForecastFeatures of(Training training, FeatureInputs inputs) {
        Associations known = training.associations();
        Coverage coverage = new Coverage(known);
        PairsAmong links = PairsAmong.ofAll(known);
        NullModel model = new NullModel(links);
        Margin rows = new Margin(links, model, Side.DISEASE);
        Margin columns = new Margin(links, model, Side.MIRNA);
        // Only an entity with a pair has anything to say of its neighbours.
        PairsAmong warm = PairsAmong.ofWarm(known);
        int[] diseaseVoters = warm.entities(Side.DISEASE);
        int[] mirnaVoters = warm.entities(Side.MIRNA);
        List<Matrix.Cells> ofDiseases = new ArrayList<>(
                coverage.features(Side.DISEASE).stream().map(rows::ofEntities).toList());
        List<Matrix.Cells> ofCells = new ArrayList<>(
                coverage.features(Side.MIRNA).stream().map(columns::ofEntities).toList());

        List<Entity> diseases = known.entities(Side.DISEASE).all();
        double[] tumour = new double[rows.size];
        ArrayMath.forEachRow(training.algebra(), rows.size, d -> tumour[d] = isTumour(diseases.get(d)) ? 1 : 0);
        ofDiseases.add(rows.ofEntities(tumour));
        ofDiseases.add((d, m) -> tumour[d] * rows.logDegrees[d]);
        Map<Pair, Double> attention = coverage.attention();
        List<Supplier<View>> byData = List.of(
                () -> sameKind(tumour).ofVoters(diseaseVoters),
                () -> View.of(View.cosines(rows.sharedPartners())).ofVoters(diseaseVoters));
        List<Supplier<Echo>> jobs = new ArrayList<>();
        byData.forEach(view -> jobs.add(() -> new Echo(rows, view.get(), diseaseVoters, attention)));
        List<View> given = inputs.views(training, Side.DISEASE, diseaseVoters, links.entities(Side.DISEASE));
        given.forEach(view -> jobs.add(() -> new Echo(rows, view, diseaseVoters, attention)));
        inputs.views(training, Side.MIRNA, mirnaVoters, links.entities(Side.MIRNA))
                .forEach(view -> jobs.add(() -> new Echo(columns, view, mirnaVoters, attention)));
        Echo[] echoes = new Echo[jobs.size()];
        training.algebra().forEach(echoes.length, k -> echoes[k] = jobs.get(k).get());
        Stream.of(echoes).skip(byData.size()).limit(given.size()).forEach(echo -> ofDiseases.add(echo.total()));
        Stream.of(echoes).forEach(echo -> ofCells.add(echo.lift()));
        return new ForecastFeatures(
                new Features(known, links::entities, ofDiseases, List.of(), prior(coverage, rows)),
                new Features(known, links::entities, ofCells, List.of(), prior(coverage, columns)));
    }

    private static Matrix.Cells prior(Coverage coverage, Margin margin) {
        return margin.ofEntities(Coverage.logs(coverage.attention(margin.side, Coverage.HALF_LIFE), 0));
    }

    private static View sameKind(double[] tumour) {
        float[][] ofKind = new float[2][tumour.length];
        for (int d = 0; d < tumour.length; d++) {
            ofKind[(int) tumour[d]][d] = 1;
        }
        return View.of(DoubleStream.of(tumour)
                .mapToObj(kind -> ofKind[(int) kind].clone())
                .toArray(float[][]::new));
    }

    /** Cancer research has miRNAs of its own, and grows at its own pace. */
    private static boolean isTumour(Entity disease) {
        return Stream.concat(Stream.of(disease.name()), disease.attribute(Entity.ANCESTOR).stream())
                .anyMatch(TUMOUR.asPredicate());
    }
}
