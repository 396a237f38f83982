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

    private FamilyFile() {}

    static Annotations read(TableFile source, Entities entities, Side side) {
        Predicate<String> wanted = Annotations.concerning(entities, side);
        return MIFAM.matcher(OntologyFile.plainStart(source.path())).find()
                ? miFam(source.path(), side, wanted)
                : table(source.read(HeaderWords.USUAL), side, wanted);
    }

    static Annotations miFam(Path file, Side side, Predicate<String> wanted) {
        Annotations families = new Annotations(side);
        StringBuilder family = new StringBuilder();
        TextFiles.forEachLine(file, (text, line) -> {
            String[] words = SPACES.split(text.strip());
            if (words[0].equals("ID") && words.length > 1) {
                family.replace(0, family.length(), words[1]);
            } else if (words[0].equals("//")) {
                family.setLength(0);
            } else if (words[0].equals("MI") && (words.length < 3 || family.isEmpty())) {
                throw InputException.at(file, line, "expected 'MI accession name', after the family's ID line.");
            } else if (words[0].equals("MI") && wanted.test(words[2])) {
                families.add(words[2], family.toString());
            }
        });
        if (!family.isEmpty()) {
            throw InputException.in(file, "the family " + family + " has no closing //. The file is cut short.");
        }
        return families;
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
