package io.mda.bench;

import io.mda.api.InputException;
import io.mda.eval.Mda;
import io.mda.spec.plugin.Origin;
import io.mda.spec.plugin.Registry;
import io.mda.tables.Packing;
import io.mda.tables.Phrases;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * What {@code --versus} names: an older mda, older plugins, or an older copy of a spec with its programs. All else is the same on both sides.
 */
final class OldBuild implements AutoCloseable {
    private static final String BUILT = "mda-cli/target";

    private final Path path;
    private final Subjects subjects;
    private final List<Path> scratch = new ArrayList<>();
    private final List<String> replaced = new ArrayList<>();
    private MeasuredBuild before;
    private MeasuredBuild now;

    private OldBuild(Path path, Subjects subjects) {
        this.path = path;
        this.subjects = subjects;
        now = subjects.build();
        before = now;
    }

    static OldBuild open(Path path, Subjects subjects, Consumer<String> progress) {
        OldBuild old = new OldBuild(path, subjects);
        try {
            old.find(progress);
            return old;
        } catch (IOException e) {
            old.close();
            throw Packing.fault(path, e);
        } catch (RuntimeException e) {
            old.close();
            throw e;
        }
    }

    MeasuredBuild before() {
        return before;
    }

    /** Returns the user's own build, loaded in the same way as the old one. */
    MeasuredBuild now() {
        return now;
    }

    /** Returns the ids of the old plugins; none if mda itself or the spec is old. */
    List<String> replaced() {
        return replaced;
    }

    /** Tells whether the user has plugins, but only the spec is old. */
    boolean sharesPlugins() {
        return !now.plugins().isEmpty() && replaced.isEmpty() && !before.spec().equals(now.spec());
    }

    private void find(Consumer<String> progress) throws IOException {
        if (Files.notExists(path)) {
            throw InputException.in(
                    path, "no such file or folder. --versus takes an older plugin jar, a zip of mda, or a checkout.");
        }
        if (Files.isRegularFile(path)
                && !path.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
            useMda(unzipped());
        } else if (Files.exists(path.resolve("mda-cli/pom.xml"))) {
            useMda(built(progress));
        } else if (isMda(jarsIn(path.resolve("lib")))) {
            useMda(jarsIn(path.resolve("lib")));
        } else {
            Optional<Path> spec = now.spec().flatMap(this::copyOf);
            Path jars = Files.exists(path.resolve("pom.xml")) ? path.resolve("target") : path;
            List<Path> plugins =
                    Files.isRegularFile(jars) || !jarsIn(jars).isEmpty() ? withPlugins(jars) : now.plugins();
            boolean unbuilt = !jars.equals(path) && !now.plugins().isEmpty();
            if (replaced.isEmpty() && (spec.isEmpty() || unbuilt)) {
                throw InputException.in(
                        path,
                        "this holds no mda, no plugin jar"
                                + (now.spec().isPresent() && spec.isEmpty() ? " and no older copy of the spec" : "")
                                + ". If it is a plugin's project, build it first.");
            }
            before = new MeasuredBuild(List.of(), plugins, spec.or(now::spec));
        }
    }

    /** Tells whether two paths lead to one file. */
    static boolean isSame(Path one, Path other) {
        try {
            return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
        } catch (IOException e) {
            throw Packing.fault(one, e);
        }
    }

    /** A build that is compared with itself would always pass. */
    private void refuseOwn(List<Path> old, Collection<Path> own) {
        if (old.stream().anyMatch(jar -> own.stream().anyMatch(other -> isSame(jar, other)))) {
            throw InputException.in(path, "this is the build that is being measured. --versus takes an older copy.");
        }
    }

