package io.mda.spec;

import io.mda.api.Parameter;
import io.mda.spec.bind.Binder;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.bind.WrittenPlugin;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Suggestions;
import io.mda.spec.yaml.DottedPath;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import io.mda.spec.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a spec strictly: every fault names its file and line. */
public final class SpecReader {
    static final List<String> KEYS =
            List.of("name", "seed", "datasets", "similarities", "predictors", "protocols", "metrics", "against");
    private static final Map<String, List<String>> DEFAULT_LISTS = Map.of(
            "protocols", List.of("k-fold"),
            "metrics", List.of("auc", "warm-auc", "average-precision", "disease-auc", "degree-matched-auc"));

    /** Each has a leaderboard of its own. */
    private static final int MOST_SWEPT_PROTOCOLS = 100;

    private final BindingRules rules;
    private final Node.Mapping root;
    private final Map<String, Node> similarities = new LinkedHashMap<>();
    private final Path folder;

    /** The keys of a spec that are single values. */
    record TopKeys(
            @Parameter(doc = "Names the run folder. By default, the name of the spec's file.")
            Optional<String> name,

            @Parameter(doc = "The source of all randomness.", defaults = "1")
            long seed,

            @Parameter(doc = "A predictor to compare the others with, as for an ablation.")
            Optional<String> against) {}

    private SpecReader(BindingRules rules, Node.Mapping root) {
        this.rules = rules;
        this.root = root;
        this.folder = root.place().folder();
    }

    /** Reads a file, after applying overrides of the form {@code protocols.0.repeats=3}. */
    public static Spec read(Path file, List<String> overrides, BindingRules rules) {
        Node tree = Yaml.read(file);
        if (tree instanceof Node.Empty) {
            throw tree.place().fault("the spec is empty. It needs 'datasets' and 'predictors'.");
        }
        return read(tree, Optional.of(file), overrides, rules);
    }

    /** Reads what a file would hold from maps, lists and values. A fault starts with the source's name. */
    public static Spec read(String source, Map<String, ?> plain, List<String> overrides, BindingRules rules) {
        return read(Node.of(plain, Place.option(source)), Optional.empty(), overrides, rules);
    }

    private static Spec read(Node tree, Optional<Path> file, List<String> overrides, BindingRules rules) {
        Node.Mapping root = tree.mapping("a spec");
        boolean namesProtocols = root.get("protocols").isPresent();
        for (Map.Entry<String, List<String>> list : DEFAULT_LISTS.entrySet()) {
            if (root.get(list.getKey()).isEmpty()) {
                root = root.with(list.getKey(), Node.of(list.getValue(), root.place()));
            }
        }
        for (String override : overrides) {
            Change change = Change.parse(override);
            root = override(root, change);
            namesProtocols |= change.path().matches("protocols(\\.\\d+(\\.type)?)?");
        }
        if (!namesProtocols) {
            root = (Node.Mapping)
                    DottedPath.set(root, "protocols.1", new Node.Scalar(Spec.BY_STUDY, Place.inCode("the default")));
        }
        refuseUnknown(root, "a spec", KEYS);
        return new SpecReader(rules, root).read(file);
    }

    private static Node.Mapping override(Node.Mapping root, Change change) {
        Place place = change.value().place();
        String top = change.head();
        Node.Mapping prepared = root;
        if (top.equals("similarities") && root.get(top).isEmpty()) {
            prepared = root.with(top, Node.Mapping.empty(place));
        } else if (List.of("datasets", "predictors", "protocols", "metrics").contains(top)
                && !change.path().equals(top)) {
            prepared = root.with(
                    top,
                    new Node.ItemList(
                            root.get(top)
                                    .map(list -> list.items("'" + top + "'"))
                                    .orElse(List.of()),
                            place));
        }
        return (Node.Mapping) change.applyTo(prepared);
    }

    static void refuseUnknown(Node.Mapping mapping, String what, List<String> known) {
        mapping.entries().forEach((key, entry) -> {
            if (!known.contains(key)) {
                throw entry.place()
                        .fault(what + " has no key '" + key + "'. "
                                + Suggestions.forName(key.split("\\.", 2)[0], known));
            }
        });
    }

