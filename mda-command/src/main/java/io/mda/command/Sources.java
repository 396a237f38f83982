package io.mda.command;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Finds the files that make up a program, so that an edit to one is never answered with stored results.
 *
 * <p>They are the files that the arguments name, and each source file nearby whose name the arguments or another such
 * file mention. That covers {@code import layers}, {@code source("util.R")}, {@code -m model} and a MATLAB call
 * without parsing any language, and leaves out an unrelated script in the same folder.
 */
final class Sources {
    private static final Pattern SOURCE = Pattern.compile("(?i).+\\.(py|pyx|r|m|jl|sh|pl|js|lua|rb)");
    private static final Pattern NOT_A_NAME = Pattern.compile("[^\\p{L}\\p{N}_]+");
    private static final Pattern NOT_A_PATH = Pattern.compile("[\\s=,;()'\"]+");

    // Each is kept by its real path, so that links cannot loop, with the path by which the program reaches it.
    private final Map<Path, Path> files = new TreeMap<>();
    private final Map<Path, Path> folders = new TreeMap<>();
    private final Set<String> words = new HashSet<>(Set.of("__init__", "__main__"));

    private Sources() {}

    static List<Path> of(List<String> arguments, Path folder) {
        Sources sources = new Sources();
        try {
            sources.addFolder(folder);
            for (String argument : arguments) {
                sources.addIfFile(folder, argument);
                sources.addIfFile(folder, argument.substring(argument.indexOf('=') + 1));
                sources.scan(folder, argument);
            }
            int before;
            do {
                before = sources.files.size() + sources.folders.size();
                for (Path near : List.copyOf(sources.folders.values())) {
                    sources.addMentioned(near);
                }
            } while (sources.files.size() + sources.folders.size() > before);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the program's files: " + e.getMessage(), e);
        }
        return sources.files.values().stream().sorted().toList();
    }

    /** Notes the names in a text, and follows those of its paths that lead to source files, such as ../lib/util.R. */
    private void scan(Path folder, String text) throws IOException {
        words.addAll(List.of(NOT_A_NAME.split(text)));
        for (String token : NOT_A_PATH.split(text)) {
            if (SOURCE.matcher(token).matches()) {
                addIfFile(folder, token);
            }
        }
    }

    // File, unlike Path, takes any text and answers that there is no such file.
    private void addIfFile(Path folder, String name) throws IOException {
        File file = new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name);
        if (file.isFile()) {
            add(file.toPath());
        }
    }

    private void add(Path file) throws IOException {
        Path real = file.toRealPath();
        if (files.putIfAbsent(real, file) == null
                && (SOURCE.matcher(real.toString()).matches() || hasShebang(real))) {
            Path parent = Objects.requireNonNull(file.toAbsolutePath().getParent());
            addFolder(parent);
            addFolder(Objects.requireNonNull(real.getParent()));
            scan(parent, new String(Files.readAllBytes(real), StandardCharsets.UTF_8));
        }
    }

    private void addFolder(Path folder) throws IOException {
        folders.putIfAbsent(folder.toRealPath(), folder);
    }

    private static boolean hasShebang(Path file) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return in.read() == '#' && in.read() == '!';
        }
    }

    private void addMentioned(Path folder) throws IOException {
        File[] entries = folder.toFile().listFiles();
        for (File entry : entries == null ? new File[0] : entries) {
            String name = entry.getName();
            if (entry.isDirectory() && mentioned(name) && !holdsInstalledPackages(entry)) {
                addFolder(entry.toPath());
            } else if (entry.isFile()
                    && SOURCE.matcher(name).matches()
                    && mentioned(name.substring(0, name.lastIndexOf('.')))) {
                add(entry.toPath());
            }
        }
    }

    private static boolean holdsInstalledPackages(File folder) {
        return new File(folder, "pyvenv.cfg").exists() || new File(folder, "conda-meta").exists();
    }

    private boolean mentioned(String name) {
        return words.containsAll(
                NOT_A_NAME.splitAsStream(name).filter(word -> !word.isEmpty()).toList());
    }
}
