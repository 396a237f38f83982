package io.mda.spec.bind;

import io.mda.spec.plugin.Installed;
import io.mda.spec.plugin.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * One parameter, as {@code mda describe} and the reference page show it.
 *
 * @param key its key; a nested record's keys follow their parent's after a dot
 * @param accepts what may be written
 * @param defaults its default as YAML; empty if it has none
 * @param required whether it must be written
 */
public record ParameterDoc(String key, String accepts, String defaults, boolean required, String doc) {
    /** Lists a plugin's parameters. Those of a protocol include the ones that every protocol takes. */
    public static List<ParameterDoc> of(Installed plugin) {
        List<Field> fields = new ArrayList<>(Binder.shape(plugin).fields());
        if (plugin.kind() == Kind.PROTOCOL) {
            fields.addAll(CommonKeys.ofProtocols().stream()
                    .filter(common -> fields.stream().noneMatch(own -> own.key().equals(common.key())))
                    .toList());
        }
        return of("", fields);
    }

    private static List<ParameterDoc> of(String prefix, List<Field> fields) {
        List<ParameterDoc> docs = new ArrayList<>();
        for (Field field : fields) {
            String key = prefix + field.key();
            docs.add(new ParameterDoc(
                    key,
                    field.shape().describe(),
                    field.parameter().defaults(),
                    field.required(),
                    field.parameter().doc()));
            String inner = key + (field.shape() instanceof Containers.MapOf ? ".NAME." : ".");
            field.shape().nested().ifPresent(nested -> docs.addAll(of(inner, nested.fields())));
        }
        return docs;
    }
}
