package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.eval.engine.Biology;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How alike the entities of a side are, by the dataset's biology and by the partners that they share. */
final class Likeness {
    private static final String SEMANTIC = "semantic";
    private static final double IDENTICAL = 1;

    private final Dataset dataset;
    private final Side side;
    private final int size;
    private final int[][] holders;
    private final Supplier<Training> opening;
    private @Nullable Training training;
    private final Map<String, Optional<Similarity>> views = new HashMap<>();

    /** Opens the training only if a similarity is needed, as that loads the back end. */
    Likeness(Dataset dataset, Supplier<Training> opening, Side side) {
        this.dataset = dataset;
        this.side = side;
        this.size = dataset.entities(side).size();
        this.holders = dataset.associations().partners(side.other());
        this.opening = opening;
    }

    private Training training() {
        if (training == null) {
            training = opening.get();
        }
        return training;
    }

    /** Returns an offer, if it says something of an entity with no pair. Each is computed when it is first needed. */
    private Optional<Similarity> view(String name) {
        return views.computeIfAbsent(
                name,
                any -> dataset.offers(side).containsKey(name)
                        ? Biology.of(training(), side, name).map(Biology::similarity)
                        : Optional.empty());
    }

    /** Names the offer that is computed from an ontology. Only there is a similarity of 1 sure to mean one term. */
    static Optional<String> ontology(Dataset dataset, Side side) {
        return dataset.offers(side).entrySet().stream()
                .filter(offer -> offer.getValue() instanceof Offer.Computed computed
                        && computed.spec().type().equals(SEMANTIC))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Lists the entities that are the very term of an ontology that has these similarities to them. */
    static IntStream sameTerm(Dataset dataset, Side side, double[] similarities) {
        return IntStream.range(0, similarities.length)
                .filter(other -> similarities[other] >= IDENTICAL
                        && !placedLoosely(dataset.entities(side).get(other)));
    }

    private static boolean placedLoosely(Entity entity) {
        return !entity.attribute(Entity.LOOSE_HEADING).isEmpty();
    }

    /** Lists the entities that the dataset's ontology holds to be the subject. */
    IntStream sameTerm(Subject subject) {
        return subject.newcomer() || placedLoosely(subject.entity())
                ? IntStream.empty()
                : sameTerm(dataset, side, row(ontology(dataset, side), subject));
    }

    /** Returns the mean biological similarity of any two entities; 0 where none is known. */
    SparseRows biology() {
        List<Similarity> all = dataset.offers(side).keySet().stream()
                .flatMap(name -> view(name).stream())
                .toList();
        return SparseRows.of(size, entity -> mean(all, entity, size));
    }

    /** Averages an entity's row over the views that cover it. */
    static double[] mean(List<Similarity> views, int entity, int size) {
        List<Similarity> covering =
                views.stream().filter(view -> view.covers(entity)).toList();
        double[] mean = new double[size];
        for (Similarity view : covering) {
            for (int other = 0; other < size; other++) {
                mean[other] += view.get(other, entity) / covering.size();
            }
        }
        return mean;
    }

    /** Returns the mean of the biological similarity and the cosine of the profiles, or the one that there is. */
    double[] overall(Subject subject, double[] biology) {
        double[] likeness = biology.clone();
        Associations known = dataset.associations();
        if (!subject.hasPairs(known)) {
            return likeness;
        }
        int[] partners = known.partners(side, subject.index());
        int[] shared = new int[size];
        for (int partner : partners) {
            for (int other : holders[partner]) {
                shared[other]++;
            }
        }
        int parts = Arrays.stream(likeness).anyMatch(value -> value > 0) ? 2 : 1;
        for (int other = 0; other < size; other++) {
            double cosine =
                    shared[other] / Math.sqrt((double) partners.length * Math.max(1, known.degree(side, other)));
            likeness[other] = (likeness[other] + cosine) / parts;
        }
        return likeness;
    }

    /** Returns the subject's semantic similarity to each entity, or nothing where the dataset has none. */
    double[] semantic(Subject subject) {
        return subject.newcomer()
                ? subject.similarities()
                : row(
                        Optional.of(SEMANTIC)
                                .filter(name -> view(name).isPresent())
                                .or(() -> ontology(dataset, side)),
                        subject);
    }

    private double[] row(Optional<String> offer, Subject subject) {
        Optional<Similarity> view = offer.flatMap(this::view);
        double[] row = new double[view.isPresent() ? size : 0];
        view.filter(it -> it.covers(subject.index()))
                .ifPresent(it -> it.values().copyColumn(subject.index(), row));
        return row;
    }
}
