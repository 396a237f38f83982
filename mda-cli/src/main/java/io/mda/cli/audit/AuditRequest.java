package io.mda.cli.audit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a reviewer has of a paper.
 *
 * @param files the parameters of the {@code files} dataset
 * @param folds the test pairs; none for 5-fold cross-validation
 * @param training the training pairs of each of those folds, or none
 * @param protocol changes to the protocol, as in {@code folds=10}
 * @param claims the paper's figures, by metric
 */
public record AuditRequest(
        Map<String, Object> files,
        List<Path> folds,
        List<Path> training,
        List<String> protocol,
        Map<String, Double> claims) {

    /** Returns the claimed metrics, and the AUC. */
    List<String> metrics() {
        return Stream.concat(claims.keySet().stream(), Stream.of("auc"))
                .distinct()
                .toList();
    }
}
