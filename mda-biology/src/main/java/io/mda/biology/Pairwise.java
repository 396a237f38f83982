package io.mda.biology;

import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.tables.Phrases;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** Fills in a similarity from a source that covers some of a side's entities, and reports how many. */
final class Pairwise {
    private final Training training;
    private final int size;
    private final boolean[] covered;

    /**
     * Checks the coverage.
     *
     * @param source where the facts come from, such as a file's name
     */
    Pairwise(Training training, Side side, String id, String source, IntPredicate covers) {
        Entities entities = training.entities(side);
        this.training = training;
        this.size = entities.size();
        this.covered = new boolean[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            covered[i] = covers.test(i);
            count += covered[i] ? 1 : 0;
        }
        if (count == 0) {
            throw new InputException(source + ": no name matches a " + entities.label() + " of the dataset, such as "
                    + Phrases.examples(entities.names()) + ", so there is no " + id + " similarity.");
        }
        training.note(String.format(
                Locale.ROOT, "The %s similarity covers %,d of %s.", id, count, Phrases.count(size, entities.label())));
    }

    /**
     * Computes the rows in parallel.
     *
     * @param row for a covered entity, its similarity to each covered entity that comes before it
     */
    Similarity compute(IntFunction<IntToDoubleFunction> row) {
        double[] values = new double[size * size];
        training.algebra().forEach(size, turn -> {
            // Short and long rows alternate, so that any split of the range shares the work evenly.
            int i = turn % 2 == 0 ? turn / 2 : size - 1 - turn / 2;
            values[i + i * size] = 1;
            if (covered[i]) {
                IntToDoubleFunction to = row.apply(i);
                for (int j = 0; j < i; j++) {
                    double value = covered[j] ? to.applyAsDouble(j) : 0;
                    values[j + i * size] = value;
                    values[i + j * size] = value;
                }
            }
        });
        return Similarity.of(Matrix.wrap(size, size, values), (i, j) -> covered[i] && covered[j]);
    }
}
