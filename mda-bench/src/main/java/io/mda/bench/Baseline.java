package io.mda.bench;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.mda.api.InputException;
import io.mda.cache.AtomicFile;
import io.mda.tables.Packing;
import io.mda.tables.TextFiles;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The stored measurements of one run.
 *
 * @param mdaBaseline the format's version
 * @param profile how long the cases were warmed and timed
 * @param machine the system and JVM that took the times; empty if there are none
 * @param settings what {@code --set} gave
 * @param measurements one for each case
 */
record Baseline(
        int mdaBaseline, Profile profile, String machine, List<String> settings, List<Measurement> measurements) {
    /** The JSON of baselines, and of what passes between JVMs. */
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .changeDefaultNullHandling(any -> JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
            .build();

    static final int FORMAT = 1;

    static Baseline read(Path file) {
        try (Reader text = TextFiles.open(file)) {
            JsonNode tree = MAPPER.readTree(text);
            JsonNode format = tree.path("mdaBaseline");
            if (!format.isInt()) {
                throw InputException.in(file, "this is not a baseline. Write one with mda bench --save.");
            }
            if (format.intValue() != FORMAT) {
                throw InputException.in(
                        file,
                        "this baseline has format " + format + ", but this mda reads format " + FORMAT
                                + ". Use the mda that wrote it, or save a new one.");
            }
            return MAPPER.treeToValue(tree, Baseline.class);
        } catch (IOException e) {
            throw Packing.fault(file, e);
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new InputException(
                    file + (line > 0 ? ":" + line : "") + ": this is not a baseline, or it is damaged ("
                            + e.getOriginalMessage() + ").",
                    e);
        }
    }

    /** Refuses, before any work, a place where saving would fail or would destroy something else. */
    static void checkTarget(Path file) {
        if (Files.exists(file) && file.toFile().length() > 0) {
            try {
                read(file);
            } catch (InputException e) {
                throw new InputException(
                        file + ": exists and is no baseline that this mda reads, so --save will not replace it.", e);
            }
        }
        try {
            // Writes the file as it is, or an empty one that goes again.
            boolean existed = Files.exists(file);
            byte[] before = existed ? Files.readAllBytes(file) : new byte[0];
            AtomicFile.write(file, out -> out.write(before));
            if (!existed) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new InputException(file + ": cannot be written (" + e + ").", e);
        }
    }

    void write(Path file) throws IOException {
        String text = MAPPER.writer()
                .with(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                .writeValueAsString(this);
        AtomicFile.write(file, out -> out.write((text + "\n").getBytes(StandardCharsets.UTF_8)));
    }

    Optional<Measurement> find(Case wanted) {
        return measurements.stream()
                .filter(measurement -> measurement.of().equals(wanted))
                .findFirst();
    }

    boolean timed() {
        return measurements.stream()
                .anyMatch(measurement -> !measurement.forks().isEmpty());
    }
}
