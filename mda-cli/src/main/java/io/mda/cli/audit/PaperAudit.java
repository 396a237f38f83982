package io.mda.cli.audit;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.Mda;
import io.mda.eval.audit.FoldFindings;
import io.mda.eval.run.LocalRunner;
import io.mda.eval.run.Results;
import io.mda.eval.run.RunOptions;
import io.mda.names.Synonyms;
import io.mda.spec.Spec;
import io.mda.spec.bind.BoundPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Examines a paper's matrices and folds, and measures what a quick predictor gains from each leak. */
public final class PaperAudit {
    /** The quick predictor on the Gaussian kernels, which most papers compute from all pairs in their code. */
    static final String ON_KERNELS = "gip on both sides";

    private final Mda mda;
    private final AuditRequest request;
    private final Path scratch;

    private PaperAudit(Mda mda, AuditRequest request, Path scratch) {
        this.mda = mda;
        this.request = request;
        this.scratch = scratch;
    }

    /** Runs the audit in a temporary folder. */
    public static AuditResult run(Mda mda, AuditRequest request) throws IOException {
        Path scratch = Files.createTempDirectory("mda-audit-");
        try {
            return new PaperAudit(mda, request, scratch).run();
        } catch (InputException e) {
            // The user never saw the spec, so a place in it would not help.
            throw new InputException(
                    String.valueOf(e.getMessage()).replaceAll(Pattern.quote(scratch.toString()) + "\\S* ?", ""), e);
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
    }

    private AuditResult run() throws IOException {
        Dataset dataset = mda.dataset(new DatasetSpec("files", request.dataset()));
        List<MatrixFinding> matrices = MatrixFinding.of(dataset, mda);
        FoldFindings folds = FoldFindings.NO_FOLDS;
        if (!request.folds().isEmpty()) {
            BoundPlugin given =
                    spec(matrices, true, request.protocol()).protocols().get(0).plugin();
            folds = FoldFindings.of(
                    given,
                    request.training(),
                    Synonyms.areGrouped(dataset) ? dataset : Synonyms.grouped(dataset, Optional.empty()));
        }
        // What was meant for the paper's folds does not apply to those that take their place.
        boolean replaced = !request.folds().isEmpty() && !folds.usable();
        List<String> changes = request.protocol().stream()
                .filter(change -> !replaced || change.startsWith("negatives="))
                .toList();
        Spec spec = spec(matrices, folds.usable(), changes);
        Results results = mda.run(
                spec,
                new RunOptions(
                        scratch.resolve("run"),
                        true,
                        new LocalRunner(),
                        new RunOptions.Progress() {},
                        folder -> {},
                        false,
                        false));
        results.failures().stream().findFirst().ifPresent(failure -> {
            throw new IllegalStateException(failure.message());
        });
        // The results name a metric with its parameters, as in hit-rate@10.
        Map<String, Double> claims = new LinkedHashMap<>();
        spec.metrics()
                .forEach(metric -> Optional.ofNullable(
                                request.claims().get(metric.plugin().id()))
                        .ifPresent(claim -> claims.put(metric.name(), claim)));
        return new AuditResult(
                new AuditRequest(request.dataset(), request.folds(), request.training(), changes, claims),
                results.plan().datasets().get(0),
                matrices,
                folds,
                results.boards().get(0));
    }

    private Spec spec(List<MatrixFinding> matrices, boolean givenFolds, List<String> protocolChanges)
            throws IOException {
        JsonMapper json = JsonMapper.shared();
        ObjectNode dataset = json.valueToTree(request.dataset());
        dataset.put("type", "files");
        List<Map<String, Object>> predictors = new ArrayList<>();
        predictors.add(
                Map.of("type", "rlsmda", "name", ON_KERNELS, "disease-similarity", "gip", "mirna-similarity", "gip"));
        List<String> changes = new ArrayList<>(
                protocolChanges.stream().map("protocols.0."::concat).toList());
        for (MatrixFinding matrix : matrices) {
            ObjectNode section = dataset.withObjectProperty(matrix.input().section());
            ObjectNode file = (ObjectNode) section.remove(matrix.input().name());
            section.set(matrix.key(), matrix.leaks() ? file.put("from-associations", true) : file);
            matrix.similarityOf().ifPresent(side -> {
                predictors.add(oneSided(matrix.name(), side, matrix.key()));
                if (matrix.leaks()) {
                    changes.add("predictors." + predictors.size() + "." + side.id() + "-similarity="
                            + matrix.rebuilt().replaceAll("'(?!semantic')(.+)'", "'file-$1'"));
                    predictors.add(oneSided(rebuiltName(matrix), side, "cosine"));
                }
            });
        }
        Object protocol = givenFolds
                ? Map.of(
                        "type",
                        "given-folds",
                        "file",
                        request.folds().stream()
                                .map(file -> file.toAbsolutePath().toString())
                                .toList())
                : Map.of("type", "k-fold");
        Path spec = scratch.resolve("audit.yaml");
        Files.writeString(
                spec,
                json.writeValueAsString(Map.of(
                        "datasets",
                        List.of(dataset),
                        "predictors",
                        predictors,
                        "protocols",
                        List.of(protocol),
                        "metrics",
                        request.metrics())));
        return mda.read(spec, changes.toArray(String[]::new));
    }

    static String rebuiltName(MatrixFinding matrix) {
        return matrix.name() + ", rebuilt";
    }

    /** The other side has no weight. */
    private static Map<String, Object> oneSided(String name, Side side, String similarity) {
        return Map.of(
                "type",
                "rlsmda",
                "name",
                name,
                side.id() + "-similarity",
                similarity,
                side.other().id() + "-similarity",
                Map.of("type", "cosine"),
                "mirna-weight",
                side == Side.MIRNA ? 1 : 0);
    }
}
