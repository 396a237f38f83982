package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.names.Closeness;
import io.mda.names.MirnaNames;
import io.mda.names.NameMatcher;
import io.mda.tables.CellValues;
import io.mda.tables.Row;
import io.mda.tables.columns.Header;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a file says of each name, such as its sequences. A miRNA also takes what is said of its gene copies and its arms. */
final class Annotations {
    private final Side side;
    private final Map<String, Set<String>> valuesByKey = new HashMap<>();
    private @Nullable NameMatcher matcher;

    Annotations(Side side) {
        this.side = side;
    }

    /** Returns a test for the names in a file that can say something of these entities. */
    static Predicate<String> concerning(Entities entities, Side side) {
        NameMatcher wanted = NameMatcher.of(
                entities.all().stream().flatMap(Annotations::names).toList(), side);
        Map<String, Boolean> answers = new HashMap<>();
        return name -> answers.computeIfAbsent(
                name, any -> wanted.match(name, Closeness.SIBLING).found());
    }

    private static Stream<String> names(Entity entity) {
        return Stream.of(List.of(entity.name()), entity.attribute(Entity.ALIAS), entity.attribute(Entity.HEADING))
                .flatMap(List::stream);
    }

    /**
     * Reads the rows of a table that have a value for a wanted name.
     *
     * @param valueColumn finds the values, given the column of names
     * @param value reads a cell of that column
     */
    static Annotations read(
            Header table,
            Side side,
            Predicate<String> wanted,
            IntUnaryOperator valueColumn,
            BiFunction<Row, Integer, String> value) {
        Annotations all = new Annotations(side);
        ColumnSearch.holding(table, wanted, -1).ifPresent(names -> {
            int column = valueColumn.applyAsInt(names);
            table.forEachRow(row -> {
                if (wanted.test(row.cell(names)) && !CellValues.isMissing(row.cell(column))) {
                    all.add(row.cell(names), value.apply(row, column));
                }
            });
        });
        return all;
    }

    private static String key(String name) {
        return Names.key(MirnaNames.spelledOut(name));
    }

    /** Adds a value under the one name that all spellings of a miRNA share. */
    void add(String name, String value) {
        valuesByKey.computeIfAbsent(key(name), any -> new HashSet<>()).add(value);
        matcher = null;
    }

    /** Returns the values of the names that match a name most closely. */
    List<String> of(String name) {
        if (matcher == null) {
            matcher = NameMatcher.of(valuesByKey.keySet(), side);
        }
        Entities names = matcher.entities();
        // miRBase has both hsa-mir-548x and hsa-mir-548x-2, so a name's own entry does not rule out its copies'.
        Stream<String> copies = matcher.matching(name, Closeness.ARM_OR_COPY).stream()
                .map(names::name)
                .filter(copy -> MirnaNames.withoutCopy(copy).equals(key(name)));
        return Stream.concat(
                        matcher.match(name, Closeness.SIBLING).entities().stream()
                                .map(names::name),
                        copies)
                .flatMap(key -> valuesByKey.getOrDefault(key, Set.of()).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the values of an entity's name or, failing that, of its first alias or heading that has any. */
    List<String> of(Entity entity) {
        return names(entity)
                .map(this::of)
                .filter(values -> !values.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
