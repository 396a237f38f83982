package io.mda.report;

import io.mda.report.layout.Latex;
import io.mda.report.layout.Markdown;
import io.mda.report.layout.ShownTable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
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

    /** A file, which its link holds whole, so that the link works wherever the page is sent. */
    record DownloadLink(String format, String name, String type, String content) {
        String address() {
            return "data:" + type + ";base64,"
                    + Base64.getEncoder().encodeToString(content.getBytes(StandardCharsets.UTF_8));
        }
    }

    List<DownloadLink> add(String name, Svg drawing) {
        DownloadLink svg =
                new DownloadLink("SVG", freeStem(name, figures, ".svg") + ".svg", "image/svg+xml", drawing.file());
        figures.put(svg.name(), svg.content());
        return List.of(svg);
    }

    List<DownloadLink> add(ShownTable table) {
        String stem = freeStem(table.name(), tables, ".md");
        List<DownloadLink> links = List.of(
                new DownloadLink("Markdown", stem + ".md", "text/markdown", Markdown.of(table)),
                new DownloadLink("LaTeX", stem + ".tex", "application/x-tex", Latex.of(table, stem)));
        links.forEach(link -> tables.put(link.name(), link.content()));
        return links;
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
