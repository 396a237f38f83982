package io.mda.eval.protocol;

import io.mda.api.Dataset;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.tables.CellValues;
import io.mda.tables.Row;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Where a file of splits has its diseases and its miRNAs, and what numbers there stand for.
 *
 * @param base the number of the first entity in the dataset's own files; none where the cells are names
 */
record FoldPairReading(Dataset dataset, Map<Side, Integer> places, OptionalInt base) {
    /** Finds a dataset's entity by its name. */
    interface EntityLookup {
        OptionalInt find(Side side, String name);
    }

    /** Returns the name that a row's cell stands for, or else the cell. */
    String name(Row row, Side side, EntityLookup lookup) {
        int column = Objects.requireNonNull(places.get(side));
        String cell = row.cell(column);
        if (!CellValues.isWhole(row.number(column))
                || (base.isEmpty() && lookup.find(side, cell).isPresent())) {
            return cell;
        }
        long place = (long) row.number(column) - base.orElse(0);
        List<String> listed = dataset.listed(side);
        if (base.isPresent() && !listed.isEmpty()) {
            return place >= 0 && place < listed.size() ? listed.get((int) place) : cell;
        }
        // The dataset's names are numbers themselves. NumPy writes 149 as 1.49e+02.
        return Long.toString(base.isEmpty() || lookup.find(side, "0").isPresent() ? place : place + 1);
    }

    /** Returns the row's two numbers, counted from 0 with the disease first; none where the cells are names. */
    List<Long> positions(Row row) {
        return base.isEmpty()
                ? List.of()
                : Stream.of(Side.values())
                        .map(side -> (long) row.number(Objects.requireNonNull(places.get(side))) - base.getAsInt())
                        .toList();
    }

    /** Tells whether a row has a number that stands for the same entity as another number. */
    boolean hasRepeatedName(Row row, EntityLookup lookup) {
        return base.isPresent()
                && Stream.of(Side.values()).anyMatch(side -> {
                    OptionalInt entity = lookup.find(side, name(row, side, lookup));
                    return dataset.listed(side).stream()
                                    .filter(name -> lookup.find(side, name).equals(entity))
                                    .count()
                            > 1;
                });
    }

    /** Returns the known pairs among some rows, each by its line. */
    private Map<Long, Pair> known(List<Row> rows, EntityLookup lookup) {
        Map<Long, Pair> known = new HashMap<>();
        for (Row row : rows) {
            OptionalInt disease = lookup.find(Side.DISEASE, name(row, Side.DISEASE, lookup));
            OptionalInt mirna = lookup.find(Side.MIRNA, name(row, Side.MIRNA, lookup));
            if (disease.isPresent()
                    && mirna.isPresent()
                    && dataset.associations().contains(disease.getAsInt(), mirna.getAsInt())) {
                known.put(row.line(), new Pair(disease.getAsInt(), mirna.getAsInt()));
            }
        }
        return known;
    }

    /**
     * Returns the readings under which most rows are known pairs, but only one of those that give the same pairs. A
     * wrong reading hits few, and every row is checked later.
     */
    static List<FoldPairReading> likeliest(List<FoldPairReading> readings, List<Row> rows, EntityLookup lookup) {
        Map<Map<Long, Pair>, FoldPairReading> different = new LinkedHashMap<>();
        readings.forEach(reading -> different.putIfAbsent(reading.known(rows, lookup), reading));
        int most = different.keySet().stream().mapToInt(Map::size).max().orElse(0);
        different.keySet().removeIf(known -> known.size() < most);
        return List.copyOf(different.values());
    }
}
