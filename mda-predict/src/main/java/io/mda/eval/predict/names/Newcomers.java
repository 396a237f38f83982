package io.mda.eval.predict.names;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.api.Vocabulary.Newcomer;
import io.mda.biology.Resolver;
import io.mda.eval.Mda;
import io.mda.eval.engine.Biology;
import io.mda.names.Synonyms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Adds names to a dataset's entities, and sees whether its computed similarities cover them. */
public record Newcomers(Mda mda, Dataset dataset, Side side, Supplier<Training> whole) {
    /** Each batch costs a matrix over itself and the dataset's entities. */
    private static final int BATCH = 1000;

    /** Returns those that the dataset's ontology holds, by the keys of their names. */
    Map<String, Newcomer> inOntology(List<String> names) {
        Map<String, Newcomer> placed = new HashMap<>();
        Synonyms.ontology(dataset, side).filter(offer -> !resolved()).ifPresent(offer -> {
            for (int from = 0; from < names.size(); from += BATCH) {
                placed.putAll(place(names.subList(from, Math.min(names.size(), from + BATCH)), List.of(offer)));
            }
        });
        return placed;
    }

    /** Places a name by all the biology that is computed. A matrix, or a blend that may hold one, has no row for it. */
    Optional<Newcomer> inAnyBiology(String name) {
        if (resolved()) {
            return Optional.empty();
        }
        Training training = whole.get();
        List<String> offers = dataset.offers(side).keySet().stream()
                .filter(offer -> dataset.offers(side).get(offer) instanceof Offer.Computed
                        && Biology.of(training, side, offer)
                                .filter(biology -> !biology.composite())
                                .isPresent())
                .toList();
        return Optional.ofNullable(place(List.of(name), offers).get(Names.key(name)));
    }

    /** A resolver already offers every name that its dataset's biology covers, without a matrix for each question. */
    private boolean resolved() {
        return dataset.vocabulary(side).filter(Resolver.class::isInstance).isPresent();
    }

    private Map<String, Newcomer> place(List<String> names, List<String> offers) {
        Entities own = dataset.entities(side);
        List<Entity> more = new ArrayList<>(own.all());
        names.forEach(name -> more.add(Entity.named(name.strip())));
        Entities wider = Entities.of(own.label(), more);
        Entities others = dataset.entities(side.other());
        Dataset widened = Dataset.of(
                side == Side.DISEASE
                        ? Associations.of(wider, others, List.of())
                        : Associations.of(others, wider, List.of()));
        for (var offer : dataset.offers(side).entrySet()) {
            if (offer.getValue() instanceof Offer.Computed) {
                widened = widened.offering(side, offer.getKey(), offer.getValue());
            }
        }
        Training training = mda.training(Synonyms.grouped(widened, Optional.empty()));
        List<Similarity> views =
                offers.stream().map(offer -> training.similarity(side, offer)).toList();
        List<Integer> moved = own.names().stream().map(wider::index).toList();
        Map<String, Newcomer> placed = new HashMap<>();
        for (String name : names) {
            int place = wider.index(name);
            if (views.stream().anyMatch(view -> view.covers(place))) {
                double[] row = Likeness.mean(views, place, wider.size());
                placed.put(
                        Names.key(name),
                        new Newcomer(
                                wider.get(place),
                                moved.stream().mapToDouble(i -> row[i]).toArray()));
            }
        }
        return placed;
    }
}
