package io.mda.cli.audit;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.eval.guard.FixedInput;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A paper's files, as the parameters of the {@code files} dataset. */
record PaperFiles(Map<String, Object> parameters) {
    /** Goes before the name of a matrix that would hide a kernel. */
    static final String PREFIX = "file-";

    DatasetSpec spec() {
        return new DatasetSpec("files", parameters);
    }

    /** Renames the matrices that are called as a plugin is, such as gip. MISIM and the search for synonyms need the name "semantic". */
    PaperFiles hidingNoKernel(Dataset dataset, Registry registry) {
        PaperFiles files = this;
        for (FixedInput input : FixedInput.all(dataset)) {
            if (input.isSimilarity()
                    && !input.name().equals("semantic")
                    && registry.find(Kind.SIMILARITY, input.name()).isPresent()) {
                String name = PREFIX + input.name();
                while (dataset.offers(input.side()).containsKey(name)) {
                    name += "_";
                }
                files = files.changed(input, name, Map.of());
            }
        }
        return files;
    }

    /** Declares that some matrices come from the pairs, so that a run takes them. */
    PaperFiles declaring(List<FixedInput> inputs) {
        PaperFiles files = this;
        for (FixedInput input : inputs) {
            files = files.changed(input, input.name(), Map.of("from-associations", true));
        }
        return files;
    }

    private PaperFiles changed(FixedInput input, String name, Map<String, Object> more) {
        Map<Object, Object> section = copy(parameters.get(input.section()));
        Map<Object, Object> options = copy(section.remove(input.name()));
        options.putAll(more);
        section.put(name, options);
        Map<String, Object> all = new LinkedHashMap<>(parameters);
        all.put(input.section(), section);
        return new PaperFiles(all);
    }

    private static Map<Object, Object> copy(@Nullable Object map) {
        return new LinkedHashMap<>((Map<?, ?>) Objects.requireNonNull(map));
    }
}