    private Spec read(Optional<Path> file) {
        String defaultName = file.map(path -> String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", ""))
                .orElse(root.place().source());
        TopKeys header = binder().record(
                        TopKeys.class,
                        root.without("datasets", "similarities", "predictors", "protocols", "metrics"),
                        "a spec");
        String name = header.name().orElse(defaultName);
        if (name.isBlank() || name.matches("\\.+") || name.matches("(?s).*[/\\\\\\p{Cntrl}].*")) {
            throw root.get("name")
                    .orElse(root)
                    .place()
                    .fault("the name '" + name + "' cannot name a folder; leave out slashes.");
        }
        Map<String, Place> defined = new LinkedHashMap<>();
        root.get("similarities")
                .ifPresent(all -> all.mapping("'similarities'").entries().forEach((key, entry) -> {
                    if (rules.registry().find(Kind.SIMILARITY, key).isPresent()) {
                        throw entry.place()
                                .fault("'" + key + "' is already a similarity's id. Give yours another name.");
                    }
                    similarities.put(key, entry.value());
                    defined.put(key, entry.place());
                }));
        Binder definitions = binder();
        Map<String, SimilarityMention> named = new LinkedHashMap<>();
        defined.forEach((key, place) -> named.put(
                key,
                new SimilarityMention(
                        definitions.similarity(new Node.Scalar(key, place), "a similarity"), Optional.empty(), place)));
        Spec spec = new Spec(
                name,
                header.seed(),
                file,
                folder,
                list("datasets", Kind.DATASET),
                named,
                definitions.mentions(),
                definitions.files(folder),
                predictors(header.seed()),
                list("protocols", Kind.PROTOCOL),
                list("metrics", Kind.METRIC),
                header.against());
        List<String> rivals = spec.contestants().stream()
                .filter(it -> it.sweep() == null)
                .map(Contestant::name)
                .toList();
        header.against().filter(against -> !rivals.contains(against)).ifPresent(against -> {
            throw root.get("against")
                    .orElse(root)
                    .place()
                    .fault("'against' names no predictor of the spec: '" + against + "'. "
                            + Suggestions.forName(against, rivals));
        });
        return spec;
    }

    private Binder binder() {
        return new Binder(rules, similarities);
    }

    private List<Node> items(String key) {
        Node list = root.get(key)
                .orElseThrow(() -> root.place().fault("the spec needs '" + key + "', a list of one or more."));
        List<Node> items = list.items("'" + key + "'");
        if (items.isEmpty()) {
            throw list.mismatch("'" + key + "'", "a list of one or more");
        }
        return items;
    }

    private List<SpecItem> list(String key, Kind kind) {
        List<SpecItem> list = new ArrayList<>();
        for (Node item : items(key)) {
            WrittenPlugin typed = WrittenPlugin.of(item, "a " + kind.id());
            if (kind == Kind.PROTOCOL && typed.parameters().get("sweep").isPresent()) {
                list.addAll(swept(typed, item.place()));
                continue;
            }
            Binder binder = binder();
            BoundPlugin bound = binder.plugin(kind, typed);
            String name = name(typed).orElse(kind == Kind.METRIC ? metricName(bound) : bound.id());
            list.add(new SpecItem(name, bound, item.place(), binder.mentions(), binder.files(folder)));
        }
        refuseRepeats(list, key);
        return List.copyOf(list);
    }

    /** Returns a protocol for each point of a sweep. All leave out of their candidates what the highest level of noise adds. */
    private List<SpecItem> swept(WrittenPlugin protocol, Place place) {
        String study = name(protocol).orElse(protocol.id());
        ParameterGrid grid = ParameterGrid.of(protocol.parameters().get("sweep").orElseThrow(), "'sweep'");
        if (grid.size() > MOST_SWEPT_PROTOCOLS) {
            throw place.fault("this sweep has " + (long) grid.size() + " points, past the limit of "
                    + MOST_SWEPT_PROTOCOLS + " for a protocol.");
        }
        Node.Mapping plain = protocol.parameters().without("sweep");
        double most = grid.all().stream()
                .mapToDouble(point -> binder().plugin(Kind.PROTOCOL, protocol.with(point.applyTo(plain)))
                        .mostNoise())
                .max()
                .orElse(0);
        Node.Mapping base = most > 0 ? plain.with("most-noise", new Node.Scalar(Double.toString(most), place)) : plain;
        return grid.all().stream()
                .map(point -> {
                    Binder binder = binder();
                    BoundPlugin bound = binder.plugin(Kind.PROTOCOL, protocol.with(point.applyTo(base)));
                    return new SpecItem(
                            PredictorReader.pointName(study, point),
                            bound,
                            place,
                            binder.mentions(),
                            binder.files(folder),
                            Optional.of(new Contestant.Sweep(study, point.shown())));
                })
                .toList();
    }

    private static String metricName(BoundPlugin metric) {
        return metric.plain().values().stream()
                .map(value -> "@" + value)
                .collect(Collectors.joining("", metric.id(), ""));
    }

    static Optional<String> name(WrittenPlugin typed) {
        return typed.name().map(node -> {
            String name = node.text("'name'").strip();
            if (name.isEmpty() || name.matches("(?s).*\\p{Cntrl}.*")) {
                throw node.mismatch("'name'", "one line of text");
            }
            return name;
        });
    }

    private List<Spec.PredictorItem> predictors(long seed) {
        PredictorReader reader = new PredictorReader(this::binder, seed, folder);
        List<Spec.PredictorItem> predictors = new ArrayList<>();
        items("predictors").forEach(item -> predictors.addAll(reader.read(item)));
        refuseRepeats(predictors.stream().map(Spec.PredictorItem::source).toList(), "predictors");
        Optional<SpecItem> baseline = predictors.stream()
                .map(Spec.PredictorItem::source)
                .filter(named -> named.name().equals(Spec.BASELINE))
                .findFirst();
        if (baseline.isEmpty()) {
            predictors.addAll(reader.read(new Node.Scalar(Spec.BASELINE, Place.inCode("the baseline"))));
        } else if (!baseline.get().plugin().id().equals(Spec.BASELINE)) {
            throw baseline.get()
                    .place()
                    .fault("the name '" + Spec.BASELINE + "' belongs to the baseline. Choose another.");
        }
        return List.copyOf(predictors);
    }

    private static void refuseRepeats(List<SpecItem> list, String key) {
        Map<String, Place> seen = new HashMap<>();
        for (SpecItem item : list) {
            Place earlier = seen.put(item.name(), item.place());
            if (earlier != null) {
                throw item.place()
                        .fault("two " + key + " are called '" + item.name() + "'; the other is at " + earlier
                                + ". Give one its own 'name'.");
            }
        }
    }
}
