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
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The stored measurements of one run.
 *
 * @param mdaBaseline the format's version
 * @param date when it was measured, as in ISO 8601
 * @param commit that of the working folder, with "-dirty" after uncommitted changes; empty outside Git
 * @param mda the version of mda
 * @param spec the file that {@code --spec} named, or empty
 * @param profile how long the cases were warmed and timed
 * @param machine the system and JVM that took the times; empty if there are none
 * @param settings what {@code --set} gave
 * @param measurements one for each case
 */
record Baseline(
        int mdaBaseline,
        String date,
        String commit,
        String mda,
        String spec,
        Profile profile,
        String machine,
        List<String> settings,
        List<Measurement> measurements) {
    /** The JSON of baselines, and of what passes between JVMs. */
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .changeDefaultNullHandling(any -> JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
            .build();

    static final int FORMAT = 2;

    static Baseline read(Path file) {
        try (Reader text = TextFiles.open(file)) {
            return parse(IOUtils.toString(text), file, 1, "a baseline");
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    /** Reads a baseline of any format so far, from JSON that starts at a line of a file, which should be {@code what}. */
    static Baseline parse(String json, Path file, long firstLine, String what) {
        try {
            JsonNode tree = MAPPER.readTree(json);
            JsonNode format = tree.path("mdaBaseline");
            if (!format.isInt()) {
                throw InputException.at(file, firstLine, "this is not " + what + " that mda bench wrote.");
            }
            if (format.intValue() < 1 || format.intValue() > FORMAT) {
                throw InputException.in(
                        file,
                        "this baseline has format " + format + ", but this mda reads formats up to " + FORMAT
                                + ". Use the mda that wrote it, or save a new one.");
            }
            if (format.intValue() == 1) {
                addUnrecorded((ObjectNode) tree);
            }
            return MAPPER.treeToValue(tree, Baseline.class);
        } catch (JacksonException e) {
            long line = firstLine
                    + (e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr() - 1));
            throw new InputException(
                    file + ":" + line + ": this is not " + what + ", or it is damaged (" + e.getOriginalMessage()
                            + ").",
                    e);
        }
    }

    /** Format 1 recorded no origin, size or trace. */
    private static void addUnrecorded(ObjectNode baseline) {
        baseline.put("mdaBaseline", FORMAT)
                .put("date", "")
                .put("commit", "")
                .put("mda", "")
                .put("spec", "");
        for (JsonNode measurement : baseline.path("measurements")) {
            if (measurement instanceof ObjectNode fields) {
                fields.put("version", "").put("cells", 0).putArray("trace");
            }
        }
    }

    /** Records a run that ends now. */
    static Baseline of(BenchInputs inputs, Profile profile, List<Measurement> measurements) {
        boolean timed = measurements.stream()
                .anyMatch(measurement -> !measurement.forks().isEmpty());
        return new Baseline(
                FORMAT,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                currentCommit(),
                Objects.requireNonNullElse(Baseline.class.getPackage().getImplementationVersion(), ""),
                inputs.spec().map(file -> String.valueOf(file.getFileName())).orElse(""),
                profile,
                timed ? thisMachine() : "",
                inputs.settings(),
                measurements);
    }

    static String thisMachine() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " cores, Java "
                + Runtime.version().feature();
    }

    private static String currentCommit() {
        try {
            Process git = new ProcessBuilder("git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            // Git is not installed.
            return "";
        }
    }

    /** Says when and where it was measured, as far as that is known. */
    List<String> origin() {
        return Stream.of(date, commit.isEmpty() ? "" : "commit " + commit, mda.isEmpty() ? "" : "mda " + mda, machine)
                .filter(fact -> !fact.isEmpty())
                .toList();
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
        checkWritable(file);
    }

    static void checkWritable(Path file) {
        try { // Writes the file as it is, or an empty one that goes again.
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
