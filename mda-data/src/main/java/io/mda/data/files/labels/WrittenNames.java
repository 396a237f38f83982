package io.mda.data.files.labels;

import io.mda.api.Names;
import io.mda.names.MirnaNames;
import io.mda.tables.CellValues;
import io.mda.tables.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An axis: the names, or numbers, in one column of a pair list or on one edge of a matrix, as they are written. */
public final class WrittenNames {
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();
    private final Set<String> keys = new HashSet<>();
    private final boolean edge;
    private boolean unlabelled;

    private WrittenNames(boolean edge) {
        this.edge = edge;
    }

    public static WrittenNames ofColumn() {
        return new WrittenNames(false);
    }

    /** Returns a matrix's edge; one with no labels is numbered from 1. */
    public static WrittenNames ofEdge(List<String> labels, int size) {
        WrittenNames axis = new WrittenNames(true);
        axis.unlabelled = labels.isEmpty();
        axis.names.addAll(labels);
        IntStream.range(labels.size(), size).forEach(i -> axis.names.add(Integer.toString(i + 1)));
        axis.writeIndicesPlainly();
        return axis;
    }

    /** Returns the place of a name, which is new if its spelling is. */
    int place(String name, Path file, Row row) {
        return places.computeIfAbsent(name, added -> {
            keys.add(Names.key(name));
            row.checkLimit(file, keys.size());
            names.add(name);
            return names.size() - 1;
        });
    }

    /** Returns the text of a cell that must hold a name. */
    public static String name(Path file, Row row, int column) {
        if (CellValues.isMissing(row.cell(column))
                || Names.key(row.cell(column)).isEmpty()) {
            throw row.fault(file, column, ", where a name should be.");
        }
        return row.name(file, column);
    }

    /**
     * Writes 1.0 as 1 where all names are whole numbers. Codes stay as they are: those with a leading zero, and all in
     * an axis where two would become one, as 250 and 250.0 would.
     */
    void writeIndicesPlainly() {
        if (names.stream().noneMatch(name -> name.matches("0\\d.*"))) {
            names.replaceAll(asIndices());
        }
    }

    private UnaryOperator<String> asIndices() {
        ToDoubleFunction<String> value = name -> Row.of(1, List.of(name)).number(0);
        boolean indices = names.stream().mapToDouble(value).allMatch(CellValues::isWhole)
                && names.stream().mapToDouble(value).distinct().count()
                        == Set.copyOf(names).size();
        return name -> indices ? Long.toString((long) value.applyAsDouble(name)) : name;
    }

    /** Returns this with 007 as 7 if a list has none of its names, so that they can only be indices into it. */
    public WrittenNames against(Stream<String> listed) {
        if (isNumbered() || listed.anyMatch(Set.copyOf(names)::contains)) {
            return this;
        }
        WrittenNames plain = new WrittenNames(edge);
        names.stream().map(asIndices()).forEach(plain.names::add);
        return plain;
    }

    public static boolean isTotal(String name) {
        return name.matches("(?i)(grand )?totals?:?|sum");
    }

    public List<String> names() {
        return names;
    }

    /** Tells whether it is a matrix's edge, whose order a bare similarity may share. */
    public boolean isEdge() {
        return edge;
    }

    public boolean isUnlabelled() {
        return unlabelled;
    }

    public boolean isNumbered() {
        return !names.isEmpty() && names.stream().allMatch(name -> name.matches("0|[1-9][0-9]{0,14}"));
    }

    LongSummaryStatistics range() {
        return names.stream().mapToLong(Long::parseLong).summaryStatistics();
    }

    /** Tells whether it only counts from 0 or 1, in any order. */
    public boolean counts() {
        return isNumbered()
                && range().getMin() <= 1
                && range().getMax() - range().getMin() + 1 == names.size()
                && Set.copyOf(names).size() == names.size();
    }

    /** Tells whether it is a matrix's edge that only counts, so that its order alone matters. */
    public boolean isPositions() {
        return edge && counts();
    }

    /** Returns each number less the lowest, for an axis that {@link #counts}. */
    public int[] positions() {
        long first = range().getMin();
        return names.stream()
                .mapToInt(number -> (int) (Long.parseLong(number) - first))
                .toArray();
    }

    public boolean hasMirnas() {
        return 2 * names.stream().filter(MirnaNames::looksLike).count() >= names.size();
    }
}
