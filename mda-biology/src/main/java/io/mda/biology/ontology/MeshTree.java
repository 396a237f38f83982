package io.mda.biology.ontology;

import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.tables.Packing;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.Table;
import io.mda.tables.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * MeSH as its tree numbers give it. A heading's parents are the headings one level above any of its numbers. Headings
 * may share a number, as two bacteria do in MeSH 2026: they are siblings, and each is a parent of what lies below.
 */
public final class MeshTree {
    /** The categories of diseases and of mental disorders. */
    public static final List<String> DISEASES = List.of("C", "F03");

    private static final Pattern NUMBER = Pattern.compile("[A-Z]\\d\\d(?:\\.\\d{1,3}){0,40}");
    /** A title and a header may stand above the first heading. */
    private static final int PREAMBLE = 5;
    /** More headings than this at one number are no slip, but a column of categories. */
    private static final int MOST_SHARING = 10;

    private record Position(String heading, long line) {}

    /** Only the terms of a heading's preferred concept are {@code exact}; the others are mostly narrower. */
    private record EntryTerm(String name, boolean exact) {}

    private final Path file;
    private final Map<String, List<Position>> positions = new LinkedHashMap<>();
    private final Map<String, List<EntryTerm>> entryTerms = new HashMap<>();
    private int skipped;

    MeshTree(Path file) {
        this.file = file;
    }

    /** Reads the lines {@code Heading;TreeNumber} of a tree file, or the same two columns in any table. */
    public static MeshTree read(Path file) {
        MeshTree tree = new MeshTree(file);
        Table.open(file).forEach(tree::add);
        return tree;
    }

    /** Reads a JSON object from tree numbers to descriptor ids, which then serve as the headings. */
    static MeshTree readJson(Path file) {
        MeshTree tree = new MeshTree(file);
        try (InputStream bytes = TextFiles.bytes(file)) {
            for (Map.Entry<String, JsonNode> entry :
                    JsonMapper.shared().readTree(bytes).properties()) {
                if (!NUMBER.matcher(entry.getKey()).matches()
                        || !entry.getValue().isString()) {
                    throw InputException.in(
                            file,
                            "expected a tree number and its heading or id, like \"C04\": \"D009369\", but found "
                                    + Phrases.quote(entry.getKey()) + ".");
                }
                tree.place(entry.getValue().asString(), entry.getKey(), 1);
            }
        } catch (JacksonException e) {
            throw InputException.in(file, "the JSON is broken: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
        return tree;
    }

    /** Returns the headings of diseases and mental disorders in a tree file as MeSH publishes it. */
    static Set<String> diseaseHeadings(Path file) {
        Set<String> headings = new LinkedHashSet<>();
        TextFiles.forEachLine(file, (line, number) -> {
            int end = line.lastIndexOf(';');
            if (end > 0 && within(DISEASES, line.substring(end + 1))) {
                headings.add(line.substring(0, end));
            }
        });
        return headings;
    }

    private void add(Row row) {
        int number = NUMBER.matcher(row.cell(1)).matches() ? 1 : 0;
        if (!row.isEmpty(1 - number)
                && (number == 1 || NUMBER.matcher(row.cell(0)).matches())) {
            place(row.cell(1 - number), row.cell(number), row.line());
        } else if (!positions.isEmpty() || ++skipped > PREAMBLE) {
            throw InputException.at(
                    file,
                    row.line(),
                    "expected a heading and its tree number, like 'Neoplasms;C04'. An ontology is a MeSH tree file,"
                            + " MeSH descriptor XML or an OBO file.");
        }
    }

    void place(String heading, String number, long line) {
        List<Position> holders = positions.computeIfAbsent(number, key -> new ArrayList<>());
        if (holders.stream().noneMatch(other -> Names.key(other.heading()).equals(Names.key(heading)))) {
            holders.add(new Position(heading, line));
        }
        if (holders.size() > MOST_SHARING) {
            throw InputException.at(
                    file,
                    line,
                    "the tree number " + number + " is given to more than " + MOST_SHARING
                            + " headings. Give each its own.");
        }
    }

    void entryTerm(String heading, String term, boolean exact) {
        entryTerms.computeIfAbsent(heading, key -> new ArrayList<>()).add(new EntryTerm(term, exact));
    }

    /** Keeps the tree numbers that start with one of the categories. Two headings may each lie under the other, at different numbers, as in MeSH 2024. Each is then the other's ancestor. */
    public Ontology ontology(List<String> categories) {
        if (positions.isEmpty()) {
            throw InputException.in(
                    file,
                    "there is no heading with a tree number. An ontology is a MeSH tree file, MeSH descriptor XML or an"
                            + " OBO file.");
        }
        List<String> starts =
                categories.stream().map(c -> c.strip().toUpperCase(Locale.ROOT)).toList();
        Ontology.Builder builder = new Ontology.Builder(file);
        positions.forEach((number, holders) -> {
            for (Position position : within(starts, number) ? holders : List.<Position>of()) {
                builder.name(position.heading(), position.heading());
                entryTerms
                        .getOrDefault(position.heading(), List.of())
                        .forEach(term -> builder.synonym(position.heading(), term.name(), term.exact()));
                link(builder, starts, number, position);
            }
        });
        if (positions.keySet().stream().noneMatch(number -> within(starts, number))) {
            throw InputException.in(file, "no tree number is in the categories " + categories + ". Set 'categories'.");
        }
        return builder.build();
    }

    private static boolean within(List<String> starts, String number) {
        return starts.stream().anyMatch(number::startsWith);
    }

    /** Where an excerpt lacks an ancestor, its tree number stands in, so that distances stay what they are in MeSH. */
    private void link(Ontology.Builder builder, List<String> starts, String number, Position position) {
        String term = position.heading();
        for (int dot = number.lastIndexOf('.'); dot > 0; dot = number.lastIndexOf('.', dot - 1)) {
            String above = number.substring(0, dot);
            if (!within(starts, above)) {
                return;
            }
            List<Position> parents = positions.get(above);
            if (parents != null) {
                // A heading that also shares the number above its own is not its own parent.
                for (Position parent : parents) {
                    if (parents.size() == 1 || !parent.heading().equals(term)) {
                        builder.parent(term, parent.heading(), position.line());
                    }
                }
                return;
            }
            builder.parent(term, above, position.line());
            term = above;
        }
    }
}
