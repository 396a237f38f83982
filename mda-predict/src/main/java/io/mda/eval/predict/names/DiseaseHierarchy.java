package io.mda.eval.predict.names;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import io.mda.biology.DiseaseSources;
import io.mda.names.CommonNames;
import io.mda.names.NameIndex;
import io.mda.names.Subtypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the subtypes of a disease among a dataset's diseases. */
final class DiseaseHierarchy {
    private final Optional<DiseaseSources> sources;
    private final Subtypes links;
    private final List<Ancestry> ancestries;
    private final Map<String, List<Integer>> byBroader = new HashMap<>();

    /** The keys of a disease's own names, and of all that it is a subtype of. */
    private record Ancestry(Set<String> own, Set<String> broader) {}

    DiseaseHierarchy(Entities diseases, Optional<DiseaseSources> sources) {
        this.sources = sources;
        this.links = sources.map(it -> it.subtypes().get())
                .orElseGet(() -> new Subtypes(
                        name -> NameIndex.only(CommonNames.meanings(name)).orElse(name)));
        this.ancestries = diseases.all().stream().map(this::ancestry).toList();
        for (int i = 0; i < ancestries.size(); i++) {
            for (String key : ancestries.get(i).broader()) {
                byBroader.computeIfAbsent(key, any -> new ArrayList<>()).add(i);
            }
        }
    }

    /** Aliases and loose headings are left out, since the mappings that gave them have mistakes. */
    private Ancestry ancestry(Entity disease) {
        Reading reading = sources.map(it -> it.names().get().read(disease.name()))
                .orElseGet(() -> new Reading(Status.KNOWN, CommonNames.meanings(disease.name()), List.of()));
        List<String> names = new ArrayList<>(List.of(disease.name()));
        names.addAll(disease.ownHeadings());
        NameIndex.only(reading.meanings()).ifPresent(names::add);
        List<String> above = new ArrayList<>();
        if (sources.isEmpty() && !disease.ownHeadings().isEmpty()) {
            above.addAll(disease.attribute(Entity.ANCESTOR));
        } else if (names.stream().noneMatch(links::places)) {
            NameIndex.only(reading.listedUnder()).ifPresent(above::add);
        }
        return new Ancestry(names.stream().map(Subtypes::key).collect(Collectors.toSet()), links.broader(names, above));
    }

    /** Returns the subtypes of a disease that has these synonyms. Where the sources put each of two under the other, neither counts, unless mda's list says so. */
    List<Integer> subtypes(Subject disease, List<Integer> synonyms) {
        Ancestry own = disease.newcomer() ? ancestry(disease.entity()) : ancestries.get(disease.index());
        return Stream.concat(Stream.of(own), synonyms.stream().map(ancestries::get))
                .flatMap(ancestry -> ancestry.own().stream())
                .flatMap(key -> byBroader.getOrDefault(key, List.of()).stream())
                .distinct()
                .filter(other -> Collections.disjoint(ancestries.get(other).own(), own.broader())
                        || links.states(ancestries.get(other).own(), own.own())
                        || links.states(own.own(), ancestries.get(other).own()))
                .toList();
    }
}
