package io.mda.report.answer;

import io.mda.api.Claim;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.eval.predict.Publications;
import io.mda.eval.predict.Support;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.ShownTable;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words what is published: a row for each pair or, for one pair, for each report. */
record KnownAnswer(Answers answers, Hyperlinks links, Publications known) {
    Answer answer() {
        boolean onePair = known.disease().isPresent() && known.mirna().isPresent();
        List<Report> reports =
                known.pairs().stream().flatMap(pair -> pair.reports().stream()).toList();
        if (onePair) {
            // A study that reports the pair for two subtypes has two rows, but counts once.
            reports = Report.merged(reports.stream()
                    .map(it -> new Report(new Pair(0, 0), it.study(), it.period(), it.claim()))
                    .toList());
        }

        ShownTable.Builder<Support> table = new ShownTable.Builder<>(
                        onePair
                                ? known.pairs().stream()
                                        .flatMap(KnownAnswer::eachReport)
                                        .toList()
                                : known.pairs())
                .add(
                        answers.column(Side.DISEASE),
                        known.disease().isPresent() ? ColumnKind.SUBJECT : ColumnKind.NAME,
                        pair -> links.disease(pair.disease()))
                .add(
                        answers.column(Side.MIRNA),
                        known.mirna().isPresent() ? ColumnKind.SUBJECT : ColumnKind.NAME,
                        pair -> links.mirna(pair.mirna()))
                .number("reports", KnownAnswer::reports)
                .brief("first-year", pair -> year(pair.periods().stream().reduce((later, earlier) -> earlier)))
                .add(
                        "last-year",
                        onePair ? ColumnKind.FILES_ONLY : ColumnKind.SHORT,
                        pair -> year(pair.periods().stream().findFirst()))
                .brief("causal", pair -> Cell.of(pair.causal() == Claim.Causal.UNSTATED ? "" : word(pair.causal())))
                .prose("kinds", KnownAnswer::kinds)
                .brief("direction", KnownAnswer::direction)
                .add("pmids", onePair ? ColumnKind.SHORT : ColumnKind.PROSE, pair -> Hyperlinks.pmids(pair.studies()));
        if (onePair) {
            table.prose(
                    "description",
                    pair -> Cell.of(pair.reports().stream()
                            .findFirst()
                            .map(report -> report.claim().description())
                            .orElse("")));
        }
        table.ifAny(
                        "subtypes",
                        ColumnKind.PROSE,
                        pair -> pair.subtypes().isEmpty()
                                ? Cell.EMPTY
                                : Cell.of(String.join("; ", pair.subtypes())).briefly(pair.subtypes(), 1))
                .ifAny("note", ColumnKind.PROSE, pair -> note(pair, onePair))
                .add("pubmed", ColumnKind.LINK, pair -> links.search(pair.disease(), pair.mirna()));
        return new Answer(
                title(onePair, reports.size()),
                known.notes(),
                table.build(),
                withoutStudies(answers, known.pairs()),
                legend(),
                timeline(reports),
                answers.sources());
    }

    private List<String> legend() {
        List<String> legend = new ArrayList<>(
                List.of(
                        "A report is one study's statement of the pair. A year that comes from a PMID may be off by some months.",
                        "causal: yes if at least one study shows that the " + answers.label(Side.MIRNA)
                                + " causes or changes the " + answers.label(Side.DISEASE)
                                + ", and no if all were assessed and none does. It is empty if some were not assessed.",
                        "direction: whether its level goes up or down, in blood and in tissue apart. Where reports differ, each direction has its count.",
                        "kinds: the types of evidence, in the database's own words; a terminal only counts more than two. pmids: the studies; +N stands for N more."));
        if (known.pairs().stream().anyMatch(pair -> !pair.subtypes().isEmpty())) {
            legend.add("subtypes: those for which the pair is reported. Their reports are counted in.");
        }
        answers.onDoubtful(known.pairs().stream().map(Support::disease)).ifPresent(legend::add);
        return legend;
    }

    /** The rows of one pair's reports are judged together. */
    private Cell note(Support pair, boolean onePair) {
        List<Report> reports = onePair
                ? known.pairs().stream().flatMap(it -> it.reports().stream()).toList()
                : pair.reports();
        return Cell.of(Stream.concat(
                        answers.doubts().ofPair(pair.mirna(), reports).stream(),
                        answers
                                .doubts()
                                .ofDisease(pair.disease())
                                .filter(any -> known.disease().isEmpty())
                                .stream())
                .collect(Collectors.joining("; ")));
    }

