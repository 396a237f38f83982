package io.mda.biology.ontology;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.names.Closeness;
import io.mda.names.NameMatch;
import io.mda.names.NameMatcher;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Terms and their parents. A term is known by its id: a MeSH heading, or an OBO id. */
public record Ontology(Map<String, Map<String, Long>> parents, Map<String, String> termByKey, Set<String> looseKeys) {

    private static final Pattern MESH_ID = Pattern.compile("D\\d{6,9}");

    /** Looks a term up by any spelling of its id, its name or an exact synonym. */
    public Optional<String> find(String name) {
        return Optional.ofNullable(termByKey.get(Names.key(name)));
    }

    /** Returns the terms of an entity's headings or, where it has none here, of its name or its MeSH id. */
    List<String> termsOf(Entity entity) {
        List<String> terms = entity.attribute(Entity.HEADING).stream()
                .flatMap(heading -> find(heading).stream())
                .toList();
        // Other aliases may come from a mapping between releases, which has mistakes.
        Stream<String> ids = entity.attribute(Entity.ALIAS).stream().filter(MESH_ID.asMatchPredicate());
        return terms.isEmpty()
                ? Stream.concat(Stream.of(entity.name()), ids)
                        .flatMap(name -> find(name).stream())
                        .limit(1)
                        .toList()
                : terms;
    }

    /** Returns the ontology with these diseases' names added, where they are other spellings or synonyms of its own. */
    public Ontology knowing(Entities diseases) {
        // A source that gives headings has already placed all that it could.
        List<String> missing = diseases.haveHeadings()
                ? List.of()
                : diseases.names().stream().filter(name -> find(name).isEmpty()).toList();
        if (missing.isEmpty()) {
            return this;
        }
        NameMatcher matcher = NameMatcher.of(termByKey.keySet(), Side.DISEASE);
        Map<String, String> terms = new HashMap<>(termByKey);
        Set<String> loose = new HashSet<>(looseKeys);
        for (String name : missing) {
            NameMatch match = matcher.match(name, Closeness.SYNONYM);
            List<String> keys =
                    match.entities().stream().map(matcher.entities()::name).toList();
            if (keys.stream().map(termByKey::get).distinct().count() == 1) {
                terms.put(Names.key(name), termByKey.get(keys.get(0)));
                if (looseKeys.containsAll(keys)) {
                    loose.add(Names.key(name));
                }
            }
        }
        return new Ontology(parents, terms, loose);
    }

    /** Tells whether a name only leads to its term: it is narrower, or several terms claim it. */
    boolean placesLoosely(Entity entity) {
        return entity.attribute(Entity.HEADING).isEmpty() && looseKeys.contains(Names.key(entity.name()));
    }

    /** Returns the terms that can be looked up. */
    public List<String> terms() {
        return termByKey.values().stream().distinct().sorted().toList();
    }

    /** Returns some terms and all their ancestors, each with the length of the shortest path up to it. */
    public SortedMap<String, Integer> lineage(Collection<String> terms) {
        SortedMap<String, Integer> steps = new TreeMap<>();
        terms.forEach(term -> steps.put(term, 0));
        Deque<String> queue = new ArrayDeque<>(terms);
        while (!queue.isEmpty()) {
            String reached = queue.remove();
            for (String parent : parents.getOrDefault(reached, Map.of()).keySet()) {
                if (steps.putIfAbsent(parent, steps.getOrDefault(reached, 0) + 1) == null) {
                    queue.add(parent);
                }
            }
        }
        return steps;
    }

    /** Collects what a file says, in any order. */
    static final class Builder {
        private final Path file;
        /** For each term, its parents, each with the line that says so. */
        private final Map<String, Map<String, Long>> parents = new LinkedHashMap<>();

        private final Map<String, String> names = new HashMap<>();
        private final Map<String, String> synonyms = new HashMap<>();
        private final Set<String> loose = new HashSet<>();

        Builder(Path file) {
            this.file = file;
        }

        void name(String term, String name) {
            names.merge(Names.key(name), term, Builder::first);
        }

        /** Adds a name that yields to any term's own. */
        void synonym(String term, String name, boolean exact) {
            String key = Names.key(name);
            if (!exact || !synonyms.getOrDefault(key, term).equals(term)) {
                loose.add(key);
            }
            synonyms.merge(key, term, Builder::first);
        }

        /** Settles a name that two terms claim in a way that the file's order does not change. */
        private static String first(String term, String other) {
            return term.compareTo(other) <= 0 ? term : other;
        }

        void parent(String term, String parent, long line) {
            parents.computeIfAbsent(term, t -> new LinkedHashMap<>()).putIfAbsent(parent, line);
        }

        Ontology build() {
            synonyms.putAll(names);
            loose.removeAll(names.keySet());
            return new Ontology(parents, synonyms, loose);
        }

        /** Peels off terms whose parents are all gone; whatever stays is in a cycle or below one. */
        void refuseCycles() {
            Map<String, Integer> waiting = new LinkedHashMap<>();
            Map<String, List<String>> children = new HashMap<>();
            parents.forEach((term, above) -> {
                waiting.put(term, above.size());
                above.keySet()
                        .forEach(parent -> children.computeIfAbsent(parent, p -> new ArrayList<>())
                                .add(term));
            });
            Deque<String> free = children.keySet().stream()
                    .filter(term -> !waiting.containsKey(term))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            while (!free.isEmpty()) {
                for (String child : children.getOrDefault(free.remove(), List.of())) {
                    if (waiting.computeIfPresent(child, (term, left) -> left == 1 ? null : left - 1) == null) {
                        free.add(child);
                    }
                }
            }
            if (!waiting.isEmpty()) {
                throw cycleAmong(waiting.keySet());
            }
        }

        private InputException cycleAmong(Collection<String> stuck) {
            Map<String, Integer> path = new LinkedHashMap<>();
            String term = stuck.iterator().next();
            long line = 0;
            while (path.putIfAbsent(term, path.size()) == null) {
                Map.Entry<String, Long> step = parents.getOrDefault(term, Map.of()).entrySet().stream()
                        .filter(parent -> stuck.contains(parent.getKey()))
                        .findFirst()
                        .orElseThrow();
                term = step.getKey();
                line = step.getValue();
            }
            List<String> cycle =
                    path.keySet().stream().skip(path.getOrDefault(term, 0)).toList();
            String shown = String.join(" > ", cycle.subList(0, Math.min(8, cycle.size())));
            return InputException.at(
                    file,
                    line,
                    "the ontology has a cycle, in which a term is its own ancestor: " + shown
                            + (cycle.size() > 8 ? " > ... > " : " > ") + term + ". Remove one of these links.");
        }
    }
}
