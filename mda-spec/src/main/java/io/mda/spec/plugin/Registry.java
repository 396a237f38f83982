package io.mda.spec.plugin;

import io.mda.api.InputException;
import io.mda.api.Plugin;
import io.mda.cache.Checksums;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The installed plugins by id. Built-in ones arrive through {@link ServiceLoader}, exactly as a stranger's do. */
public final class Registry {
    /** What papers call things, where no edit distance would find ours. */
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "aupr",
            "average-precision",
            "auprc",
            "average-precision",
            "pr-auc",
            "average-precision",
            "ap",
            "average-precision",
            "auroc",
            "auc",
            "roc-auc",
            "auc",
            "acc",
            "accuracy");

    private final Map<String, Installed> byId = new TreeMap<>();
    private final Map<Path, Origin> origins = new HashMap<>();
    private final Set<Installed> builtIn = new HashSet<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Path> jars;
    private @Nullable List<String> jarChecksums;
    private final boolean hasInstances;

    /**
     * Finds the plugins on the class path, then adds more.
     *
     * @param places folders of jars, or jars
     * @param instances plugins from a program; each stands in for its own class on the class path
     */
    public Registry(List<Path> places, List<Plugin<?>> instances) {
        ClassLoader loader = Registry.class.getClassLoader();
        jars = PluginJars.in(places);
        hasInstances = !instances.isEmpty();
        for (Kind kind : Kind.values()) {
            ServiceLoader.load(kind.service(), loader).stream()
                    .filter(provider -> instances.stream().noneMatch(given -> given.getClass() == provider.type()))
                    .map(provider -> Installed.of(kind, provider, origin(provider.type())))
                    .forEach(plugin -> add(plugin, plugin.type().getName().startsWith("io.mda.")));
            instances.stream()
                    .filter(kind.service()::isInstance)
                    .forEach(given -> add(Installed.of(kind, () -> given, origin(given.getClass())), false));
        }
        PluginJars.load(jars, loader).forEach(plugin -> add(plugin, false));
    }

    private Origin origin(Class<?> type) {
        Origin origin = Origin.of(type);
        return origins.computeIfAbsent(origin.location(), location -> origin);
    }

    /** A user's plugin wins over one of mda's own, so that a new release cannot break it by taking its id. */
    private void add(Installed plugin, boolean own) {
        Installed earlier = byId.putIfAbsent(plugin.id(), plugin);
        if (own) {
            builtIn.add(plugin);
        }
        if (earlier == null) {
            return;
        }
        // Every verdict speaks of the baseline as mda defines it.
        if (own == builtIn.contains(earlier) || plugin.id().equals("degree")) {
            throw new InputException("Two plugins have the id '" + plugin.id() + "': "
                    + earlier.type().getName() + " in "
                    + earlier.origin().location() + ", and " + plugin.type().getName() + " in "
                    + plugin.origin().location() + ". Remove one, or change its id.");
        }
        Installed users = own ? earlier : plugin;
        byId.put(users.id(), users);
        notes.add("'" + users.id() + "' from " + users.origin().fileName() + " takes the place of mda's own '"
                + users.id() + "'.");
    }

    /** Returns a sentence for each of mda's own plugins that a user's has replaced. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Returns every plugin, by kind and then by id. */
    public List<Installed> all() {
        return byId.values().stream()
                .sorted(Comparator.comparing(Installed::kind))
                .toList();
    }

    /** Returns the plugins of a kind, by id. */
    public List<Installed> all(Kind kind) {
        return byId.values().stream().filter(plugin -> plugin.kind() == kind).toList();
    }

    public List<String> ids(Kind kind) {
        return all(kind).stream().map(Installed::id).toList();
    }

    /** Looks a plugin of any kind up. */
    public Optional<Installed> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Looks a plugin of one kind up. */
    public Optional<Installed> find(Kind kind, String id) {
        return find(id).filter(plugin -> plugin.kind() == kind);
    }

    /** Returns a plugin of any kind that a user named. */
    public Installed get(String id) {
        return find(id).orElseThrow(() -> new InputException(
                "Nothing installed has the id '" + id + "'. " + Suggestions.forName(id, byId.keySet())));
    }

    /** Words the fault of an id that names no plugin of a kind. */
    public String unknown(Kind kind, String id) {
        return find(id).map(other -> "'" + id + "' is a " + other.kind().id() + ", not a " + kind.id() + ". ")
                        .orElse("there is no " + kind.id() + " '" + id + "'. ")
                + Suggestions.forName(OTHER_NAMES.getOrDefault(id.toLowerCase(Locale.ROOT), id), ids(kind));
    }

    /** Returns the users' jars that were loaded, libraries included. */
    public List<Path> jars() {
        return jars;
    }

    /** Returns their checksums, sorted. A program may replace a jar and load it again, so each registry reads its own. */
    public synchronized List<String> jarChecksums() {
        if (jarChecksums == null) {
            jarChecksums = jars.stream().map(Checksums::of).sorted().toList();
        }
        return jarChecksums;
    }

    /** Tells whether a program gave plugins of its own making, whose state no jar shows. */
    public boolean hasInstances() {
        return hasInstances;
    }
}
