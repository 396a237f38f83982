package io.mda.biology.ontology;

import io.mda.tables.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads MeSH's descriptors in its ASCII layout, where a record's lines are {@code FIELD = value} and its id is last. */
final class MeshRecords {
    /** A heading with its entry terms, which are its synonyms and the narrower subjects that are indexed under it. */
    record Descriptor(String id, String heading, List<String> entryTerms) {}

    private MeshRecords() {}

    static void forEach(Path file, Consumer<Descriptor> action) {
        List<String> names = new ArrayList<>();
        TextFiles.forEachLine(file, (line, number) -> {
            if (line.startsWith("MH = ")) {
                names.add(0, value(line));
            } else if (line.startsWith("ENTRY = ")) {
                names.add(value(line));
            } else if (line.startsWith("UI = ")) {
                action.accept(new Descriptor(value(line), names.get(0), List.copyOf(names.subList(1, names.size()))));
                names.clear();
            }
        });
    }

    private static String value(String line) {
        return line.substring(line.indexOf('=') + 1).strip();
    }
}
