package io.mda.data.files;

import io.mda.api.Names;
import io.mda.data.files.labels.Notes;
import io.mda.names.Spelling;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads a synonym table: a name in the first column, and the name to use for it in the last. */
final class SynonymTable {
    private SynonymTable() {}

    /** Returns the name to use by each other name, with chains followed to their end. */
    static Map<String, String> read(TableFile source, Notes notes) {
        Frame frame = Frame.of(notes.open(source, TableShapes::mayHoldATable), HeaderWords.USUAL);
        if (frame.width() < 2) {
            throw frame.fault("a synonym table needs two columns: a name, and the name to use for it.");
        }
        int last = frame.width() - 1;
        Map<String, Row> rows = new TreeMap<>();
        // A header that is read as a row renames only a word that no entity has, so only a sure one is skipped.
        Header found = Header.of(frame, source.header(), HeaderWords.USUAL);
        Header header = found.verdict() == Header.HeaderSign.HEADER
                ? found
                : Header.of(frame, Optional.of(false), HeaderWords.USUAL);
        header.forEachRow(row -> false, notes.on(frame.file()), row -> {
            if (CellValues.isMissing(row.cell(0)) || CellValues.isMissing(row.cell(last))) {
                return;
            }
            Row tidied =
                    Row.of(row.line(), row.cells().stream().map(Spelling::tidy).toList());
            Row earlier = rows.putIfAbsent(Names.key(tidied.cell(0)), tidied);
            if (earlier != null && !Names.key(earlier.cell(last)).equals(Names.key(tidied.cell(last)))) {
                throw frame.fault(
                        row,
                        Phrases.quote(row.cell(0)) + " becomes " + Phrases.quote(row.cell(last)) + " here, but "
                                + Phrases.quote(earlier.cell(last)) + " on line " + earlier.line() + ".");
            }
        });
        Map<String, String> synonyms = new HashMap<>();
        rows.forEach((key, start) -> {
            Set<String> seen = new HashSet<>();
            String from = key;
            String name = start.cell(last);
            while (!Names.key(name).equals(from) && rows.containsKey(Names.key(name))) {
                if (!seen.add(from)) {
                    throw frame.fault(start, "the synonyms of " + Phrases.quote(start.cell(0)) + " form a cycle.");
                }
                from = Names.key(name);
                name = Objects.requireNonNull(rows.get(from)).cell(last);
            }
            synonyms.put(start.cell(0), name);
        });
        return synonyms;
    }
}
