package io.mda.api;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The entities of one side, numbered in the order of {@link Names#key}, so that a file's row order changes nothing. */
public final class Entities implements Serializable {
    /** The most entities that a side may have. */
    public static final int LIMIT = 20_000;

    private final String label;
    private final List<Entity> entities;
    private final Map<String, Integer> indexByKey = new HashMap<>();
    private final Map<List<String>, List<Integer>> groups = new HashMap<>();

    Entities(String label, List<Entity> entities) {
        this.label = label;
        this.entities = entities;
        for (int i = 0; i < entities.size(); i++) {
            indexByKey.put(Names.key(entities.get(i).name()), i);
        }
        for (int i = 0; i < entities.size(); i++) {
            for (String alias : entities.get(i).attribute(Entity.ALIAS)) {
                indexByKey.putIfAbsent(Names.key(alias), i);
            }
            groups.computeIfAbsent(entities.get(i).attribute(Entity.SYNONYM_GROUP), any -> new ArrayList<>())
                    .add(i);
        }
    }

    /**
     * Sorts and numbers entities; {@link #index} then gives each one's number.
     *
     * @param label what one of them is called in output, such as {@code disease} or {@code drug}
     * @param entities in any order, no two with one name
     */
    public static Entities of(String label, Collection<Entity> entities) {
        Map<String, Entity> sorted = new TreeMap<>();
        for (Entity entity : entities) {
            Entity twin = sorted.put(Names.key(entity.name()), entity);
            if (twin != null) {
                throw new IllegalArgumentException("'" + twin.name() + "' and '" + entity.name() + "' are one name");
            }
        }
        return new Entities(label, List.copyOf(sorted.values()));
    }

    /** Sorts and numbers entities that have names alone. */
    public static Entities named(String label, Collection<String> names) {
        return of(label, names.stream().map(Entity::named).toList());
    }

    /** Returns what one of them is called in output. */
    public String label() {
        return label;
    }

    /** Returns how many there are. */
    public int size() {
        return entities.size();
    }

    /** Returns the entity with this number. */
    public Entity get(int index) {
        return entities.get(index);
    }

    /** Returns the name of the entity with this number. */
    public String name(int index) {
        return entities.get(index).name();
    }

    /** Returns them all, in order. */
    public List<Entity> all() {
        return entities;
    }

    /** Returns their names, in order. */
    public List<String> names() {
        return entities.stream().map(Entity::name).toList();
    }

    /** Looks an entity up by its name or, failing that, by an alias. Letter case, commas and stray spaces do not matter. */
    public OptionalInt find(String name) {
        Integer index = indexByKey.get(Names.key(name));
        return index == null ? OptionalInt.empty() : OptionalInt.of(index);
    }

    /** Returns the numbers of an entity and of those that are the same thing under another name, in order. */
    public List<Integer> synonyms(int index) {
        List<String> group = get(index).attribute(Entity.SYNONYM_GROUP);
        return group.isEmpty() ? List.of(index) : List.copyOf(groups.getOrDefault(group, List.of()));
    }

    /** Tells whether the dataset's source has placed any of them in an ontology. */
    public boolean haveHeadings() {
        return entities.stream()
                .anyMatch(entity -> !entity.attribute(Entity.HEADING).isEmpty());
    }

    /** Returns the same entities in the same order, with the attributes that a function gives them. */
    public Entities map(UnaryOperator<Entity> annotate) {
        return new Entities(
                label,
                entities.stream()
                        .map(entity ->
                                new Entity(entity.name(), annotate.apply(entity).attributes()))
                        .toList());
    }

    /** Returns the number that each of these has among others, under the very same name; -1 where it is absent. */
    public int[] placesIn(Entities others) {
        return entities.stream()
                .mapToInt(entity -> others.find(entity.name()).stream()
                        .filter(i -> others.name(i).equals(entity.name()))
                        .findAny()
                        .orElse(-1))
                .toArray();
    }

    /** Returns the number of an entity that is known to be here. */
    public int index(String name) {
        return find(name).orElseThrow(() -> new IllegalArgumentException("No " + label + " is named '" + name + "'"));
    }
}
