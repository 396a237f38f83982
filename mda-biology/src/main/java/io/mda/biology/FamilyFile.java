package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.tables.Row;
import io.mda.tables.Table;
import io.mda.tables.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads families from miRBase's {@code miFam.dat}, or from a table of names and families. */
final class FamilyFile {
    private static final Pattern MIFAM = Pattern.compile("(?m)^(AC +MIPF|MI +MI\\d)");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final int HEAD = 20;

    private final Path file;
    private final Predicate<String> wanted;
    private final Annotations families = new Annotations();
    private String family = "";

    private FamilyFile(Path file, Predicate<String> wanted) {
        this.file = file;
        this.wanted = wanted;
    }

    static Annotations read(TableFile source, Entities entities) {
        Predicate<String> wanted = Annotations.concerning(entities);
        return MIFAM.matcher(OntologyFile.plainStart(source.path())).find()
                ? miFam(source.path(), wanted)
                : table(source.open(), wanted);
    }

    static Annotations miFam(Path file, Predicate<String> wanted) {
        FamilyFile reader = new FamilyFile(file, wanted);
        TextFiles.forEachLine(file, (text, line) -> reader.line(SPACES.split(text.strip()), line));
        if (!reader.family.isEmpty()) {
            throw InputException.in(file, "the family " + reader.family + " has no closing //. The file is cut short.");
        }
        return reader.families;
    }

    private void line(String[] words, long line) {
        if (words[0].equals("ID") && words.length > 1) {
            family = words[1];
        } else if (words[0].equals("//")) {
            family = "";
        } else if (words[0].equals("MI")) {
            if (words.length < 3 || family.isEmpty()) {
                throw InputException.at(file, line, "expected 'MI accession name', after the family's ID line.");
            }
            if (wanted.test(words[2])) {
                families.add(words[2], family);
            }
        }
    }

    private static Annotations table(Table table, Predicate<String> wanted) {
        Annotations families = new Annotations();
        NameColumn.holding(table, wanted, -1).ifPresent(names -> {
            int column = familyColumn(table, names);
            table.forEach(row -> {
                if (!NameColumn.missing(row.cell(column))) {
                    families.add(row.cell(names), Names.key(row.cell(column)));
                }
            });
        });
        return families;
    }

    private static int familyColumn(Table table, int names) {
        List<Row> head = table.head(HEAD);
        List<Integer> others = IntStream.range(
                        0, head.stream().mapToInt(Row::filled).max().orElse(0))
                .filter(column -> column != names && head.stream().anyMatch(row -> !row.isEmpty(column)))
                .boxed()
                .toList();
        return others.stream()
                .filter(column -> others.size() == 1
                        || head.stream()
                                .anyMatch(row -> row.filled() > 1
                                        && Names.key(row.cell(column)).contains("family")))
                .findFirst()
                .orElseThrow(() -> InputException.in(
                        table.file(), "expected two columns, a name and its family, or a column headed 'family'."));
    }
}
