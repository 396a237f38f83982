package io.mda.data.published;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.biology.Mesh;
import io.mda.biology.ontology.DiseaseNames;
import io.mda.names.NameIndex;
import io.mda.names.Wording;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * HMDD's diseases, one for each meaning. A spelling takes its name from {@link
 * DiseaseNames}, else from a spelling that differs only in plurals, punctuation or a comma inversion.
 */
final class MergedDiseases {
    private final NameIndex unresolved = new NameIndex();
    private final Map<String, String> nameBySpelling = new TreeMap<>();
    private final DiseaseNames resolver;
    final Entities entities;

    /**
     * Takes each row's disease as it is spelled.
     *
     * @param headings the database's own headings, which place a disease and merge nothing
     */
    MergedDiseases(List<String> spellings, Map<String, String> headings, DiseaseNames resolver, Mesh mesh) {
        this.resolver = resolver;

        spellings.stream()
                .distinct()
                .map(spelling -> spelling.replaceAll("\\s+", " "))
                .sorted()
                .forEach(spelling -> nameBySpelling.put(spelling, name(spelling)));
        entities = Spellings.entities("disease", nameBySpelling, disease -> placed(disease, headings, mesh));
    }

    private String name(String spelling) {
        return NameIndex.only(resolver.meanings(spelling)).orElseGet(() -> {
            unresolved.add(spelling, spelling);
            return unresolved.find(spelling, Wording::same).get(0);
        });
    }

    /** A disease that has a heading of its own bears its name. Any other heading is loose, and so makes no synonym. */
    private Entity placed(Entity disease, Map<String, String> headings, Mesh mesh) {
        if (mesh.heading(disease.name()).isPresent()) {
            return mesh.placed(disease, List.of(disease.name()));
        }
        List<String> broader = new ArrayList<>(mesh.namedIn(disease.name()));
        disease.names()
                .forEach(name -> NameIndex.only(resolver.listedUnder(name))
                        .flatMap(mesh::heading)
                        .ifPresent(broader::add));
        // The database's headings come last, since some are narrower than their disease, or wrong.
        return mesh.placedUnder(
                disease,
                broader.isEmpty()
                        ? disease.names().stream()
                                .map(name -> headings.getOrDefault(name, ""))
                                .toList()
                        : broader);
    }

    /** Says what was merged. */
    String note() {
        return Phrases.count(nameBySpelling.size(), "spelling") + " make " + Phrases.count(entities.size(), "disease")
                + ", by MeSH, the Disease Ontology and a model-labelled list: 'Carcinoma, Gastric' counts as"
                + " 'Stomach Neoplasms'. Subtypes stay apart.";
    }
}
