package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.eval.predict.Candidate.Reason;
import io.mda.eval.predict.names.Doubts;
import io.mda.eval.predict.names.Subject;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the known pairs most like a candidate. They describe the data, and are the same for every predictor. */
final class Reasons {
    private final Knowledge knowledge;
    private final Associations known;
    private final BitSet doubtfulDiseases = new BitSet();
    private final Map<Side, Map<String, Affinity>> rows = new EnumMap<>(Side.class);

    /** How like a subject each entity of its side is: by what counts first, and overall. */
    private record Affinity(double[] first, double[] overall) {
        boolean prefers(int one, int other) {
            return first[one] == first[other] ? overall[one] > overall[other] : first[one] > first[other];
        }
    }

    Reasons(Knowledge knowledge) {
        this.knowledge = knowledge;
        this.known = knowledge.dataset().associations();
        for (int d = 0; d < known.diseases(); d++) {
            doubtfulDiseases.set(
                    d, Doubts.isDoubtful(known.entities(Side.DISEASE).get(d)));
        }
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
            double[] overall = knowledge.likeness(side).overall(subject, biology);
            // Every well-studied disease shares many miRNAs with the big cancers, so for diseases biology goes first.
            return new Affinity(side == Side.DISEASE ? biology : overall, overall);
        });
        int best = -1;
        for (int i : known.partners(side.other(), partner.index())) {
            if ((best < 0 || like.prefers(i, best))
                    && like.overall()[i] > 0
                    && !(side == Side.DISEASE && doubtfulDiseases.get(i))) {
                best = i;
            }
        }
        if (best < 0) {
            return Optional.empty();
        }
        Pair pair = side == Side.DISEASE ? new Pair(best, partner.index()) : new Pair(partner.index(), best);
        return Optional.of(reason(pair, like.overall()[best]));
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
