package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.biology.DiseaseSources;
import io.mda.eval.Mda;
import io.mda.eval.predict.backtest.TrackRecord;
import io.mda.eval.predict.names.Subject;
import io.mda.spec.Contestant;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ranks a dataset's candidates by name, as {@code mda predict} does. The predictor is fitted once, at the first query
 * that names something known, and once more, on less data, for the {@link TrackRecord}. One thread may use a ranker at a time.
 *
 * <pre>{@code
 * Ranker ranker = new Ranker(mda, mda.dataset("hmdd"), PredictorSpec.of("forecast"));
 * ranker.rank(Query.disease("lung neoplasms").top(10)).candidates().forEach(System.out::println);
 * }</pre>
 */
public final class Ranker {
    /** The source of evidence that marks the pairs which {@link Query#hidingKnown} hid. */
    public static final String HIDDEN = "known (hidden)";

    private final Mda mda;
    private final Dataset dataset;
    private final Contestant predictor;
    private final Knowledge knowledge;
    private final Reasons reasons;
    private final Fits fits;

    /** Prepares to rank with a predictor that is trained on all of the dataset's pairs. */
    public Ranker(Mda mda, Dataset dataset, PredictorSpec predictor) {
        this(mda, dataset, new Contestant(predictor.type(), predictor, null, null));
    }

    /** Prepares to rank with one of a spec's predictors, tuned first if the spec says so. */
    public Ranker(Mda mda, Dataset dataset, Contestant predictor) {
        this.mda = mda;
        this.predictor = predictor;
        this.knowledge = new Knowledge(mda, dataset);
        this.dataset = knowledge.dataset();
        this.reasons = new Reasons(knowledge);
        this.fits = new Fits(mda, knowledge, predictor);
    }

    /** Returns what the fit noted, such as an input that was left out. */
    public List<String> fitNotes() {
        return fits.scores().usage().notes();
    }

    /** Does now all that a first question would wait for: both fits, and the reading of names and similarities. */
    public void prepare() {
        for (Side side : Side.values()) {
            String name = dataset.associations().namesByDegree(side).get(0);
            dataset.vocabulary(side).ifPresent(vocabulary -> vocabulary.read(name));
            rank(side == Side.DISEASE ? Query.disease(name) : Query.mirna(name));
        }
    }

    /** Returns what answers the questions that need no predictor. */
    public Knowledge knowledge() {
        return knowledge;
    }

    /** Answers a query. A name of which nothing is known is an {@link InputException} with suggestions. */
    public Ranking rank(Query query) {
        Side side = query.side().orElse(Side.DISEASE);
        List<String> notes = knowledge.notes();
        Optional<Subject> asked = query.name()
                .map(name -> knowledge.subject(side, name, query.rule().withSubtypes(), notes));
        if (query.hideKnown()) {
            return rankAsNew(asked.orElseThrow(), query, notes);
        }
        Selection selection = new Selection(knowledge, reasons, query, sources(query));
        if (asked.isPresent()) {
            selection.add(asked.get(), scores(asked.get(), notes));
        } else {
            rankEvery(side, query.side().isPresent(), selection, notes);
        }
        selection.endList();
        return selection.ranking(asked, fits.trackRecord(query, asked), notes);
    }

    /** Says what each row of a list is to the disease that a query names, and ranks it as {@link #rank} would. */
    public SortedList sort(Query query, MirnaList list) {
        if (query.name().isEmpty() || !query.side().equals(Optional.of(Side.DISEASE)) || query.hideKnown()) {
            throw new InputException("To check a list of miRNAs, name one disease and do not hide its known pairs.");
        }
        List<String> notes = knowledge.notes();
        Subject disease =
                knowledge.subject(Side.DISEASE, query.name().get(), query.rule().withSubtypes(), notes);
        return new ListSorter(knowledge, disease, scores(disease, notes), query, sources(query))
                .sort(list, fits.trackRecord(query, Optional.of(disease)), notes);
    }

    private List<Evidence> sources(Query query) {
        return query.evidence().entrySet().stream()
                .map(source -> new Evidence(
                        source.getKey(),
                        source.getValue(),
                        knowledge::lookup,
                        knowledge.novelty(query.rule().withSubtypes())))
                .toList();
    }

