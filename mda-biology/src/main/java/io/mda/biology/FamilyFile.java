package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.biology.ontology.OntologyFile;
import io.mda.tables.TextFiles;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads families from miRBase's {@code miFam.dat}, or from a table of names and families. */
final class FamilyFile {
    private static final Pattern MIFAM = Pattern.compile("(?m)^(AC +MIPF|MI +MI\\d)");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final Path file;
    private final Predicate<String> wanted;
    private final Annotations families;
    private String family = "";

    private FamilyFile(Path file, Side side, Predicate<String> wanted) {
        this.families = new Annotations(side);
        this.file = file;
        this.wanted = wanted;
    }

    static Annotations read(TableFile source, Entities entities, Side side) {
        Predicate<String> wanted = Annotations.concerning(entities, side);
        return MIFAM.matcher(OntologyFile.plainStart(source.path())).find()
                ? miFam(source.path(), side, wanted)
                : table(source.read(HeaderWords.USUAL), side, wanted);
    }

    static Annotations miFam(Path file, Side side, Predicate<String> wanted) {
        FamilyFile reader = new FamilyFile(file, side, wanted);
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

    private static Annotations table(Header table, Side side, Predicate<String> wanted) {
        return Annotations.read(
                table, side, wanted, names -> familyColumn(table, names), (row, i) -> Names.key(row.cell(i)));
    }

    private static int familyColumn(Header table, int names) {
        Predicate<Column> filled = column -> column.cells().anyMatch(cell -> !cell.isEmpty());
        List<Column> others = Column.where(table.columns(), filled.and(column -> column.index() != names));
        for (Column column : others) {
            if (others.size() == 1 || Names.key(column.header()).contains("family")) {
                return column.index();
            }
        }
        throw table.frame().fault("expected two columns, a name and its family, or a column headed 'family'.");
    }
}
