package io.mda.eval.summary;

import io.mda.eval.folder.Caution;
import io.mda.eval.folder.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What the leakage audit found in one trial. It can only speak for similarities that mda rebuilds for each fold.
 *
 * @param leaks by predictor, then by metric
 * @param notAudited the reason for each predictor that has no figure, or whose figure covers only a part of it
 */
public record Audit(List<Rows.Leak> leaks, Map<String, String> notAudited) {

    /** There was no audit. */
    public static final Audit NONE = new Audit(List.of(), Map.of());

    /** Sets the scorecards beside their copies, which took their similarities from all pairs. */
    static Audit of(
            String dataset, String protocol, List<String> metrics, List<Scorecard> cards, List<Scorecard> leakedCards) {
        List<Rows.Leak> leaks = new ArrayList<>();
        Map<String, String> notAudited = new LinkedHashMap<>();
        for (Scorecard card :
                cards.stream().filter(card -> card.contestant().sweep() == null).toList()) {
            Optional<Scorecard> copy = leakedCards.stream()
                    .filter(leaked -> leaked.name().equals(card.name()))
                    .findFirst();
            Optional<String> obstacle = obstacle(card, copy);
            obstacle.or(() -> Optional.of(
                                    "mda cannot see what a program opens. Its figures cover only the similarities that mda hands it")
                            .filter(any -> card.outOfSight()))
                    .ifPresent(reason -> notAudited.put(card.name(), reason));
            for (int m = 0; obstacle.isEmpty() && m < metrics.size(); m++) {
                OptionalDouble honest = Arrays.stream(card.values(m)).average();
                OptionalDouble leaked =
                        Arrays.stream(copy.orElseThrow().values(m)).average();
                if (honest.isPresent() && leaked.isPresent()) {
                    leaks.add(new Rows.Leak(
                            dataset,
                            protocol,
                            card.name(),
                            metrics.get(m),
                            honest.getAsDouble(),
                            leaked.getAsDouble(),
                            leaked.getAsDouble() - honest.getAsDouble()));
                }
            }
        }
        return new Audit(leaks, notAudited);
    }

    private static Optional<String> obstacle(Scorecard card, Optional<Scorecard> copy) {
        boolean unmoved = card.sources().rebuilt().isEmpty()
                || copy.isEmpty()
                || card.values().equals(copy.get().values());
        if (card.outOfSight() && unmoved) {
            return Optional.of("its scores are made outside mda, which cannot see what a program opens");
        }
        if (copy.isEmpty()) {
            return Optional.of("its second run failed");
        }
        if (card.cautions().contains(Caution.INFLATED) || card.cautions().contains(Caution.UNVERIFIED)) {
            return Optional.of(
                    "it uses a fixed matrix that may hold the held-out pairs, and mda cannot rebuild that without them");
        }
        if (card.cautions().contains(Caution.NEAR_PERFECT)) {
            return Optional.of(
                    "its result is almost perfect already, so it has probably seen the held-out pairs in some other way");
        }
        return unmoved && !card.sources().fixed().isEmpty()
                ? Optional.of("its scores rest only on fixed matrices, which mda cannot rebuild")
                : Optional.empty();
    }
}