    /** Fits afresh without the pairs of the subject, its synonyms and its subtypes, which then serve as evidence. */
    private Ranking rankAsNew(Subject subject, Query query, List<String> notes) {
        Set<Integer> selves = IntStream.of(
                        knowledge.novelty(query.rule().withSubtypes()).included(subject))
                .boxed()
                .collect(Collectors.toSet());
        List<Pair> hidden = dataset.associations().pairs().stream()
                .filter(pair -> selves.contains(pair.on(subject.side())))
                .toList();
        Dataset truth =
                Dataset.of(Associations.of(dataset.entities(Side.DISEASE), dataset.entities(Side.MIRNA), hidden));
        if (subject.side() == Side.DISEASE) {
            // The pairs of its subtypes become its own, since the new ranker knows of no subtype that has a pair.
            truth = Dataset.of(Associations.of(
                    Entities.of(dataset.entities(Side.DISEASE).label(), List.of(subject.entity())),
                    dataset.entities(Side.MIRNA),
                    hidden.stream().map(pair -> new Pair(0, pair.mirna())).toList()));
        }
        Query plain = new Query(
                query.side(),
                Optional.of(subject.name()),
                query.top(),
                query.filter(),
                query.evidence(),
                query.backtest(),
                false,
                query.exactName());
        // The guards must see all pairs, since a matrix made from them would give the hidden ones away.
        Dataset rest = knowledge.prepared().dataset().seenBy(new Split(1, 1, hidden));
        Ranking ranking =
                new Ranker(mda, DiseaseSources.withoutListings(rest), predictor).rank(plain.evidence(HIDDEN, truth));
        notes.add("Trained without its "
                + Phrases.count(knowledge.novelty(query.rule().withSubtypes()).degree(subject), "known pair")
                + ". They are marked 'known (hidden)' in the evidence column.");
        return ranking.withNotes(Stream.concat(notes.stream(), ranking.notes().stream())
                .distinct()
                .toList());
    }

    /** Returns the subject's score with each partner: its own or, if it has no pair, that of its neighbours. */
    private double[] scores(Subject subject, List<String> notes) {
        if (subject.hasPairs(dataset.associations())) {
            return ownScores(subject);
        }
        String partners = dataset.entities(subject.side().other()).label();
        BorrowedScores cold = new BorrowedScores(knowledge, subject);
        if (!cold.possible()) {
            throw new InputException("Nothing is known of '" + subject.name() + "': it has no known " + partners
                    + ", and no similarity to any "
                    + dataset.entities(subject.side()).label()
                    + " that has one. It is not ranked, since a list would only repeat what is most studied.");
        }
        notes.add("No " + partners + " is known for '" + subject.name()
                + "' itself, so it is ranked from those most like it: " + cold.describe() + ".");
        return cold.scores(fits.scores().values());
    }

    private void rankEvery(Side side, boolean listEach, Selection selection, List<String> notes) {
        Entities entities = dataset.entities(side);
        int borrowed = 0;
        int unranked = 0;
        for (Subject subject : Subject.all(side, entities)) {
            if (subject.hasPairs(dataset.associations())) {
                selection.add(subject, ownScores(subject));
            } else {
                BorrowedScores cold = new BorrowedScores(knowledge, subject);
                if (cold.possible()) {
                    selection.add(subject, cold.scores(fits.scores().values()));
                    borrowed++;
                } else {
                    unranked++;
                }
            }
            if (listEach) {
                selection.endList();
            }
        }
        if (borrowed > 0) {
            notes.add("No pair is known for " + Phrases.count(borrowed, entities.label())
                    + ", whose scores come from similar ones.");
        }
        if (unranked > 0) {
            notes.add("Not ranked, as neither a pair nor a similarity is known: "
                    + Phrases.count(unranked, entities.label()) + ".");
        }
    }

    private double[] ownScores(Subject subject) {
        Matrix fitted = fits.scores().values();
        return IntStream.range(0, dataset.associations().size(subject.side().other()))
                .mapToDouble(partner -> BorrowedScores.score(fitted, subject.side(), subject.index(), partner))
                .toArray();
    }
}
