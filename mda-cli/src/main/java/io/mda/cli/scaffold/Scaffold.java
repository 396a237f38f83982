package io.mda.cli.scaffold;

import io.mda.api.InputException;
import io.mda.api.Plugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A new plugin's project.
 *
 * @param id the predictor's id, from which the project and the class take their names
 */
public record Scaffold(String id) {
    private static final String ID = "[a-z][a-z0-9]*([.-][a-z0-9]+)*";
    private static final int LONGEST_ID = 60;
    private static final List<String> WRAPPER = List.of("mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties");

    /** Refuses a name that cannot be an id, and offers one that can. */
    public Scaffold {
        if (id.length() > LONGEST_ID) {
            throw new InputException("A plugin's name may have at most " + LONGEST_ID + " characters.");
        }
        if (!id.matches(ID)) {
            String near = id.replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9]+", "-")
                    .replaceAll("^-|-$", "");
            throw new InputException("A plugin's name starts with a letter, and has only lower-case letters, digits,"
                    + " hyphens and dots, such as '" + (near.matches(ID) ? near : "my-method")
                    + "'. To choose its folder, use --out.");
        }
    }

    /** Always ends in Predictor, so that it clashes with no type that the template imports. */
    private String className() {
        return Stream.of(id.replaceFirst("[.-]predictor$", "").split("[.-]"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining("", "", "Predictor"));
    }

    /** Writes the project into a new or empty folder, and returns the predictor's source file, relative to it. */
    public Path write(Path folder, Installation installation) {
        String source = "src/main/java/org/example/" + className() + ".java";
        Map<String, String> templates = Map.of(
                "pom.xml",
                "pom.xml",
                "README.md",
                "README.md",
                "experiment.yaml",
                "experiment.yaml",
                "gitignore",
                ".gitignore",
                "bench-gate",
                "bench-gate",
                "jvm.config",
                ".mvn/jvm.config",
                "Predictor.java",
                source,
                "PredictorTest.java",
                "src/test/java/org/example/" + className() + "Test.java",
                "services",
                "src/main/resources/META-INF/services/io.mda.api.Predictor");
        try {
            refuseIfInUse(folder);
            installation.writeRepository(folder.resolve("repository"));
            for (Map.Entry<String, String> template : templates.entrySet()) {
                Files.writeString(prepared(folder, template.getValue()), filled(template.getKey(), installation));
            }
            for (String file : WRAPPER) {
                Files.copy(installation.wrapper().resolve(file), prepared(folder, file));
            }
            // Some ways of unzipping drop the permission, and some file systems have none to set.
            Stream.of("mvnw", "bench-gate")
                    .forEach(script -> folder.resolve(script).toFile().setExecutable(true, false));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the project into " + folder + " (" + e + ").", e);
        }
        return Path.of(source);
    }

    private static void refuseIfInUse(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> content = Files.isDirectory(folder) ? Files.list(folder) : Stream.of(folder)) {
            if (content.findAny().isPresent()) {
                throw InputException.in(folder, "exists and is not an empty folder. Choose another with --out.");
            }
        }
    }

    private static Path prepared(Path folder, String file) throws IOException {
        Path path = folder.resolve(file);
        Files.createDirectories(path.toAbsolutePath().getParent());
        return path;
    }

    private String filled(String template, Installation installation) throws IOException {
        try (InputStream text = Objects.requireNonNull(Scaffold.class.getResourceAsStream(template + ".txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("{{id}}", id)
                    .replace("{{class}}", className())
                    .replace("{{version}}", installation.version())
                    .replace("{{api}}", Integer.toString(Plugin.API_VERSION));
        }
    }
}
