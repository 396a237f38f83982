package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Protocol;
import io.mda.api.Side;
import io.mda.api.SimilarityMeasure;
import io.mda.api.SimilaritySpec;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.run.LocalRunner;
import io.mda.eval.run.RunOptions;
import io.mda.spec.plugin.Kind;
import io.mda.testkit.MadeUp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs two whole experiments whose datasets share the training pairs of their last fold, and differ in which unknown
 * pairs are its held-out positives. An earlier fold trains on those positives, so work wrongly kept from it shows too.
 */
class HeldOutPairsTest {
    private static final List<Pair> TRAINING =
            MadeUp.withEmptyRowsAndColumns().associations().pairs();

    @TempDir
    Path folder;

    private record SecretLast(List<Pair> secret) implements Protocol<NoParameters> {
        @Override
        public About about() {
            return About.of("secret-last", "Holds out some training pairs, then the secret ones.");
        }

        @Override
        public List<Split> split(Dataset dataset, NoParameters none, Context context) {
            return List.of(new Split(1, 1, TRAINING.subList(0, 9)), new Split(1, 2, secret));
        }
    }

    private record Spy(Function<Training, Object> look, Map<List<Pair>, Object> seen)
            implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of("spy", "Records what another plugin gives in each fold.");
        }

        @Override
        public Prediction predict(Training training, NoParameters none) {
            seen.put(training.associations().pairs(), look.apply(training));
            return Prediction.of(training.associations().toMatrix());
        }
    }

    static List<String> predictors() {
        return BuiltIns.ids(Kind.PREDICTOR);
    }

    static List<String> similarities() {
        return BuiltIns.ids(Kind.SIMILARITY);
    }

    @ParameterizedTest
    @MethodSource("predictors")
    void changingTheHeldOutPositivesChangesNoScore(String id) throws IOException {
        PredictorSpec spec = new PredictorSpec(id, BuiltIns.parameters(id, folder));
        BiFunction<Training, Dataset, Object> scores = (training, whole) -> training.scores(spec);
        assertThat(inLastFold(1, scores)).isInstanceOf(Matrix.class).isEqualTo(inLastFold(2, scores));
    }

    @ParameterizedTest
    @MethodSource("similarities")
    void changingTheHeldOutPositivesChangesNoSimilarity(String id) throws IOException {
        SimilaritySpec spec = new SimilaritySpec(id, BuiltIns.parameters(id, folder));
        BiFunction<Training, Dataset, Object> values = (training, whole) -> Stream.of(Side.values())
                .filter(((SimilarityMeasure<?>) BuiltIns.plugin(id))::supports)
                .map(side -> training.similarity(side, spec).values())
                .toList();
        assertThat(inLastFold(1, values)).isNotNull().isEqualTo(inLastFold(2, values));
    }

    @Test
    void aSimilarityBuiltBeforeSplittingWouldShow() throws IOException {
        BiFunction<Training, Dataset, Object> leaky = (training, whole) ->
                Mda.create().training(whole).similarity(Side.MIRNA, "gip").values();
        assertThat(inLastFold(1, leaky)).isNotNull().isNotEqualTo(inLastFold(2, leaky));
    }

    private Object inLastFold(int choice, BiFunction<Training, Dataset, Object> look) throws IOException {
        List<Pair> unknown = new ArrayList<>(IntStream.range(0, 24 * 31)
                .mapToObj(cell -> new Pair(cell / 31, cell % 31))
                .filter(pair -> !TRAINING.contains(pair))
                .toList());
        Collections.shuffle(unknown, new Random(choice));
        List<Pair> secret = unknown.subList(0, 20 * choice);
        Dataset dataset = MadeUp.withBiology(
                        Stream.concat(TRAINING.stream(), secret.stream()).toList())
                .offering(Side.MIRNA, "functional", Offer.of(SimilaritySpec.of("misim")));
        Spy spy = new Spy(training -> look.apply(training, dataset), new ConcurrentHashMap<>());
        Path spec = Files.writeString(
                folder.resolve("spec.yaml"), "{datasets: [made-up], protocols: [secret-last], predictors: [spy]}");
        Mda mda = Mda.builder()
                .plugin(new GivenDataset(dataset))
                .plugin(new SecretLast(secret))
                .plugin(spy)
                .allowCommands(true)
                .threads(1)
                .build();
        mda.run(
                mda.read(spec),
                new RunOptions(
                        folder.resolve("run-" + choice),
                        false,
                        new LocalRunner(),
                        new RunOptions.Progress() {},
                        noReport -> {},
                        false,
                        false));
        assertThat(spy.seen()).as("the folds that were fitted").hasSize(2);
        return spy.seen().get(TRAINING);
    }
}