    private void useMda(List<Path> jars) {
        refuseOwn(jars, List.of(Origin.of(Mda.class).location()));
        before = new MeasuredBuild(
                jars.stream().map(jar -> jar.toAbsolutePath().toString()).toList(), now.plugins(), now.spec());
        now = new MeasuredBuild(
                List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)),
                now.plugins(),
                now.spec());
    }

    private static boolean isMda(List<Path> jars) {
        return jars.stream().anyMatch(jar -> String.valueOf(jar.getFileName()).startsWith("mda-eval"));
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    /** Copies the jars of the zip's {@code lib} folder. They are numbered, so that no name in the archive chooses a place. */
    private List<Path> unzipped() throws IOException {
        InputException foreign = InputException.in(path, "this is neither a jar nor a zip of mda.");
        try (FileSystem zip = FileSystems.newFileSystem(path);
                Stream<Path> entries = Files.find(
                        zip.getPath("/"), 3, (entry, facts) -> entry.toString().matches("(/[^/]+)?/lib/[^/]+\\.jar"))) {
            List<Path> jars = entries.sorted().toList();
            if (!isMda(jars)) {
                throw foreign;
            }
            Path folder = Files.createTempDirectory("mda-versus-");
            scratch.add(folder);
            folder.toFile().deleteOnExit();
            List<Path> copies = new ArrayList<>();
            for (Path jar : jars) {
                Path copy = Files.copy(jar, folder.resolve(copies.size() + ".jar"));
                copy.toFile().deleteOnExit();
                copies.add(copy);
            }
            return copies;
        } catch (ProviderNotFoundException e) {
            foreign.addSuppressed(e);
            throw foreign;
        }
    }

    /** A checkout's launcher builds whatever is stale. */
    private List<Path> built(Consumer<String> progress) throws IOException {
        progress.accept("Bringing the build of " + path + " up to date");
        Path root = path.toAbsolutePath();
        Process launcher = new ProcessBuilder(
                        root.resolve(File.separatorChar == '/' ? "mda" : "mda.cmd")
                                .toString(),
                        "--version")
                .redirectErrorStream(true)
                .start();
        launcher.getOutputStream().close();
        String said = new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (launcher.onExit().join().exitValue() != 0) {
            throw InputException.in(path, "this checkout does not build:\n" + ChildJvm.lastLines(said));
        }
        return Stream.concat(
                        Stream.of(root.resolve(BUILT + "/mda-cli.jar")),
                        Stream.of(Files.readString(root.resolve(BUILT + "/classpath"))
                                        .strip()
                                        .split(File.pathSeparator, -1))
                                .map(Path::of))
                .toList();
    }

    /** Finds the spec in the old folder, under the longest end of its path that is there. */
    private Optional<Path> copyOf(Path spec) {
        Path whole = spec.toAbsolutePath().normalize();
        return IntStream.range(0, whole.getNameCount())
                .mapToObj(from -> path.resolve(whole.subpath(from, whole.getNameCount())))
                .filter(Files::isRegularFile)
                .findFirst()
                .filter(copy -> !isSame(copy, spec));
    }

    /** Returns the user's jars, with the old ones in the place of those that hold the same plugins. */
    private List<Path> withPlugins(Path old) {
        Registry registry = subjects.registry();
        Set<Path> providers = registry.all().stream()
                .map(plugin -> plugin.origin().location())
                .collect(Collectors.toSet());
        List<Path> libraries = Files.isDirectory(old)
                ? List.of()
                : registry.jars().stream()
                        .filter(jar -> !providers.contains(jar))
                        .toList();
        Registry earlier =
                new Registry(Stream.concat(Stream.of(old), libraries.stream()).toList(), List.of());
        earlier.all().stream()
                .filter(plugin -> earlier.jars().contains(plugin.origin().location()))
                .forEach(plugin -> replaced.add(plugin.id()));
        if (replaced.isEmpty()) {
            throw InputException.in(old, "this holds no plugin of mda.");
        }
        Set<Path> outdated = replaced.stream()
                .flatMap(id -> registry.find(id).stream())
                .map(plugin -> plugin.origin().location())
                .collect(Collectors.toSet());
        if (outdated.isEmpty()) {
            throw InputException.in(
                    old,
                    "this holds " + Phrases.examples(replaced)
                            + ", of which there is no newer version to compare. Name the new jar with --plugins.");
        }
        refuseOwn(earlier.jars(), outdated);
        return Stream.concat(
                        earlier.jars().stream(),
                        registry.jars().stream().filter(jar -> providers.contains(jar) && !outdated.contains(jar)))
                .distinct()
                .toList();
    }

    @Override
    public void close() {
        for (Path folder : scratch) {
            try {
                PathUtils.deleteDirectory(folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
