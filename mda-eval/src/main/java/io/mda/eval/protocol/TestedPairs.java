package io.mda.eval.protocol;

import io.mda.api.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Remembers which fold of a repeat has tested each pair. */
public final class TestedPairs {
    private final Map<Map.Entry<Integer, Pair>, List<ListedPair>> rows = new HashMap<>();

    /** Adds a row, and returns those of other folds in its repeat that have the same pair. */
    public List<ListedPair> add(ListedPair row) {
        List<ListedPair> same = rows.computeIfAbsent(Map.entry(row.repeat(), row.pair()), any -> new ArrayList<>());
        same.add(row);
        return same.stream().filter(other -> other.fold() != row.fold()).toList();
    }

    boolean has(int repeat, Pair pair) {
        return rows.containsKey(Map.entry(repeat, pair));
    }
}
