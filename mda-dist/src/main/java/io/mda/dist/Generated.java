package io.mda.dist;

import io.mda.cli.Main;
import io.mda.cli.scaffold.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import picocli.AutoComplete;

/** Writes the parts of the distribution that come from the code: the Maven repository, completion and Javadoc. */
public final class Generated {
    /** The packages, and the single types of other packages, that users' programs and plugins name. */
    private static final List<String> DOCUMENTED = List.of(
            "mda-api/src/main/java/io/mda/api",
            "mda-eval/src/main/java/io/mda/eval",
            "mda-predict/src/main/java/io/mda/eval/predict",
            "mda-predict/src/main/java/io/mda/eval/predict/backtest/TrackRecord.java",
            "mda-predict/src/main/java/io/mda/eval/predict/enrichment/Enrichment.java",
            "mda-predict/src/main/java/io/mda/eval/predict/names/Relation.java",
            "mda-predict/src/main/java/io/mda/eval/predict/names/UnclearName.java",
            "mda-testkit/src/main/java/io/mda/testkit");

    private Generated() {}

    /** Takes the built checkout, its version, and the folder to write into. */
    public static void main(String[] args) throws IOException {
        Path checkout = Path.of(args[0]);
        String version = args[1];
        Path out = Path.of(args[2]);
        new Installation(checkout, version).writeRepository(out.resolve("repository"));
        Files.writeString(out.resolve("completion.bash"), AutoComplete.bash("mda", Main.commandLine()));
        javadoc(checkout, version, out.resolve("docs/api"));
    }

    private static void javadoc(Path checkout, String version, Path out) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-quiet",
                "-notimestamp",
                "-Werror",
                "-Xdoclint:all,-missing",
                "-encoding",
                "UTF-8",
                "-windowtitle",
                "mda " + version,
                "-d",
                out.toString(),
                "-classpath",
                System.getProperty("java.class.path")));
        // Files, not packages: JDK 17's javadoc crashes on a record that it finds through a source path.
        for (String place : DOCUMENTED) {
            try (Stream<Path> files = Files.walk(checkout.resolve(place), 1)) {
                files.filter(Files::isRegularFile).map(Path::toString).sorted().forEach(arguments::add);
            }
        }
        ToolProvider javadoc = ToolProvider.findFirst("javadoc").orElseThrow();
        if (javadoc.run(System.out, System.err, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException("Javadoc found the faults above");
        }
    }
}
