package io.mda.data.files.labels;

import io.mda.names.MirnaNames;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderKind;
import io.mda.tables.columns.HeaderWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file of names, before the numbers that refer to it have shown which of its columns, if any, numbers the names. */
public final class NameTable {
    private final NameFile source;
    private final String role;
    private final Header header;
    private final List<Row> rows = new ArrayList<>();
    private final Column names;
    private final List<Column> numberings;

    /** Reads a file, whose role is its key in the dataset. */
    public NameTable(NameFile source, String role, Notes notes) {
        this.source = source;
        this.role = role;
        Frame frame = Frame.of(NameLines.unsplit(source, notes.open(source, head -> true)), HeaderWords.USUAL);
        this.header = Header.of(frame, source.header(), HeaderWords.USUAL);
        header.forEachRow(row -> false, notes.on(source.path()), row -> {
            rows.add(row);
            row.checkLimit(source.path(), rows.size());
        });
        if (rows.isEmpty()) {
            throw frame.fault("the file holds no names.");
        }
        List<Column> columns = header.columns().stream()
                .map(column -> new Column(column.index(), column.header(), rows))
                .toList();
        Function<String, Column> named = name -> columns.get(header.column(name).index());
        this.names = source.column().map(named).orElseGet(() -> findNames(columns));
        this.numberings = source.numberColumn()
                .map(name -> name.equalsIgnoreCase("none") ? List.<Column>of() : List.of(named.apply(name)))
                .orElseGet(() -> Column.where(columns, this::mayNumberNames));
    }

    /** Of the columns of words, prefers those that seldom repeat; then miRNAs, a header that says so, and diseases. */
    private Column findNames(List<Column> columns) {
        List<Column> filled = Column.where(columns, column -> !column.isBlank());
        List<Column> texts = Column.where(filled, Column::isText);
        double best = texts.stream().mapToDouble(Column::variety).max().orElse(0);
        List<Column> varied = Column.where(texts, column -> 2 * column.variety() > best);
        Stream<Predicate<Column>> signs = Stream.of(
                column -> column.hasMirnas() && !column.cells().allMatch(cell -> cell.matches("MI(MAT)?\\d+")),
                column -> column.header().toLowerCase(Locale.ROOT).contains("name"),
                Column::hasDiseases,
                column -> !column.hasSequences(),
                column -> true);
        // Codes such as OMIM's are the names where nothing else stands beside them, or only their numbers.
        boolean numberedCodes = filled.size() == 2
                && counts(filled.get(0))
                && !HeaderKind.AMOUNT.isNamedBy(filled.get(1).header());
        if (texts.isEmpty() && (filled.size() == 1 || numberedCodes)) {
            return filled.get(filled.size() - 1);
        }
        String question = " holds the names. Give " + Phrases.option(role, "column", "N") + ".";
        return signs.flatMap(sign -> varied.stream().filter(sign))
                .findFirst()
                .orElseThrow(() ->
                        header.frame().fault("nothing shows which of the columns " + Column.list(columns) + question));
    }

    /** Before the names, a column that has a few faults still counts, so that they are reported. */
    private boolean mayNumberNames(Column column) {
        return column.index() < names.index()
                ? column.isNumbers() && column.variety() > 0.5
                : column.index() > names.index() && column.numbersRows();
    }

    private boolean counts(Column column) {
        return column.numbersRows() && !column.any(number -> number > rows.size());
    }

    /** Tells whether this could be the list of an axis. */
    public boolean fits(WrittenNames written) {
        WrittenNames axis = written.against(names.cells());
        return list(numberingsFor(axis).stream().findFirst()).fits(axis);
    }

    /** Returns the list as an axis that refers to it shows it to be. */
    public NameList listFor(WrittenNames written, Optional<Integer> base, Notes notes) {
        List<Column> candidates =
                numberingsFor(base.isPresent() ? WrittenNames.ofColumn() : written.against(names.cells()));
        if (candidates.stream()
                        .map(column -> list(Optional.of(column)))
                        .distinct()
                        .count()
                > 1) {
            String option = Phrases.option(role, "number-column", "N");
            throw header.frame()
                    .fault("columns " + Column.list(candidates) + " could each number the names. Choose with " + option
                            + ".");
        }
        NameList list = list(candidates.stream().findFirst());
        String place = (header.frame().width() > 1 ? " in column " + names : "")
                + (candidates.isEmpty() ? "" : ", numbered by column " + candidates.get(0));
        notes.add(
                source.path(),
                Phrases.count(rows.size(), "name") + place + ", starting at "
                        + Phrases.quote(list.names().get(0)));
        return list;
    }

    /** Returns the columns that have every number of a pair list; or else the one numbering, if any, that plainly is one. */
    private List<Column> numberingsFor(WrittenNames axis) {
        List<Column> covering = Column.where(
                numberings,
                column -> rows.stream()
                        .map(row -> Long.toString((long) row.number(column.index())))
                        .collect(Collectors.toSet())
                        .containsAll(axis.names()));
        if (axis.isNumbered() && !axis.isPositions() && !covering.isEmpty()) {
            return covering;
        }
        // An index with gaps still starts low, as identifiers such as OMIM's do not.
        Predicate<Column> index =
                column -> column.index() < names.index() && column.any(number -> number <= rows.size());
        return numberings.stream()
                .filter(index.or(column -> source.numberColumn().isPresent() || counts(column)))
                .limit(1)
                .toList();
    }

    private NameList list(Optional<Column> numbers) {
        Map<Long, String> byNumber = new LinkedHashMap<>();
        for (Row row : rows) {
            double number = numbers.map(column -> row.number(column.index())).orElse((double) byNumber.size());
            if (!CellValues.isWhole(number) || byNumber.put((long) number, name(row)) != null) {
                String advice = "To go by position, give " + Phrases.option(role, "number-column", "none") + ".";
                throw row.fault(
                        source.path(),
                        numbers.orElseThrow().index(),
                        ", but each name needs a number of its own. " + advice);
            }
        }
        boolean consecutive =
                Collections.max(byNumber.keySet()) - Collections.min(byNumber.keySet()) + 1 == byNumber.size();
        Map<Long, String> ordered = consecutive ? new TreeMap<>(byNumber) : byNumber;
        List<Long> keys = numbers.isPresent() ? List.copyOf(ordered.keySet()) : List.of();
        return new NameList(
                source.path(), List.copyOf(ordered.values()), keys, false, numbers.isPresent() ? "" : doubt());
    }

    /** The first row is surely a name only if the user says so, or if it is a miRNA or a code like another. */
    private String doubt() {
        String first = header.frame().top().cell(names.index());
        Function<String, String> shape = name -> name.replaceAll("\\d+", "0");
        boolean name =
                MirnaNames.looksLike(first) || names.cells().skip(1).map(shape).anyMatch(shape.apply(first)::equals);
        boolean sure = source.header().isPresent()
                || header.verdict() == Header.HeaderSign.HEADER
                || (header.rows() == 0 && name);
        String option = Phrases.option(role, "header", "true|false");
        return sure ? "" : " " + Phrases.quote(first) + " may be a name or a header. Say which with " + option + ".";
    }

    private String name(Row row) {
        // MATLAB's workspace shows names in single quotes.
        String name = WrittenNames.name(source.path(), row, names.index()).replaceFirst("^'(.+)'$", "$1");
        if (WrittenNames.isTotal(name) || CellValues.isMissing(name)) {
            throw row.fault(source.path(), names.index(), ", where a name should be.");
        }
        return name;
    }
}
