package io.mda.eval.folder;

import java.util.List;
import java.util.stream.Stream;

/** A reason not to take a predictor's result at face value. A result with any of these earns no win over {@code degree}. */
public enum Caution {
    INFLATED("may be inflated", "uses a fixed matrix that was computed from associations, held-out ones included"),
    UNVERIFIED(
            "is unverified",
            "uses a similarity or feature file that has no 'from-associations', and so may hold the held-out pairs"),
    NEAR_PERFECT(
            "is too good to be true",
            "ranks the held-out pairs almost perfectly, which nearly always means that it has seen them");

    private final String claim;
    private final String reason;

    Caution(String claim, String reason) {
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

    /** Returns the sign that follows a predictor's name, given the one that stands for an inflated result. */
    public String mark(String ofInflated) {
        return switch (this) {
            case INFLATED -> ofInflated;
            case UNVERIFIED -> "?";
            case NEAR_PERFECT -> "!";
        };
    }

    /** Returns what the sign means, for a legend. */
    public String legend() {
        return switch (this) {
                    case INFLATED -> "Possibly inflated: ";
                    case UNVERIFIED -> "Unverified: ";
                    case NEAR_PERFECT -> "Too good to be true: ";
                }
                + reason + ".";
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
