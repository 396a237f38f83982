package io.mda.eval.engine;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.spec.bind.Binder;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.bind.WrittenPlugin;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Suggestions;
import io.mda.spec.yaml.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Checks, before any fit, that each similarity that a user names can be had on one dataset, and finds the files it reads. */
public final class SimilarityCheck {
    private final Path folder;
    private final Set<String> namedInSpec;
    private final BindingRules rules;
    private final String name;
    private final Dataset dataset;
    private final Offers offers;
    private final Map<Use, Set<Path>> checked = new HashMap<>();

    private final Set<Use> readingFiles = new LinkedHashSet<>();

    /** A similarity on one side. */
    public record Use(Side side, SimilaritySpec spec) {}

    /** Prepares to check a dataset, which messages call by a name. The names of a spec's own similarities serve in suggestions. */
    public SimilarityCheck(Settings settings, String name, Dataset dataset, Set<String> namedInSpec) {
        this.folder = settings.folder();
        this.rules = settings.rules();
        this.name = name;
        this.dataset = dataset;
        this.offers = Offers.of(dataset);
        this.namedInSpec = namedInSpec;
    }

    /** Refuses a similarity of the spec's own that has the name of one of the dataset's. */
    public void refuseClashes(Map<String, SimilarityMention> definitions) {
        definitions.forEach((key, definition) -> {
            if (offers.diseases().containsKey(key) || offers.mirnas().containsKey(key)) {
                throw definition
                        .place()
                        .fault(name + " already offers a similarity called '" + key + "'. Give yours another name.");
            }
        });
    }

    /** Returns the files that one similarity reads. */
    Set<Path> files(Side side, SimilaritySpec similarity) {
        return follow(new Use(side, similarity), Place.inCode(similarity.type()), List.of());
    }

    /** Checks mentions, and returns their files. One whose side is not evident must be good for either side. */
    public Set<Path> check(List<SimilarityMention> mentions) {
        Set<Path> files = new TreeSet<>();
        for (SimilarityMention mention : mentions) {
            List<InputException> faults = new ArrayList<>();
            List<Side> sides = mention.side().map(List::of).orElse(List.of(Side.values()));
            for (Side side : sides) {
                try {
                    Use use = new Use(side, mention.spec());
                    Set<Path> read = check(use, mention.place());
                    files.addAll(read);
                    if (sides.size() == 1
                            && !read.isEmpty()
                            && !mention.spec().parameters().isEmpty()) {
                        readingFiles.add(use);
                    }
                } catch (InputException fault) {
                    faults.add(fault);
                }
            }
            if (faults.size() == sides.size()) {
                throw faults.get(0);
            }
        }
        return files;
    }

    private Set<Path> check(Use use, Place place) {
        if (place.byUser() && offers.lacks(use.side(), use.spec())) {
            Set<String> offered = offers.on(use.side()).keySet();
            throw place.fault(name + " offers no '" + use.spec().type() + "' similarity for its " + label(use)
                    + " side. It offers: " + (offered.isEmpty() ? "none" : String.join(", ", offered))
                    + ". You can always use 'cosine' or 'gip', which are computed from the known pairs.");
        }
        return follow(use, place, List.of());
    }

    private Set<Path> follow(Use use, Place place, List<Use> callers) {
        if (offers.lacks(use.side(), use.spec())
                || !(offers.resolve(use.side(), use.spec()) instanceof Offer.Computed computed)) {
            return Set.of();
        }
        List<Use> chain = new ArrayList<>(callers);
        chain.add(use);
        if (callers.contains(use)) {
            throw place.fault("the similarities of " + name + " form a cycle: "
                    + String.join(
                            " -> ",
                            chain.stream().map(link -> link.spec().type()).toList()) + ".");
        }
        Set<Path> files = checked.get(use);
        if (files == null) {
            Binder binder = bind(use, computed.spec(), place);
            files = new TreeSet<>(binder.files(folder));
            for (SimilarityMention inner : binder.mentions()) {
                files.addAll(follow(new Use(inner.side().orElse(use.side()), inner.spec()), place, chain));
            }
            checked.put(use, files);
        }
        return files;
    }

    private Binder bind(Use use, SimilaritySpec similarity, Place place) {
        if (rules.registry().find(Kind.SIMILARITY, similarity.type()).isEmpty()) {
            Set<String> names = new TreeSet<>(rules.registry().ids(Kind.SIMILARITY));
            names.addAll(offers.on(use.side()).keySet());
            names.addAll(namedInSpec);
            throw place.fault("there is no " + label(use) + " similarity '" + similarity.type() + "' for " + name + ". "
                    + Suggestions.forName(similarity.type(), names));
        }
        Binder binder = new Binder(rules, Map.of());
        BoundPlugin bound =
                binder.plugin(Kind.SIMILARITY, WrittenPlugin.of(similarity.type(), similarity.parameters(), place));
        if (!bound.measure().supports(use.side())) {
            throw place.fault("'" + bound.id() + "' is not defined for the " + label(use) + " side.");
        }
        return binder;
    }

    /** Returns the files that the dataset's own offers read; a predictor may ask for any of them by name. */
    public Set<Path> offeredFiles(Place place) {
        Set<Path> files = new TreeSet<>();
        for (Side side : Side.values()) {
            offers.on(side).forEach((key, offer) -> {
                if (offer instanceof Offer.Computed computed
                        && rules.registry().find(computed.spec().type()).isPresent()) {
                    files.addAll(follow(new Use(side, SimilaritySpec.of(key)), place, List.of()));
                }
            });
        }
        return files;
    }

    /** Returns the adjusted similarities, checked so far, that read files. Only computing them shows whether those are good. */
    public Set<Use> readingFiles() {
        return readingFiles;
    }

    /** Tells whether a name means anything here, on either side. */
    public boolean knows(String similarity) {
        return offers.diseases().containsKey(similarity)
                || offers.mirnas().containsKey(similarity)
                || Offers.BIOLOGICAL.contains(similarity)
                || rules.registry().find(Kind.SIMILARITY, similarity).isPresent();
    }

    private String label(Use use) {
        return dataset.entities(use.side()).label();
    }
}
