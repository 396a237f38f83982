package io.mda.data.files;

import io.mda.api.Entities;
import io.mda.api.Names;
import io.mda.tables.MirnaNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The names, or numbers, that one column of a pair list or one edge of a matrix holds, as they are written. */
final class Axis {
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();
    private final Set<String> keys = new HashSet<>();
    private final boolean edge;
    private boolean unlabelled;

    private Axis(boolean edge) {
        this.edge = edge;
    }

    static Axis ofColumn() {
        return new Axis(false);
    }

    /** Returns a matrix's edge; one with no labels is numbered from 1. */
    static Axis ofEdge(List<String> labels, int size) {
        Axis axis = new Axis(true);
        axis.unlabelled = labels.isEmpty();
        axis.names.addAll(
                axis.unlabelled
                        ? IntStream.rangeClosed(1, size)
                                .mapToObj(Integer::toString)
                                .toList()
                        : labels);
        return axis;
    }

    /** Returns the place of a name, which is new if its spelling is. */
    int place(String name, Path file, long line) {
        Integer known = places.get(name);
        if (known != null) {
            return known;
        }
        if (keys.add(Names.key(name)) && keys.size() > Entities.LIMIT) {
            throw Frame.pastLimit(file, line);
        }
        places.put(name, names.size());
        names.add(name);
        return names.size() - 1;
    }

    List<String> names() {
        return names;
    }

    /** Tells whether it is a matrix's edge, whose order a bare similarity may share. */
    boolean isEdge() {
        return edge;
    }

    boolean isUnlabelled() {
        return unlabelled;
    }

    boolean isNumbered() {
        return !names.isEmpty() && names.stream().allMatch(name -> name.matches("0|[1-9][0-9]{0,14}"));
    }

    LongSummaryStatistics range() {
        return names.stream().mapToLong(Long::parseLong).summaryStatistics();
    }

    /** Tells whether it only counts from 0 or 1, in any order. */
    boolean counts() {
        return isNumbered()
                && range().getMin() <= 1
                && range().getMax() - range().getMin() + 1 == names.size()
                && Set.copyOf(names).size() == names.size();
    }

    boolean hasMirnas() {
        return 2 * names.stream().filter(MirnaNames::looksLike).count() >= names.size();
    }
}
