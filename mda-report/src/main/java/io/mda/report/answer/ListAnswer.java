package io.mda.report.answer;

import static io.mda.report.answer.Answers.format;

import io.mda.api.Side;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.SortedList;
import io.mda.eval.predict.SortedList.ListedMirna;
import io.mda.eval.predict.Support;
import io.mda.eval.predict.lists.ListTable;
import io.mda.eval.predict.lists.MeasuredChange;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ColumnKind;
import io.mda.report.layout.ShownTable;
import io.mda.report.layout.TextPart;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words a user's list: her columns, and then what each row is to the disease. A reader gets the significant new rows first. */
record ListAnswer(Answers answers, Hyperlinks links, SortedList sorted, boolean forReader) {
    /** A number that a workbook can hold as it was written: no leading zero, no code of many digits. */
    private static final Pattern NUMBER =
            Pattern.compile("-?(0|[1-9]\\d{0,14})(\\.\\d+)?([eE](-\\d{1,2}|-[12]\\d\\d|\\+\\d\\d))?");

    Answer answer() {
        List<ListTable.ListRow> rows = sorted.list().kept();
        String title =
                "Your " + Phrases.count(rows.size(), "row") + " for " + sorted.disease() + ", " + answers.method();
        return new Answer(
                title,
                sorted.notes(),
                table(rows),
                findings(rows),
                legend(),
                Volcano.of(rows, sorted.entries()),
                answers.sources());
    }

    private ShownTable table(List<ListTable.ListRow> rows) {
        MirnaList list = sorted.list();
        List<ListedMirna> entries = sorted.entries();

        ShownTable.Builder<Integer> table = new ShownTable.Builder<>(IntStream.range(0, entries.size())
                .boxed()
                .sorted(Comparator.comparingInt(row -> forReader && list.table().hasP()
                        ? urgency(entries.get(row), rows.get(row).change())
                        : 0))
                .toList());
        // A reader sees the status beside the name. In a file the user's columns come first.
        IntPredicate early = column -> !forReader || column == list.table().column();
        addHers(table, rows, early);
        table.name(ours("resolved"), row -> links.mirna(entries.get(row).resolved()))
                .brief(
                        ours("status"),
                        row -> Cell.of(KnownAnswer.word(entries.get(row).status()))
                                .boldIf(urgency(entries.get(row), rows.get(row).change()) == 0))
                .number(
                        ours("rank"),
                        row -> entries.get(row).rank().stream()
                                .mapToObj(rank -> Cell.count(rank, ""))
                                .findAny()
                                .orElse(Cell.EMPTY))
                .number(
                        ours("reports"),
                        row -> entries.get(row)
                                .support()
                                .map(KnownAnswer::reports)
                                .orElse(Cell.EMPTY))
                .prose(
                        ours("pmids"),
                        row -> entries.get(row)
                                .support()
                                .map(pair -> Hyperlinks.pmids(pair.studies()))
                                .orElse(Cell.EMPTY))
                .prose(ours("note"), row -> Cell.of(entries.get(row).note()))
                .ifAny(
                        ours("direction"),
                        ColumnKind.SHORT,
                        row -> direction(rows.get(row).change().sign()))
                .ifAny(
                        ours("published-direction"),
                        ColumnKind.SHORT,
                        row -> direction(entries.get(row)
                                .support()
                                .map(pair -> Support.lean(pair.reports()))
                                .orElse(0)));
        addHers(table, rows, early.negate());
        table.add(
                        ours("pubmed"),
                        ColumnKind.LINK,
                        row -> entries.get(row).resolved().isEmpty()
                                ? Cell.EMPTY
                                : links.search(
                                        sorted.disease(), entries.get(row).resolved()))
                .ifAny(
                        ours("listed-in"),
                        ColumnKind.SHORT,
                        row -> Cell.of(String.join("; ", entries.get(row).listedIn())));

        return table.build();
    }

    private List<String> findings(List<ListTable.ListRow> rows) {
        MirnaList list = sorted.list();
        List<ListedMirna> entries = sorted.entries();
        List<String> findings = new ArrayList<>();
        if (list.table().hasP()) {
            findings.add(format(
                            "Significant, and not known for this %s: %s.",
                            answers.label(Side.DISEASE),
                            Phrases.count(
                                    IntStream.range(0, entries.size())
                                            .filter(row -> urgency(
                                                            entries.get(row),
                                                            rows.get(row).change())
                                                    <= 1)
                                            .count(),
                                    "row"))
                    + (forReader ? " They come first here; files keep your order." : ""));
        }
        findings.add(entries.stream()
                .collect(Collectors.groupingBy(ListedMirna::status, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> format("%,d %s", count.getValue(), KnownAnswer.word(count.getKey())))
                .collect(Collectors.joining(", ", "Of these rows: ", ".")));
        findings.add(TrackRecordText.of(sorted.trackRecord(), answers));
        findings.addAll(KnownAnswer.withoutStudies(
                answers,
                entries.stream()
                        .flatMap(entry -> entry.support().stream())
                        .distinct()
                        .toList()));
        return findings;
    }

    private List<String> legend() {
        List<ListedMirna> entries = sorted.entries();
        List<String> legend = new ArrayList<>(
                List.of(
                        format(
                                "rank: the place among all %,d candidates for this %s, not among your rows alone. A candidate is a hypothesis, not a finding.",
                                sorted.ranked(), answers.label(Side.DISEASE)),
                        "related: published under a related name, such as a broader disease. The -5p and -3p forms of a miRNA get the same status, unless the dataset lists them separately."));
        if (entries.stream()
                .flatMap(entry -> entry.support().stream())
                .anyMatch(pair -> Support.lean(pair.reports()) != 0)) {
            legend.add(
                    "published-direction: up if more reports find a higher level in tissue, or a role that promotes the "
                            + answers.label(Side.DISEASE)
                            + ", than find the opposite. direction: your own significant change, if your table has fold changes.");
        }
        if (entries.stream().anyMatch(entry -> !entry.listedIn().isEmpty())) {
            legend.add(Answers.LISTED_IN);
        }
        return legend;
    }

    private void addHers(ShownTable.Builder<Integer> table, List<ListTable.ListRow> rows, IntPredicate chosen) {
        List<String> headers = sorted.list().headers();
        IntStream.range(0, headers.size())
                .filter(chosen)
                .forEach(column -> table.add(
                        headers.get(column),
                        column == sorted.list().table().column() ? ColumnKind.NAME : ColumnKind.SHORT,
                        row -> hers(rows.get(row).cells().get(column))));
    }

    /** Of the significant rows, the candidates come first, then the others that may be new, and then the known ones. */
    private static int urgency(ListedMirna entry, MeasuredChange change) {
        if (!change.significant()) {
            return 4;
        }
        return switch (entry.status()) {
            case CANDIDATE -> 0;
            case RELATED, UNCHECKED -> 1;
            case KNOWN -> 2;
            case WITHDRAWN, UNRECOGNISED -> 3;
        };
    }

    private static Cell direction(int sign) {
        return sign == 0 ? Cell.EMPTY : Cell.of(sign > 0 ? "up" : "down");
    }

    /** Her own column keeps a name that we would also use. */
    private String ours(String name) {
        return sorted.list().headers().contains(name) ? ours("mda-" + name) : name;
    }

    private static Cell hers(String text) {
        return NUMBER.matcher(text).matches()
                ? new Cell(new Cell.Written(text), text, List.of(TextPart.plain(text)))
                : Cell.of(text);
    }
}
