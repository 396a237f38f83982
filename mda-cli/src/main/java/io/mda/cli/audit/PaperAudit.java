package io.mda.cli.audit;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.Mda;
import io.mda.eval.audit.FoldFindings;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.run.Failure;
import io.mda.eval.run.LocalRunner;
import io.mda.eval.run.Results;
import io.mda.eval.run.RunOptions;
import io.mda.eval.summary.Board;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.SpecReader;
import io.mda.spec.bind.BoundPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Examines a paper's matrices and folds, and measures what a quick predictor gains from each leak. */
public final class PaperAudit {
    /** The quick predictor on the Gaussian kernels, which most papers compute from all pairs in their code. */
    static final String ON_KERNELS = "gip on both sides";

    private final Mda mda;
    private final AuditRequest request;
    private final MatrixOrigins origins;

    /** The paper's dataset, with each leak that was found declared, so that it may be run. */
    private final DatasetSpec declared;

    private final Dataset prepared;

    /** Reads the paper's files, and examines its matrices. */
    public PaperAudit(Mda mda, AuditRequest request) {
        this.mda = mda;
        this.request = request;
        PaperFiles given = new PaperFiles(request.files());
        Dataset asGiven = mda.dataset(given.spec());
        PaperFiles renamed = given.hidingNoKernel(asGiven, mda.registry());
        Dataset dataset = renamed.equals(given) ? asGiven : mda.dataset(renamed.spec());
        origins = new MatrixOrigins(mda, dataset);
        declared = renamed.declaring(origins.kernels()).spec();
        prepared = mda.checked(origins.kernels().isEmpty() ? dataset : mda.dataset(declared));
    }

    /** Returns every file that the audit reads. */
    public List<Path> inputs() {
        return Stream.of(prepared.inputs(), request.folds(), request.training())
                .flatMap(List::stream)
                .toList();
    }

    /** Examines the folds, and evaluates the quick predictor in a temporary folder. */
    public AuditResult run() throws IOException {
        FoldFindings folds = request.folds().isEmpty() ? FoldFindings.NO_FOLDS : examineFolds();
        List<MatrixFinding> matrices = origins.findings(folds.subsets());
        // What was meant for the paper's folds does not apply to those that take their place.
        boolean replaced = !request.folds().isEmpty() && !folds.usable();
        List<String> changes = request.protocol().stream()
                .filter(change -> !replaced || change.startsWith("negatives="))
                .toList();
        Path folder = Files.createTempDirectory("mda-audit-");
        try {
            // Only the kernels have a leaked copy to be compared with. The second run finds the first one's fits.
            Spec spec = spec(List.of(), folds.usable(), changes);
            Board kernels = evaluate(spec, folder, true);
            Board board =
                    matrices.isEmpty() ? kernels : evaluate(spec(matrices, folds.usable(), changes), folder, false);
            return new AuditResult(asMeasured(spec, changes), prepared, matrices, folds, board, kernels.audit());
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private FoldFindings examineFolds() {
        BoundPlugin protocol =
                spec(List.of(), true, request.protocol()).protocols().get(0).plugin();
        try {
            return FoldFindings.of(protocol, request.training(), prepared);
        } catch (InputException e) {
            // The reader names options as they are for the file of associations.
            String message = String.valueOf(e.getMessage());
            throw message.contains("in a spec") || message.contains("Give the protocol")
                    ? new InputException(
                            message + " For files of folds, write such an option as in --set protocol.header=true.", e)
                    : e;
        }
    }

    private Board evaluate(Spec spec, Path folder, boolean withLeakedCopies) {
        Results results = mda.run(
                spec,
                new RunOptions(
                        folder,
                        withLeakedCopies,
                        new LocalRunner(),
                        new RunOptions.Progress() {},
                        any -> {},
                        false,
                        false));
        for (Failure failure : results.failures()) {
            throw failure.cause().badInput()
                    ? new InputException(failure.message())
                    : new IllegalStateException(failure.message());
        }
        return results.boards().get(0);
    }

    /** The results name a metric with its parameters, as in hit-rate@10. */
    private AuditRequest asMeasured(Spec spec, List<String> changes) {
        Map<String, Double> claims = new LinkedHashMap<>();
        for (SpecItem metric : spec.metrics()) {
            Optional.ofNullable(request.claims().get(metric.plugin().id()))
                    .ifPresent(claim -> claims.put(metric.name(), claim));
        }
        return new AuditRequest(request.files(), request.folds(), request.training(), changes, claims);
    }

    /** Returns the quick predictor on the kernels, on each of some matrices, and on what takes the place of each that leaks. */
    private Spec spec(List<MatrixFinding> tried, boolean givenFolds, List<String> protocolChanges) {
        List<Map<String, Object>> predictors = new ArrayList<>();
        predictors.add(
                Map.of("type", "rlsmda", "name", ON_KERNELS, "disease-similarity", "gip", "mirna-similarity", "gip"));
        List<String> changes = new ArrayList<>(
                protocolChanges.stream().map("protocols.0."::concat).toList());
        for (MatrixFinding matrix : tried) {
            FixedInput input = matrix.input();
            // One fold's kernel would leak into the others.
            if (input.isSimilarity() && matrix.madeFrom() != MatrixFinding.MadeFrom.TRAINING) {
                predictors.add(oneSided(matrix.name(), input.side(), input.name()));
                if (matrix.leaks()) {
                    String replacement = "rebuilt-" + tried.indexOf(matrix);
                    changes.add("similarities." + replacement + "=" + matrix.rebuilt());
                    predictors.add(oneSided(matrix.rebuiltName(), input.side(), replacement));
                }
            }
        }
        Object protocol =
                givenFolds ? Map.of("type", "given-folds", "file", request.folds()) : Map.of("type", "k-fold");
        return SpecReader.read(
                "audit",
                Map.of(
                        "datasets",
                        List.of(declared),
                        "predictors",
                        predictors,
                        "protocols",
                        List.of(protocol),
                        "metrics",
                        request.metrics()),
                changes,
                mda.rules());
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
                "cosine",
                "mirna-weight",
                side == Side.MIRNA ? 1 : 0);
    }
}