    private String title(boolean onePair, int reports) {
        String count = Phrases.count(known.pairs().size(), "known pair");
        if (onePair && (reports > 0 || known.pairs().isEmpty())) {
            count = Phrases.count(reports, "report");
        }
        String names =
                Stream.concat(known.mirna().stream(), known.disease().stream()).collect(Collectors.joining(" with "));
        return count + (names.isEmpty() ? "" : " of " + names + ",") + " in " + answers.name() + ".";
    }

    /** Reports that differ in nothing, as those of a release with counts alone, share a row after the others. */
    private static Stream<Support> eachReport(Support pair) {
        Map<Report, List<Report>> alike = pair.reports().stream()
                .collect(Collectors.groupingBy(report -> report, LinkedHashMap::new, Collectors.toList()));
        return alike.isEmpty()
                ? Stream.of(pair)
                : alike.values().stream()
                        .map(same -> new Support(pair.disease(), pair.mirna(), same, pair.subtypes()))
                        .sorted(Comparator.comparing(
                                        (Support row) -> row.studies().isEmpty())
                                .thenComparing(Support::causal, Comparator.reverseOrder()));
    }

    static Cell reports(Support pair) {
        return pair.reports().isEmpty()
                ? Cell.EMPTY
                : Cell.count(pair.reports().size(), Hyperlinks.papers(pair.disease(), pair.mirna()));
    }

    /** Says where reports are counted but have no id. */
    static List<String> withoutStudies(Answers answers, List<Support> pairs) {
        if (answers.dataset().associations().reports().isEmpty()) {
            return List.of("The dataset names no studies and no dates, so it gives no counts of reports and no PMIDs.");
        }
        List<Report> unnamed = pairs.stream()
                .flatMap(pair -> pair.reports().stream())
                .filter(report -> !report.named())
                .toList();
        List<String> spans = unnamed.stream()
                .map(Report::period)
                .filter(Period::known)
                .map(KnownAnswer::years)
                .distinct()
                .toList();
        return unnamed.isEmpty()
                ? List.of()
                : List.of("For " + Phrases.count(unnamed.size(), "report")
                        + (spans.size() == 1 ? ", from " + spans.get(0) + "," : "")
                        + " the data gives counts and no PMIDs.");
    }

    private static Cell year(Optional<Period> period) {
        return period.map(it -> it.firstYear() == it.lastYear() ? Cell.count(it.firstYear(), "") : Cell.of(years(it)))
                .orElse(Cell.EMPTY);
    }

    private static String years(Period period) {
        return period.firstYear() + (period.firstYear() == period.lastYear() ? "" : "-" + period.lastYear());
    }

    private static Cell kinds(Support pair) {
        List<String> kinds = pair.kinds();
        Cell all = Cell.of(String.join("; ", kinds));
        return kinds.size() > 2 ? all.briefly(kinds.size() + " kinds") : all;
    }

    private static Cell direction(Support pair) {
        Map<Claim.Direction, Long> elsewhere = pair.directions(
                claim -> claim.inBlood() == Claim.Direction.UNSTATED && claim.inTissue() == Claim.Direction.UNSTATED
                        ? claim.direction()
                        : Claim.Direction.UNSTATED);
        return Cell.of(Stream.of(
                        directions("tissue ", pair.directions(Claim::inTissue)),
                        directions("blood ", pair.directions(Claim::inBlood)),
                        directions("", elsewhere))
                .flatMap(part -> part)
                .collect(Collectors.joining("; ")));
    }

    private static Stream<String> directions(String place, Map<Claim.Direction, Long> counts) {
        return counts.entrySet().stream()
                .map(it -> place + word(it.getKey()) + (counts.size() > 1 ? " " + it.getValue() : ""));
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    /** A span of years has its reports spread evenly over it. */
    private static Optional<AnswerFigure> timeline(List<Report> reports) {
        Map<String, List<Period>> byYears = reports.stream()
                .map(Report::period)
                .filter(Period::known)
                .collect(Collectors.groupingBy(KnownAnswer::years, TreeMap::new, Collectors.toList()));
        List<Bars.Bar> bars = byYears.entrySet().stream()
                .map(years -> {
                    List<Period> periods = years.getValue();
                    double length =
                            Math.max(1, periods.get(0).until() - periods.get(0).from());
                    return new Bars.Bar(
                            years.getKey(),
                            periods.size() / length,
                            OptionalDouble.empty(),
                            periods.size() + (length > 1 ? " in all" : ""));
                })
                .toList();
        return Bars.of("Reports per year.", bars);
    }
}
