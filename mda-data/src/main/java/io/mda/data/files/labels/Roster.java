package io.mda.data.files.labels;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.names.MirnaNames;
import io.mda.names.Spelling;
import io.mda.tables.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A side's entities, once spellings are merged.
 *
 * @param entities each under the same name whatever the order of the file
 * @param places the entity of each spelling
 * @param naming gives any other file's names the same treatment
 * @param order what a bare similarity's rows stand for, if anything says
 */
public record Roster(Entities entities, int[] places, UnaryOperator<String> naming, Optional<NameList> order) {
    /** Of several spellings, one in mixed case is shown, then the one with its commas, then the later in ASCII order. */
    private static final Comparator<String> SHOWN = Comparator.comparing(Roster::isWellCased)
            .thenComparing(String::length)
            .thenComparing(name -> MirnaNames.looksLike(name)
                    ? 0
                    : -name.chars().filter(Character::isLowerCase).count())
            .thenComparing(Comparator.naturalOrder());

    public static Roster of(
            String label,
            List<String> spellings,
            Optional<NameList> order,
            UnaryOperator<String> naming,
            Path file,
            Notes notes) {
        List<String> names = spellings.stream().map(naming).toList();
        Map<String, String> shown = new TreeMap<>();
        Map<String, Set<String>> written = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String key = Names.key(names.get(i));
            shown.merge(key, names.get(i), BinaryOperator.maxBy(SHOWN));
            written.computeIfAbsent(key, k -> new TreeSet<>()).add(Spelling.tidy(spellings.get(i)));
        }
        if (shown.size() > Entities.LIMIT) {
            throw InputException.in(
                    file, "with its name list, the file passes the limit of 20,000 diseases and 20,000 miRNAs.");
        }
        List<Entity> entities = new ArrayList<>();
        List<String> changes = new ArrayList<>();
        shown.forEach((key, name) -> {
            Set<String> others = written.getOrDefault(key, new TreeSet<>());
            others.remove(name);
            List<String> aliases = others.stream()
                    .filter(other -> !Names.key(other).equals(key))
                    .toList();
            entities.add(
                    aliases.isEmpty() ? Entity.named(name) : Entity.named(name).with(Entity.ALIAS, aliases));
            others.forEach(other -> changes.add(Phrases.quote(other) + " as " + Phrases.quote(name)));
        });
        String some = String.join(", ", changes.subList(0, Math.min(3, changes.size())));
        notes.count(
                file,
                "read",
                changes.size(),
                label + " name",
                " as another: " + some + (changes.size() > 3 ? ", and so on" : ""));
        order.ifPresent(list -> noteRepeats(list, label, notes));
        noteLookalikes(shown.values(), file, notes);
        noteJoined(shown.values(), file, notes);
        Entities sorted = Entities.of(label, entities);
        return new Roster(sorted, names.stream().mapToInt(sorted::index).toArray(), naming, order);
    }

    /** Returns the names in the order of the side's list; none if there is no list, or it numbers them in another order. */
    public List<String> listed() {
        return order.filter(list -> !list.numbersOnly()
                        && IntStream.range(1, list.numbers().size())
                                .allMatch(i ->
                                        list.numbers().get(i) == list.numbers().get(i - 1) + 1))
                .map(list -> list.names().stream().map(naming).toList())
                .orElse(List.of());
    }

    private static void noteLookalikes(Collection<String> names, Path file, Notes notes) {
        Map<String, String> byLooseKey = new HashMap<>();
        List<String> alike = new ArrayList<>();
        for (String name : names) {
            String earlier = byLooseKey.putIfAbsent(Spelling.key(name), name);
            if (earlier != null) {
                alike.add(earlier + " / " + name);
            }
        }
        if (!alike.isEmpty()) {
            notes.add(
                    file,
                    "some names differ only in punctuation or species prefix. They count as synonyms, but each keeps its own row unless a synonym table merges them: "
                            + Phrases.examples(alike));
        }
    }

    private static void noteJoined(Collection<String> names, Path file, Notes notes) {
        List<String> joined = names.stream()
                .filter(name -> !MirnaNames.joined(name).isEmpty())
                .toList();
        notes.count(
                file,
                "kept whole",
                joined.size(),
                "name",
                " of several miRNAs: " + Phrases.examples(joined) + ". Give each miRNA its own row to count it");
    }

    private static void noteRepeats(NameList order, String label, Notes notes) {
        Set<String> seen = new HashSet<>();
        List<String> repeats = order.names().stream()
                .filter(name -> !seen.add(Names.key(name)))
                .sorted()
                .toList();
        notes.count(
                order.file(),
                "merged",
                repeats.size(),
                "repeated " + label + " name",
                ": " + Phrases.examples(repeats));
    }

    private static boolean isWellCased(String name) {
        return name.chars().anyMatch(Character::isLowerCase)
                && (MirnaNames.looksLike(name) || name.chars().anyMatch(Character::isUpperCase));
    }
}
