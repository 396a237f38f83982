package io.mda.cli.options;

import io.mda.eval.Mda;
import io.mda.spec.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A spec, and the changes to make to it. */
public final class SpecOptions {
    @Parameters(paramLabel = "SPEC", description = "The experiment, in YAML.")
    private Path file;

    @Option(
            names = "--set",
            paramLabel = "K=V",
            description = "Change the spec, as in protocols.0.repeats=3. May be repeated.")
    private List<String> overrides = new ArrayList<>();

    public Spec read(Mda mda) {
        return mda.read(file, overrides.toArray(String[]::new));
    }

    /** Reads all but the predictors, so that none needs its files or a permission yet. */
    public Spec readWithoutPredictors(Mda mda) {
        Stream<String> baselineAlone = Stream.of("predictors=[" + Spec.BASELINE + "]", "against=" + Spec.BASELINE);
        return mda.read(file, Stream.concat(overrides.stream(), baselineAlone).toArray(String[]::new));
    }
}
