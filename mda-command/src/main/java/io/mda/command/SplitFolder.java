package io.mda.command;

import io.mda.api.Associations;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.cache.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where one split's files go, and what tells its training set from any other.
 *
 * @param dataset the name of the dataset's folder
 * @param protocol the name of the protocol's folder, inside the dataset's
 * @param split the name of the split's folder, {@code REPEAT-FOLD}
 * @param trainingId a checksum of the training set's names, pairs and reports
 */
public record SplitFolder(String dataset, String protocol, String split, String trainingId) {
    private static final Pattern MARKER = Pattern.compile("training-\\p{XDigit}+\\.id");

    private static final Pattern UNVERIFIED = Pattern.compile("unverified-(.+)\\.id");

    /** Returns {@code DATASET/PROTOCOL/REPEAT-FOLD}. */
    public String path() {
        return dataset + "/" + protocol + "/" + split;
    }

    /**
     * Returns the name of the empty file that marks a folder as this training set's. The checksum is in the name so that
     * a folder copied over another, whose scores may have stayed, has two.
     */
    public String marker() {
        return "training-" + trainingId + ".id";
    }

    /** Returns the names of the markers in a folder; none if there is no such folder. */
    public static List<String> markersIn(Path folder) {
        return namesIn(folder, MARKER);
    }

    /** Returns the name of the empty file which says that a folder's scores may rest on an unverified file, given that file's key in the dataset. */
    public static String unverifiedMarker(String key) {
        return "unverified-" + URLEncoder.encode(key, StandardCharsets.UTF_8).replace("*", "%2A") + ".id";
    }

    /** Returns the keys of the unverified files that a folder has markers for. */
    public static List<String> unverifiedIn(Path folder) {
        return namesIn(folder, UNVERIFIED).stream()
                .map(name -> URLDecoder.decode(UNVERIFIED.matcher(name).replaceFirst("$1"), StandardCharsets.UTF_8))
                .sorted()
                .toList();
    }

    private static List<String> namesIn(Path folder, Pattern wanted) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(wanted.asMatchPredicate())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + folder + ": " + e, e);
        }
    }

    /** Users' exports carry this checksum, so it takes nothing of mda's version and must never be computed otherwise. */
    public static String trainingId(Associations training) {
        Digest digest = new Digest();
        for (Side side : Side.values()) {
            digest.add(training.size(side));
            training.entities(side).names().forEach(digest::add);
        }
        digest.add(training.pairs().size());
        training.pairs().forEach(pair -> digest.add(pair.disease()).add(pair.mirna()));
        for (Report report : training.reports()) {
            digest.add(report.pair().disease())
                    .add(report.pair().mirna())
                    .add(report.study())
                    .add(Double.doubleToLongBits(report.period().from()))
                    .add(Double.doubleToLongBits(end(report.period())));
        }
        return digest.add(Double.doubleToLongBits(training.cutOff().orElse(Double.NaN)))
                .hex()
                .substring(0, 20);
    }

    /** A year or a month counts by its start alone, as it does in the exports that users already have. */
    private static double end(Period period) {
        return period.until() - period.from() <= 1 ? period.from() : period.until();
    }
}
