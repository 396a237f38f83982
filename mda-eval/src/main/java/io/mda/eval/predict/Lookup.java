package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.api.Vocabulary;
import io.mda.api.Vocabulary.Newcomer;
import io.mda.eval.Mda;
import io.mda.tables.MirnaNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a name as it was typed into one of the dataset's entities, or into a newcomer that biology can place. */
final class Lookup {
    private final Mda mda;
    private final Dataset dataset;
    private final Side side;
    private final Entities entities;

    Lookup(Mda mda, Dataset dataset, Side side) {
        this.mda = mda;
        this.dataset = dataset;
        this.side = side;
        this.entities = dataset.entities(side);
    }

    Subject find(String typed) {
        if (Names.key(typed).isEmpty()) {
            throw new InputException("The " + entities.label() + "'s name is empty.");
        }
        return inDataset(typed)
                .or(() -> inVocabulary(typed))
                .or(() -> bySimilarityFiles(typed))
                .or(() -> inOtherWords(typed))
                .orElseThrow(() -> unknown(typed));
    }

    /** Takes lung cancer for Lung Neoplasms. */
    private Optional<Subject> inOtherWords(String typed) {
        Wording wording = Wording.of(typed);
        return side == Side.DISEASE && wording.specific() && Wording.plain(typed)
                ? bestStudied(matching(
                        other -> Wording.plain(other) && Wording.of(other).equals(wording)))
                : Optional.empty();
    }

    private Optional<Subject> inDataset(String name) {
        String key = Names.key(name);
        Optional<Subject> exact = bestStudied(matching(other -> Names.key(other).equals(key)));
        Optional<Subject> mapped = bestStudied(entities.synonyms(Entity.named(name)).stream());
        if (side == Side.MIRNA) {
            return exact.or(() -> mapped).or(() -> asPrecursor(name));
        }
        // HMDD v3.2 has one stray pair under 'hepatocellular carcinoma'. Whoever types that means the well-studied row.
        return bestStudied(matching(inAnyOrder(name)))
                .filter(best -> exact.isEmpty()
                        || (degree(exact.get().index()) > 0
                                && degree(best.index())
                                        > 10 * degree(exact.get().index())))
                .or(() -> exact)
                .or(() -> mapped);
    }

    private Optional<Subject> asPrecursor(String name) {
        String precursor = MirnaKin.precursor(name);
        List<Integer> forms = matching(
                        other -> MirnaKin.precursor(other).equals(precursor) && MirnaKin.nested(name, other))
                .toList();
        List<Integer> exact = forms.stream()
                .filter(i -> MirnaNames.spelledOut(entities.name(i)).equals(MirnaNames.spelledOut(name)))
                .toList();
        List<Integer> fitting = exact.isEmpty() ? forms : exact;
        if (fitting.isEmpty()) {
            return bestStudied(entities.synonyms(Entity.named(precursor)).stream());
        }
        // Two arms of the precursor that was typed are two answers, so the user is asked which.
        return fitting.size() == 1 ? bestStudied(fitting.stream()) : Optional.empty();
    }

    private static Predicate<String> inAnyOrder(String name) {
        String words = Wording.inAnyOrder(name);
        return other -> Wording.inAnyOrder(other).equals(words);
    }

    private Stream<Integer> matching(Predicate<String> name) {
        return IntStream.range(0, entities.size())
                .filter(i -> name.test(entities.name(i)))
                .boxed();
    }

    private Optional<Subject> bestStudied(Stream<Integer> indices) {
        return indices.min(Comparator.comparingInt(i -> -degree(i))).map(i -> Subject.of(side, entities, i));
    }

    private int degree(int entity) {
        return dataset.associations().degree(side, entity);
    }

    private Optional<Subject> inVocabulary(String typed) {
        return dataset.vocabulary(side)
                .flatMap(vocabulary -> vocabulary.find(typed).or(() -> reordered(vocabulary, typed)))
                .map(newcomer -> inDataset(newcomer.entity().name()).orElseGet(() -> Subject.of(side, newcomer)));
    }

    private Optional<Newcomer> reordered(Vocabulary vocabulary, String typed) {
        return side == Side.MIRNA
                ? Optional.empty()
                : vocabulary.names().stream()
                        .filter(inAnyOrder(typed))
                        .findFirst()
                        .flatMap(vocabulary::find);
    }

    /** Adds the name to the entities, and sees whether an ontology or a gene table of the user's covers it. */
    private Optional<Subject> bySimilarityFiles(String typed) {
        List<String> computed = Likeness.biological(dataset, side).stream()
                .filter(name -> dataset.offers(side).get(name) instanceof Offer.Computed computer
                        && !computer.spec().parameters().isEmpty())
                .toList();
        if (computed.isEmpty()) {
            return Optional.empty();
        }
        Entity newcomer = Entity.named(typed.strip());
        List<Entity> more = new ArrayList<>(entities.all());
        more.add(newcomer);
        Entities wider = Entities.of(entities.label(), more);
        Entities others = dataset.entities(side.other());
        Dataset widened = Dataset.of(
                side == Side.DISEASE
                        ? Associations.of(wider, others, List.of())
                        : Associations.of(others, wider, List.of()));
        for (var offer : dataset.offers(side).entrySet()) {
            widened = widened.offering(side, offer.getKey(), offer.getValue());
        }
        Training training = mda.training(widened);
        List<Similarity> views =
                computed.stream().map(name -> training.similarity(side, name)).toList();
        int place = wider.index(typed);
        double[] row = Likeness.mean(views, place, wider.size());
        double[] similarities = new double[entities.size()];
        Arrays.setAll(similarities, i -> row[i < place ? i : i + 1]);
        return views.stream().anyMatch(view -> view.covers(place))
                ? Optional.of(Subject.of(side, new Newcomer(newcomer, similarities)))
                : Optional.empty();
    }

    private InputException unknown(String typed) {
        List<String> own = IntStream.range(0, entities.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -degree(i)))
                .map(entities::name)
                .toList();
        Collection<String> outside =
                dataset.vocabulary(side).map(Vocabulary::names).orElse(List.of());
        List<String> near = NearNames.of(side == Side.MIRNA ? MirnaNames.spelledOut(typed) : typed, own, outside);
        Entities others = dataset.entities(side.other());
        String advice;
        if (others.find(typed).isPresent()) {
            advice = "It is a " + others.label() + " here: ask with --"
                    + side.other().id() + ".";
        } else if (near.isEmpty()) {
            advice = "Its names look like '" + own.get(0) + "'.";
        } else {
            advice = "Did you mean:\n  " + String.join("\n  ", near);
        }
        return new InputException("Nothing is known of the " + entities.label() + " '" + typed
                + "': the dataset has no pair and no similarity for it. " + advice);
    }
}
