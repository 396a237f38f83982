package io.mda.names;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/** What the names of diseases stand for, to be looked up under one of {@link Wording}'s rules. */
public final class NameIndex implements Serializable {
    /** By wording: a name and then what it stands for, in turn. */
    private final TextIndex entries = new TextIndex();

    public NameIndex() {}

    /** Returns the text that all names with one {@link Wording} share. */
    static String key(String name) {
        return String.join(" ", new TreeSet<>(Wording.of(name).words()));
    }

    public void add(String name, String thing) {
        String key = key(name);
        entries.add(key, name);
        entries.add(key, thing);
    }

    /** Returns, once each, the things with a name that a rule takes for this one. */
    public List<String> find(String name, BiPredicate<String, String> rule) {
        List<String> found = new ArrayList<>();
        List<String> alike = entries.get(key(name));
        for (int i = 0; i < alike.size(); i += 2) {
            if (!found.contains(alike.get(i + 1)) && (name.equals(alike.get(i)) || rule.test(name, alike.get(i)))) {
                found.add(alike.get(i + 1));
            }
        }
        return found;
    }

    /** Offers each name with what it stands for. */
    public void forEach(BiConsumer<String, String> action) {
        entries.lists().forEach(alike -> {
            for (int i = 0; i < alike.size(); i += 2) {
                action.accept(alike.get(i), alike.get(i + 1));
            }
        });
    }

    /** Returns the one thing that was found, or nothing if a name has no meaning or several. */
    public static Optional<String> only(List<String> found) {
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
