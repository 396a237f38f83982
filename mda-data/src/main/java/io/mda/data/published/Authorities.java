package io.mda.data.published;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Vocabulary.Reading;
import io.mda.biology.Counterparts;
import io.mda.biology.DiseaseSources;
import io.mda.biology.Listings;
import io.mda.biology.Mesh;
import io.mda.biology.MirBase;
import io.mda.biology.MirBaseAliases;
import io.mda.biology.MirnaIdentities;
import io.mda.biology.Resolver;
import io.mda.biology.ontology.DiseaseNames;
import io.mda.biology.ontology.Mesh2024;
import io.mda.biology.ontology.MeshTree;
import io.mda.cache.Cache;
import io.mda.data.catalogue.Catalogue;
import io.mda.data.files.ParsedDataset;
import io.mda.names.NameIndex;
import io.mda.names.Subtypes;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Lets HMDD be asked by any name. The catalogue pins the files, so the code alone is the key of what is parsed from them. */
final class Authorities {
    /** What names are read by, beside MeSH's tree and the files of {@link MirBase}. */
    static final List<String> FILES =
            List.of("mesh/d2014.bin.gz", "mesh/mtrees2014.bin.gz", Mesh2024.HEADINGS, DiseaseNames.ONTOLOGY);

    private Authorities() {}

    static DiseaseNames diseases() {
        return once(DiseaseNames.class, "MeSH and the Disease Ontology", DiseaseNames::new);
    }

    static MirnaIdentities mirnas() {
        return once(MirnaIdentities.class, "miRBase", MirnaIdentities::new);
    }

    private static Subtypes subtypes() {
        return once(
                Subtypes.class, "the subtypes of diseases", files -> diseases().subtypes(files));
    }

    private static Listings listings() {
        return once(Listings.class, "Timely-MDA and miR2Disease", files -> {
            DiseaseNames diseases = diseases();
            MirnaIdentities mirnas = mirnas();
            Subtypes subtypes = subtypes();
            Listings listings = new Listings();
            listings.add("Timely-MDA", byPreferredNames(TimelyMda.pairs(), diseases, mirnas), subtypes);
            listings.add(
                    "miR2Disease",
                    byPreferredNames(
                            new EvidenceList.Mir2Disease()
                                    .load(new NoParameters(), 0)
                                    .associations(),
                            diseases,
                            mirnas),
                    subtypes);
            return listings;
        });
    }

    /** Returns each disease's miRNAs. A name that has no one meaning stays as it is. */
    private static Map<String, Set<String>> byPreferredNames(
            Associations pairs, DiseaseNames diseases, MirnaIdentities mirnas) {
        List<String> diseaseNames = preferred(pairs.entities(Side.DISEASE), diseases::read);
        List<String> mirnaNames = preferred(pairs.entities(Side.MIRNA), mirnas::read);
        return pairs.pairs().stream()
                .collect(Collectors.groupingBy(
                        pair -> diseaseNames.get(pair.disease()),
                        Collectors.mapping(pair -> mirnaNames.get(pair.mirna()), Collectors.toSet())));
    }

    private static List<String> preferred(Entities entities, Function<String, Reading> authority) {
        return entities.names().stream()
                .map(name -> NameIndex.only(authority.apply(name).meanings()).orElse(name))
                .toList();
    }

    private static <T extends Serializable> T once(
            Class<T> type, String source, Function<Function<String, Path>, T> read) {
        return Cache.standard()
                .once(
                        ParsedDataset.key().with(type.getName()),
                        type,
                        "Reading " + source,
                        () -> read.apply(Catalogue.standard()::file));
    }

    /** Reads miRBase, and counts all its files among a dataset's sources. */
    static MirBase mirBase(CatalogueFiles sources) {
        sources.file(MirBaseAliases.FILE);
        return new MirBase(sources::file, mirnas());
    }

    /** Takes the catalogue's name for the release of MeSH in which the dataset's diseases are placed. */
    static Dataset addedToHmdd(Dataset dataset, String meshTree, String coverage) {
        return addedTo(dataset, meshTree, Optional.of(Authorities::listings), coverage);
    }

    static Dataset addedTo(Dataset dataset, String meshTree, Optional<Supplier<Listings>> listings, String coverage) {
        DiseaseSources diseases = new DiseaseSources(Authorities::diseases, Authorities::subtypes, listings, coverage);
        return dataset.knowing(
                        Side.DISEASE,
                        new Resolver(
                                () -> diseases.names().get()::read,
                                () -> new Mesh(MeshTree.read(
                                                Catalogue.standard().file(meshTree)))
                                        .vocabulary(dataset.entities(Side.DISEASE)),
                                Optional.of(diseases),
                                Optional.empty()))
                .knowing(
                        Side.MIRNA,
                        new Resolver(
                                () -> mirnas()::read,
                                () -> new MirBase(Catalogue.standard()::file, mirnas())
                                        .vocabulary(dataset.entities(Side.MIRNA)),
                                Optional.empty(),
                                Optional.of(() -> once(
                                        Counterparts.class,
                                        "the miRNAs of mouse and rat",
                                        files -> new Counterparts(
                                                files.apply(Counterparts.FILE), files.apply(MirBaseAliases.FILE))))));
    }

    /** Offers the similarities that are computed from MeSH and miRBase. */
    static Dataset withSimilarities(Dataset dataset, Path tree) {
        return dataset.offering(
                        Side.DISEASE,
                        "semantic",
                        Offer.of(SimilaritySpec.of("semantic").with("ontology", tree)))
                .offering(Side.MIRNA, "sequence", Offer.of(SimilaritySpec.of("sequence")))
                .offering(Side.MIRNA, "family", Offer.of(SimilaritySpec.of("family")));
    }
}
