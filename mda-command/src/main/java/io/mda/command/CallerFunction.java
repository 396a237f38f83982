package io.mda.command;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Has a function in the Python program that started mda score each fold. */
public final class CallerFunction implements Predictor<CallerFunction.Parameters> {
    /** Which function, and what to hand it. */
    public record Parameters(
            @Parameter(doc = "The function's name among those given to mda.evaluate.")
            String function,

            @Parameter(doc = "Keyword arguments for it, which tune and sweep can vary.", defaults = "{}")
            Map<String, String> options,

            @Parameter(
                    doc = "Similarities that it may ask for by name, beside the dataset's and the plugins'.",
                    defaults = "[]")
            List<SimilaritySpec> similarities,

            @Parameter(
                    doc = "You confirm that the scores have a row for each disease. mda then skips its check of that.",
                    defaults = "false")
            boolean confirmed)
            implements UsersCode {}

    /** Tells whether {@code mda.evaluate} of the Python package has started this JVM. */
    public static boolean hasCaller() {
        return Boolean.getBoolean("mda.caller");
    }

    @Override
    public About about() {
        return About.of("function", "Calls a function of yours on each fold. Only the Python package can use it.")
                .runningCommands();
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        CallerLine line = CallerLine.standard();
        try (ProgramRun scratch = ProgramRun.open()) {
            FoldConversation conversation = new FoldConversation(line, parameters, scratch.fold());
            // Python runs one function at a time.
            synchronized (line) {
                return conversation.scores(training);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot exchange files with Python: " + e.getMessage(), e);
        }
    }
}
