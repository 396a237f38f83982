package io.mda.data.files;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Vocabulary;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.Roster;
import io.mda.data.files.labels.SimilarityVocabulary;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import io.mda.tables.Phrases;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A similarity file matched by name to a side's entities. An entity with several rows takes the largest of their values.
 *
 * @param table the file
 * @param roster the entities
 * @param strangers the rows whose names match no entity
 * @param covered the entities of which the file says something
 */
record Alignment(
        SimilarityTable table,
        Roster roster,
        List<List<Integer>> rowsOfEntity,
        List<Integer> strangers,
        BitSet covered) {
    static Alignment of(SimilarityTable table, Roster roster, Side side, Notes notes) {
        Entities entities = roster.entities();
        List<List<Integer>> rowsOfEntity = NameMatcher.of(entities, side)
                .closestRows(table.names().stream().map(roster.naming()).toList(), Closeness.ARM_OR_COPY);
        Set<Integer> used = rowsOfEntity.stream().flatMap(List::stream).collect(Collectors.toSet());
        if (used.isEmpty()) {
            throw InputException.in(
                    table.file(),
                    "none of its names (" + Phrases.examples(table.names()) + ") is a " + entities.label()
                            + " of the dataset (" + Phrases.examples(entities.names())
                            + "). Check that a disease file was not given for miRNAs, or the reverse. To replace the file's labels, give a list of names in"
                            + " the order of its rows as 'names' beside it (without a spec, --set " + side.id()
                            + "-similarities.NAME.names=FILE); to translate names, see 'synonyms'.");
        }
        BitSet covered = new BitSet();
        for (int entity = 0; entity < entities.size(); entity++) {
            covered.set(
                    entity,
                    rowsOfEntity.get(entity).stream()
                            .anyMatch(row -> table.listed() || saysSomething(table.values()[row], row)));
        }
        List<String> lacking = IntStream.range(0, entities.size())
                .filter(i -> !covered.get(i))
                .mapToObj(entities::name)
                .toList();
        String unknown = lacking.isEmpty() ? "" : "; absent or all zero, and so unknown: " + Phrases.examples(lacking);
        notes.count(
                table.file(), "covers " + covered.cardinality() + " of", entities.size(), entities.label(), unknown);
        List<Integer> strangers = IntStream.range(0, table.names().size())
                .boxed()
                .filter(row -> !used.contains(row))
                .toList();
        if (!strangers.isEmpty()) {
            String examples = Phrases.examples(
                    strangers.stream().map(table.names()::get).sorted().toList());
            notes.add(table.file(), Phrases.count(strangers.size(), "name") + " not in the associations: " + examples);
        }
        if (!table.listed() && IntStream.range(0, table.names().size()).allMatch(i -> table.values()[i][i] == 0)) {
            refuseDistances(table);
            notes.add(table.file(), "its diagonal of zeros was set to 1");
        }
        return new Alignment(table, roster, rowsOfEntity, strangers, covered);
    }

    /** Similarities are often saved with a zero diagonal, but then they do not pass 1, as distances do. */
    private static void refuseDistances(SimilarityTable table) {
        if (Arrays.stream(table.values()).flatMapToDouble(Arrays::stream).anyMatch(value -> value > 1 + 1e-6)) {
            throw InputException.in(
                    table.file(),
                    "with zeros on the diagonal and values above 1 elsewhere, this looks like distances, not similarities. Convert them first, for example to 1 / (1 + distance).");
        }
    }

    /** Published matrices give an entity that their source lacks a row of zeros. */
    private static boolean saysSomething(double[] row, int diagonal) {
        return IntStream.range(0, row.length).anyMatch(j -> j != diagonal && row[j] > 0);
    }

    Similarity similarity() {
        int size = roster.entities().size();
        SimilarityTable.checkMemory(table.file(), size);
        double[] values = new double[size * size];
        int[][] rows = rowArrays();
        for (int entity = 0; entity < size; entity++) {
            for (int row : rows[entity]) {
                raise(values, entity * size, table.values()[row], rows);
            }
            if (!covered.get(entity) || IntStream.of(rows[entity]).allMatch(row -> table.values()[row][row] == 0)) {
                values[entity + entity * size] = 1;
            }
        }
        return Similarity.of(Matrix.wrap(size, size, values), (i, j) -> i == j || (covered.get(i) && covered.get(j)));
    }

    private int[][] rowArrays() {
        return rowsOfEntity.stream()
                .map(rows -> rows.stream().mapToInt(row -> row).toArray())
                .toArray(int[][]::new);
    }

    /** Raises the value for each entity, from an offset on, to what one row of the file has for it. */
    private static void raise(double[] values, int offset, double[] row, int[][] rowsOfEntity) {
        for (int entity = 0; entity < rowsOfEntity.length; entity++) {
            for (int other : rowsOfEntity[entity]) {
                values[offset + entity] = Math.max(values[offset + entity], row[other]);
            }
        }
    }

    /** Returns the file's entities that the associations lack, with their similarities to those that they have. */
    SimilarityVocabulary newcomers() {
        Map<String, Vocabulary.Newcomer> byKey = new TreeMap<>();
        int[][] rows = rowArrays();
        for (int row : strangers) {
            String name = roster.naming().apply(table.names().get(row));
            Vocabulary.Newcomer added = new Vocabulary.Newcomer(Entity.named(name), new double[rows.length]);
            raise(byKey.computeIfAbsent(Names.key(name), key -> added).similarities(), 0, table.values()[row], rows);
        }
        return new SimilarityVocabulary(byKey);
    }
}
