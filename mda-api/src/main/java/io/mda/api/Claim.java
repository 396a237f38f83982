package io.mda.api;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What a study says of a pair, beyond that it is one. Each part may be empty.
 *
 * @param kinds of evidence, in the source's own words
 * @param direction how the miRNA's level changes in the disease
 * @param causal whether the study shows that the miRNA causes or changes the disease
 * @param description the source's own sentence
 * @param inBlood the direction in blood or another body fluid, if the source says where it was measured
 * @param inTissue the direction in tissue, likewise
 */
public record Claim(
        List<String> kinds,
        Direction direction,
        Causal causal,
        String description,
        Direction inBlood,
        Direction inTissue)
        implements Serializable {
    /** Nothing more. */
    public static final Claim NONE = new Claim(List.of(), Direction.UNSTATED, Causal.UNSTATED, "");

    /** A change of level. */
    public enum Direction {
        UNSTATED,
        UP,
        DOWN,
        /** Up in one statement, and down in another. */
        MIXED
    }

    /** Whether a cause was shown. */
    public enum Causal {
        UNSTATED,
        NO,
        YES
    }

    /** Sorts the kinds. */
    public Claim {
        kinds = kinds.stream().distinct().sorted().toList();
    }

    /** Does not say where the level was measured. */
    public Claim(List<String> kinds, Direction direction, Causal causal, String description) {
        this(kinds, direction, causal, description, Direction.UNSTATED, Direction.UNSTATED);
    }

    /** Joins one study's statements of a pair, whatever their order. */
    static Claim of(List<Claim> claims) {
        return new Claim(
                claims.stream().flatMap(claim -> claim.kinds().stream()).toList(),
                joined(claims, Claim::direction),
                claims.stream()
                        .map(Claim::causal)
                        .max(Comparator.naturalOrder())
                        .orElseThrow(),
                claims.stream()
                        .map(Claim::description)
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(" "))
                        .strip(),
                joined(claims, Claim::inBlood),
                joined(claims, Claim::inTissue));
    }

    private static Direction joined(List<Claim> claims, Function<Claim, Direction> direction) {
        List<Direction> stated = claims.stream()
                .map(direction)
                .filter(it -> it != Direction.UNSTATED)
                .distinct()
                .toList();
        return stated.size() > 1 ? Direction.MIXED : stated.stream().findFirst().orElse(Direction.UNSTATED);
    }
}
