package io.mda.cli.scaffold;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where mda's own artifacts are: in an unzipped distribution, or scattered over a built checkout.
 *
 * @param home the folder of either
 */
public record Installation(Path home, String version) {
    private static final String PARENT = "mda-parent";
    private static final String SOURCES = "-sources.jar";
    private static final List<String> NEEDED = List.of("mda-api", "mda-testkit", "mda-cli");
    private static final Set<String> UNPUBLISHED =
            Set.of("mda-dist", "mda-integration", "mda-spark", "mda-older-openblas");

    /** Returns the one that the launcher names. */
    public static Installation current() {
        String home = System.getProperty("mda.home");
        if (home == null) {
            throw new IllegalStateException("Start mda with its launcher, which tells it where its own jars are.");
        }
        return new Installation(Path.of(home), runningVersion());
    }

    /** Returns the version in this jar's manifest. */
    public static String runningVersion() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "unversioned");
    }

    private boolean isCheckout() {
        return Files.exists(home.resolve("mda-cli/pom.xml"));
    }

    /** Returns the folder that holds the Maven wrapper. */
    Path wrapper() {
        return isCheckout() ? home : home.resolve("wrapper");
    }

    /** Writes mda's jars and poms as a Maven repository. Third parties' come from Maven Central as usual. */
    public void writeRepository(Path repository) throws IOException {
        for (Map.Entry<String, Path> artifact : artifacts().entrySet()) {
            Path target = repository.resolve(artifact.getKey());
            Files.createDirectories(target.getParent());
            Files.copy(artifact.getValue(), target, StandardCopyOption.REPLACE_EXISTING);
            Files.writeString(repository.resolve(artifact.getKey() + ".sha1"), sha1(target));
        }
    }

    /** Returns each file by its place in a repository. */
    private Map<String, Path> artifacts() throws IOException {
        Map<String, Path> artifacts = new LinkedHashMap<>();
        artifacts.put(place(PARENT, ".pom"), source(PARENT, ".pom"));
        for (String module : modules()) {
            artifacts.put(place(module, ".pom"), source(module, ".pom"));
            artifacts.put(place(module, ".jar"), source(module, ".jar"));
        }
        artifacts.put(place("mda-api", SOURCES), source("mda-api", SOURCES));
        for (Path file : artifacts.values()) {
            if (!Files.isRegularFile(file)) {
                throw new IllegalStateException(file + " is missing. "
                        + (isCheckout() ? "Run ./mvnw package in " + home + "." : "Unzip the distribution again."));
            }
        }
        return artifacts;
    }

    private List<String> modules() throws IOException {
        Path parent = isCheckout() ? home : home.resolve("repository/io/mda");
        if (!Files.isDirectory(parent)) {
            return NEEDED;
        }
        try (Stream<Path> folders = Files.list(parent)) {
            Stream<String> built = folders.map(folder -> String.valueOf(folder.getFileName()))
                    .filter(name -> name.startsWith("mda-") && !UNPUBLISHED.contains(name))
                    .filter(name -> Files.exists(source(name, ".jar")));
            return Stream.concat(NEEDED.stream(), built).distinct().sorted().toList();
        }
    }

    private String place(String module, String ending) {
        return "io/mda/" + module + "/" + version + "/" + module + "-" + version + ending;
    }

    private Path source(String module, String ending) {
        if (!isCheckout()) {
            return home.resolve("repository").resolve(place(module, ending));
        }
        if (ending.equals(".pom")) {
            return home.resolve(module.equals(PARENT) ? "pom.xml" : module + "/pom.xml");
        }
        // The launcher's jar has no version in its name.
        return home.resolve(module + "/target/" + module + (module.equals("mda-cli") ? "" : "-" + version) + ending);
    }

    /** Maven warns of a file that has no SHA-1 beside it. */
    private static String sha1(Path file) throws IOException {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(Files.readAllBytes(file)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-1", e);
        }
    }
}
