package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** How alike the entities of a side are, by the dataset's biology and by the partners that they share. */
final class Likeness {
    private static final String SEMANTIC = "semantic";
    /** The measures that say something of an entity with no pair. */
    private static final Set<String> BIOLOGICAL = Set.of(SEMANTIC, "gene-functional", "sequence", "family");

    private final Dataset dataset;
    private final Training training;
    private final Side side;
    private final int size;
    private final int[][] holders;

    Likeness(Dataset dataset, Training training, Side side) {
        this.dataset = dataset;
        this.training = training;
        this.side = side;
        this.size = dataset.entities(side).size();
        this.holders = dataset.associations().partners(side.other());
    }

    /** Names the similarities that a dataset offers for a side and that do not come from its pairs. */
    static List<String> biological(Dataset dataset, Side side) {
        return dataset.offers(side).entrySet().stream()
                .filter(offer -> !(offer.getValue() instanceof Offer.Computed computed)
                        || BIOLOGICAL.contains(computed.spec().type()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the subject's mean biological similarity to each entity; 0 where none is known. */
    double[] biology(Subject subject) {
        return subject.newcomer() ? subject.similarities() : mean(views(), subject.index(), size);
    }

    private List<Similarity> views() {
        return biological(dataset, side).stream()
                .map(name -> training.similarity(side, name))
                .toList();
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
    double[] overall(Subject subject) {
        double[] likeness = biology(subject).clone();
        Associations known = dataset.associations();
        if (subject.newcomer() || known.degree(side, subject.index()) == 0) {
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
        if (subject.newcomer()) {
            return subject.similarities();
        }
        if (!biological(dataset, side).contains(SEMANTIC)) {
            return new double[0];
        }
        Similarity semantic = training.similarity(side, SEMANTIC);
        return IntStream.range(0, size)
                .mapToDouble(other -> semantic.get(other, subject.index()))
                .toArray();
    }

    /** Tells whether a semantic similarity of 1 is sure to mean one term, which in a given matrix it is not. */
    boolean semanticFromOntology() {
        return dataset.offers(side).get(SEMANTIC) instanceof Offer.Computed computed
                && computed.spec().type().equals(SEMANTIC);
    }
}
