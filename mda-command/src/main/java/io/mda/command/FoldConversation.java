package io.mda.command;

import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Split;
import io.mda.api.Training;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Hands one fold to a Python function, and answers its requests until it has scores. Each input is written only when
 * the function asks for it, so a result is marked for just the files that it used.
 */
final class FoldConversation {
    /** A validation split holds out about one pair in so many. */
    private static final int VALIDATION_PARTS = 10;

    private static final FoldContents PAIRS_ALONE =
            new FoldContents(List.of(), List.of(), List.of(), List.of(), List.of(), MatrixFormat.NPY, false);

    private final CallerLine line;
    private final CallerFunction.Parameters parameters;
    private final Path root;
    /** The fold and its inner folds, by their folders. */
    private final Map<String, Training> folds = new HashMap<>();

    FoldConversation(CallerLine line, CallerFunction.Parameters parameters, Path root) {
        this.line = line;
        this.parameters = parameters;
        this.root = root;
    }

    Prediction scores(Training training) throws IOException {
        write(root, training);
        List<String> call = new ArrayList<>(List.of(parameters.function(), root.toString()));
        parameters.options().forEach((key, value) -> call.addAll(List.of(key, value)));
        line.send(call);
        List<String> request = line.receive();
        while (!request.get(0).equals("scores")) {
            try {
                line.send(List.of("done", answer(request)));
            } catch (InputException e) {
                line.send(List.of("refused", String.valueOf(e.getMessage())));
            }
            request = line.receive();
        }
        try {
            Prediction prediction =
                    Prediction.of(ScoreFile.read(root, training.associations(), parameters.confirmed()));
            double[] trace =
                    request.stream().skip(1).mapToDouble(Double::parseDouble).toArray();
            return trace.length == 0 ? prediction : prediction.withTrace(trace);
        } catch (ProgramFailure failure) {
            throw new IllegalStateException("'" + parameters.function() + "' " + failure.getMessage(), failure);
        }
    }

    private void write(Path folder, Training training) throws IOException {
        FoldFiles.write(Files.createDirectories(folder), training, PAIRS_ALONE);
        folds.put(folder.toString(), training);
    }

    /** A request names what it wants, a fold's folder and perhaps a side and a name. The answer is the path of what was written. */
    private String answer(List<String> request) throws IOException {
        Training training = Objects.requireNonNull(folds.get(request.get(1)));
        Path folder = Path.of(request.get(1));
        Path written = switch (request.get(0)) {
            case "similarity" ->
                matrix(
                        folder,
                        training.similarity(side(request), similarity(request.get(3)))
                                .values());
            case "features" ->
                matrix(
                        folder,
                        training.requireFeatures(side(request), request.get(3)).values());
            case "reports" -> reports(folder.resolve("reports.csv"), training);
            case "validation" -> validation(folder.resolve("validation"), training);
            default -> throw new IllegalStateException("The Python package is of another version than mda.");
        };
        return written.toString();
    }

    private static Side side(List<String> request) {
        return Stream.of(Side.values())
                .filter(side -> side.id().equals(request.get(2)))
                .findFirst()
                .orElseThrow(() -> new InputException("A side is 'disease' or 'mirna', not '" + request.get(2) + "'."));
    }

    private SimilaritySpec similarity(String name) {
        return parameters.similarities().stream()
                .filter(spec -> spec.name().equals(name))
                .findFirst()
                .orElseGet(() -> SimilaritySpec.of(name));
    }

    private static Path matrix(Path folder, Matrix values) throws IOException {
        Path file = folder.resolve("asked.npy");
        MatrixFormat.NPY.write(file, values, MatrixFormat.CellType.FEATURE);
        return file;
    }

    private static Path reports(Path file, Training training) throws IOException {
        ReportsFile.write(file, training);
        return file;
    }

    /** Writes an inner fold, with 1 for each of its held-out pairs, 0 for each candidate, and -1 for the other cells. */
    private Path validation(Path folder, Training training) throws IOException {
        Associations known = training.associations();
        if (known.pairs().size() < VALIDATION_PARTS) {
            throw new InputException("A validation split needs " + VALIDATION_PARTS + " training pairs.");
        }
        Split split = training.splitBy()
                .inner(known, VALIDATION_PARTS, training.random())
                .get(0);
        write(folder, training.under(split));
        Candidates candidates = split.candidates();
        double[][] labels = known.toMatrix().times(-1).toColumns();
        candidates.skippedMirnas().forEach(mirna -> Arrays.fill(labels[mirna], -1));
        candidates.skippedDiseases().forEach(disease -> Stream.of(labels).forEach(column -> column[disease] = -1));
        candidates.skippedPairs().forEach(pair -> labels[pair.mirna()][pair.disease()] = -1);
        split.heldOut().forEach(pair -> labels[pair.mirna()][pair.disease()] = 1);
        MatrixFormat.NPY.write(
                folder.resolve("labels.npy"), Matrix.ofColumns(known.diseases(), labels), MatrixFormat.CellType.PAIRS);
        return folder;
    }
}
