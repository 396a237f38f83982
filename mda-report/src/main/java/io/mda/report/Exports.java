package io.mda.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The files beside the report. Each folder lists what the report wrote there, so that it removes nothing else. */
final class Exports {
    private static final String LIST = ".written";

    private final Map<String, String> figures = new LinkedHashMap<>();
    private final Map<String, String> tables = new LinkedHashMap<>();

    record Link(String format, String path) {}

    List<Link> add(Block.Figure figure) {
        String stem = freeStem(figure.name(), figures, ".svg");
        figures.put(stem + ".svg", figure.drawing().file());
        return List.of(new Link("SVG", "figures/" + stem + ".svg"));
    }

    List<Link> add(Block.Table table) {
        String stem = freeStem(table.name(), tables, ".md");
        tables.put(stem + ".md", Markdown.of(table));
        tables.put(stem + ".tex", Latex.of(table, stem));
        return List.of(new Link("Markdown", "tables/" + stem + ".md"), new Link("LaTeX", "tables/" + stem + ".tex"));
    }

    /** Makes a name that any file system and LaTeX accept, and that no other file has. */
    private static String freeStem(String name, Map<String, String> taken, String ending) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), 160)).replaceAll("^-|-$", "");
        String free = stem;
        for (int copy = 2; taken.containsKey(free + ending); copy++) {
            free = stem + "-" + copy;
        }
        return free;
    }

    void writeTo(Path runFolder) throws IOException {
        replace(runFolder.resolve("figures"), figures);
        replace(runFolder.resolve("tables"), tables);
    }

    private static void replace(Path folder, Map<String, String> files) throws IOException {
        Files.createDirectories(folder);
        Path list = folder.resolve(LIST);
        List<String> earlier = Files.exists(list) ? Files.readAllLines(list) : List.of();
        try (Stream<Path> present = Files.list(folder)) {
            for (Path file : present.toList()) {
                if (earlier.contains(file.getFileName().toString())) {
                    Files.delete(file);
                }
            }
        }
        Files.write(list, files.keySet());
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
    }
}
