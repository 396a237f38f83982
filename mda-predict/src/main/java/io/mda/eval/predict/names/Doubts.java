package io.mda.eval.predict.names;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Report;
import io.mda.api.Side;
import java.util.List;
import java.util.Optional;

/** Words what is known to be wrong with a dataset's names. Each method returns nothing where all is well. */
public record Doubts(Dataset dataset) {
    /** Tells whether a disease seems to hold the reports of others. */
    public static boolean isDoubtful(Entity disease) {
        return !disease.attribute(Entity.DOUBTFUL_IN).isEmpty();
    }

    /** Tells whether a miRNA's later reports are lost. */
    static boolean isUnchecked(Entity mirna) {
        return !mirna.attribute(Entity.REPORTS_LOST_BY).isEmpty();
    }

    private Optional<Entity> entity(Side side, String name) {
        Entities entities = dataset.entities(side);
        return entities.find(name).stream().mapToObj(entities::get).findAny();
    }

    /** Says why a disease's name is doubtful. */
    public Optional<String> ofDisease(String name) {
        return entity(Side.DISEASE, name)
                .filter(Doubts::isDoubtful)
                .map(
                        disease -> disease.attribute(Entity.DOUBTFUL_IN).get(0)
                                + " seems to have made this disease's name from an abbreviation or a short form that meant something else");
    }

    /** Says why a pair of a miRNA may be published although the dataset lacks it. */
    public Optional<String> ofMirna(String name) {
        return entity(Side.MIRNA, name)
                .filter(Doubts::isUnchecked)
                .map(mirna -> mirna.attribute(Entity.REPORTS_LOST_BY).get(0) + " has lost this miRNA's papers since "
                        + mirna.attribute(Entity.MISFILED_FROM).get(0));
    }

    /** Says that a pair rests only on reports that may be about another miRNA. */
    public Optional<String> ofPair(String mirnaName, List<Report> reports) {
        return entity(Side.MIRNA, mirnaName)
                .filter(mirna -> !mirna.attribute(Entity.HOLDS_REPORTS_OF).isEmpty())
                .flatMap(mirna -> {
                    String year = mirna.attribute(Entity.MISFILED_FROM).get(0);
                    return reports.stream().anyMatch(report -> report.period().before(Double.parseDouble(year)))
                            ? Optional.empty()
                            : Optional.of("it rests only on reports since " + year + ", which may be about "
                                    + String.join(" or ", mirna.attribute(Entity.HOLDS_REPORTS_OF)));
                });
    }
}
