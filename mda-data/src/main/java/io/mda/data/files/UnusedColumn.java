package io.mda.data.files;

import io.mda.api.Names;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.HeaderKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Watches a pair list's column that nothing reads, for signs that not all rows belong in one dataset. */
final class UnusedColumn {
    /** A label has no more values than this, typing errors included. */
    private static final int FEW = 8;

    private static final int REMEMBERED = 100;
    private static final Pattern SPECIES_HEADER = Pattern.compile(".*(species|organism|taxon|tax.?id).*");
    private static final Pattern SPECIES = Pattern.compile(
            "humans?|mouse|mice|rats?|zebrafish|pig|chicken|hsa|mmu|rno"
                    + "|(h(omo|\\.)?.?sapiens|m(us|\\.)?.?musculus|r(attus|\\.)?.?norvegicus|danio.rerio|sus.scrofa|gallus.gallus)\\b.*");
    private static final Pattern VERDICT_HEADER =
            Pattern.compile("(is|has)[ _].*|.*(valid|verif|confirm|signific|status|outcome|label).*");
    private static final Pattern DENIAL = Pattern.compile(
            "(no|not)[ _].*|non-?(associated|significant|related)"
                    + "|un(confirmed|verified|validated|related|labell?ed)|negative[ _](sample|pair|control)s?|refuted|rejected|absent|decoy");

    /** These tell of a pair that is known, whatever their values: HMDD's causality, a gene's strand. */
    private static final Pattern NEVER_A_LABEL = Pattern.compile("causal(ity)?|fold|repeat|rank|strand");

    private final Column column;
    private final String header;

    /** The first row with each value. */
    private final Map<String, Row> values = new LinkedHashMap<>();

    UnusedColumn(Column column) {
        this.column = column;
        this.header = Names.key(column.header());
    }

    /** Tells whether a column's sample shows species, which are never a pair's names unless a header says so. */
    static boolean holdsSpecies(Column column) {
        return column.cells().limit(REMEMBERED).map(Names::key).allMatch(SPECIES.asMatchPredicate());
    }

    static String labelDoubt(List<Column> candidates) {
        String number = Integer.toString(candidates.get(0).index() + 1);
        return "column " + Column.list(candidates) + " may say which rows are associations. Choose with "
                + Phrases.option("label-column", number) + " or --keep " + number
                + "=VALUE, or give --label-column none if every row is one.";
    }

    void see(Row row) {
        if (values.size() < REMEMBERED) {
            values.putIfAbsent(row.cell(column.index()), row);
        }
    }

    private List<String> written() {
        return values.keySet().stream()
                .filter(cell -> !CellValues.isMissing(cell))
                .toList();
    }

    private List<String> keys() {
        return written().stream().map(Names::key).distinct().toList();
    }

    /** Species share gene symbols and diseases, so their rows would merge. */
    void refuseSeveralSpecies(Frame frame) {
        List<String> keys = keys();
        long known = keys.stream().filter(SPECIES.asMatchPredicate()).count();
        boolean taxonomyIds = keys.contains("9606") && (keys.contains("10090") || keys.contains("10116"));
        boolean holdsSpecies = SPECIES_HEADER.matcher(header).matches()
                || known > 1
                || (keys.size() <= FEW && (known > 0 || taxonomyIds));
        if (holdsSpecies && keys.size() > 1) {
            String name = header.isEmpty() ? Integer.toString(column.index() + 1) : column.header();
            String option =
                    Phrases.option("keep", Phrases.quote(name + "=" + written().get(0)));
            throw frame.fault("column " + column + " holds several species: " + Phrases.examples(written())
                    + ". Keep one with " + option + ", or all with the value *.");
        }
    }

    /** Stops if the column may say that some rows are no associations. */
    void refusePossibleLabel(Frame frame) {
        if ((values.size() > FEW && column.markShare() < TableShapes.MOSTLY)
                || NEVER_A_LABEL.matcher(header).matches()) {
            return;
        }
        List<Row> rows = List.copyOf(values.values());
        Optional<Row> doubt = rows.stream().filter(this::denies).findFirst();
        if (doubt.isEmpty() && rows.size() > 1 && (isTicksAndBlanks(rows) || isHeadedAsAVerdict())) {
            doubt = Optional.of(rows.get(1));
        }
        if (doubt.isPresent()) {
            throw frame.fault(
                    doubt.get(), labelDoubt(List.of(column)) + " It holds " + Phrases.examples(values.keySet()) + ".");
        }
    }

    /** Among other words, "unknown" and "F" are as likely a direction or a sex. */
    private boolean denies(Row row) {
        int i = column.index();
        String word = Names.key(row.cell(i));
        if (word.matches("unknown|[a-z]") && values.values().stream().anyMatch(other -> CellValues.isText(other, i))) {
            return false;
        }
        return CellValues.value(row, i) <= 0 || DENIAL.matcher(word).matches();
    }

    private boolean isTicksAndBlanks(List<Row> rows) {
        int i = column.index();
        Predicate<Row> tick =
                row -> CellValues.value(row, i) == 1 || row.cell(i).equals("+");
        Predicate<Row> blank = row -> CellValues.isMissing(row.cell(i));
        return rows.stream().anyMatch(tick)
                && rows.stream().anyMatch(blank)
                && rows.stream().allMatch(tick.or(blank));
    }

    private boolean isHeadedAsAVerdict() {
        boolean verdict = VERDICT_HEADER.matcher(header).matches() && !header.contains("method");
        return HeaderKind.LABEL.isNamedBy(header) ? keys().size() > 1 : verdict && keys().size() == 2;
    }
}
