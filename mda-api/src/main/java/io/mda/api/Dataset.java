package io.mda.api;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Associations, and the similarities offered with them. Start with {@link #of} and add the rest.
 *
 * <p>A dataset that offers diseases a {@code semantic} similarity and miRNAs no {@code functional} one gets {@code
 * misim}, rebuilt for each fold, under that name.
 */
public final class Dataset {
    private final Associations associations;
    private final Map<Side, Map<String, Offer>> offers;
    private final Map<Side, Map<String, FeatureTable>> features;
    private final Map<Side, Vocabulary> vocabularies;
    private final List<Path> inputs;
    private final List<String> notes;
    private final boolean synthetic;
    private final @Nullable Split publishedSplit;
    private final Map<Side, List<String>> orders;

    private Dataset(
            Associations associations,
            Map<Side, Map<String, Offer>> offers,
            Map<Side, Map<String, FeatureTable>> features,
            Map<Side, Vocabulary> vocabularies,
            List<Path> inputs,
            List<String> notes,
            boolean synthetic,
            @Nullable Split publishedSplit,
            Map<Side, List<String>> orders) {
        this.orders = Map.copyOf(orders);
        this.associations = associations;
        this.offers = Map.copyOf(offers);
        this.features = Map.copyOf(features);
        this.vocabularies = Map.copyOf(vocabularies);
        this.inputs = List.copyOf(inputs);
        this.notes = List.copyOf(notes);
        this.synthetic = synthetic;
        this.publishedSplit = publishedSplit;
    }

    /** Starts from associations alone, which every predictor can work with. */
    public static Dataset of(Associations associations) {
        return new Dataset(associations, Map.of(), Map.of(), Map.of(), List.of(), List.of(), false, null, Map.of());
    }

    /** Offers a similarity under a name, usually semantic, functional, sequence or family. */
    public Dataset offering(Side side, String name, Offer offer) {
        Map<String, Offer> named = new TreeMap<>(offers.getOrDefault(side, Map.of()));
        named.put(name, offer);
        Map<Side, Map<String, Offer>> all = new TreeMap<>(offers);
        all.put(side, named);
        return new Dataset(associations, all, features, vocabularies, inputs, notes, synthetic, publishedSplit, orders);
    }

    /** Adds features of a side's entities under a name. */
    public Dataset featuring(Side side, String name, FeatureTable table) {
        if (table.values().rows() != entities(side).size()) {
            throw new IllegalArgumentException("The features '" + name + "' are " + table.values()
                    + ", but the side has " + entities(side).size() + " entities");
        }
        Map<String, FeatureTable> named = new TreeMap<>(features(side));
        named.put(name, table);
        Map<Side, Map<String, FeatureTable>> all = new TreeMap<>(features);
        all.put(side, named);
        return new Dataset(associations, offers, all, vocabularies, inputs, notes, synthetic, publishedSplit, orders);
    }

    /** Returns a side's features, by name. */
    public Map<String, FeatureTable> features(Side side) {
        return Collections.unmodifiableMap(features.getOrDefault(side, Map.of()));
    }

    /** Adds what is known of entities beyond the dataset's own, so that candidates can be ranked for them. */
    public Dataset knowing(Side side, Vocabulary vocabulary) {
        Map<Side, Vocabulary> all = new TreeMap<>(vocabularies);
        all.put(side, vocabulary);
        return new Dataset(associations, offers, features, all, inputs, notes, synthetic, publishedSplit, orders);
    }

    /** Replaces the attributes of a side's entities. Names, and so numbers, stay. */
    public Dataset annotating(Side side, UnaryOperator<Entity> annotate) {
        Entities changed = entities(side).map(annotate);
        Associations same = side == Side.DISEASE
                ? associations.among(changed, entities(Side.MIRNA))
                : associations.among(entities(Side.DISEASE), changed);
        return new Dataset(same, offers, features, vocabularies, inputs, notes, synthetic, publishedSplit, orders);
    }

    /**
     * Returns the dataset as a split's training sees it. Under a cut-off, an entity that was first reported later is not
     * in it at all, and the others are numbered afresh.
     */
    public Dataset seenBy(Split split) {
        Associations seen = associations.without(split.heldOut(), split.withheld());
        if (!split.withheld().byDate()) {
            return new Dataset(seen, offers, features, vocabularies, inputs, notes, synthetic, null, orders);
        }
        Associations then = seen.among(seen.linked(Side.DISEASE), seen.linked(Side.MIRNA));
        Dataset narrowed = new Dataset(then, Map.of(), Map.of(), Map.of(), inputs, notes, synthetic, null, orders);
        for (Side side : Side.values()) {
            int[] kept = then.entities(side).placesIn(entities(side));
            for (Map.Entry<String, FeatureTable> named : features(side).entrySet()) {
                narrowed = narrowed.featuring(
                        side, named.getKey(), named.getValue().among(kept));
            }
            for (Map.Entry<String, Offer> named :
                    offers.getOrDefault(side, Map.of()).entrySet()) {
                narrowed = narrowed.offering(
                        side,
                        named.getKey(),
                        named.getValue() instanceof Offer.Fixed fixed
                                ? new Offer.Fixed(() -> fixed.matrix().get().among(kept), fixed.risk(), fixed.file())
                                : named.getValue());
            }
        }
        return narrowed;
    }

    /** Gives the pairs these reports. */
    public Dataset reportedBy(Collection<Report> reports) {
        return new Dataset(
                associations.reportedBy(reports),
                offers,
                features,
                vocabularies,
                inputs,
                notes,
                synthetic,
                publishedSplit,
                orders);
    }

    /** Adds a file that was read, whose checksum the run records. */
    public Dataset readFrom(Path file) {
        return new Dataset(
                associations,
                offers,
                features,
                vocabularies,
                append(inputs, file),
                notes,
                synthetic,
                publishedSplit,
                orders);
    }

    /** Adds a sentence on how the data was read: what was merged, skipped or covered. */
    public Dataset noting(String sentence) {
        return new Dataset(
                associations,
                offers,
                features,
                vocabularies,
                inputs,
                append(notes, sentence),
                synthetic,
                publishedSplit,
                orders);
    }

    /** Marks the data as made up, so that it is labelled wherever it shows. */
    public Dataset markedSynthetic() {
        return new Dataset(associations, offers, features, vocabularies, inputs, notes, true, publishedSplit, orders);
    }

    /** Adds the split that the dataset's authors published with it, for the protocol {@code published-split}. */
    public Dataset splitAs(Split split) {
        return new Dataset(associations, offers, features, vocabularies, inputs, notes, synthetic, split, orders);
    }

    /** Returns the split that the dataset's authors published with it. */
    public Optional<Split> publishedSplit() {
        return Optional.ofNullable(publishedSplit);
    }

    /** Adds the order in which the dataset's files list a side, to which a file of folds may refer by number. */
    public Dataset listedAs(Side side, List<String> names) {
        Map<Side, List<String>> all = new TreeMap<>(orders);
        all.put(side, List.copyOf(names));
        return new Dataset(associations, offers, features, vocabularies, inputs, notes, synthetic, publishedSplit, all);
    }

    /** Returns the names in the order in which the dataset's files list a side; none if they have no such order. */
    public List<String> listed(Side side) {
        return orders.getOrDefault(side, List.of());
    }

    private static <T> List<T> append(List<T> list, T element) {
        List<T> longer = new ArrayList<>(list);
        longer.add(element);
        return longer;
    }

    /** Returns all known pairs. */
    public Associations associations() {
        return associations;
    }

    /** Returns the entities of a side. */
    public Entities entities(Side side) {
        return associations.entities(side);
    }

    /** Returns the similarities offered for a side, by name. */
    public Map<String, Offer> offers(Side side) {
        Map<String, Offer> named = new TreeMap<>(offers.getOrDefault(side, Map.of()));
        if (side == Side.MIRNA && offers(Side.DISEASE).containsKey("semantic")) {
            named.putIfAbsent("functional", Offer.of(SimilaritySpec.of("misim")));
        }
        return Collections.unmodifiableMap(named);
    }

    /** Returns what is known of entities beyond the dataset's own. */
    public Optional<Vocabulary> vocabulary(Side side) {
        return Optional.ofNullable(vocabularies.get(side));
    }

    /** Returns the files that were read. */
    public List<Path> inputs() {
        return inputs;
    }

    /** Returns how the data was read. */
    public List<String> notes() {
        return notes;
    }

    /** Tells whether the data is made up. */
    public boolean synthetic() {
        return synthetic;
    }
}
