package io.mda.command;

import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import io.mda.tables.NumberColumns;
import io.mda.tables.Row;
import io.mda.tables.Table;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a program's scores: a bare matrix, or one with the labels that pandas, R and MATLAB add unasked. An extra row
 * or column counts as labels only if it holds the entities' names or counts them, so a wrong shape is never passed over.
 *
 * <p>Labels that only count are positions, even where the entities' names are numbers too. Scores fit their own training pairs, so
 * where another reading of the file plainly fits those better, the user is asked.
 */
final class ScoreFile {
    private static final List<String> FORMATS = List.of(".csv", ".npy", ".mat");

    /** What pandas, R and MATLAB call a first row or column that has no name. */
    private static final Pattern PROGRAMS_LABEL = Pattern.compile("(V|X|Var|Row)?[01]");

    /** Another reading must fit better by so many standard errors, and by at least so much in AUC. */
    private static final double PLAIN = 3;

    private static final double LEAST_GAIN = 0.1;

    /**
     * The entity that each row, or each column, stands for.
     *
     * @param byName the same, if labels that only count are taken for names; where they cannot be, the positions again
     * @param named whether the labels are names
     */
    private record Edge(int[] entities, int[] byName, boolean named) {
        static Edge unlabelled(Entities entities) {
            int[] inOrder = IntStream.range(0, entities.size()).toArray();
            return new Edge(inOrder, inOrder, false);
        }
    }

    private ScoreFile() {}

    /** Returns the names that scores may have. */
    static List<String> names(String stem) {
        return FORMATS.stream().map(stem::concat).toList();
    }

    /** Returns a folder's score files. The table of {@code --keep-scores} counts only where there is no other. */
    static List<Path> in(Path fold, String stem) {
        List<Path> written = names(stem).stream()
                .map(fold::resolve)
                .filter(Files::isRegularFile)
                .toList();
        Path kept = fold.resolve(stem + ".tsv");
        return written.isEmpty() && Files.isRegularFile(kept) ? List.of(kept) : written;
    }

    static Matrix read(Path fold, Associations training, boolean confirmed) {
        List<Path> written = in(fold, "scores");
        if (written.size() != 1) {
            throw new ProgramFailure("wrote " + (written.isEmpty() ? "none" : "more than one") + " of "
                    + String.join(", ", names("scores")) + " in the folder that " + Command.FOLD_VARIABLE + " names.");
        }
        try {
            return read(Table.open(written.get(0)), training, confirmed);
        } catch (InputException e) {
            String fault = String.valueOf(e.getMessage()).replace(fold + File.separator, "");
            throw new ProgramFailure("wrote scores that cannot be used: " + fault, e);
        }
    }

    /** Reads a table. Unless the user has confirmed its layout, it must not fit the training pairs plainly better in another. */
    static Matrix read(Table table, Associations training, boolean confirmed) {
        Entities diseases = training.entities(Side.DISEASE);
        Entities mirnas = training.entities(Side.MIRNA);
        List<String> firstCells = new ArrayList<>();
        int[] width = {0};
        table.forEach(row -> {
            firstCells.add(row.cell(0));
            width[0] = Math.max(width[0], row.filled());
        });
        int top = firstCells.size() - diseases.size();
        int left = width[0] - mirnas.size();
        String shape =
                "it is " + firstCells.size() + " x " + width[0] + ", not " + diseases.size() + " x " + mirnas.size()
                        + " (a row for each " + diseases.label() + ", a column for each " + mirnas.label() + ")";
        Function<String, InputException> fault = more -> InputException.in(table.file(), shape + more + ".");
        if (top < 0 || top > 1 || left < 0 || left > 1) {
            throw fault.apply("");
        }
        Row first = table.head(1).get(0);
        List<String> header = first.cells().subList(Math.max(0, first.filled() - mirnas.size()), first.filled());
        Edge rows = left == 0
                ? Edge.unlabelled(diseases)
                : edge(firstCells.subList(top, firstCells.size()), NameMatcher.of(diseases, Side.DISEASE), fault);
        Edge columns = top == 0 ? Edge.unlabelled(mirnas) : edge(header, NameMatcher.of(mirnas, Side.MIRNA), fault);
        Matrix scores = fill(table, top, left, rows.entities(), columns.entities());
        if (!confirmed) {
            refuseBetterReadings(table.file(), scores, rows, columns, training);
        }
        return scores;
    }

