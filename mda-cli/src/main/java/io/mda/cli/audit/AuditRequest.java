package io.mda.cli.audit;

import io.mda.api.DatasetSpec;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    /** Goes before a matrix's name, so that a file called gip does not hide the kernel. */
    static final String PREFIX = "file-";

    /** Returns the paper's dataset, in which the matrices with these keys are declared to come from the pairs. */
    DatasetSpec dataset(Set<String> leaking) {
        Map<String, Object> parameters = new LinkedHashMap<>(files);
        parameters.replaceAll((section, value) ->
                section.matches(".*-(similarities|features)") && value instanceof Map<?, ?> matrices
                        ? declared(section, matrices, leaking)
                        : value);
        return new DatasetSpec("files", parameters);
    }

    private static Map<String, Object> declared(String section, Map<?, ?> matrices, Set<String> leaking) {
        Map<String, Object> declared = new LinkedHashMap<>();
        matrices.forEach((given, file) -> {
            // MISIM and the search for synonyms look for this one name.
            String name = given.equals("semantic") ? "semantic" : PREFIX + given;
            Map<Object, Object> options = new LinkedHashMap<>((Map<?, ?>) file);
            if (leaking.contains(section + "." + name)) {
                options.put("from-associations", true);
            }
            declared.put(name, options);
        });
        return declared;
    }

    /** Returns the claimed metrics, and the AUC. */
    List<String> metrics() {
        return Stream.concat(claims.keySet().stream(), Stream.of("auc"))
                .distinct()
                .toList();
    }
}
