package io.mda.command;

import io.mda.api.About;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Hands each fold to a program as files, and reads its scores back. */
public final class Command implements Predictor<Command.Parameters> {
    /** The environment variable that names the folder of a fold's files. */
    static final String FOLD_VARIABLE = "MDA_FOLD";

    /** What to run, and what to hand it. */
    public record Parameters(
            @Parameter(
                    doc = "The program and its arguments, started without a shell in the spec's folder."
                            + " {fold} stands for the folder of the fold's files.")
            List<String> run,

            @Parameter(
                    doc = "More arguments, as --key value, that tune and sweep can vary. A list gives --key a b c.",
                    defaults = "{}")
            Map<String, List<String>> options,

            @Parameter(doc = "Similarities to write for each side that has them.", defaults = "[]")
            List<SimilaritySpec> similarities,

            @Parameter(doc = "Similarities to write for diseases alone.", defaults = "[]")
            List<SimilaritySpec> diseaseSimilarities,

            @Parameter(doc = "Similarities to write for miRNAs alone.", defaults = "[]")
            List<SimilaritySpec> mirnaSimilarities,

            @Parameter(doc = "The dataset's feature tables to write for diseases.", defaults = "[]")
            List<String> diseaseFeatures,

            @Parameter(doc = "The dataset's feature tables to write for miRNAs.", defaults = "[]")
            List<String> mirnaFeatures,

            @Parameter(doc = "Data files that the program reads; a change to one refits it.", defaults = "[]")
            List<Path> files,

            @Parameter(
                    doc = "The files and folders of the program's code and settings. An earlier run's fits are reused"
                            + " while these are unchanged; without them, only by --resume.",
                    defaults = "[]")
            List<Path> watch,

            @Parameter(doc = "How long one fit may take, such as 90s, 10m or 2h.", defaults = "1h")
            TimeLimit timeLimit,

            @Parameter(
                    doc = "You confirm that the scores have a row for each disease. mda then skips its check of that.",
                    defaults = "false")
            boolean confirmed)
            implements UsersCode {
        /** Checks that there is a program, and that no two matrices would share a file. */
        public Parameters {
            if (run.isEmpty() || run.get(0).isBlank()) {
                throw new IllegalArgumentException("run must name a program, as in [python3, model.py]");
            }
            FoldContents.requireOwnFiles(similarities, diseaseSimilarities, diseaseFeatures);
            FoldContents.requireOwnFiles(similarities, mirnaSimilarities, mirnaFeatures);
        }

        FoldContents contents() {
            return new FoldContents(
                    similarities,
                    diseaseSimilarities,
                    mirnaSimilarities,
                    diseaseFeatures,
                    mirnaFeatures,
                    MatrixFormat.CSV,
                    true);
        }

        List<String> arguments() {
            List<String> arguments = new ArrayList<>(run);
            new TreeMap<>(options).forEach((key, values) -> {
                arguments.add("--" + key);
                arguments.addAll(values);
            });
            return arguments;
        }
    }

    @Override
    public About about() {
        return About.of("command", "Runs a program of yours, in any language, on each fold's files.")
                .runningCommands();
    }

    /** Outside Windows, Java passes arguments in the locale's encoding, with a question mark for any other letter. */
    private static void requireEncodable(String argument) {
        Charset locale = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
        if (File.separatorChar == '/' && !locale.newEncoder().canEncode(argument)) {
            throw new InputException(
                    "under this locale, '" + argument + "' would reach the program garbled. Set LC_ALL=C.UTF-8.");
        }
    }

    /** Returns the files that the arguments name, alone or as {@code --key=FILE}. */
    @Override
    public List<Path> inputs(Parameters parameters, Path folder) {
        // File, unlike Path, takes any text and answers that there is no such file.
        return parameters.arguments().stream()
                .flatMap(argument -> Stream.of(argument, argument.substring(argument.indexOf('=') + 1)))
                .map(name -> new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name))
                .filter(File::isFile)
                .map(File::toPath)
                .distinct()
                .toList();
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        parameters.arguments().forEach(Command::requireEncodable);
        try (ProgramRun program = ProgramRun.open()) {
            Path fold = program.fold();
            FoldFiles.write(fold, training, parameters.contents());
            List<String> arguments = parameters.arguments().stream()
                    .map(argument -> argument.replace("{fold}", fold.toString()))
                    .toList();
            try {
                program.run(arguments, training.folder(), FoldFiles.seed(training), parameters.timeLimit());
                Matrix scores = ScoreFile.read(fold, training.associations(), parameters.confirmed());
                return Prediction.of(scores);
            } catch (ProgramFailure failure) {
                throw new IllegalStateException(
                        "'" + String.join(" ", parameters.arguments()) + "' " + failure.getMessage()
                                + program.lastOutput(),
                        failure);
            } finally {
                training.log(program.output("$ " + String.join(" ", parameters.arguments())));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot exchange files with the program: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The program was stopped");
        }
    }
}
