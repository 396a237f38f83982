package io.mda.spec;

import io.mda.api.DatasetSpec;
import io.mda.api.SimilaritySpec;
import io.mda.spec.bind.Binder;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.ParameterDoc;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.bind.WrittenPlugin;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Suggestions;
import io.mda.spec.yaml.DottedPath;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The {@code --set} options of a command that names its plugins without a spec, or beside one. A bare key goes to
 * whichever plugin has it.
 */
public final class Changes {
    private final BindingRules rules;
    private final Binder binder;
    private final Map<String, Change> waiting = new LinkedHashMap<>();
    private final Set<Place> places = new HashSet<>();
    private final Set<String> keysOnOffer = new TreeSet<>();

    public Changes(BindingRules rules, List<String> given) {
        this.rules = rules;
        this.binder = new Binder(rules, Map.of());
        given.forEach(text -> {
            // Of two equal options, the later one's place in the order counts.
            waiting.remove(text);
            waiting.put(text, Change.parse(text));
        });
    }

    /** Takes the changes that address a spec from its root. */
    public String[] takeForSpec() {
        List<String> taken = waiting.entrySet().stream()
                .filter(change -> SpecReader.KEYS.contains(change.getValue().head()))
                .map(Map.Entry::getKey)
                .toList();
        taken.forEach(waiting::remove);
        return taken.toArray(String[]::new);
    }

    /** Tells whether any change is left for a plugin. */
    public boolean waiting() {
        return !waiting.isEmpty();
    }

    /** Binds the plugin that an option names, with the changes that address it. */
    public BoundPlugin bind(Kind kind, String id, Map<String, Object> parameters, String option) {
        return binder.plugin(kind, WrittenPlugin.of(take(kind, id, parameters, option), option));
    }

    /** Does the same for a similarity, whose name may be one that a dataset offers. */
    public SimilaritySpec similarity(SimilaritySpec similarity, String option) {
        return binder.similarity(
                take(Kind.SIMILARITY, similarity.type(), similarity.parameters(), option), "the similarity");
    }

    private Node take(Kind kind, String id, Map<String, Object> parameters, String option) {
        Place place = Place.option(option);
        Node node = Node.of(parameters, place).mapping(option).with("type", new Node.Scalar(id, place));
        List<String> own = rules.registry().find(kind, id).stream()
                .flatMap(installed -> ParameterDoc.of(installed).stream())
                .map(ParameterDoc::key)
                .filter(key -> !key.contains("."))
                .toList();
        keysOnOffer.addAll(own);
        // Without a spec, the dataset and the predictor still answer to their places in one.
        String position = kind.id() + "s.0.";
        for (Iterator<Change> each = waiting.values().iterator(); each.hasNext(); ) {
            Change change = each.next();
            boolean placed = change.path().startsWith(position);
            if (placed || own.contains(change.head())) {
                node = DottedPath.set(node, change.path().substring(placed ? position.length() : 0), change.value());
                places.add(change.value().place());
                each.remove();
            }
        }
        return node;
    }

    /** Refuses a change that nothing took. */
    public void finish() {
        if (waiting()) {
            Change change = waiting.values().iterator().next();
            throw change.value()
                    .place()
                    .fault("nothing here has a parameter '" + change.head() + "'. "
                            + Suggestions.forName(change.head(), keysOnOffer));
        }
    }

    /** Counts a dataset's files among {@link #files}, and changes nothing in it. */
    public void alsoReads(DatasetSpec dataset) {
        binder.plugin(Kind.DATASET, dataset.type(), dataset.parameters());
    }

    /** Returns the files that the plugins bound so far will read, given the spec's folder. */
    public Set<Path> files(Path folder) {
        return binder.files(folder);
    }

    /** Returns the similarities that the changes themselves name, and not those that the plugins had before. */
    public List<SimilarityMention> mentions() {
        return binder.mentions().stream()
                .filter(mention -> places.contains(mention.place()))
                .toList();
    }
}