    private static Matrix fill(Table table, int top, int left, int[] rows, int[] columns) {
        double[] values = new double[rows.length * columns.length];
        NumberColumns numbers = new NumberColumns(table);
        int[] next = {-top};
        table.forEach(row -> {
            int i = next[0]++;
            for (int j = 0; i >= 0 && j < columns.length; j++) {
                double score = numbers.value(row, j + left);
                if (!Double.isFinite(score)) {
                    throw InputException.at(
                            table.file(),
                            row.line(),
                            "column " + (j + left + 1) + " holds '" + row.cell(j + left) + "', not a finite number.");
                }
                values[rows[i] + columns[j] * rows.length] = score;
            }
        });
        return Matrix.wrap(rows.length, columns.length, values);
    }

    private static Edge edge(List<String> labels, NameMatcher matcher, Function<String, InputException> fault) {
        Entities entities = matcher.entities();
        if (labels.size() != entities.size()) {
            throw fault.apply(", and its first row has too few labels");
        }
        boolean counts = counts(labels, 0) || counts(labels, 1);
        int[] named = labels.stream()
                .mapToInt(label -> matcher.find(label, counts ? Closeness.EXACT : Closeness.ARM_OR_COPY)
                        .orElse(-1))
                .toArray();
        Set<Integer> seen = new HashSet<>();
        OptionalInt bad = IntStream.range(0, named.length)
                .filter(i -> named[i] < 0 || !seen.add(named[i]))
                .findFirst();
        // Only programs' own labels count rows. Names such as d1, d2 and d3 are names, if the dataset has them.
        if (counts && (bad.isPresent() || PROGRAMS_LABEL.matcher(labels.get(0)).matches())) {
            int[] inOrder = Edge.unlabelled(entities).entities();
            return new Edge(inOrder, bad.isEmpty() ? named : inOrder, false);
        }
        if (bad.isPresent()) {
            throw fault.apply("; if the rest is labels, '" + labels.get(bad.getAsInt()) + "' "
                    + (named[bad.getAsInt()] < 0 ? "names no " + entities.label() : "is repeated"));
        }
        return new Edge(named, named, true);
    }

    /** Tells whether labels run like 0, 1, 2 or V1, V2, V3. */
    private static boolean counts(List<String> labels, int from) {
        return IntStream.range(0, labels.size())
                .allMatch(i -> labels.get(i).replaceFirst("^[A-Za-z_]+", "").equals(Integer.toString(from + i)));
    }

    private static void refuseBetterReadings(Path file, Matrix scores, Edge rows, Edge columns, Associations training) {
        String confirm = " If the file is right as it is, add 'confirmed: true' to the predictor.";
        boolean namesTellTheSides = rows.named()
                && columns.named()
                && !training.entities(Side.DISEASE)
                        .names()
                        .equals(training.entities(Side.MIRNA).names());
        if (scores.rows() == scores.columns()
                && !namesTellTheSides
                && fitsBetter(
                        scores, training, pair -> new Pair(/* disease= */ pair.mirna(), /* mirna= */ pair.disease()))) {
            throw InputException.in(
                    file,
                    "its transpose fits the training pairs far better than it does. Is it transposed? It needs a row for each "
                            + training.entities(Side.DISEASE).label() + "." + confirm);
        }
        int[] rowOf = inverse(rows.byName());
        int[] columnOf = inverse(columns.byName());
        boolean differs =
                !Arrays.equals(rows.entities(), rows.byName()) || !Arrays.equals(columns.entities(), columns.byName());
        if (differs
                && fitsBetter(
                        scores,
                        training,
                        pair -> new Pair(
                                rows.entities()[rowOf[pair.disease()]], columns.entities()[columnOf[pair.mirna()]]))) {
            throw InputException.in(
                    file,
                    "its labels are 1, 2, 3 and so on, so they were taken for positions, but as names they fit the training pairs far better."
                            + " Are they names? Then keep the rows and columns in the order of diseases.txt and mirnas.txt."
                            + confirm);
        }
    }

    private static int[] inverse(int[] places) {
        int[] inverse = new int[places.length];
        IntStream.range(0, places.length).forEach(i -> inverse[places[i]] = i);
        return inverse;
    }

    /**
     * Tells whether the training pairs stand out plainly more if each is looked up in another cell. Some methods set their training
     * pairs to the lowest score, so standing out downwards counts too.
     */
    private static boolean fitsBetter(Matrix scores, Associations training, UnaryOperator<Pair> otherCell) {
        ScoreShares shares = new ScoreShares(scores, training);
        ToDoubleFunction<UnaryOperator<Pair>> fit = cell -> Math.abs(training.pairs().stream()
                        .map(cell)
                        .mapToDouble(shares::of)
                        .average()
                        .orElse(0.5)
                - 0.5);
        // A share has a variance of at most 1/12 by chance, and two means are compared.
        double margin = Math.max(
                LEAST_GAIN, PLAIN * Math.sqrt(2.0 / 12 / training.pairs().size()));
        return fit.applyAsDouble(otherCell) - fit.applyAsDouble(pair -> pair) > margin;
    }
}
