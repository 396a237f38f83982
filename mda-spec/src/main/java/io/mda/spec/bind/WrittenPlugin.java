package io.mda.spec.bind;

import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import java.util.Map;
import java.util.Optional;

/**
 * A plugin as a spec names it anywhere: a bare id, or a mapping with {@code type} and an optional {@code name}.
 *
 * @param type the id
 * @param name the name, if one was written
 * @param parameters the other keys
 */
public record WrittenPlugin(Node.Scalar type, Optional<Node> name, Node.Mapping parameters) {
    /** Takes either form apart; {@code what} names the value in a fault. */
    public static WrittenPlugin of(Node node, String what) {
        if (node instanceof Node.Scalar id) {
            return new WrittenPlugin(id, Optional.empty(), Node.Mapping.empty(node.place()));
        }
        if (!(node instanceof Node.Mapping mapping)) {
            throw node.mismatch(what, "an id, or a mapping with a 'type'");
        }
        Node type = mapping.get("type")
                .or(() -> mapping.get(Node.Mapping.BARE))
                .orElseThrow(() -> node.place()
                        .fault(what + " needs a 'type', as in {type: ID, KEY: VALUE}, but is " + node.show() + "."));
        return new WrittenPlugin(
                new Node.Scalar(type.text("'type'"), type.place()),
                mapping.get("name"),
                mapping.without("type", "name", Node.Mapping.BARE));
    }

    public String id() {
        return type.text();
    }

    /** Returns the same plugin with other parameters. */
    public WrittenPlugin with(Node.Mapping changed) {
        return new WrittenPlugin(type, name, changed);
    }

    /** Takes a plugin that is given as plain data, whose faults are to be reported at a place. */
    public static WrittenPlugin of(String id, Map<String, Object> parameters, Place place) {
        return new WrittenPlugin(
                new Node.Scalar(id, place),
                Optional.empty(),
                Node.of(parameters, place).mapping(id));
    }
}
