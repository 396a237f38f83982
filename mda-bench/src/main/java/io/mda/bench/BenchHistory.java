package io.mda.bench;

import io.mda.api.InputException;
import io.mda.tables.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A file of runs, the oldest first: each line is a {@link Baseline} in JSON. It is only ever added to. */
record BenchHistory(Path file) {
    /** Returns the runs so far. It also refuses, before any work, a file that is something else or cannot be written. */
    List<Baseline> runs() {
        if (Files.notExists(file)) {
            Baseline.checkWritable(file);
            return List.of();
        }
        List<Baseline> runs = new ArrayList<>();
        TextFiles.forEachLine(file, (line, number) -> {
            if (!line.isBlank()) {
                runs.add(Baseline.parse(line, file, number, "a history"));
            }
        });
        try {
            // A line of UTF-8 cannot be added to a packed file, or to one in another encoding.
            Files.readString(file);
            Files.newOutputStream(file, StandardOpenOption.APPEND).close();
        } catch (IOException e) {
            throw new InputException(
                    file + ": a run cannot be added. The history must be a writable file of UTF-8 text.", e);
        }
        return runs;
    }

    /** Adds a line in one write, so that runs that end together do not mix. */
    void add(Baseline run) throws IOException {
        String before = Files.exists(file) ? Files.readString(file) : "";
        Files.writeString(
                file,
                (before.isEmpty() || before.endsWith("\n") ? "" : "\n") + Baseline.MAPPER.writeValueAsString(run)
                        + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }
}
