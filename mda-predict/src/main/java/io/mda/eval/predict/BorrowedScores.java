package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.eval.predict.names.Doubts;
import io.mda.eval.predict.names.Subject;
import io.mda.tables.Phrases;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Scores an entity that has no pair as the similarity-weighted mean of its nearest neighbours' scores.
 *
 * <p>A predictor's own scores for an empty row are no use here: the kernels of profiles make it resemble every rarely
 * studied entity, whatever its biology.
 */
final class BorrowedScores {
    private static final int NEIGHBOURS = 10;
    private static final int NAMED = 3;

    private final Associations known;
    private final Side side;
    private final double[] similarities;
    private final List<Integer> neighbours;

    BorrowedScores(Knowledge knowledge, Subject subject) {
        this.known = knowledge.dataset().associations();
        this.side = subject.side();
        this.similarities = knowledge.biology(subject);
        List<Integer> similar = IntStream.range(0, similarities.length)
                .filter(other -> similarities[other] > 0 && known.degree(side, other) > 0)
                .filter(other -> !Doubts.isDoubtful(known.entities(side).get(other)))
                .boxed()
                .sorted(Comparator.comparingDouble(other -> -similarities[other]))
                .toList();
        // Those tied with the last place stay in, so that no name decides a score.
        double least = similar.size() > NEIGHBOURS ? similarities[similar.get(NEIGHBOURS - 1)] - 1e-9 : 0;
        this.neighbours =
                similar.stream().filter(other -> similarities[other] >= least).toList();
    }

    boolean possible() {
        return !neighbours.isEmpty();
    }

    /** Returns the entity's score with each entity of the other side. */
    double[] scores(Matrix fitted) {
        return IntStream.range(0, known.size(side.other()))
                .mapToDouble(partner -> mean(n -> score(fitted, side, n, partner)))
                .toArray();
    }

    static double score(Matrix fitted, Side side, int entity, int partner) {
        return side == Side.DISEASE ? fitted.get(entity, partner) : fitted.get(partner, entity);
    }

    /** Returns the weighted mean of a value of each neighbour. */
    double mean(IntToDoubleFunction value) {
        return neighbours.stream()
                        .mapToDouble(n -> similarities[n] * value.applyAsDouble(n))
                        .sum()
                / neighbours.stream().mapToDouble(n -> similarities[n]).sum();
    }

    /** Returns the numbers of the neighbours that a note names. */
    List<Integer> nearest() {
        return neighbours.subList(0, Math.min(NAMED, neighbours.size()));
    }

    /** Names the nearest neighbours with their similarities. */
    String describe() {
        return Phrases.firstFew(
                neighbours.stream()
                        .map(n -> String.format(
                                Locale.ROOT, "%s (%.2f)", known.entities(side).name(n), similarities[n]))
                        .toList(),
                NAMED);
    }
}
