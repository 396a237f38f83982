package io.mda.spark.engine;

import io.mda.command.ProgramFiles;
import io.mda.eval.plan.Job;
import io.mda.eval.plan.Plan;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A job, and the driver's files that go with it in an archive. An executor rebuilds their tree under a folder of its own,
 * so that it needs no shared disk and a script still finds its neighbours.
 *
 * @param job the data and the contestants
 * @param folder the spec's, on the driver
 * @param jars the users' plugins and their libraries, on the driver
 * @param executables the entries of the archive that may be run
 */
record Shipment(Job.PortableJob job, String folder, List<String> jars, Set<String> executables)
        implements Serializable {
    static Shipment pack(Plan plan, Path archive) throws IOException {
        List<Path> jars = plan.registry().jars();
        List<Path> inputs = new ArrayList<>(jars);
        plan.checksums().keySet().forEach(file -> inputs.add(Path.of(file)));
        Map<String, Path> entries = new TreeMap<>();
        for (ProgramFiles program : plan.job().programs().values()) {
            program.pathsByRoot().forEach((root, paths) -> {
                inputs.remove(root);
                paths.forEach(path -> entries.put(entry(path), path));
            });
        }
        for (Path input : inputs) {
            try (Stream<Path> tree = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
                tree.forEach(file -> entries.put(entry(file), file));
            }
        }
        Set<String> executables = new TreeSet<>();
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            zip.setLevel(1);
            for (Map.Entry<String, Path> entry : entries.entrySet()) {
                if (Files.isDirectory(entry.getValue())) {
                    zip.putNextEntry(new ZipEntry(entry.getKey() + "/"));
                } else {
                    zip.putNextEntry(new ZipEntry(entry.getKey()));
                    Files.copy(entry.getValue(), zip);
                }
                if (Files.isExecutable(entry.getValue())) {
                    executables.add(entry.getKey());
                }
            }
        }
        return new Shipment(
                plan.job().portable(),
                entry(plan.settings().folder()),
                jars.stream().map(Shipment::entry).toList(),
                executables);
    }

    private static String entry(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return whole.toString()
                .replace('\\', '/')
                .replaceFirst("^(\\p{Alpha}):", "$1")
                .replaceFirst("^/+", "");
    }

    Job open(Path archive, Path root, int threads) {
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> tree = Files.walk(zip.getPath("/"))) {
            for (Path packed : tree.toList()) {
                String entry = packed.toString().substring(1);
                Path local = root.resolve(entry);
                if (Files.isDirectory(packed)) {
                    Files.createDirectories(local);
                } else {
                    Files.copy(packed, local).toFile().setExecutable(executables.contains(entry));
                }
            }
            return job.open(
                    jars.stream().map(root::resolve).toList(),
                    Files.createDirectories(root.resolve(folder)),
                    threads,
                    file -> Files.exists(root.resolve(entry(file))) ? root.resolve(entry(file)) : file);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot unpack the run's files on an executor: " + e, e);
        }
    }
}
