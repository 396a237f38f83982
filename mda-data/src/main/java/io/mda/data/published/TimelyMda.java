package io.mda.data.published;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.NoParameters;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.biology.Mesh;
import io.mda.biology.MirBase;
import io.mda.biology.Precursor;
import io.mda.biology.ontology.Mesh2024;
import io.mda.data.files.ParsedDataset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Timely-MDA: the pairs of HMDD and RNADisease, by miRBase 22 and MeSH 2024, with its authors' split by time. */
public final class TimelyMda implements DatasetSource<NoParameters> {
    private static final String SPLIT = "timely-mda/split.npy";

    /** The file dates a pair only by its part. The first paper on a miRNA in a disease is of 2002. */
    private static final Map<String, Period> PARTS = Map.of(
            "train", new Period(2002, 2018.99), "val", new Period(2019, 2020.99), "test", new Period(2021, 2023.99));

    @Override
    public About about() {
        return About.of(
                        "timely-mda",
                        "Timely-MDA, a benchmark split by time: 5,032 diseases, 1,917 miRNAs, 69,602 pairs.")
                .citing(
                        "Timely-MDA: A Benchmark for Generalizable MiRNA-Disease Association Prediction, IEEE BIBM, 2024. MeSH: "
                                + Mesh.CITATION + ". miRBase: " + MirBase.CITATION);
    }

    @Override
    public Dataset load(NoParameters parameters, long seed) {
        return Authorities.addedTo(
                ParsedDataset.once("timely-mda", parameters, TimelyMda::read),
                Hmdd.MESH,
                Optional.empty(),
                "Timely-MDA");
    }

    /** Returns the pairs alone. */
    static Associations pairs() {
        return withoutBiology(new CatalogueFiles()).associations();
    }

    private static Dataset read() {
        CatalogueFiles sources = new CatalogueFiles();
        MirBase mirBase = Authorities.mirBase(sources);
        Dataset dataset = withoutBiology(sources)
                .annotating(Side.MIRNA, mirBase::annotated)
                .noting(
                        "A pair is dated only to one of three spans: to 2018, 2019 to 2020, or from 2021. No study is named, and the faults of HMDD v4.0 are inherited.");
        return sources.recordedIn(Authorities.withSimilarities(dataset, sources.file(Mesh2024.TREE)));
    }

    private static Dataset withoutBiology(CatalogueFiles sources) {
        Entities diseases = Entities.of(
                "disease",
                Mesh2024.headings(sources::file).entrySet().stream()
                        .map(heading -> Entity.named(heading.getValue())
                                .with(Entity.HEADING, List.of(heading.getValue()))
                                .with(Entity.ALIAS, List.of(heading.getKey())))
                        .toList());
        Entities mirnas = Entities.of(
                "miRNA",
                Precursor.readAll(sources.file(Precursor.FILE)).stream()
                        .map(precursor ->
                                Entity.named(precursor.name()).with(Entity.ALIAS, List.of(precursor.accession())))
                        .toList());
        TimelySplit file = new TimelySplit(sources.file(SPLIT));
        List<Report> reports = new ArrayList<>();
        PARTS.forEach((part, period) -> file.pairs(part, "posi", diseases, mirnas)
                .forEach(pair -> reports.add(new Report(pair, "", period, Claim.NONE))));
        return Dataset.of(Associations.of(
                        diseases, mirnas, reports.stream().map(Report::pair).toList()))
                .reportedBy(reports)
                .splitAs(new Split(
                        1,
                        1,
                        file.pairs("test", "posi", diseases, mirnas),
                        Candidates.ALL.sampling(file.pairs("test", "nega", diseases, mirnas))));
    }
}
