package io.mda.data.files;

import io.mda.api.Claim;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.biology.PubMed;
import io.mda.data.files.labels.Notes;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.HeaderKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Gathers who reported each pair of a pair list, and when. */
final class ReportColumns {
    private static final Pattern PMID = Pattern.compile("[1-9]\\d{0,7}");
    private static final Pattern RECENT_PMID = Pattern.compile("[1-9]\\d{6,7}");

    /** A PMID dates a paper to within months, so a date that is farther off than this is not the paper's. */
    private static final double YEARS_APART = 3;

    private final AssociationFile options;
    private final Notes notes;
    private final ColumnCells studies;
    private final ColumnCells dates;
    private final List<WrittenReport> written = new ArrayList<>();

    /** A row's pair, with its cells for the study and the date. */
    private record WrittenReport(Pair pair, String study, String date) {}

    ReportColumns(PairColumns columns, AssociationFile options, Notes notes) {
        this.options = options;
        this.notes = notes;
        this.studies =
                new ColumnCells("study", columns.study, options.studyColumn().isPresent());
        this.dates = new ColumnCells("date", columns.date, options.dateColumn().isPresent());
    }

    /** A cell's text, with the first row that has it and the number of such rows. */
    private static final class RepeatedCell {
        final String text;
        final Row first;
        int rows;

        RepeatedCell(String text, Row first) {
            this.text = text;
            this.first = first;
        }
    }

    /** The different cells of one column. */
    private final class ColumnCells {
        private final String content;
        private final Optional<Column> column;
        private final boolean named;
        private final Map<String, RepeatedCell> cells = new LinkedHashMap<>();

        ColumnCells(String content, Optional<Column> column, boolean named) {
            this.content = content;
            this.column = column;
            this.named = named;
        }

        /** Returns the row's cell, as the one string that all equal cells share. */
        String take(Row row) {
            String text = column.map(it -> row.cell(it.index())).orElse("");
            if (CellValues.isMissing(text)) {
                return "";
            }
            RepeatedCell cell = cells.computeIfAbsent(text, any -> new RepeatedCell(text, row));
            cell.rows++;
            return cell.text;
        }

        int index() {
            return column.orElseThrow().index();
        }

        /**
         * Reads each different cell. A bad one costs only its own row's study or date, with a note. It is an error if the user
         * named the column, or if most of the column is bad.
         */
        <T> Map<String, T> read(Function<Row, T> reader) {
            Map<String, T> values = new HashMap<>();
            List<InputException> faults = new ArrayList<>();
            int all = 0;
            int bad = 0;
            for (RepeatedCell cell : cells.values()) {
                all += cell.rows;
                try {
                    values.put(cell.text, reader.apply(cell.first));
                } catch (InputException fault) {
                    faults.add(fault);
                    bad += cell.rows;
                }
            }
            if (bad > 0 && (named || 2 * bad > all)) {
                String advice = named
                        ? ""
                        : " To do without this column, give " + Phrases.option(content + "-column", "none") + ".";
                throw new InputException(faults.get(0).getMessage() + advice, faults.get(0));
            }
            if (bad > 0) {
                String first = String.valueOf(faults.get(0).getMessage())
                        .replace(options.path() + ":", "line ")
                        .replaceFirst("\\.$", "");
                notes.count(
                        options.path(),
                        "kept",
                        bad,
                        "row",
                        " with no " + content + ", as the cell cannot be read. The first is on " + first);
            }
            return values;
        }
    }

    void add(Pair pair, Row row) {
        if (studies.column.isPresent() || dates.column.isPresent()) {
            written.add(new WrittenReport(pair, studies.take(row), dates.take(row)));
        }
    }

