package io.mda.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** Packs one plugin's source into a jar, as its author would. */
final class PluginJar {
    private PluginJar() {}

    /** Writes {@code NAME.jar} in a folder. The class is in no package, and {@code service} is the interface that it implements. */
    static Path of(Path folder, String name, Class<?> service, String source) throws IOException {
        Path work = Files.createTempDirectory(folder, "build");
        Files.writeString(work.resolve(name + ".java"), source);
        Compiled.from(work, work.resolve("classes")).close();
        Path file = folder.resolve(name + ".jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file));
                Stream<Path> classes = Files.list(work.resolve("classes"))) {
            for (Path compiled : classes.sorted().toList()) {
                jar.putNextEntry(new ZipEntry(compiled.getFileName().toString()));
                Files.copy(compiled, jar);
            }
            jar.putNextEntry(new ZipEntry("META-INF/services/" + service.getName()));
            jar.write(name.getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }
}
