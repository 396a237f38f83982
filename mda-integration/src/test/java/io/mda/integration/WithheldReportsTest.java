package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.History;
import io.mda.api.NoParameters;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Protocol;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Plan;
import io.mda.spec.plugin.Kind;
import io.mda.testkit.MadeUp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs whole experiments on one fixed split, whose datasets differ only in what that split withholds. */
class WithheldReportsTest {
    private static final Dataset DATA = MadeUp.withReports(1);
    private static final History HISTORY = new History(DATA.associations());
    private static final Map<String, Split> SPLITS = Map.of(
            "pairs",
                    new Split(
                            1,
                            1,
                            DATA.associations().pairs().stream()
                                    .filter(pair -> pair.mirna() % 5 == pair.disease() % 5)
                                    .toList()),
            "studies", HISTORY.byStudy(4, 1, new SplittableRandom(1)).get(0),
            "dates", HISTORY.byDate(2012, Double.POSITIVE_INFINITY, 1));

    @TempDir
    Path folder;

    private record Fixed(Split given) implements Protocol<NoParameters> {
        @Override
        public About about() {
            return About.of("fixed", "One given split.");
        }

        @Override
        public List<Split> split(Dataset dataset, NoParameters none, Context context) {
            return List.of(given);
        }
    }

    private record Spy(Function<Training, Object> look, List<Object> seen) implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of("spy", "Records what it can see.");
        }

        @Override
        public Prediction predict(Training training, NoParameters none) {
            seen.add(look.apply(training));
            return Prediction.of(training.associations().toMatrix());
        }
    }

    private List<Object> seen(Dataset dataset, String protocol, Split split, Function<Training, Object> look)
            throws IOException {
        Spy spy = new Spy(look, new ArrayList<>());
        Mda mda = Mda.builder()
                .plugin(new GivenDataset(dataset))
                .plugin(new Fixed(split))
                .plugin(spy)
                .allowCommands(true)
                .threads(1)
                .build();
        Path spec = Files.writeString(
                folder.resolve("spec.yaml"), "{datasets: made-up, protocols: " + protocol + ", predictors: spy}");
        Plan plan = mda.plan(mda.read(spec));
        plan.job()
                .run(
                        plan.tasks(plan.trials().get(0), false).get(0),
                        1,
                        outcome -> assertThat(outcome).isInstanceOf(FitOutcome.Finished.class));
        return spy.seen();
    }

    private Object seen(Dataset dataset, Split split, Function<Training, Object> look) throws IOException {
        return seen(dataset, "fixed", split, look).get(0);
    }

    /** Drops, redates, renames and adds withheld reports. Some new ones join a training study, and some are early. */
    private static Dataset tampered(Split split) {
        Set<Report> visible = Set.copyOf(
                DATA.associations().without(split.heldOut(), split.withheld()).reports());
        String trainingStudy =
                visible.stream().map(Report::study).sorted().findFirst().orElseThrow();
        List<Report> reports = new ArrayList<>(visible);
        SplittableRandom random = new SplittableRandom(2);
        for (Pair pair : split.heldOut()) {
            for (int i = random.nextInt(3); i > 0; i--) {
                reports.add(new Report(
                        pair, i == 1 ? trainingStudy : "other", Period.at(random.nextDouble(1990, 2030)), Claim.NONE));
            }
        }
        for (Pair pair : DATA.associations().pairs()) {
            split.withheld().studies().stream()
                    .limit(1)
                    .forEach(study -> reports.add(new Report(pair, study, Period.at(2030), Claim.NONE)));
            if (split.withheld().byDate()) {
                reports.add(new Report(pair, "later", Period.at(2030), Claim.NONE));
            }
        }
        return DATA.reportedBy(reports);
    }

    static Stream<Arguments> predictorsAndSplits() {
        return BuiltIns.ids(Kind.PREDICTOR).stream()
                .flatMap(id -> SPLITS.keySet().stream().sorted().map(by -> Arguments.of(id, by)));
    }

    @ParameterizedTest
    @MethodSource("predictorsAndSplits")
    void changingWithheldReportsChangesNoScore(String id, String by) throws IOException {
        PredictorSpec spec = new PredictorSpec(id, BuiltIns.parameters(id, folder));
        Function<Training, Object> look =
                training -> List.of(training.reports(), training.splitBy(), training.scores(spec));
        Split split = SPLITS.get(by);

        assertThat(seen(tampered(split), split, look)).isEqualTo(seen(DATA, split, look));
    }

    @ParameterizedTest
    @ValueSource(strings = {"attention", "forecast"})
    void aLeakWouldShow(String id) throws IOException {
        Function<Training, Object> look = training -> training.scores(PredictorSpec.of(id));
        Split careless = new Split(1, 1, SPLITS.get("dates").heldOut());

        assertThat(seen(tampered(SPLITS.get("dates")), careless, look)).isNotEqualTo(seen(DATA, careless, look));
    }

    @Test
    void anEntityFirstReportedLaterIsNotInTrainingNorCountedByASimilarity() throws IOException {
        Associations known = DATA.associations();
        List<Entity> more = new ArrayList<>(known.entities(Side.DISEASE).all());
        more.add(Entity.named("a disease 01 that sorts first"));
        Associations wider = known.among(Entities.of("disease", more), known.entities(Side.MIRNA));
        List<Report> reports = new ArrayList<>(wider.reports());
        reports.add(new Report(new Pair(0, 0), "late", Period.at(2018), Claim.NONE));
        Dataset later = Dataset.of(Associations.of(
                        wider.entities(Side.DISEASE),
                        known.entities(Side.MIRNA),
                        reports.stream().map(Report::pair).toList()))
                .reportedBy(reports);
        Function<Training, Object> look = training -> List.of(
                training.entities(Side.DISEASE).names(),
                training.similarity(Side.DISEASE, "name-parts").values(),
                training.random().nextLong());
        String byDate = "{type: by-date, before: 2012}";

        assertThat(seen(later, byDate, SPLITS.get("dates"), look))
                .isEqualTo(seen(Dataset.of(known), byDate, SPLITS.get("dates"), look));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "k-fold | PAIRS",
                "by-study | STUDIES",
                "{type: by-date, before: 2015} | DATES",
                "new-disease | PAIRS"
            })
    void innerSplitsFollowTheOuterProtocol(String protocol, SplitBy by) throws IOException {
        assertThat(seen(DATA, protocol, SPLITS.get("pairs"), Training::splitBy)).containsExactly(by);
    }
}