    /** Returns the reports, once every row is read, and notes where they came from. There are none if no row says anything. */
    List<Report> finish() {
        Map<String, List<String>> ids = StudyCell.withOneIdAPaper(studies.read(this::ids));
        Map<String, Period> periods = dates.column.isPresent() ? periods() : Map.of();
        boolean named = ids.values().stream().anyMatch(some -> !some.isEmpty());
        if (!named && periods.isEmpty()) {
            return List.of();
        }
        Predicate<String> pmids = pmids(ids);
        Predicate<String> datesItself =
                !periods.isEmpty() || PairColumns.isNone(options.dateColumn()) ? id -> false : pmids;
        List<Report> reports = new ArrayList<>();
        for (WrittenReport row : written) {
            List<String> own = ids.getOrDefault(row.study(), List.of());
            for (String id : own.isEmpty() ? List.of("") : own) {
                Period period = datesItself.test(id)
                        ? PubMed.period(Long.parseLong(id))
                        : periods.getOrDefault(row.date(), Period.UNKNOWN);
                reports.add(new Report(row.pair(), id, period, Claim.NONE));
            }
        }
        refuseDatesOfCuration(reports, pmids);
        String who = named ? "the studies from column " + studies.column.orElseThrow() : "no studies";
        String when = periods.isEmpty() ? "no dates" : "the dates from column " + dates.column.orElseThrow();
        boolean estimated = ids.values().stream().flatMap(List::stream).anyMatch(datesItself);
        notes.add(options.path(), "took " + who + ", and " + (estimated ? "estimated dates from their PMIDs" : when));
        return reports;
    }

    private List<String> ids(Row row) {
        List<String> ids = StudyCell.read(options.path(), row, studies.index());
        if (!isHeadedPmid()) {
            return ids;
        }
        List<String> numbered = ids.stream()
                .filter(id -> id.chars().anyMatch(Character::isDigit) && !id.contains(" "))
                .toList();
        if (numbered.isEmpty() && !ids.isEmpty()) {
            throw row.fault(options.path(), studies.index(), ", which is no PMID.");
        }
        return numbered.stream().filter(id -> !id.equals("0")).toList();
    }

    private Map<String, Period> periods() {
        DateColumn column = new DateColumn(options.path(), dates.index());
        dates.cells.values().forEach(cell -> column.see(cell.first));
        column.requireOneOrder();
        return dates.read(column::read);
    }

    /** A column that is headed only "date" may say when each row was entered. */
    private void refuseDatesOfCuration(List<Report> reports, Predicate<String> pmids) {
        if (dates.named
                || dates.column
                        .filter(column -> Names.key(column.header()).equals("date"))
                        .isEmpty()) {
            return;
        }
        double late = reports.stream()
                .distinct()
                .filter(report -> report.period().known() && pmids.test(report.study()))
                .mapToInt(report -> report.period().year()
                                        - PubMed.period(Long.parseLong(report.study()))
                                                .year()
                                > YEARS_APART
                        ? 1
                        : 0)
                .average()
                .orElse(0);
        if (late > 0.5) {
            throw InputException.in(
                    options.path(),
                    "most dates in column " + dates.column.orElseThrow()
                            + " are years later than the PMIDs beside them,"
                            + " so they may not say when each study appeared. Remove the column to date the studies by their PMIDs or, if it is right, give "
                            + Phrases.option("date-column", "" + (dates.index() + 1)) + ".");
        }
    }

    private boolean isHeadedPmid() {
        return studies.column
                .filter(column -> HeaderKind.PMID.isNamedBy(column.header()))
                .isPresent();
    }

    /** A number is a PMID if the header or its cell says so, or if it is as long as one, like most ids of its column. */
    private Predicate<String> pmids(Map<String, List<String>> idsByCell) {
        Set<String> cited = new HashSet<>();
        Set<String> all = new HashSet<>();
        idsByCell.forEach((cell, ids) -> {
            all.addAll(ids);
            cited.addAll(StudyCell.citesPubMed(cell) ? ids : List.of());
        });
        Predicate<String> recent = RECENT_PMID.asMatchPredicate();
        boolean mostlyRecent = 2 * all.stream().filter(recent).count() > all.size();
        boolean headed = isHeadedPmid();
        return PMID.asMatchPredicate().and(id -> headed || cited.contains(id) || (mostlyRecent && recent.test(id)));
    }
}
