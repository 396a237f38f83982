package io.mda.command;

import io.mda.api.InputException;
import io.mda.cache.Checksums;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds each split's scores in an export: in its own folder, or else in any of its dataset's folders that has the same
 * training set. Another dataset's will not do, since its similarities and features may differ.
 */
final class ScoreSearch {
    private final Path root;
    private final String stem;
    private final Map<String, Map<String, List<Path>>> foldersByDataset = new HashMap<>();

    /** The splits that have each fault. */
    private final Map<String, List<String>> faults = new LinkedHashMap<>();

    ScoreSearch(Path root, String stem) {
        this.root = root;
        this.stem = stem;
    }

    List<Path> filesOf(List<SplitFolder> splits) {
        if (!Files.isDirectory(root)) {
            throw new InputException("there is no folder " + root + ". Write it with 'mda export SPEC --out " + root
                    + "', then add your scores to the folder of each split.");
        }
        try {
            Map<SplitFolder, Path> found = new LinkedHashMap<>();
            for (SplitFolder split : splits) {
                find(split).ifPresent(file -> found.put(split, file));
            }
            findCopies(found);
            if (!faults.isEmpty()) {
                throw new InputException(root + " lacks usable scores." + listOfFaults());
            }
            return splits.stream()
                    .map(split -> Objects.requireNonNull(found.get(split)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + root + ": " + e, e);
        }
    }

    private Optional<Path> find(SplitFolder split) throws IOException {
        Path own = root.resolve(split.path());
        List<Path> folders = folders(split.dataset()).getOrDefault(split.marker(), List.of());
        Optional<List<Path>> scored = folders.stream()
                .sorted(Comparator.comparing(folder -> !folder.equals(own)))
                .map(folder -> ScoreFile.in(folder, stem))
                .filter(files -> !files.isEmpty())
                .findFirst();
        if (scored.isPresent() && scored.get().size() == 1) {
            return Optional.of(scored.get().get(0));
        }
        String names = String.join(", ", ScoreFile.names(stem));
        if (scored.isPresent()) {
            fault("More than one of " + names, split);
        } else {
            fault(folders.isEmpty() ? whyNot(own) : "None of " + names, split);
        }
        return Optional.empty();
    }

    private static String whyNot(Path own) {
        if (!Files.isDirectory(own)) {
            return "Not exported";
        }
        return switch (SplitFolder.markersIn(own).size()) {
            case 0 -> "No training-*.id file to say which split this is (copy it along with the scores)";
            case 1 ->
                "Exported for another training set (the seed, the data or the protocol differs; restore it, or"
                        + " export to a new folder and score again. If mda 0.2.0 made the export, and the data has synonyms, see CHANGELOG.md)";
            default ->
                "Several training-*.id files (one folder was copied over another, so the scores may be"
                        + " either's; export to a new folder and score again)";
        };
    }

    /** Returns a dataset's folders by their marker, without those that have several. */
    private Map<String, List<Path>> folders(String dataset) throws IOException {
        Map<String, List<Path>> byMarker = foldersByDataset.get(dataset);
        if (byMarker == null) {
            byMarker = new HashMap<>();
            foldersByDataset.put(dataset, byMarker);
            if (Files.isDirectory(root.resolve(dataset))) {
                try (Stream<Path> tree = Files.walk(root.resolve(dataset), 2, FileVisitOption.FOLLOW_LINKS)) {
                    for (Path folder : tree.sorted().toList()) {
                        List<String> markers = SplitFolder.markersIn(folder);
                        if (markers.size() == 1) {
                            byMarker.computeIfAbsent(markers.get(0), any -> new ArrayList<>())
                                    .add(folder);
                        }
                    }
                }
            }
        }
        return byMarker;
    }

    /** One split's training pairs are another's test pairs, so scores that serve both have seen the test. */
    private void findCopies(Map<SplitFolder, Path> found) {
        Map<String, SplitFolder> firstWith = new HashMap<>();
        for (Map.Entry<SplitFolder, Path> entry : found.entrySet()) {
            SplitFolder split = entry.getKey();
            SplitFolder first = firstWith.putIfAbsent(
                    Files.isReadable(entry.getValue()) ? Checksums.of(entry.getValue()) : split.path(), split);
            if (first != null && !first.trainingId().equals(split.trainingId())) {
                fault(
                        "The same scores as " + first.path()
                                + ", which has other training pairs (train separately for each split; if your method uses no known pairs, run it as a 'command')",
                        split);
            }
        }
    }

    private void fault(String what, SplitFolder split) {
        faults.computeIfAbsent(what, any -> new ArrayList<>()).add(split.path());
    }

    private String listOfFaults() {
        StringBuilder text = new StringBuilder();
        faults.forEach(
                (what, paths) -> text.append("\n  ").append(what).append(':').append(Export.list(paths)));
        return text.toString();
    }
}
