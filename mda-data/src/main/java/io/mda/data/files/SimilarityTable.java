package io.mda.data.files;

import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.data.files.labels.FileLayout;
import io.mda.data.files.labels.NameList;
import io.mda.data.files.labels.NameTable;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.WrittenNames;
import io.mda.tables.NumberColumns;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A similarity as its file has it, made symmetric, before it is matched to a dataset.
 *
 * @param file where it is from
 * @param names of its rows; a name may be repeated
 * @param values {@code values[i][j]} for rows i and j
 * @param listed whether it came as triples, where naming an entity covers it
 */
record SimilarityTable(Path file, List<String> names, double[][] values, boolean listed) {
    /**
     * The most that {@code |S - S'| / |S + S'|} may be, off the diagonal. A triangle gives 1; rows in another order than
     * the columns, about 0.5.
     */
    private static final double MOST_ASYMMETRY = 0.2;

    /** A file's rows, before they have names. */
    record Unnamed(WrittenNames axis, double[][] values, boolean listed) {}

    /** Reads a file and names its rows; {@code role} is its key in the dataset, and {@code order} the dataset's own, for a file with no names. */
    static SimilarityTable read(SimilarityFile source, Side side, String role, Optional<NameList> order, Notes notes) {
        Unnamed table = unnamed(source, role, notes);
        WrittenNames axis = table.axis();
        List<String> names = axis.names();
        Optional<NameList> list = source.names()
                .map(file -> new NameTable(file, role + ".names", notes).listFor(axis, source.indexBase(), notes))
                .or(() -> order);
        boolean positions = axis.isNumbered() && (axis.counts() || !axis.isEdge());
        if (list.isPresent()
                && (positions || (axis.isNumbered() && !list.get().numbers().isEmpty()))) {
            names = list.get().namesOf(axis, source.indexBase(), Optional.empty(), source.file());
            notes.add(
                    source.file(),
                    "took the names, by position or number, from "
                            + list.get().file().getFileName());
        } else if (positions) {
            throw InputException.in(
                    source.file(),
                    "its rows have no names, so mda cannot tell which row is which. Add the names as a first column, or list them in order in a file: 'names' beside this file, or the dataset's disease-names or mirna-names.");
        } else if (source.names().isPresent()) {
            if (table.listed()) {
                throw InputException.in(
                        source.file(),
                        "it lists pairs by name, so it has no rows for 'names' to name. Leave 'names' out, or translate the names with 'synonyms'.");
            }
            names = list.orElseThrow().replacing(names, side, source.file(), notes);
        }
        return new SimilarityTable(source.file(), names, table.values(), table.listed());
    }

    static Unnamed unnamed(SimilarityFile source, String role, Notes notes) {
        Frame frame = Frame.of(
                notes.open(new TableFile(source.file(), source.format()), TableShapes::mayHoldATable),
                HeaderWords.USUAL);
        Unnamed table = source.layout().orElseGet(() -> TableShapes.ofSimilarity(frame)) == FileLayout.PAIRS
                ? SimilarityTriples.read(frame, source.format().header(), notes)
                : SimilarityMatrix.read(frame, source.format().header(), notes);
        symmetrise(table, source, role, notes);
        return table;
    }

    private static void symmetrise(Unnamed table, SimilarityFile source, String role, Notes notes) {
        Path file = source.file();
        double[][] values = table.values();
        double differences = 0;
        double sums = 0;
        double widest = 0;
        int[] place = {0, 0};
        for (int i = 0; i < values.length; i++) {
            for (int j = 0; j < i; j++) {
                double gap = Math.abs(values[i][j] - values[j][i]);
                double sum = values[i][j] + values[j][i];
                differences += gap * gap;
                sums += sum * sum;
                if (gap > widest) {
                    widest = gap;
                    place = new int[] {i, j};
                }
                values[i][j] = sum / 2;
                values[j][i] = sum / 2;
            }
        }
        String gap = String.format(Locale.ROOT, "%.3g", widest);
        if (!source.averageHalves() && differences > MOST_ASYMMETRY * MOST_ASYMMETRY * sums) {
            List<String> names = table.axis().names();
            throw InputException.in(
                    file,
                    "the similarity is far from symmetric: the two values for rows "
                            + Phrases.quote(names.get(place[1]))
                            + " and " + Phrases.quote(names.get(place[0])) + " differ by " + gap
                            + ". Fill in both halves, with rows and columns in one order, or take their mean with "
                            + Phrases.option(role, "average-halves", "true") + ".");
        }
        if (widest > 0) {
            notes.add(file, "averaged the two halves, which differ by up to " + gap);
        }
    }

    static final String OR_FEATURES = " A table of features belongs under 'disease-features' or 'mirna-features'.";

    /** Reads one similarity, which must be a number and not negative. */
    static double value(Frame frame, NumberColumns numbers, Row row, int column) {
        double value = numbers.value(row, column);
        if (!Double.isFinite(value) || value < 0) {
            throw row.fault(
                    frame.file(),
                    column,
                    ", but a similarity must be a number, 0 or more." + (value < 0 ? OR_FEATURES : ""));
        }
        return value;
    }

    /** Refuses at once what would exhaust the heap: the file's matrix and the aligned one are held together. */
    static void checkMemory(Path file, int size) {
        long bytes = 2L * Double.BYTES * size * size;
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw InputException.in(
                    file,
                    "a similarity of " + size + " entities needs a Java heap (-Xmx) of more than " + (bytes >> 20)
                            + " MiB.");
        }
    }
}
