package io.mda.eval.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.mda.api.About;
import io.mda.api.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A run folder's {@code run.json}: what was run, on what, and where. Absent text, lists and maps read as empty. */
public record Manifest(
        int format,
        String name,
        String mda,
        long seed,
        boolean complete,
        Map<String, Object> spec,
        String started,
        double seconds,
        Map<String, Object> environment,
        List<InputFile> inputs,
        List<PluginFacts> plugins,
        List<DatasetFacts> datasets,
        List<ProtocolFacts> protocols,
        List<PredictorFacts> predictors,
        List<MetricFacts> metrics,
        List<Result> results,
        List<String> notes,
        int statistics) {
    /** The version of the whole folder's format. */
    public static final int FORMAT = 1;

    /** The version of the intervals and tests, as {@code statistics} gives it. A folder with none has those of mda 0.2.0 or before. */
    public static final int STATISTICS = 1;

    /** Its name in the folder. */
    public static final String FILE = "run.json";

    private static final JsonMapper JSON = mapper();

    /** A file that was read. */
    public record InputFile(String path, String sha256) {}

    /** A plugin that ran. */
    public record PluginFacts(
            String id,
            String kind,
            String summary,
            String citation,
            String fidelity,
            String version,
            String jar,
            String sha256,
            List<About.Published> published) {}

    /** A dataset, with the similarities that came with it as matrices. */
    public record DatasetFacts(
            String name,
            String type,
            boolean synthetic,
            String diseaseLabel,
            String mirnaLabel,
            int diseases,
            int mirnas,
            int associations,
            List<String> fixedMatrices,
            List<String> notes) {}

    /** A protocol; its design says how intervals were taken. */
    public record ProtocolFacts(
            String name, String type, String design, Map<String, Object> parameters, Optional<SweepFacts> sweep) {
        /** Returns the share of the training pairs that were kept, and how many false pairs were added for each. */
        public List<Double> disturbance() {
            return List.of(number("train-share", 1), number("noise", 0));
        }

        /** Tells whether training pairs were dropped or added, or candidates left out for that. */
        public boolean isDisturbed() {
            return number("train-share", 1) < 1 || number("noise", 0) > 0 || number("most-noise", 0) > 0;
        }

        private double number(String key, double usual) {
            return parameters.get(key) instanceof Number number ? number.doubleValue() : usual;
        }
    }

    /** A predictor or a point of a sweep, with the parameters that were not tuned. */
    public record PredictorFacts(
            String name, String type, Map<String, Object> parameters, boolean tuned, Optional<SweepFacts> sweep) {
        /** Returns the name that the spec gave: the study's, for a point of a sweep. */
        public String listedAs() {
            return sweep.map(SweepFacts::study).orElse(name);
        }
    }

    /** A place in a sweep. */
    public record SweepFacts(String study, Map<String, String> point) {}

    /** A metric. */
    public record MetricFacts(String name, String type) {}

    /**
     * How one predictor's fits went.
     *
     * @param notAudited why the leakage audit does not cover it; empty if it does, or if there was no audit
     * @param failure empty if there was none
     */
    public record Result(
            String dataset,
            String protocol,
            String predictor,
            long fits,
            double seconds,
            boolean inflated,
            boolean unverified,
            boolean nearPerfect,
            String notAudited,
            List<String> similarities,
            List<String> notes,
            String failure) {
        /** Returns the reasons not to take it at face value. */
        public List<Caution> cautions() {
            return Caution.of(inflated, unverified, nearPerfect);
        }
    }

    private static JsonMapper mapper() {
        JsonMapper.Builder builder = JsonMapper.builder().disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
        for (Class<?> type : List.of(String.class, List.class, Map.class)) {
            builder.withConfigOverride(type, it -> it.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)));
        }
        return builder.build();
    }

    /** Returns the manifest after an edit of its JSON. */
    public Manifest edited(UnaryOperator<JsonNode> edit) {
        return JSON.treeToValue(edit.apply(JSON.valueToTree(this)), Manifest.class);
    }

    /** Returns the file's content. */
    public byte[] bytes() {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this);
    }

    /** Reads a folder's manifest; any fault is an {@link InputException}. */
    public static Manifest read(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            throw InputException.in(folder, "is not a run folder: it has no run.json. 'mda run' writes one.");
        }
        try {
            JsonNode tree = JSON.readTree(file);
            int format = tree.path("format").asInt(0);
            if (format < 1) {
                throw InputException.in(file, "states no format version, so mda did not write it.");
            }
            if (format > FORMAT) {
                throw InputException.in(
                        file, "has format " + format + ", and this mda reads up to " + FORMAT + ". Use a newer mda.");
            }
            return JSON.treeToValue(tree, Manifest.class);
        } catch (JacksonException e) {
            long line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new InputException(
                    file + (line > 0 ? ":" + line : "") + ": is damaged (" + e.getOriginalMessage()
                            + "). Run the spec again, into a new folder.",
                    e);
        }
    }

    /** Returns a plugin's description, which is blank where the run recorded none. */
    public PluginFacts plugin(String id) {
        return plugins.stream()
                .filter(plugin -> plugin.id().equals(id))
                .findFirst()
                .orElse(new PluginFacts(id, "", "", "", "", "", "", "", List.of()));
    }

    /** Returns the predictor that the spec compares the others with, beside the baseline. */
    public Optional<String> against() {
        return Optional.ofNullable(spec.get("against")).map(Object::toString);
    }

    /** Returns the settings that tuning tried for a predictor, each with its parameters' values as they were written. */
    public List<Map<String, String>> tuningPoints(String predictor) {
        return JSON.valueToTree(spec)
                .path("predictors")
                .valueStream()
                .filter(it -> it.path("name").asString("").equals(predictor))
                .flatMap(it -> it.at("/tune/points").valueStream())
                .map(point -> point.propertyStream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, value -> value.getValue().asString(""))))
                .toList();
    }

    /** Returns the predictors that compete, which leaves out the points of sweeps. */
    public List<PredictorFacts> contenders() {
        return predictors.stream().filter(it -> it.sweep().isEmpty()).toList();
    }

    public Optional<PredictorFacts> predictor(String name) {
        return predictors.stream().filter(it -> it.name().equals(name)).findFirst();
    }

    /** Returns the resolved spec, indented. */
    public String specAsText() {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(spec);
    }
}
