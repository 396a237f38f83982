package io.mda.spec.bind;

import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What holds for every binding of a run.
 *
 * @param allowCommands whether a plugin that starts programs may be named
 * @param locate gives this machine's copy of a file; on a cluster's worker it is not where the spec says
 */
public record BindingRules(Registry registry, boolean allowCommands, UnaryOperator<Path> locate) {
    /** Binds a plugin that a program names. */
    public BoundPlugin bind(Kind kind, String id, Map<String, Object> parameters) {
        return new Binder(this, Map.of()).plugin(kind, id, parameters);
    }
}
