package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.biology.NameIndex;
import io.mda.biology.Wording;
import io.mda.tables.MirnaNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a name among the entities that a dataset has on one side. Where several are one thing, it picks one. */
final class Rows {
    /** A row with under a tenth of its twin's pairs is a stray, and whoever names it means the twin. */
    private static final int STRAY = 10;

    private final Dataset dataset;
    private final Side side;
    private final Entities entities;
    private final NameIndex ownNames;
    private final Map<String, List<Integer>> byPrecursor;
    private final Function<String, List<String>> meanings;
    private final Map<Integer, List<String>> meaningsOfRow = new HashMap<>();
    private final List<Integer> bestStudiedFirst;

    /** Takes a function that gives a name's meanings, which is called only once a meaning is asked for. */
    Rows(Dataset dataset, Side side, NameIndex ownNames, Function<String, List<String>> meanings) {
        this.dataset = dataset;
        this.side = side;
        this.entities = dataset.entities(side);
        this.meanings = meanings;
        this.bestStudiedFirst = IntStream.range(0, entities.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -degree(i)))
                .toList();
        this.byPrecursor = IntStream.range(0, side == Side.MIRNA ? entities.size() : 0)
                .boxed()
                .collect(Collectors.groupingBy(i -> MirnaKin.precursor(entities.name(i))));
        this.ownNames = ownNames;
    }

    /** Indexes diseases by the words of their names. */
    static NameIndex index(Entities diseases) {
        NameIndex index = new NameIndex();
        diseases.all().forEach(disease -> disease.names().forEach(name -> index.add(name, name)));
        return index;
    }

    /** Returns the row that has this meaning. A miRNA's current name goes before a former one with more pairs. */
    Optional<Subject> meaning(String meaning) {
        List<Integer> twins = new ArrayList<>(entities.synonyms(Entity.named(meaning)));
        // Reading a name is slow, and only a row with more pairs can take another's place.
        int most = twins.stream().mapToInt(this::degree).max().orElse(-1);
        bestStudiedFirst.stream()
                .takeWhile(row -> degree(row) > most)
                .filter(row -> meaningsOfRow
                        .computeIfAbsent(row, any -> meanings.apply(entities.name(row)))
                        .equals(List.of(meaning)))
                .findFirst()
                .ifPresent(twins::add);
        return side == Side.DISEASE ? bestStudied(twins.stream()) : unlessStray(named(meaning, twins), twins.stream());
    }

    /** Returns the disease for which the name is looser wording, as "lung cancer" is for "Lung Neoplasms". */
    Optional<Subject> alike(String name) {
        return bestStudied(worded(name, Wording::alike));
    }

    /** Returns the row that bears the name or has it as an alias, or of which it is an inversion, an arm or a copy. */
    Optional<Subject> called(String name) {
        List<Integer> rows = entities.synonyms(Entity.named(name));
        Optional<Subject> exact = named(name, rows);
        if (side == Side.MIRNA) {
            return exact.or(() -> bestStudied(rows.stream())).or(() -> asPrecursor(name));
        }
        Stream<Integer> inversions =
                worded(name, Wording::same).filter(i -> exact.isEmpty() || Wording.same(name, entities.name(i)));
        return unlessStray(exact, inversions).or(() -> bestStudied(rows.stream()));
    }

    private Optional<Subject> named(String name, List<Integer> rows) {
        return bestStudied(rows.stream().filter(i -> Names.key(entities.name(i)).equals(Names.key(name))));
    }

    /** Returns the row that bears a name or, where there is none or it is a stray, the best studied of its twins. */
    private Optional<Subject> unlessStray(Optional<Subject> named, Stream<Integer> twins) {
        if (named.isEmpty()) {
            return bestStudied(twins);
        }
        int pairs = degree(named.get().index());
        return bestStudied(twins.filter(i -> pairs > 0 && degree(i) > STRAY * pairs))
                .or(() -> named);
    }

    /** Lists the diseases that have a name which a rule on words takes for this one. */
    private Stream<Integer> worded(String name, BiPredicate<String, String> rule) {
        return ownNames.find(name, rule).stream().flatMap(other -> entities.synonyms(Entity.named(other)).stream());
    }

    private Optional<Subject> asPrecursor(String name) {
        String precursor = MirnaKin.precursor(name);
        List<Integer> forms = byPrecursor.getOrDefault(precursor, List.of()).stream()
                .filter(i -> MirnaKin.nested(name, entities.name(i)))
                .toList();
        List<Integer> exact = forms.stream()
                .filter(i -> MirnaNames.spelledOut(entities.name(i)).equals(MirnaNames.spelledOut(name)))
                .toList();
        List<Integer> fitting = exact.isEmpty() ? forms : exact;
        if (fitting.isEmpty()) {
            return bestStudied(entities.synonyms(Entity.named(precursor)).stream());
        }
        // Two arms of the precursor that was typed are two answers, so the user is asked which.
        return fitting.size() == 1 ? bestStudied(fitting.stream()) : Optional.empty();
    }

    Optional<Subject> bestStudied(Stream<Integer> indices) {
        return indices.min(Comparator.comparingInt(i -> -degree(i))).map(i -> Subject.of(side, entities, i));
    }

    private int degree(int entity) {
        return dataset.associations().degree(side, entity);
    }
}
