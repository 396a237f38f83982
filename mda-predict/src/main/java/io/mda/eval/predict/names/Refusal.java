package io.mda.eval.predict.names;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.biology.DiseaseSources;
import io.mda.names.Closeness;
import io.mda.names.CommonNames;
import io.mda.names.MirnaNames;
import io.mda.names.NameMatcher;
import io.mda.names.Subtypes;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says why a typed name stands for nothing in a dataset, and what to ask instead. */
public record Refusal(Dataset dataset, Side side) {
    private static final int MOST_BROADER = 5;

    InputException of(String typed, Reading reading) {
        if (reading.meanings().size() > 1) {
            return new UnclearName(
                    "The name " + Phrases.quote(typed) + " has several meanings. Ask for one of:",
                    side,
                    reading.meanings());
        }
        String message = "The dataset has no " + dataset.entities(side).label() + " named " + Phrases.quote(typed)
                + (reading.equals(Reading.UNKNOWN) ? "" : ": " + why(typed, reading)) + ".";
        if (reading.status() == Status.OTHER_SPECIES || reading.status() == Status.WITHDRAWN) {
            return new InputException(message);
        }
        Entities others = dataset.entities(side.other());
        if (NameMatcher.of(others, side.other())
                .match(typed, Closeness.SPELLING)
                .found()) {
            return new InputException(
                    message + " It is a " + others.label() + " in this dataset, so ask for it as one.");
        }
        List<String> own = dataset.associations().namesByDegree(side);
        String name = reading.meanings().stream()
                .findFirst()
                .orElse(side == Side.MIRNA ? MirnaNames.spelledOut(typed) : typed);
        List<String> broader = sources().stream()
                .flatMap(it -> nearestBroader(name, own, it.subtypes().get()))
                .toList();
        if (!broader.isEmpty()) {
            return new UnclearName(message + " It has these broader ones:", side, broader);
        }
        List<String> near = suggestions(name, own);
        return near.isEmpty()
                ? new InputException(
                        message + " Check the spelling. The dataset's names look like '" + own.get(0) + "'.")
                : new UnclearName(message + " Did you mean:", side, near);
    }

    private Optional<DiseaseSources> sources() {
        return DiseaseSources.of(dataset).filter(any -> side == Side.DISEASE);
    }

    private List<String> suggestions(String name, List<String> own) {
        Entities entities = dataset.entities(side);
        NearNames near = new NearNames(name);
        own.forEach(
                other -> near.addOwn(other, entities.get(entities.index(other)).names()));
        dataset.vocabulary(side).ifPresent(vocabulary -> vocabulary.names().forEach(near::addOutside));
        if (side == Side.DISEASE) {
            CommonNames.all().forEach(names -> names.forEach(other -> near.addSynonym(other, names.get(0))));
        }
        sources().ifPresent(it -> it.names().get().forEachOtherName(near::addSynonym));
        return near.best();
    }

    private static Stream<String> nearestBroader(String name, List<String> own, Subtypes subtypes) {
        Set<String> broader = subtypes.places(name) ? subtypes.broader(List.of(name), List.of()) : Set.of();
        List<String> above = own.stream()
                .filter(other -> broader.contains(Subtypes.key(other)))
                .toList();
        Set<String> farther = above.stream()
                .flatMap(other -> subtypes.broader(List.of(other), List.of()).stream())
                .collect(Collectors.toSet());
        return above.stream()
                .filter(other -> !farther.contains(Subtypes.key(other)))
                .limit(MOST_BROADER);
    }

    /** Returns the reason as a clause. */
    public static String why(String typed, Reading reading) {
        if (reading.meanings().size() > 1) {
            return "it may mean " + String.join(" or ", reading.meanings());
        }
        return switch (reading.status()) {
            case OTHER_SPECIES -> "it belongs to another species than the dataset's";
            case WITHDRAWN -> "its entry has been withdrawn, and the dataset has no pair for it";
            case KNOWN, UNKNOWN ->
                reading.meanings().stream()
                                .filter(meaning -> !Names.key(meaning).equals(Names.key(typed)))
                                .map(meaning -> "it means '" + meaning + "', and ")
                                .collect(Collectors.joining())
                        + "the dataset holds nothing on it";
        };
    }
}
