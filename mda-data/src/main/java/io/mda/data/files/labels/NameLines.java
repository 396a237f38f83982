package io.mda.data.files.labels;

import io.mda.api.Names;
import io.mda.tables.CellValues;
import io.mda.tables.Packing;
import io.mda.tables.Row;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import io.mda.tables.TextFiles;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.HeaderKind;
import io.mda.tables.columns.HeaderWords;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives a list of names a row for each, where a comma or a space may be part of a name, or all stand in one row. */
final class NameLines {
    private static final int SAMPLE_LINES = 200;

    /** Programs write no space after the comma between cells; people do after one in a name. */
    private static final Pattern BARE_COMMA = Pattern.compile(",(?! )");

    private NameLines() {}

    static Table unsplit(NameFile source, Table table) {
        List<Row> rows = table.head(SAMPLE_LINES).stream()
                .filter(row -> !row.isComment())
                .toList();
        if (rows.size() == 1) {
            return table.reshaped(row -> row.isComment() ? List.of() : turned(row));
        }
        Separator found = table.separator().orElse(Separator.TAB);
        if (rows.isEmpty() || source.format().separator().isPresent() || found == Separator.TAB) {
            return table;
        }
        List<Row> body = rows.subList(1, rows.size());
        boolean split = 2 * rows.stream().filter(row -> row.size() > 1).count() > rows.size();
        if (split && (!table.maySplitNames() || hasRegularColumns(rows.get(0), body, found))) {
            return table;
        }
        if (split && new Column(0, "", body).isNumbers() && (found == Separator.SPACE || !hasBareCommas(source, 2))) {
            return table.reshaped(row -> List.of(numberAndName(row, found == Separator.SPACE ? " " : ", ")));
        }
        return found == Separator.COMMA && hasBareCommas(source, 1) ? table : table.separator(Separator.NONE);
    }

    private static List<Row> turned(Row row) {
        return IntStream.range(0, row.filled())
                .dropWhile(row::isEmpty)
                .mapToObj(i -> Row.of(i + 1L, List.of(row.cell(i))))
                .toList();
    }

    private static Row numberAndName(Row row, String gap) {
        String name = String.join(gap, row.cells().subList(1, row.filled()));
        return Row.of(row.line(), row.isComment() ? List.of(row.cell(0) + gap + name) : List.of(row.cell(0), name));
    }

    /** Tells whether all rows have one width, and something shows that their cells are not the words of one name. */
    private static boolean hasRegularColumns(Row top, List<Row> body, Separator found) {
        int width = body.get(0).size();
        if (body.stream().anyMatch(row -> row.size() != width)) {
            return false;
        }
        boolean headed = found == Separator.COMMA && top.cells().stream().anyMatch(HeaderWords.USUAL::isSurelyHeader);
        boolean mirnas = IntStream.range(0, width).anyMatch(i -> new Column(i, "", body).hasMirnas());
        boolean endsInValues = !new Column(width - 1, "", body).isText()
                && (found != Separator.SPACE || !namesNeedTheLastWord(withoutTitle(top, body)));
        return headed || mirnas || endsInValues;
    }

    /** Leaves out a top row that is no name and number, unless it heads the last column as one of amounts. */
    private static List<Row> withoutTitle(Row top, List<Row> body) {
        int last = body.get(0).size() - 1;
        boolean kept = top.size() == last + 1
                && (CellValues.isWhole(top.number(last)) || HeaderKind.AMOUNT.isNamedBy(top.cell(last)));
        return kept ? Stream.concat(Stream.of(top), body.stream()).toList() : body;
    }

    /** In "Ataxia 1" and "Ataxia 2" the number tells two names apart. A column that counts the rows may have a few repeated names beside it. */
    private static boolean namesNeedTheLastWord(List<Row> rows) {
        int last = rows.get(0).size() - 1;
        if (!rows.stream().allMatch(row -> row.size() == last + 1 && CellValues.isWhole(row.number(last)))) {
            return false;
        }
        int first = new Column(0, "", rows).isNumbers() && last > 1 ? 1 : 0;
        IntToLongFunction different = end -> rows.stream()
                .map(row -> Names.key(String.join(" ", row.cells().subList(first, end))))
                .distinct()
                .count();
        boolean counts = IntStream.range(0, rows.size())
                .allMatch(i -> rows.get(i).number(last) == rows.get(0).number(last) + i);
        long names = different.applyAsLong(last);
        return names < different.applyAsLong(last + 1) && (!counts || 2 * names <= rows.size());
    }

    /** Tells whether most lines have at least so many commas that only a program would write. */
    private static boolean hasBareCommas(NameFile source, int least) {
        try (BufferedReader text = TextFiles.open(source.path(), source.charset())) {
            Stream<String> lines = text.lines().filter(line -> !line.isBlank()).limit(SAMPLE_LINES);
            Stream<Matcher> commas = lines.map(line -> BARE_COMMA.matcher(line.replaceAll("\"[^\"]*\"", "q")));
            return commas.mapToInt(found -> found.results().count() >= least ? 1 : -1)
                            .sum()
                    > 0;
        } catch (IOException e) {
            throw Packing.fault(source.path(), e);
        }
    }
}
