package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Side;
import io.mda.eval.predict.Ranking.Confirmation;
import io.mda.eval.predict.Ranking.Counts;
import io.mda.eval.predict.Shortlist.ScoredPair;
import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Novelty.PairStatus;
import io.mda.eval.predict.names.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Gathers one query's lists from scored rows, and counts what it leaves out and what the evidence confirms. */
final class Selection {
    private final Dataset dataset;
    private final Novelty novelty;
    private final OtherDatabases databases;
    private final Reasons reasons;
    private final Query query;
    private final List<Subject> partners;
    private final List<Evidence> sources;

    private final List<Candidate> candidates = new ArrayList<>();
    private final Map<PairStatus, Long> leftOut = new EnumMap<>(PairStatus.class);
    private long listed;
    private long ranked;
    private int confirmedByDegree;
    private double confirmedByChance;

    private Shortlist best;
    private Shortlist bestByDegree;

    /** The scores that degree gives the current list's pairs. */
    private DoubleStream.Builder pool = DoubleStream.builder();

    private long inPool;
    private long confirmedInPool;

    Selection(Knowledge knowledge, Reasons reasons, Query query, List<Evidence> sources) {
        this.dataset = knowledge.dataset();
        this.novelty = knowledge.novelty(query.rule().withSubtypes());
        this.databases = new OtherDatabases(dataset, query.rule().withSubtypes());
        this.reasons = reasons;
        this.query = query;
        Side other = query.side().orElse(Side.DISEASE).other();
        this.partners = Subject.all(other, dataset.entities(other));
        this.sources = sources;
        this.best = new Shortlist(query.top());
        this.bestByDegree = new Shortlist(query.top());
    }

    /** Offers a subject's pairs to the current list. */
    void add(Subject subject, double[] scores) {
        Set<PairStatus> admitted = query.rule().admitted();
        PairStatus[] statuses = novelty.statuses(subject, partners);
        for (Subject partner : partners) {
            Subject disease = subject.side() == Side.DISEASE ? subject : partner;
            Subject mirna = subject.side() == Side.DISEASE ? partner : subject;
            PairStatus status = statuses[partner.index()];
            if (!admitted.contains(status)) {
                leftOut.merge(status, 1L, Long::sum);
                continue;
            }
            if (databases.rulesOut(query, disease, mirna)) {
                listed++;
                continue;
            }
            pool.add(popularity(disease, mirna));
            inPool++;
            best.offer(disease, mirna, scores[partner.index()]);
            if (!sources.isEmpty()) {
                bestByDegree.offer(disease, mirna, popularity(disease, mirna));
                confirmedInPool += confirming(disease, mirna).isEmpty() ? 0 : 1;
            }
        }
    }

    private double popularity(Subject disease, Subject mirna) {
        return Associations.degreeScore(disease.degree(dataset.associations()), mirna.degree(dataset.associations()));
    }

    private List<String> confirming(Subject disease, Subject mirna) {
        List<String> names = new ArrayList<>();
        for (Evidence source : sources) {
            if (source.holds(disease, mirna)) {
                names.add(source.name);
            }
        }
        return names;
    }

    /** Closes the current list, and starts another. */
    void endList() {
        List<ScoredPair> entries = best.entries();
        double least = entries.stream()
                .mapToDouble(entry -> popularity(entry.disease(), entry.mirna()))
                .min()
                .orElse(0);
        double[] popularities =
                pool.build().filter(other -> other > least).sorted().toArray();
        int rank = 0;
        for (ScoredPair entry : entries) {
            candidates.add(new Candidate(
                    ++rank,
                    entry.disease().name(),
                    entry.mirna().name(),
                    entry.score(),
                    confirming(entry.disease(), entry.mirna()),
                    reasons.of(entry.disease(), entry.mirna()),
                    novelty.related(entry.disease(), entry.mirna(), Candidate.Related::new),
                    novelty.familyWide(entry.mirna()),
                    // The scores are whole numbers, so this finds where the higher ones start.
                    popularities.length
                            + 2
                            + Arrays.binarySearch(popularities, popularity(entry.disease(), entry.mirna()) + 0.5),
                    databases.listing(entry.disease(), entry.mirna())));
        }
        for (ScoredPair entry : bestByDegree.entries()) {
            confirmedByDegree += confirming(entry.disease(), entry.mirna()).isEmpty() ? 0 : 1;
        }
        confirmedByChance += entries.size() * (double) confirmedInPool / Math.max(1, inPool);
        ranked += inPool;
        inPool = 0;
        pool = DoubleStream.builder();
        confirmedInPool = 0;
        best = new Shortlist(query.top());
        bestByDegree = new Shortlist(query.top());
    }

    Ranking ranking(Optional<Subject> asked, TrackRecord trackRecord, List<String> earlierNotes) {
        List<String> notes = new ArrayList<>(earlierNotes);
        asked.ifPresent(subject -> {
            for (Evidence source : sources) {
                List<String> others = source.otherNames(subject);
                if (!source.covers(subject)) {
                    notes.add("The evidence in " + source.name + " has no pair of '" + subject.name()
                            + "', so it can confirm nothing.");
                } else if (!others.isEmpty()) {
                    notes.add("In " + source.name + ", these count as '" + subject.name() + "': "
                            + String.join("; ", others) + ".");
                }
            }
        });
        Confirmation confirmation = new Confirmation(
                sources.stream().map(source -> source.name).toList(),
                (int) candidates.stream().filter(c -> !c.evidence().isEmpty()).count(),
                confirmedByDegree,
                confirmedByChance);
        return new Ranking(
                dataset.entities(Side.DISEASE).label(),
                dataset.entities(Side.MIRNA).label(),
                asked.map(Subject::name),
                candidates,
                new Counts(
                        ranked,
                        leftOut(PairStatus.KNOWN),
                        leftOut(PairStatus.UNDER_SYNONYM),
                        leftOut(PairStatus.UNDER_RELATED),
                        leftOut(PairStatus.NO_MIRNA),
                        leftOut(PairStatus.UNDER_SUBTYPE),
                        leftOut(PairStatus.UNCHECKED),
                        listed),
                sources.isEmpty() ? Optional.empty() : Optional.of(confirmation),
                trackRecord,
                notes);
    }

    private long leftOut(PairStatus status) {
        return leftOut.getOrDefault(status, 0L);
    }
}
