package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Vocabulary;
import io.mda.api.Vocabulary.Newcomer;
import io.mda.biology.ontology.AncestorWeights;
import io.mda.biology.ontology.Lineages;
import io.mda.biology.ontology.MeshTree;
import io.mda.biology.ontology.Ontology;
import io.mda.names.CommonNames;
import io.mda.names.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Places a catalogue dataset's diseases, and any others, among the disease headings of one MeSH release. */
public final class Mesh {
    /** The work to cite for MeSH. */
    public static final String CITATION =
            "Lipscomb, Medical Subject Headings (MeSH), Bulletin of the Medical Library Association 88:265-266, 2000";

    private final Ontology ontology;
    private final Map<Set<String>, String> topics = new LinkedHashMap<>();

    public Mesh(MeshTree tree) {
        this.ontology = tree.ontology(MeshTree.DISEASES);
    }

    public Optional<String> heading(String name) {
        return ontology.find(name);
    }

    /**
     * Gives a disease the first of some names that is a heading, and that heading's ancestors. The heading is loose
     * unless it is the disease itself.
     */
    public Entity placed(Entity disease, List<String> names) {
        return names.stream()
                .flatMap(name -> heading(name).stream())
                .findFirst()
                .map(heading -> {
                    Entity placed =
                            disease.with(Entity.HEADING, List.of(heading)).with(Entity.ANCESTOR, ancestors(heading));
                    return disease.names().stream().anyMatch(name -> CommonNames.oneDisease(name, heading))
                            ? placed
                            : placed.with(Entity.LOOSE_HEADING, List.of(heading));
                })
                .orElse(disease);
    }

    /** Gives a disease, as loose headings, the narrowest of those names that are headings, and their ancestors. */
    public Entity placedUnder(Entity disease, List<String> names) {
        Set<String> headings = new TreeSet<>();
        names.forEach(name -> heading(name).ifPresent(headings::add));
        Set<String> above = new TreeSet<>();
        headings.forEach(heading -> above.addAll(ancestors(heading)));
        headings.removeAll(above);
        return disease.with(Entity.HEADING, List.copyOf(headings))
                .with(Entity.LOOSE_HEADING, List.copyOf(headings))
                .with(Entity.ANCESTOR, List.copyOf(above));
    }

    /** Returns the headings that a name spells out: renal fibrosis has Kidney Diseases and Fibrosis. */
    public List<String> namedIn(String name) {
        if (topics.isEmpty()) {
            ontology.terms().forEach(heading -> topics.put(Wording.topics(heading), heading));
            for (List<String> names : CommonNames.all()) {
                heading(names.get(0))
                        .ifPresent(heading -> names.stream()
                                .filter(other -> other.contains(" "))
                                .forEach(other -> topics.putIfAbsent(Wording.topics(other), heading)));
            }
            topics.remove(Set.of());
        }
        Set<String> words = Wording.topics(name);
        List<Set<String>> held =
                topics.keySet().stream().filter(words::containsAll).toList();
        return held.stream()
                .filter(part -> held.stream().noneMatch(more -> more.size() > part.size() && more.containsAll(part)))
                .map(topics::get)
                .toList();
    }

    private List<String> ancestors(String heading) {
        return ontology.lineage(List.of(heading)).keySet().stream()
                .filter(term -> !term.equals(heading))
                .toList();
    }

    /** Offers every heading as a newcomer, with its semantic similarity to these diseases. */
    public Vocabulary vocabulary(Entities diseases) {
        return new Vocabulary() {
            @Override
            public Collection<String> names() {
                return ontology.terms();
            }

            @Override
            public Optional<Newcomer> find(String name) {
                return heading(name).map(heading -> {
                    Entity newcomer = placed(Entity.named(heading), List.of(heading));
                    List<Entity> all = new ArrayList<>(diseases.all());
                    all.add(newcomer);
                    Lineages lineages = new Lineages(ontology, all, Semantic.DECAY);
                    double[] similarities = new double[diseases.size()];
                    Arrays.setAll(similarities, i -> lineages.similarity(diseases.size(), i, AncestorWeights.MEAN));
                    return new Newcomer(newcomer, similarities);
                });
            }
        };
    }
}
