package io.mda.spec.bind;

import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Kind;
import io.mda.spec.yaml.DottedPath;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Binds YAML to plugins, and collects the files, plugins and similarities that it meets. For one thread. */
public final class Binder {
    /** Names are written out in full, so a few lines that each name the last twice could hold millions. */
    private static final int MOST_PARTS = 1000;

    private final BindingRules rules;
    private final Map<String, Node> namedSimilarities;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<BoundPlugin> plugins = new LinkedHashSet<>();
    private final Set<SimilarityMention> mentions = new LinkedHashSet<>();
    private final List<String> expanding = new ArrayList<>();
    private Optional<Side> side = Optional.empty();
    private int parts;

    /** Starts with a spec's named similarities, which are written out in full wherever they are used. */
    public Binder(BindingRules rules, Map<String, Node> namedSimilarities) {
        this.rules = rules;
        this.namedSimilarities = namedSimilarities;
    }

    /** Binds a plugin given as plain data. */
    public BoundPlugin plugin(Kind kind, String id, Map<String, Object> parameters) {
        return plugin(kind, WrittenPlugin.of(id, parameters, Place.inCode(kind.id() + " " + id)));
    }

    /** Binds a plugin as a spec names it. */
    public BoundPlugin plugin(Kind kind, WrittenPlugin typed) {
        Installed plugin = installed(kind, typed);
        Node.Mapping own = typed.parameters();
        Map<String, BoundPlugin.Common> common = new TreeMap<>();
        List<Field> shared = CommonKeys.of(plugin, rules.registry());
        List<Field> valid =
                Stream.concat(shape(plugin).fields().stream(), shared.stream()).toList();
        own.without(Node.Mapping.BARE)
                .entries()
                .forEach((key, entry) -> RecordShape.field(valid, key, entry.place(), plugin.id()));
        for (Field field : shared) {
            own.get(field.key())
                    .map(node -> bindField(field, node))
                    .filter(value -> !value.equals(Optional.empty()))
                    .ifPresent(value -> common.put(
                            field.key(),
                            new BoundPlugin.Common(value, field.shape().plain(value))));
            own = own.without(field.key());
        }
        BoundPlugin bound = new BoundPlugin(plugin, (Record) shape(plugin).bind(own, plugin.id(), this), common);
        plugins.add(bound);
        return bound;
    }

    /** Binds a record that is no plugin's, such as the settings of a search. */
    public <R extends Record> R record(Class<R> type, Node node, String what) {
        return type.cast(RecordShape.of(type).bind(node, what, this));
    }

    /** Binds a similarity. Only the keys that were written are kept, since a dataset's offer may supply the rest. */
    public SimilaritySpec similarity(Node node, String what) {
        WrittenPlugin typed = WrittenPlugin.of(node, what);
        parts = expanding.isEmpty() ? 1 : parts + 1;
        if (parts > MOST_PARTS) {
            throw namedSimilarities
                    .getOrDefault(expanding.get(0), node)
                    .place()
                    .fault("written out in full, '" + expanding.get(0) + "' is built from more than the limit of "
                            + MOST_PARTS + " similarities.");
        }
        Node named = namedSimilarities.get(typed.id());
        if (named != null) {
            return called(typed, namedSimilarity(typed, named));
        }
        SimilaritySpec spec = SimilaritySpec.of(typed.id());
        if (!typed.parameters().entries().isEmpty()) {
            Installed plugin = installed(Kind.SIMILARITY, typed);
            spec = new SimilaritySpec(typed.id(), shape(plugin).bindGiven(typed.parameters(), plugin.id(), this));
        }
        mentions.add(new SimilarityMention(spec, side, typed.type().place()));
        return called(typed, spec);
    }

    private static SimilaritySpec called(WrittenPlugin typed, SimilaritySpec spec) {
        return new SimilaritySpec(
                spec.type(),
                spec.parameters(),
                typed.name().map(name -> name.text("'name'")).orElse(typed.id()));
    }

    private SimilaritySpec namedSimilarity(WrittenPlugin use, Node definition) {
        if (expanding.contains(use.id())) {
            throw use.type()
                    .place()
                    .fault("the similarities form a cycle: " + String.join(" -> ", expanding) + " -> " + use.id()
                            + ".");
        }
        Node merged = definition;
        for (Map.Entry<String, Node.KeyedValue> change :
                use.parameters().entries().entrySet()) {
            merged = DottedPath.set(merged, change.getKey(), change.getValue().value());
        }
        expanding.add(use.id());
        SimilaritySpec spec = similarity(merged, "the similarity '" + use.id() + "'");
        expanding.remove(use.id());
        return spec;
    }

    private Installed installed(Kind kind, WrittenPlugin typed) {
        Place place = typed.type().place();
        Installed plugin = rules.registry()
                .find(kind, typed.id())
                .orElseThrow(() -> place.fault(rules.registry().unknown(kind, typed.id())));
        if (plugin.about().runsCommands() && !rules.allowCommands()) {
            throw place.fault("'" + plugin.id()
                    + "' runs a program on this machine. If you trust the spec, add --allow-commands.");
        }
        return plugin;
    }

    static RecordShape shape(Installed plugin) {
        try {
            RecordShape shape = RecordShape.of(plugin.parameterType());
            for (Field field : shape.fields()) {
                if (Set.of("type", "name", "tune", "sweep").contains(field.key())) {
                    throw new IllegalArgumentException("specs keep the key '" + field.key() + "' for themselves");
                }
            }
            return shape;
        } catch (IllegalArgumentException | LinkageError | TypeNotPresentException e) {
            throw new InputException(
                    plugin.origin().location() + ": the parameters of '" + plugin.id() + "' are faulty: "
                            + e.getMessage() + ".",
                    e);
        }
    }

    Object bindField(Field field, Node value) {
        Optional<Side> outer = side;
        for (Side candidate : Side.values()) {
            if (field.key().startsWith(candidate.id() + "-")) {
                side = Optional.of(candidate);
            }
        }
        Object bound = field.shape().bind(value, "'" + field.key() + "'", this);
        side = outer;
        return bound;
    }

    Path locate(Path file) {
        return rules.locate().apply(file);
    }

    void found(Path file) {
        files.add(file);
    }

    /** Returns the files that the plugins bound so far will read, given the spec's folder. */
    public Set<Path> files(Path folder) {
        Set<Path> all = new LinkedHashSet<>(files);
        plugins.forEach(plugin -> all.addAll(plugin.inputs(folder)));
        return all;
    }

    /** Returns the parameters of each plugin bound so far that takes this type of record. */
    public <P> List<P> parameters(Class<P> type) {
        return plugins.stream()
                .map(BoundPlugin::parameters)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** Returns the similarities named so far. */
    public List<SimilarityMention> mentions() {
        return List.copyOf(mentions);
    }
}
