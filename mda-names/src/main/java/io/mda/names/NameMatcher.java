package io.mda.names;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says which entity a written name means, and how it matched. Every file and option that takes a name goes through
 * here. A caller states only the weakest {@link Closeness} that it accepts, and gets the closest match there is.
 *
 * <p>One thread may use a matcher at a time. It builds its indexes only when a name is not found as it is written.
 */
public final class NameMatcher {
    /** An entity with under a tenth of the pairs of another by the same name is a stray entry of the database. */
    private static final int STRAY = 10;

    private final Entities entities;
    private final Side side;
    private final IntUnaryOperator degree;
    private final Function<String, Reading> authority;

    private final EntityIndex byName = new EntityIndex(Names::key);
    private final EntityIndex bySpelling = new EntityIndex(Spelling::key);
    private final EntityIndex byWords = new EntityIndex(NameIndex::key);
    private final EntityIndex byPrecursor = new EntityIndex(MirnaNames::precursorKey);
    private final Map<String, List<String>> meanings = new HashMap<>();
    private final List<Integer> byDegree = new ArrayList<>();

    private NameMatcher(Entities entities, Side side, IntUnaryOperator degree, Function<String, Reading> authority) {
        this.entities = entities;
        this.side = side;
        this.degree = degree;
        this.authority = authority;
    }

    /** Matches names to one side of a dataset. Its vocabulary, if it has one, says what ids and former names mean. */
    public static NameMatcher of(Dataset dataset, Side side) {
        return new NameMatcher(
                dataset.entities(side),
                side,
                entity -> dataset.associations().degree(side, entity),
                name -> dataset.vocabulary(side)
                        .map(vocabulary -> vocabulary.read(name))
                        .orElse(Reading.UNKNOWN));
    }

    /** Matches names to entities of which nothing else is known. */
    public static NameMatcher of(Entities entities, Side side) {
        return new NameMatcher(entities, side, entity -> 0, name -> Reading.UNKNOWN);
    }

    /** Matches names to the names that a file lists, in any order and possibly repeated. */
    public static NameMatcher of(Collection<String> names, Side side) {
        Map<String, String> distinct = new HashMap<>();
        names.forEach(name -> distinct.merge(Names.key(name), name, BinaryOperator.minBy(Comparator.naturalOrder())));
        return of(Entities.named(side.id(), distinct.values()), side);
    }

    /** Returns the entities that names are matched to. */
    public Entities entities() {
        return entities;
    }

    /** Returns the closest match of a name. It has several entities where they are synonyms, or the arms of a precursor. */
    public NameMatch match(String name, Closeness weakest) {
        for (Closeness closeness : EnumSet.range(Closeness.EXACT, weakest)) {
            List<Integer> found = matching(name, closeness);
            if (!found.isEmpty()) {
                return new NameMatch(found, closeness);
            }
        }
        return NameMatch.NONE;
    }

    /** Returns the one entity that a name means; nothing if it matches none, or may be either of two arms or copies. */
    public OptionalInt find(String name, Closeness weakest) {
        NameMatch match = match(name, weakest);
        boolean ambiguous = EnumSet.of(Closeness.ARM_OR_COPY, Closeness.SIBLING).contains(match.closeness())
                && !entities.synonyms(match.entities().get(0)).containsAll(match.entities());
        return ambiguous
                ? OptionalInt.empty()
                : match.entities().stream().mapToInt(Integer::intValue).findFirst();
    }

    /**
     * Returns the entity that someone who asks about a name has in mind. That is what {@link #find} gives, unless the name
     * leads to a stray entry: an inversion with far fewer pairs, or an arm in a database of precursors.
     */
    public OptionalInt findAsked(String name, Closeness weakest) {
        if (side == Side.MIRNA) {
            List<Integer> meant = matching(name, Closeness.SYNONYM);
            return meant.isEmpty() ? find(name, weakest) : OptionalInt.of(meant.get(0));
        }
        OptionalInt found = find(name, weakest);
        return found.stream()
                .map(entity -> unlessStray(
                        entity,
                        entities.synonyms(entity).stream()
                                .filter(other -> other != entity && Wording.same(name, entities.name(other)))
                                .toList()))
                .findFirst();
    }

