package io.mda.spec.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sets a value deep in a tree by a path such as {@code protocols.0.repeats}, for {@code --set}, sweeps and tuning. */
public final class DottedPath {
    private DottedPath() {}

    /**
     * Returns the tree with the value set. Where the path leaves what was written, the rest of it is kept as one dotted
     * key, which binding then applies to the parameter's default.
     */
    public static Node set(Node tree, String path, Node value) {
        int dot = path.indexOf('.');
        String head = dot < 0 ? path : path.substring(0, dot);
        String rest = path.substring(dot + 1);
        if (tree instanceof Node.ItemList list) {
            List<Node> items = new ArrayList<>(list.items());
            int index = head.matches("\\d{1,6}") ? Integer.parseInt(head) : -1;
            if (index == items.size() && dot < 0) {
                items.add(value);
            } else if (index >= 0 && index < items.size()) {
                items.set(index, dot < 0 ? value : set(items.get(index), rest, value));
            } else {
                throw value.place()
                        .fault("'" + head + "' is no position in " + list.show() + "; positions run from 0 to "
                                + (items.size() - 1) + ".");
            }
            return new Node.ItemList(List.copyOf(items), list.place());
        }
        Node.Mapping mapping = asMapping(tree);
        Optional<Node> child = mapping.get(head);
        return dot < 0 || child.isEmpty()
                ? mapping.with(path, value)
                : mapping.with(head, set(child.get(), rest, value));
    }

    private static Node.Mapping asMapping(Node tree) {
        if (tree instanceof Node.Mapping mapping) {
            return mapping;
        }
        Node.Mapping empty = Node.Mapping.empty(tree.place());
        return tree instanceof Node.Empty ? empty : empty.with(Node.Mapping.BARE, tree);
    }
}
