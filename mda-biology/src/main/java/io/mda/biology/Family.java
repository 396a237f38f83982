package io.mda.biology;

import io.mda.api.About;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import io.mda.tables.columns.TableFile;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** 1 for two miRNAs of one miRBase family, else 0. */
public final class Family implements SimilarityMeasure<Family.Parameters> {
    /** The settings of {@code family}. */
    public record Parameters(
            @Parameter(doc = "miRBase's miFam.dat, or a table of names and families; by default the dataset's own.")
            Optional<TableFile> families) {}

    @Override
    public About about() {
        return About.of("family", "1 for two miRNAs of one miRBase family, else 0.")
                .citing(MirBase.CITATION);
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        Entities entities = training.entities(side);
        Optional<Annotations> file = parameters.families().map(source -> FamilyFile.read(source, entities, side));
        List<List<String>> families = entities.all().stream()
                .map(entity -> file.map(named -> named.of(entity)).orElseGet(() -> entity.attribute(Entity.FAMILY)))
                .toList();
        if (file.isEmpty() && families.stream().allMatch(List::isEmpty)) {
            throw new InputException("The dataset has no " + entities.label()
                    + " families. Give 'family' a file, as in {type: family, families: miFam.dat}.");
        }
        String source =
                parameters.families().map(table -> table.path().toString()).orElse("");
        return new Pairwise(
                        training, side, "family", source, i -> !families.get(i).isEmpty())
                .compute(i -> j -> Collections.disjoint(families.get(i), families.get(j)) ? 0 : 1);
    }
}
