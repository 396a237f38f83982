package io.mda.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    private static final Entities DISEASES = Entities.of(
            "disease",
            List.of(
                    Entity.named("A"),
                    Entity.named("B").with(Entity.SYNONYM_GROUP, List.of("B")),
                    Entity.named("B2").with(Entity.SYNONYM_GROUP, List.of("B")),
                    Entity.named("C")));
    private static final Entities MIRNAS = Entities.named("miRNA", List.of("1", "2", "3", "4"));

    private static Pair pair(String name) {
        String[] parts = name.split("-");
        return new Pair(DISEASES.index(parts[0]), MIRNAS.index(parts[1]));
    }

    private static List<Pair> pairs(String... names) {
        return Stream.of(names).map(HistoryTest::pair).toList();
    }

    /** Reads reports like {@code "A-1 study 2010"}. A question mark is no study or date, and 2021 is 2019 to 2023. */
    private static Associations known(String... lines) {
        List<Report> reports = Stream.of(lines)
                .map(line -> line.split(" "))
                .map(cells -> new Report(
                        pair(cells[0]),
                        cells[1].replace("?", ""),
                        switch (cells[2]) {
                            case "?" -> Period.UNKNOWN;
                            case "2021" -> new Period(2019, 2023);
                            default -> Period.at(Double.parseDouble(cells[2]));
                        },
                        Claim.NONE))
                .toList();
        return Associations.of(
                        DISEASES, MIRNAS, reports.stream().map(Report::pair).toList())
                .reportedBy(reports);
    }

    @Test
    void aMisfiledMirnaIsLeftOutOfEveryTestThatReachesItsYear() {
        Associations known = Dataset.of(known("A-1 1 2010", "A-2 1 2010", "C-3 2 2010", "C-1 3 2017", "C-2 4 2017"))
                .annotating(
                        Side.MIRNA,
                        mirna -> mirna.name().equals("2") ? mirna.with(Entity.MISFILED_FROM, List.of("2019")) : mirna)
                .associations();
        assertThat(new History(known).byDate(2016, 2019, 1).heldOut()).isEqualTo(pairs("C-1", "C-2"));
        Split open = new History(known).byDate(2016, Double.POSITIVE_INFINITY, 1);
        assertThat(open.heldOut()).isEqualTo(pairs("C-1"));
        assertThat(open.candidates().skippedMirnas()).contains(1);
    }

    @Test
    void aSplitWhosePairsAreAllLaterThanTheRestIsOneByDate() {
        Associations known = known("A-1 1 2010", "A-2 1 2010", "C-1 3 2017", "C-2 4 2017");
        assertThat(SplitBy.of(new Split(1, 1, pairs("C-1", "C-2")), known)).isEqualTo(SplitBy.DATES);
        assertThat(SplitBy.of(new Split(1, 1, pairs("A-1", "C-2")), known)).isEqualTo(SplitBy.PAIRS);
    }

    @Test
    void aLastReleaseThatIsSmallerThanTheShareStillGivesACutOff() {
        List<Split> splits = new History(known("A-1 1 2010", "A-2 1 2010", "C-1 1 2010", "C-3 1 2010", "C-2 4 2017"))
                .backwards(3, 0.5);
        assertThat(splits).singleElement().extracting(Split::heldOut).isEqualTo(pairs("C-2"));
    }

    @Test
    void aPairGoesWithItsFirstStudyAndItsTwinAndTiesGoById() {
        Associations known = known(
                "A-1 9 2010", "A-1 10 2010", "A-2 9 2010", "B-1 10 2010", "B2-1 30 2015", "B-2 30 2015", "C-1 ? 2005");
        List<Split> splits = new History(known).byStudy(3, 1, new SplittableRandom(1));

        assertThat(splits)
                .extracting(split -> split.withheld().studies(), Split::heldOut)
                .containsExactlyInAnyOrder(
                        tuple(List.of("9"), pairs("A-1", "A-2")),
                        tuple(List.of("10"), pairs("B-1", "B2-1")),
                        tuple(List.of("30"), pairs("B-2")));
        assertThat(splits).allMatch(split -> split.candidates().skippedPairs().equals(pairs("B2-2")));
    }

    @Test
    void trainingLosesEveryReportOfAHeldOutPairAndOfAHeldOutStudy() {
        Associations training = known("A-1 x 2010", "A-1 y 2011", "B-1 y 2011", "B-1 z 2012")
                .without(pairs("B-1"), new Withheld(List.of("y"), Double.POSITIVE_INFINITY));

        assertThat(training.pairs()).isEqualTo(pairs("A-1"));
        assertThat(training.reports()).extracting(Report::study).containsExactly("x");
    }

    @Test
    void byDateTestsWhatWasFirstReportedInItsYearsBetweenEntitiesInSight() {
        Associations known = known(
                "A-1 a 2010",
                "A-1 late 2017",
                "B-2 a 2010",
                "B2-3 a 2010",
                "A-2 b 2016",
                "B2-2 c 2017",
                "B-1 d 2018",
                "B2-1 e 2019.5",
                "C-1 f 2017",
                "A-4 f 2017",
                "A-3 g 2019");
        Split split = new History(known).byDate(2016, 2019, 1);
        Associations seen = Dataset.of(known).seenBy(split).associations();

        assertThat(split.heldOut()).isEqualTo(pairs("A-2", "B-1", "B2-1"));
        assertThat(split.candidates().skippedPairs()).isEqualTo(pairs("B-3", "B2-2"));
        assertThat(seen.entities(Side.DISEASE).names()).containsExactly("A", "B", "B2");
        assertThat(seen.entities(Side.MIRNA).names()).containsExactly("1", "2", "3");
        assertThat(seen.reports()).extracting(Report::study).containsExactly("a", "a", "a");
        assertThat(seen.cutOff()).hasValue(2016);
    }

    @Test
    void aPairThatNoDatePlacesIsNeitherTrainedOnNorTestedNorACandidate() {
        Associations known = known("A-1 a 2010", "C-2 a 2010", "A-2 b ?", "C-1 c ?", "C-1 d 2017");
        Split split = new History(known).byDate(2016, Double.POSITIVE_INFINITY, 1);

        assertThat(split.heldOut()).isEmpty();
        assertThat(split.candidates().skippedPairs()).isEqualTo(pairs("A-2", "C-1"));
        assertThat(known.without(List.of(), split.withheld()).pairs()).isEqualTo(pairs("A-1", "C-2"));
    }

    @Test
    void aCutOffThatLeavesAFifthNeverFallsInsideASpan() {
        Associations known = known("A-1 a 2010", "C-2 a 2010", "C-3 a 2010", "A-2 b 2014", "A-3 ? 2021", "C-1 c 2020");

        assertThat(new History(known).backwards(4, 0.1))
                .extracting(split -> split.withheld().cutOff(), Split::heldOut)
                .containsExactly(tuple(2019.0, pairs("A-3", "C-1")), tuple(2014.0, pairs("A-2")));
    }

    @ParameterizedTest
    @CsvSource({
        "DATES, s, 201, DATES",
        "DATES, s, ?, STUDIES",
        "DATES, ?, ?, PAIRS",
        "STUDIES, s, 201, STUDIES",
        "STUDIES, ?, 201, PAIRS",
        "PAIRS, s, 201, PAIRS"
    })
    void innerSplitsTakeTheNextWayThatTheDataHas(SplitBy asked, String study, String decade, SplitBy taken) {
        List<String> pairs = List.of("A-1", "C-2", "C-3", "A-2", "A-3", "C-1");
        Associations known = known(IntStream.range(0, pairs.size())
                .mapToObj(
                        i -> pairs.get(i) + " " + study.replace("s", "s" + i) + " " + decade.replace("201", "201" + i))
                .toArray(String[]::new));

        assertThat(asked.inner(known, 2, new SplittableRandom(1)))
                .hasSize(2)
                .allMatch(split -> SplitBy.of(split, known) == taken);
    }

    @Test
    void oneStudysStatementsOfAPairAreOneReportInAnyOrder() {
        Report up = new Report(
                pair("A-1"),
                "s",
                Period.at(2011),
                new Claim(List.of("tissue"), Claim.Direction.UP, Claim.Causal.NO, "Up."));
        Report down = new Report(
                pair("A-1"),
                "s",
                Period.at(2010),
                new Claim(List.of("blood"), Claim.Direction.DOWN, Claim.Causal.YES, "Down."));
        Associations known = known("A-1 ? ?");

        assertThat(known.reportedBy(List.of(up, down, up)).reports())
                .isEqualTo(known.reportedBy(List.of(down, up)).reports())
                .containsExactly(new Report(
                        pair("A-1"),
                        "s",
                        Period.at(2010),
                        new Claim(List.of("blood", "tissue"), Claim.Direction.MIXED, Claim.Causal.YES, "Down. Up.")));
    }

    @Property(tries = 30, seed = "1")
    void eachPairAndStudyIsWithheldOnceInPartsOfNearEqualSize(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Entities many = Entities.named(
                "x", IntStream.range(0, 40).mapToObj(i -> "e" + i).toList());
        List<Report> reports = IntStream.range(0, 900)
                .map(i -> (int) (300 * Math.pow(random.nextDouble(), 2)))
                .mapToObj(study -> new Report(
                        new Pair(random.nextInt(40), random.nextInt(40)),
                        "s" + study,
                        Period.at(2000 + study / 20.0),
                        Claim.NONE))
                .toList();
        Associations known = Associations.of(
                        many, many, reports.stream().map(Report::pair).toList())
                .reportedBy(reports);
        List<Split> splits = new History(known).byStudy(5, 1, random);

        assertThat(splits.stream().flatMap(split -> split.heldOut().stream()).sorted())
                .containsExactlyElementsOf(known.pairs());
        assertThat(splits.stream()
                        .flatMap(split -> split.withheld().studies().stream())
                        .sorted())
                .containsExactlyElementsOf(
                        reports.stream().map(Report::study).distinct().sorted().toList());
        assertThat(splits)
                .allMatch(
                        split -> Math.abs(split.heldOut().size() - known.pairs().size() / 5.0) <= 1);
    }
}