    /** Returns the entities that are an entity of another dataset, with their synonyms. Different headings overrule an alias. */
    public List<Integer> counterparts(Entity entity, Closeness weakest) {
        for (Closeness closeness : EnumSet.range(Closeness.EXACT, weakest)) {
            List<Integer> found = entity.names().stream()
                    .flatMap(name -> matching(name, closeness).stream())
                    .filter(other -> Names.key(entity.name()).equals(Names.key(entities.name(other)))
                            || !Synonyms.headingsDiffer(
                                    entity.ownHeadings(), entities.get(other).ownHeadings()))
                    .flatMap(other -> entities.synonyms(other).stream())
                    .distinct()
                    .sorted()
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** Matches the names of a table's rows, and returns each entity's rows. Only those that match it most closely count. */
    public List<List<Integer>> closestRows(List<String> names, Closeness weakest) {
        List<NameMatch> matches =
                names.stream().map(name -> match(name, weakest)).toList();
        // What the dataset calls by two names, such as merged gene copies, it wants from both rows.
        IntFunction<Closeness> closeness =
                row -> Collections.max(List.of(matches.get(row).closeness(), Closeness.ALIAS));
        return rowsByEntity(names, matches, weakest).stream()
                .map(rows -> {
                    Closeness best = rows.stream()
                            .map(closeness::apply)
                            .min(Comparator.naturalOrder())
                            .orElse(weakest);
                    return rows.stream()
                            .filter(row -> closeness.apply(row) == best)
                            .toList();
                })
                .toList();
    }

    /** Matches the names of a table's rows, and returns all the rows of each entity. */
    public List<List<Integer>> allRows(List<String> names, Closeness weakest) {
        Map<String, NameMatch> matches = new HashMap<>();
        return rowsByEntity(
                names,
                names.stream()
                        .map(name -> matches.computeIfAbsent(name, any -> match(name, weakest)))
                        .toList(),
                weakest);
    }

    private List<List<Integer>> rowsByEntity(List<String> names, List<NameMatch> matches, Closeness weakest) {
        List<List<Integer>> rows = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(entities.size())
                .toList();
        for (int row = 0; row < matches.size(); row++) {
            for (int entity : matches.get(row).entities()) {
                rows.get(entity).add(row);
            }
        }
        // A row that is one entity's very name also serves its synonyms, unless they have rows of their own.
        Set<Integer> lacking = IntStream.range(0, rows.size())
                .filter(entity -> rows.get(entity).isEmpty())
                .boxed()
                .collect(Collectors.toSet());
        Map<String, List<Integer>> served = new HashMap<>();
        for (int row = 0;
                row < names.size() && !lacking.isEmpty() && weakest.compareTo(Closeness.SYNONYM) >= 0;
                row++) {
            if (matches.get(row).found()) {
                for (int entity : served.computeIfAbsent(
                        names.get(row),
                        name -> sameAs(name).filter(lacking::contains).toList())) {
                    rows.get(entity).add(row);
                }
            }
        }
        return rows;
    }

    private Stream<Integer> sameAs(String name) {
        return Stream.of(Closeness.ALIAS, Closeness.SPELLING, Closeness.SYNONYM)
                .flatMap(closeness -> matching(name, closeness).stream())
                .distinct();
    }

    /** Says what a name means, whether or not the dataset has that entity, or else why it means nothing. */
    public Reading read(String name) {
        if (side == Side.DISEASE) {
            return authority.apply(name);
        }
        List<String> joined = MirnaNames.joined(name);
        return joined.isEmpty()
                ? authority.apply(MirnaNames.mended(name))
                : new Reading(Status.KNOWN, joined, List.of());
    }

    /** Lists what a name that matches nothing may stand for, where that is several diseases and the dataset has one of them. */
    public List<String> possibleMeanings(String name) {
        List<String> possible = meanings(name);
        return possible.stream().anyMatch(meaning -> !withMeaning(meaning).isEmpty()) ? possible : List.of();
    }

    /** Returns the entities that a name matches in one way, whether or not it matches others more closely. */
    public List<Integer> matching(String name, Closeness closeness) {
        return switch (closeness) {
            case EXACT -> named(name);
            case ALIAS -> bestStudiedFirst(byName.find(name).stream());
            case SPELLING ->
                bestStudiedFirst(Stream.concat(bySpelling.find(name).stream(), worded(name, Wording::same)));
            case SYNONYM -> synonymous(name);
            case ARM_OR_COPY ->
                bestStudiedFirst(ofPrecursor(name)
                        .filter(entity ->
                                entities.get(entity).names().stream().anyMatch(own -> MirnaNames.nested(name, own))));
            case SIBLING -> bestStudiedFirst(ofPrecursor(name));
            case LOOSE -> loosely(name);
        };
    }

    private List<Integer> named(String name) {
        return entities.find(name).stream()
                .filter(entity -> Names.key(entities.name(entity)).equals(Names.key(name)))
                .boxed()
                .toList();
    }

    /** The rules on words are for diseases: ADAMTS is no plural. */
    private Stream<Integer> worded(String name, BiPredicate<String, String> rule) {
        return side == Side.MIRNA
                ? Stream.empty()
                : byWords.find(name).stream()
                        .filter(entity -> entities.get(entity).names().stream().anyMatch(own -> rule.test(name, own)));
    }

    private Stream<Integer> ofPrecursor(String name) {
        return side == Side.MIRNA ? byPrecursor.find(name).stream() : Stream.empty();
    }

    private List<Integer> synonymous(String name) {
        List<String> meant = meanings(name);
        if (meant.isEmpty()) {
            return bestStudiedFirst(worded(name, Wording::equivalent));
        }
        return meant.size() == 1 ? withMeaning(meant.get(0)) : List.of();
    }

    /** A user's files have no vocabulary, which would need a download. The list of common names needs none. */
    private List<String> meanings(String name) {
        Reading reading = read(name);
        return side == Side.DISEASE && reading.equals(Reading.UNKNOWN)
                ? CommonNames.meanings(name)
                : reading.meanings();
    }

    private List<Integer> withMeaning(String meaning) {
        List<Integer> found = new ArrayList<>(byName.find(meaning));
        // Reading a name is slow, and only an entity with more pairs can go before those that were found.
        int most = found.stream().mapToInt(degree::applyAsInt).max().orElse(-1);
        if (byDegree.isEmpty()) {
            byDegree.addAll(bestStudiedFirst(IntStream.range(0, entities.size()).boxed()));
        }
        byDegree.stream()
                .takeWhile(entity -> degree.applyAsInt(entity) > most)
                .filter(entity -> meanings.computeIfAbsent(entities.name(entity), this::meanings)
                        .equals(List.of(meaning)))
                .findFirst()
                .ifPresent(found::add);
        List<Integer> current = side == Side.MIRNA ? named(meaning) : List.of();
        // A miRNA's current name goes before a former one with more pairs.
        return current.isEmpty() ? bestStudiedFirst(found.stream()) : List.of(unlessStray(current.get(0), found));
    }

    private List<Integer> loosely(String name) {
        Reading reading = read(name);
        if (reading.meanings().size() > 1) {
            return List.of();
        }
        List<Integer> broader = reading.listedUnder().size() == 1
                ? match(reading.listedUnder().get(0), Closeness.SYNONYM).entities()
                : List.of();
        return broader.isEmpty() ? bestStudiedFirst(worded(name, Wording::alike)) : broader;
    }

    private int unlessStray(int entity, List<Integer> others) {
        int pairs = degree.applyAsInt(entity);
        return bestStudiedFirst(others.stream().filter(other -> pairs > 0 && degree.applyAsInt(other) > STRAY * pairs))
                .stream()
                .findFirst()
                .orElse(entity);
    }

    private List<Integer> bestStudiedFirst(Stream<Integer> found) {
        return found.distinct()
                .sorted(Comparator.<Integer>comparingInt(entity -> -degree.applyAsInt(entity))
                        .thenComparingInt(entity -> entity))
                .toList();
    }

    /** The entities by a key of each of their names, built at its first use. */
    private final class EntityIndex {
        private final UnaryOperator<String> key;
        private final Map<String, Set<Integer>> entitiesByKey = new HashMap<>();

        EntityIndex(UnaryOperator<String> key) {
            this.key = key;
        }

        Set<Integer> find(String name) {
            if (entitiesByKey.isEmpty()) {
                for (int entity = 0; entity < entities.size(); entity++) {
                    for (String own : entities.get(entity).names()) {
                        entitiesByKey
                                .computeIfAbsent(key.apply(own), any -> new TreeSet<>())
                                .add(entity);
                    }
                }
            }
            String sought = key.apply(name);
            return sought.isEmpty() ? Set.of() : entitiesByKey.getOrDefault(sought, Set.of());
        }
    }
}
