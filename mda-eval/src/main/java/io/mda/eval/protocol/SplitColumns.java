package io.mda.eval.protocol;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderKind;
import io.mda.tables.columns.HeaderWords;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the columns of a file of splits: by mda's own headers, else by the dataset's words, else by what they hold. */
final class SplitColumns {
    private static final List<String> TITLES = List.of("disease", "mirna", "fold", "repeat", "role", "withheld");

    /** Other headers for the columns that number the folds and the repeats. */
    private static final Pattern FOLD =
            Pattern.compile("(cv|k|test)?[ _.-]?fold[ _.-]?(id|idx|index|no|num|number)?|cv");

    private static final Pattern REPEAT =
            Pattern.compile("(repeat|repetition|rep)[ _.-]?(id|idx|index|no|num|number)?");

    /** A number with a word before it, as in fold1. */
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)(?:(?:cv|k|test)?[ _.-]?fold|f|cv|split|part|set|repeat|rep|run)[ _.#-]?(\\d{1,6})");

    /** No list of pairs has this many columns of numbers. */
    private static final int MATRIX_WIDTH = 12;

    private final Header header;
    private final FoldPairReading.EntityLookup entities;
    private final FoldPairReading pairs;
    private final List<PartColumn> parts;
    private final Map<String, Integer> places = new HashMap<>();

    SplitColumns(
            Header header,
            HeaderWords words,
            Dataset dataset,
            GivenFolds.Parameters given,
            FoldPairReading.EntityLookup entities) {
        this.header = header;
        this.entities = entities;
        for (Column column : header.columns()) {
            String title = Names.key(column.header());
            for (Side side : Side.values()) {
                title = title.equals(Names.key(words.label(side))) ? side.id() : title;
            }
            if (TITLES.contains(title) && places.put(title, column.index()) != null) {
                throw fault("two columns are called '" + title + "'.");
            }
        }
        takeOnly("fold", column -> FOLD.matcher(Names.key(column.header())).matches());
        takeOnly("repeat", column -> REPEAT.matcher(Names.key(column.header())).matches());
        takeOnly(
                "fold",
                column -> column.cells()
                        .allMatch(cell -> NUMBERED.matcher(cell).matches()
                                && Names.key(cell).contains("fold")));
        refuseOtherShapes();
        parts = free(column -> true).stream()
                .flatMap(column -> PartColumn.of(column).stream())
                .toList();
        parts.forEach(part ->
                places.put("part " + part.column().index(), part.column().index()));
        pairs = pairColumns(words, dataset, given);
        pairs.places().forEach((side, place) -> places.put(side.id(), place));

        List<Column> labels = free(column -> HeaderKind.LABEL.isNamedBy(column.header())
                || ((HeaderKind.FILLER.isNamedBy(column.header()) || HeaderKind.AMOUNT.isNamedBy(column.header()))
                        && column.markShare() == 1
                        && !column.numbersRows()));
        if (labels.size() > 1) {
            throw fault("the labels may be in column " + Column.list(labels) + ". Keep one of them.");
        }
        labels.forEach(column -> places.put("label", column.index()));
        // Any such column might number folds, and to pass it over would make one fold of them all.
        List<Column> numbers = free(column -> (column.isNumbers() && !(column.index() == 0 && column.numbersRows()))
                || (column.cells().distinct().count() > 1
                        && column.cells()
                                .allMatch(cell -> NUMBERED.matcher(cell).matches() || cell.matches("[A-J]"))));
        if (header.rows() == 0
                && !has("fold")
                && numbers.size() == 1
                && numbers.get(0).isNumbers()) {
            places.put("fold", numbers.get(0).index());
        } else if (!has("fold") && !numbers.isEmpty()) {
            throw fault("the header has no column 'fold'. Give that name to column " + Column.list(numbers)
                    + ", or remove it if the file is one fold.");
        }
    }

    private void refuseOtherShapes() {
        long numbers = header.columns().stream().filter(Column::isNumbers).count();
        boolean hasNames = has(Side.DISEASE.id()) || header.columns().size() - numbers >= 2;
        if (header.columns().size() == 1 || (numbers >= MATRIX_WIDTH && !hasNames)) {
            throw fault(
                    "folds need a row for each pair, with its disease and its miRNA in two columns, but this file has "
                            + (numbers < MATRIX_WIDTH
                                    ? "one column. If it numbers the rows of a list of pairs, write those rows instead."
                                    : numbers
                                            + " columns of numbers. Turn a matrix into such rows, as NumPy's argwhere does, or transpose an edge index."));
        }
    }

    List<PartColumn> parts() {
        return parts;
    }

    List<Long> places(Row row) {
        return pairs.positions(row);
    }

    boolean hasRepeatedName(Row row) {
        return pairs.hasRepeatedName(row, entities);
    }

    private FoldPairReading pairColumns(HeaderWords words, Dataset dataset, GivenFolds.Parameters given) {
        List<Map<Side, Integer>> layouts = layouts(words, dataset, given.first());
        boolean numbers = layouts.get(0).values().stream()
                .allMatch(place -> header.columns().get(place).isNumbers());
        // mda's own files hold names. They have roles, but never that of training.
        boolean own = Optional.ofNullable(places.get("role"))
                .filter(place -> header.columns().get(place).cells().noneMatch(SplitFile.TRAIN::equalsIgnoreCase))
                .isPresent();
        List<OptionalInt> bases = given.indexBase()
                .map(base -> List.of(OptionalInt.of(base)))
                .orElse(
                        numbers && !own
                                ? List.of(OptionalInt.empty(), OptionalInt.of(0), OptionalInt.of(1))
                                : List.of(OptionalInt.empty()));
        List<FoldPairReading> readings = layouts.stream()
                .flatMap(layout -> bases.stream().map(base -> new FoldPairReading(dataset, layout, base)))
                .toList();
        List<FoldPairReading> likeliest = readings.size() == 1
                ? readings
                : FoldPairReading.likeliest(readings, unlabelled(layouts.get(0).values()), entities);
        // Names that fit as they are written need no second opinion.
        if (likeliest.size() > 1
                && (layouts.size() > 1 || likeliest.get(0).base().isPresent())) {
            throw fault(
                    "its numbers fit the dataset's pairs in several ways. Give the protocol 'first' and 'index-base'.");
        }
        return likeliest.get(0);
    }

    /** Returns the sample without the rows that seem to be labelled 0, which a wrong reading would turn into hits. */
    private List<Row> unlabelled(Collection<Integer> sides) {
        List<Column> marks = free(column ->
                !sides.contains(column.index()) && column.markShare() == 1 && column.any(value -> value == 1));
        return header.columns().get(0).rows().stream()
                .filter(row -> marks.stream().allMatch(column -> CellValues.value(row, column.index()) > 0))
                .toList();
    }

    /** Returns the column of each side. Two columns of numbers that no header names may be either way round. */
    private List<Map<Side, Integer>> layouts(HeaderWords words, Dataset dataset, Optional<Side> first) {
        List<Column> leading =
                free(column -> column.index() > 0 || !column.header().isEmpty() || header.rows() == 0).stream()
                        .limit(2)
                        .toList();
        boolean unnamed = leading.size() == 2 && Stream.of(Side.values()).noneMatch(side -> has(side.id()));
        if (unnamed
                && (first.isPresent()
                        || leading.stream()
                                .allMatch(column -> column.isNumbers()
                                        && Stream.of(Side.values())
                                                .allMatch(side -> words.rating(column.header(), side) <= 0)
                                        && HeaderKind.FILLER.isNamedBy(column.header())))) {
            return first.map(List::of).orElse(List.of(Side.values())).stream()
                    .map(side -> Map.of(
                            side,
                            leading.get(0).index(),
                            side.other(),
                            leading.get(1).index()))
                    .toList();
        }
        Map<Side, Integer> found = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            found.put(side, places.computeIfAbsent(side.id(), any -> sideColumn(side, words, dataset.entities(side))));
        }
        return List.of(found);
    }

    /** Returns the name of a row's disease or miRNA. */
    String name(Row row, Side side) {
        return pairs.name(row, side, entities);
    }

    /** Gives a title that no column has yet to the one column that passes a test. */
    private void takeOnly(String title, Predicate<Column> test) {
        List<Column> found = has(title) ? List.of() : free(test);
        if (found.size() > 1) {
            throw fault("columns " + Column.list(found) + " could each be the " + title + ". Call the right one '"
                    + title + "'.");
        }
        found.forEach(column -> places.put(title, column.index()));
    }

    /** Returns the number of a fold or a repeat, which may follow a word; NaN if the cell has none. */
    static double number(Row row, int column) {
        Matcher numbered = NUMBERED.matcher(row.cell(column));
        return numbered.matches() ? Integer.parseInt(numbered.group(1)) : row.number(column);
    }

    private List<Column> free(Predicate<Column> test) {
        return Column.where(header.columns(), column -> !places.containsValue(column.index()) && test.test(column));
    }

    private int sideColumn(Side side, HeaderWords words, Entities own) {
        List<Column> found = free(column -> words.rating(column.header(), side) > 0);
        if (found.size() != 1) {
            found = free(column -> !HeaderKind.LABEL.isNamedBy(column.header())
                    && 2
                                    * column.cells()
                                            .filter(cell ->
                                                    entities.find(side, cell).isPresent())
                                            .count()
                            > column.rows().size());
        }
        if (found.size() != 1) {
            throw fault("the header has no column '" + side.id() + "', and "
                    + (found.isEmpty() ? "none holds" : "several hold") + " the dataset's names for that side, such as "
                    + Phrases.examples(own.names()) + ".");
        }
        return found.get(0).index();
    }

    private InputException fault(String message) {
        return header.frame().fault(header.frame().sample().get(Math.max(0, header.rows() - 1)), message);
    }

    boolean has(String title) {
        return places.containsKey(title);
    }

    /** Returns a column's place; for one that is absent, a place past the row's end. */
    int of(String title, Row row) {
        return places.getOrDefault(title, row.size());
    }
}
