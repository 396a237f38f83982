package io.mda.eval.predict.names;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.biology.Lazy;
import io.mda.eval.engine.Biology;
import io.mda.names.Synonyms;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** How alike the entities of a side are, by the dataset's biology and by the partners that they share. */
public final class Likeness {
    private static final String SEMANTIC = "semantic";

    private final Dataset dataset;
    private final Side side;
    private final int size;
    private final int[][] holders;
    private final Supplier<Training> training;
    private final Map<String, Optional<Similarity>> views = new HashMap<>();

    /** Opens the training only if a similarity is needed, as that loads the back end. */
    public Likeness(Dataset dataset, Supplier<Training> opening, Side side) {
        this.dataset = dataset;
        this.side = side;
        this.size = dataset.entities(side).size();
        this.holders = dataset.associations().partners(side.other());
        this.training = new Lazy<>(opening);
    }

    /** Returns an offer, if it says something of an entity with no pair. Each is computed when it is first needed. */
    private Optional<Similarity> view(String name) {
        return views.computeIfAbsent(
                name,
                any -> dataset.offers(side).containsKey(name)
                        ? Biology.of(training.get(), side, name).map(Biology::similarity)
                        : Optional.empty());
    }

    /** Returns the mean biological similarity of any two entities; 0 where none is known. */
    public SparseRows biology() {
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
    public double[] overall(Subject subject, double[] biology) {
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
        if (subject.newcomer()) {
            return subject.similarities();
        }
        Optional<Similarity> view =
                view(SEMANTIC).or(() -> Synonyms.ontology(dataset, side).flatMap(this::view));
        return view.isPresent() ? mean(List.of(view.get()), subject.index(), size) : new double[0];
    }
}
