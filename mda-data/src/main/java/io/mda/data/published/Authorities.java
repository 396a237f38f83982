package io.mda.data.published;

import io.mda.api.Dataset;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.biology.Mesh;
import io.mda.biology.MirBase;
import io.mda.biology.MirnaIdentities;
import io.mda.biology.Resolver;
import io.mda.biology.ontology.DiseaseNames;
import io.mda.biology.ontology.MeshTree;
import io.mda.cache.Cache;
import io.mda.data.catalogue.Catalogue;
import io.mda.data.files.ParsedDataset;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Lets HMDD be asked by any name. The catalogue pins the files, so the code alone is the key of what is parsed from them. */
final class Authorities {
    /** What names are read by, beside MeSH's tree and the files of {@link MirBase}. */
    static final List<String> FILES =
            List.of("mesh/d2014.bin.gz", "mesh/mtrees2014.bin.gz", "disease-ontology/HumanDO.obo");

    private Authorities() {}

    static DiseaseNames diseases() {
        return once(DiseaseNames.class, "MeSH and the Disease Ontology", DiseaseNames::new);
    }

    static MirnaIdentities mirnas() {
        return once(MirnaIdentities.class, "miRBase", MirnaIdentities::new);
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
        List.of("mirbase/hsa.gff3", "mirbase/aliases.txt.gz").forEach(sources::file);
        return new MirBase(sources::file, mirnas());
    }

    /** Takes the catalogue's name for the release of MeSH in which the dataset's diseases are placed. */
    static Dataset addedTo(Dataset dataset, String meshTree) {
        return dataset.knowing(
                        Side.DISEASE,
                        new Resolver(
                                () -> diseases()::read,
                                () -> new Mesh(MeshTree.read(
                                                Catalogue.standard().file(meshTree)))
                                        .vocabulary(dataset.entities(Side.DISEASE))))
                .knowing(
                        Side.MIRNA,
                        new Resolver(
                                () -> mirnas()::read,
                                () -> new MirBase(Catalogue.standard()::file, mirnas())
                                        .vocabulary(dataset.entities(Side.MIRNA))));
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
