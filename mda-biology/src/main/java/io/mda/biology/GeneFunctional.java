package io.mda.biology;

import io.mda.api.About;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * How closely two entities' genes are linked in a gene network: each gene's best score in the other set, summed over
 * both sets, over {@code |G1| + |G2|}.
 */
public final class GeneFunctional implements SimilarityMeasure<GeneFunctional.Parameters> {
    /** The settings of {@code gene-functional}. */
    public record Parameters(
            @Parameter(doc = "A table of names and their genes, one pair a row, such as DisGeNET's.")
            TableFile genes,

            @Parameter(doc = "A table of two genes and a score, such as HumanNet.")
            TableFile network) {}

    @Override
    public About about() {
        return About.of("gene-functional", "How closely the genes of two diseases are linked in a gene network.")
                .citing(
                        "Cheng et al., SemFunSim: a new method for measuring disease similarity by integrating semantic and gene functional association, PLoS ONE 9:e99415, 2014");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        GeneNetwork network = new GeneNetwork(parameters.network().read(HeaderWords.USUAL));
        Entities entities = training.entities(side);
        Annotations genes = genes(parameters, entities, side, network);
        List<String> used = entities.all().stream()
                .flatMap(entity -> genes.of(entity).stream())
                .distinct()
                .toList();
        training.note(
                "The gene network has " + used.stream().filter(network::has).count() + " of the " + entities.label()
                        + "s' " + used.size() + " genes.");
        int[][] sets = entities.all().stream()
                .map(entity -> genes.of(entity).stream()
                        .mapToInt(network::number)
                        .distinct()
                        .toArray())
                .toArray(int[][]::new);
        Pairwise pairwise = new Pairwise(
                training, side, "gene-functional", parameters.genes().path().toString(), i -> sets[i].length > 0);

        // into[i][j] is the sum, over the genes of j, of each one's best score in the set of i.
        double[][] into = new double[sets.length][sets.length];
        training.algebra().forEach(sets.length, i -> {
            double[] best = network.bestWith(sets[i]);
            for (int j = 0; j < sets.length; j++) {
                for (int gene : sets[j]) {
                    into[i][j] += best[gene];
                }
            }
        });
        return pairwise.compute(i -> j -> (into[i][j] + into[j][i]) / (sets[i].length + sets[j].length));
    }

    private static Annotations genes(Parameters parameters, Entities entities, Side side, GeneNetwork network) {
        Header table = parameters.genes().read(HeaderWords.USUAL);
        Path file = parameters.genes().path();
        String fault = "none of its genes is in " + parameters.network().path()
                + ". Both files must name genes the same way, by Entrez id or by symbol.";
        IntUnaryOperator column = names ->
                ColumnSearch.holding(table, network::has, names).orElseThrow(() -> InputException.in(file, fault));
        return Annotations.read(
                table, side, Annotations.concerning(entities, side), column, (row, i) -> row.name(file, i));
    }
}
