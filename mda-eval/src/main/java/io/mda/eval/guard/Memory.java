package io.mda.eval.guard;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.spec.Contestant;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * An estimate of a run's memory, from the sizes of the data and each predictor's own figure.
 *
 * @param shared bytes held throughout: the program, the datasets and their similarities
 * @param perTask bytes that the largest fit adds
 * @param largest which fit that is
 */
public record Memory(long shared, long perTask, String largest) {
    private static final long PROGRAM = 48L << 20;
    /** A score, a slot, a place in the sort and a flag. */
    private static final long RANKING_PER_CELL = 17;

    private static final long KEPT_PER_FIT = 300;

    private static final double MEGABYTE = 1 << 20;

    /** A dataset's numbers of entities, and of similarities for each side. */
    public record DataSize(int diseases, int mirnas, int diseaseMatrices, int mirnaMatrices) {
        /** Measures a dataset, without loading any similarity. */
        public static DataSize of(Dataset dataset) {
            return new DataSize(
                    dataset.associations().diseases(),
                    dataset.associations().mirnas(),
                    dataset.offers(Side.DISEASE).size(),
                    dataset.offers(Side.MIRNA).size());
        }

        /** Measures a dataset that is not yet loaded, if its source knows the size.  */
        public static Optional<DataSize> before(BoundPlugin source) {
            return source.source()
                    .size(source.parameters())
                    .map(size -> new DataSize(
                            size.diseases(), size.mirnas(), size.diseaseSimilarities(), size.mirnaSimilarities()));
        }
    }

    /** Estimates the memory for these contestants on these datasets. */
    public static Memory of(List<DataSize> datasets, List<Contestant> contestants, BindingRules rules) {
        long shared = PROGRAM;
        long perTask = 0;
        String largest = "the similarities of the data";
        for (DataSize size : datasets) {
            shared += Double.BYTES
                    * ((long) size.diseases() * size.diseases() * size.diseaseMatrices()
                            + (long) size.mirnas() * size.mirnas() * size.mirnaMatrices());
            for (Contestant contestant : contestants) {
                for (PredictorSpec spec : contestant.specs()) {
                    BoundPlugin bound = rules.bind(Kind.PREDICTOR, spec.type(), spec.parameters());
                    long bytes = bound.predictor().memory(size.diseases(), size.mirnas(), bound.parameters());
                    bytes = Math.max(bytes, RANKING_PER_CELL * size.diseases() * size.mirnas());
                    if (bytes > perTask) {
                        perTask = bytes;
                        largest = contestant.name() + " on " + size.diseases() + " x " + size.mirnas();
                    }
                }
            }
        }
        return new Memory(shared, perTask, largest);
    }

    /** Refuses work of which not even one fit has room in this program's heap. */
    public void requireRoom() {
        tasksAtOnce(1, Runtime.getRuntime().maxMemory());
    }

    /** Adds what is kept of each fit until the tables are written. */
    public Memory keeping(long fits) {
        long kept = fits * KEPT_PER_FIT;
        return new Memory(
                shared + kept,
                perTask,
                kept > perTask + shared ? String.format(Locale.ROOT, "%,d fits", fits) : largest);
    }

    /** Returns how many tasks fit in a heap at once, up to {@code threads}; refuses a run in which not even one does. */
    public int tasksAtOnce(int threads, long heap) {
        // A collector needs some of the heap free to work in.
        long room = (long) (0.9 * heap) - shared;
        if (room < perTask) {
            long needed = (long) Math.ceil((shared + perTask) / 0.75 / MEGABYTE / 64) * 64;
            throw new InputException("This needs about " + show(shared + perTask) + " of memory, for " + largest
                    + ", but Java may use " + show(heap) + ". Give it more, as in MDA_JAVA_OPTS=-Xmx" + needed
                    + "m, or use a smaller dataset.");
        }
        return (int) Math.min(threads, room / Math.max(1, perTask));
    }

    /** Writes a size in megabytes, or from 10 GB in gigabytes. */
    public static String show(long bytes) {
        return bytes < 10L << 30
                ? String.format(Locale.ROOT, "%,.0f MB", Math.ceil(bytes / MEGABYTE))
                : String.format(Locale.ROOT, "%,.0f GB", Math.ceil(bytes / MEGABYTE / 1024));
    }
}
