package io.mda.report;

import io.mda.cache.AtomicFile;
import io.mda.eval.folder.Manifest;
import io.mda.eval.run.Reporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes the report of a run. The same run folder always gives the same bytes. */
public final class RunReport implements Reporter {
    @Override
    public void report(Path runFolder) {
        write(runFolder);
    }

    /**
     * Writes {@code report.html}, {@code figures/} and {@code tables/} into a run folder, in place of an earlier report's.
     *
     * @return the path of {@code report.html}
     * @throws io.mda.api.InputException if the folder is no run folder, or is damaged; nothing is changed then
     */
    public static Path write(Path runFolder) {
        Manifest stored = Manifest.read(runFolder);
        FileNames names = new FileNames(
                stored.inputs().stream().map(Manifest.InputFile::path).toList());
        Manifest run = stored.edited(names::in);
        Measurements measured = Measurements.read(runFolder, run, names::in);
        try {
            Exports exports = new Exports();
            String page = Page.render(run, Contents.of(run, measured), exports);
            exports.writeTo(runFolder);
            Path file = runFolder.resolve("report.html");
            AtomicFile.write(file, out -> out.write(page.getBytes(StandardCharsets.UTF_8)));
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the report into " + runFolder + ": " + e.getMessage(), e);
        }
    }
}
