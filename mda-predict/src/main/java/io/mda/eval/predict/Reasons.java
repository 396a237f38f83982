package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.eval.predict.Candidate.Reason;
import io.mda.eval.predict.names.Doubts;
import io.mda.eval.predict.names.Subject;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the known pairs most like a candidate. They describe the data, and are the same for every predictor. */
final class Reasons {
    private final Knowledge knowledge;
    private final Associations known;
    private final Map<Side, Map<String, Affinity>> rows = new EnumMap<>(Side.class);

    /** How like a subject each entity of its side is. */
    private record Affinity(double[] biology, double[] overall) {}

    Reasons(Knowledge knowledge) {
        this.knowledge = knowledge;
        this.known = knowledge.dataset().associations();
    }

    /** Returns the disease's most similar known miRNA, then the miRNA's most similar known disease. */
    List<Reason> of(Subject disease, Subject mirna) {
        return Stream.concat(nearest(mirna, disease).stream(), nearest(disease, mirna).stream())
                .toList();
    }

    /** Returns the pair of a partner in which the subject's place is taken by the entity most like it. */
    private Optional<Reason> nearest(Subject subject, Subject partner) {
        if (partner.newcomer()) {
            return Optional.empty();
        }
        Side side = subject.side();

        Affinity like = rows.computeIfAbsent(side, any -> new HashMap<>()).computeIfAbsent(subject.id(), any -> {
            double[] biology = knowledge.biology(subject);
            return new Affinity(biology, knowledge.likeness(side).overall(subject, biology));
        });
        // Every well-studied disease shares many miRNAs with the big cancers, so for diseases biology goes first.
        Comparator<Integer> closeness = Comparator.<Integer>comparingDouble(
                        i -> side == Side.DISEASE ? like.biology()[i] : 0)
                .thenComparingDouble(i -> like.overall()[i]);
        return IntStream.of(known.partners(side.other(), partner.index()))
                .filter(i -> like.overall()[i] > 0
                        && !Doubts.isDoubtful(known.entities(side).get(i)))
                .boxed()
                .max(closeness)
                .map(i -> reason(
                        side == Side.DISEASE ? new Pair(i, partner.index()) : new Pair(partner.index(), i),
                        like.overall()[i]));
    }

    private Reason reason(Pair pair, double likeness) {
        Support support = new Support(
                known.entities(Side.DISEASE).name(pair.disease()),
                known.entities(Side.MIRNA).name(pair.mirna()),
                known.reports(pair),
                List.of());
        return new Reason(support.disease(), support.mirna(), likeness, support.studies());
    }
}
