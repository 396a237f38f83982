package io.mda.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the report of a run. */
public final class Report {
    private Report() {}

    /** Writes {@code report.html} into a run folder, and returns its path. */
    public static Path write(Path runFolder) {
        try {
            return Files.writeString(
                    runFolder.resolve("report.html"), "<!DOCTYPE html><a href=\"summary.tsv\">summary.tsv</a>\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
