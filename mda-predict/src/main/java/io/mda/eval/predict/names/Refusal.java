package io.mda.eval.predict.names;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Vocabulary;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.names.Closeness;
import io.mda.names.MirnaNames;
import io.mda.names.NameMatcher;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.stream.Collectors;

/** Says why a typed name stands for nothing in a dataset, and what to ask instead. */
public record Refusal(Dataset dataset, Side side) {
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
        List<String> near = NearNames.of(
                name, own, dataset.vocabulary(side).map(Vocabulary::names).orElse(List.of()));
        return near.isEmpty()
                ? new InputException(
                        message + " Check the spelling. The dataset's names look like '" + own.get(0) + "'.")
                : new UnclearName(message + " Did you mean:", side, near);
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
