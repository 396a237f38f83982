package io.mda.command;

import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.FeatureTable;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes what a program may know of a fold, as bare matrices and one name a line, which every language reads in one call. */
final class FoldFiles {
    /** What the file of a feature table has before the table's name. */
    static final String FEATURES = "features-";

    private FoldFiles() {}

    static int seed(Training training) {
        return training.random().nextInt(Integer.MAX_VALUE);
    }

    /** Puts a matrix into a file. */
    interface MatrixWriter {
        void write(Path file, Matrix matrix, MatrixFormat.CellType type) throws IOException;
    }

    static void write(Path fold, Training training, FoldContents contents) throws IOException {
        write(fold, training, contents, contents.matrices()::write);
    }

    static void write(Path fold, Training training, FoldContents contents, MatrixWriter writer) throws IOException {
        String ending = contents.matrices().ending();
        Associations known = training.associations();
        writer.write(fold.resolve("associations" + ending), known.toMatrix(), MatrixFormat.CellType.PAIRS);
        Files.writeString(fold.resolve("seed.txt"), seed(training) + "\n");
        if (contents.reports()) {
            ReportsFile.write(fold.resolve("reports.csv"), training);
        }
        if (known.cutOff().isPresent()) {
            Files.writeString(fold.resolve("cut-off.txt"), known.cutOff().getAsDouble() + "\n");
        }
        for (Side side : Side.values()) {
            writeNames(
                    fold.resolve(side.id() + "s.txt"), training.entities(side).names());
            writeSequences(fold.resolve(side.id() + "s.fasta"), training.entities(side));
            for (SimilaritySpec spec : contents.similarities(side, training)) {
                writer.write(
                        fold.resolve(stem(side, spec.name()) + ending),
                        training.similarity(side, spec).values(),
                        MatrixFormat.CellType.SIMILARITY);
            }
            for (String name : contents.features(side)) {
                FeatureTable table = training.requireFeatures(side, name);
                writer.write(
                        fold.resolve(stem(side, FEATURES + name) + ending),
                        table.values(),
                        MatrixFormat.CellType.FEATURE);
                writeNames(fold.resolve(stem(side, FEATURES + name) + ".txt"), table.columns());
            }
        }
    }

    private static void writeNames(Path file, List<String> names) throws IOException {
        Files.writeString(file, names.stream().map(name -> oneLine(name) + '\n').collect(Collectors.joining()));
    }

    private static void writeSequences(Path file, Entities entities) throws IOException {
        StringBuilder fasta = new StringBuilder();
        for (Entity entity : entities.all()) {
            for (String sequence : entity.attribute(Entity.SEQUENCE)) {
                fasta.append('>')
                        .append(oneLine(entity.name()))
                        .append('\n')
                        .append(sequence)
                        .append('\n');
            }
        }
        if (!fasta.isEmpty()) {
            Files.writeString(file, fasta);
        }
    }

    static String oneLine(String name) {
        return name.replaceAll("\\R", " ");
    }

    static String stem(Side side, String name) {
        return side.id() + "-" + name.replaceAll("[^\\p{L}\\p{N}._-]", "_");
    }
}
