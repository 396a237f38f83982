package io.mda.eval.folder;

import java.util.List;
import java.util.stream.Stream;

/** A reason not to take a predictor's result at face value. A result with any of these earns no win over {@code degree}. */
public enum Caution {
    INFLATED(
            "†",
            "Possibly inflated",
            "may be inflated",
            "uses a fixed matrix that was computed from associations, held-out ones included"),
    UNVERIFIED(
            "?",
            "Unverified",
            "is unverified",
            "uses a similarity or feature file whose origin is not declared with 'from-associations', so it may have been computed from the held-out pairs"),
    NEAR_PERFECT(
            "!",
            "Too good to be true",
            "is too good to be true",
            "ranks the held-out pairs almost perfectly, which nearly always means that it has seen them");

    private final String mark;
    private final String title;
    private final String claim;
    private final String reason;

    Caution(String mark, String title, String claim, String reason) {
        this.mark = mark;
        this.title = title;
        this.claim = claim;
        this.reason = reason;
    }

    /** Lists those that hold. */
    public static List<Caution> of(boolean inflated, boolean unverified, boolean nearPerfect) {
        return Stream.of(values())
                .filter(caution -> switch (caution) {
                    case INFLATED -> inflated;
                    case UNVERIFIED -> unverified;
                    case NEAR_PERFECT -> nearPerfect;
                })
                .toList();
    }

    /** Returns the sign that follows a predictor's name. */
    public String mark() {
        return mark;
    }

    /** Returns the sign with its meaning. */
    public String legend() {
        return mark + " " + title + ": " + reason + ".";
    }

    /** Returns a few words to follow "the result". */
    public String claim() {
        return claim;
    }

    /** Says it of some predictors' results, in a sentence. */
    public String sentence(List<String> predictors) {
        return predictors.size() == 1
                ? "The result of " + predictors.get(0) + " " + claim + ", and earns no win over degree: it " + reason
                        + "."
                : "The result of each of " + String.join(", ", predictors) + " " + claim
                        + ", and earns no win over degree: each " + reason + ".";
    }

    /** Tells whether a result may win. One that may rest on a leak beats only one that may rest on the same kind of leak. It can still lose. */
    public static boolean mayBeat(List<Caution> ofWinner, List<Caution> ofLoser) {
        return ofLoser.containsAll(ofWinner);
    }
}
