package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.tables.MirnaNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a file says of each name, such as its sequences. A miRNA's name also finds its gene copies and its arms. */
final class Annotations {
    private final Map<String, List<String>> byName = new HashMap<>();
    private final Map<String, List<String>> byPrecursor = new HashMap<>();

    private static String key(String name) {
        return Names.key(MirnaNames.spelledOut(name));
    }

    /** Returns a test for the names in a file that can say something of these entities. */
    static Predicate<String> concerning(Entities entities) {
        var wanted = entities.all().stream()
                .flatMap(Annotations::names)
                .map(name -> MirnaNames.precursor(key(name)))
                .collect(Collectors.toSet());
        return name -> wanted.contains(MirnaNames.precursor(key(name)));
    }

    private static Stream<String> names(Entity entity) {
        return Stream.of(List.of(entity.name()), entity.attribute(Entity.ALIAS), entity.attribute(Entity.HEADING))
                .flatMap(List::stream);
    }

    void add(String name, String value) {
        String key = key(name);
        byName.computeIfAbsent(key, k -> new ArrayList<>()).add(value);
        if (!MirnaNames.withoutCopy(key).equals(key)) {
            byName.computeIfAbsent(MirnaNames.withoutCopy(key), k -> new ArrayList<>())
                    .add(value);
        }
        byPrecursor
                .computeIfAbsent(MirnaNames.precursor(key), k -> new ArrayList<>())
                .add(value);
    }

    /** Returns the values of a name and its gene copies or, where there are none, those of its precursor and arms. */
    List<String> of(String name) {
        String key = key(name);
        return byName
                .getOrDefault(
                        key,
                        byName.getOrDefault(
                                MirnaNames.withoutArm(key),
                                byPrecursor.getOrDefault(MirnaNames.precursor(key), List.of())))
                .stream()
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
