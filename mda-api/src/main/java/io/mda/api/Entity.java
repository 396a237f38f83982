package io.mda.api;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A disease or a miRNA. Every fold sees all attributes, so none may tell anything of a pair that can be tested.
 *
 * @param name as it is shown
 * @param attributes what is known of it, such as {@link #SEQUENCE}; each may have several values
 */
public record Entity(String name, Map<String, List<String>> attributes) implements Serializable {
    /** Other names by which it is found. */
    public static final String ALIAS = "alias";
    /** A disease's MeSH headings or ontology terms. */
    public static final String HEADING = "heading";
    /** Those of its headings that only place it: they are broader or doubtful, and so no names for it. */
    public static final String LOOSE_HEADING = "loose-heading";
    /** Every heading above a disease's own. */
    public static final String ANCESTOR = "ancestor";
    /** In a later release, the names of the earlier one that its publishers map to this entity. */
    public static final String EARLIER_NAME = "earlier-name";
    /** A miRNA's precursor sequences. */
    public static final String SEQUENCE = "sequence";
    /** A miRNA's miRBase families. */
    public static final String FAMILY = "family";
    /** The miRNAs that a family-wide name such as {@code hsa-let-7} stands for. */
    public static final String MEMBER = "member";

    /** The authority that has dropped the entry, as miRBase drops what proves to be no miRNA. */
    public static final String WITHDRAWN = "withdrawn";

    /** The year from which the source files this miRNA's reports under a wrong name, or another's under this one. */
    public static final String MISFILED_FROM = "misfiled-from";

    /** The source that has lost this miRNA's later reports, so that a missing pair may well be published. */
    public static final String REPORTS_LOST_BY = "reports-lost-by";

    /** The miRNAs whose later reports the source files under this one. */
    public static final String HOLDS_REPORTS_OF = "holds-reports-of";

    /** The source that seems to file other diseases' reports under this name. */
    public static final String DOUBTFUL_IN = "doubtful-in";

    /** The first name of the group of synonyms that it belongs to. mda sets it; see {@link Entities#synonyms}. */
    public static final String SYNONYM_GROUP = "synonym-group";

    /** Keeps a sorted, read-only copy of the attributes. */
    public Entity {
        Map<String, List<String>> copy = new TreeMap<>();
        attributes.forEach(
                (key, values) -> copy.put(key, List.copyOf(values.size() < 2 ? values : new TreeSet<>(values))));
        attributes = Collections.unmodifiableMap(copy);
    }

    /** Returns an entity with no attributes. */
    public static Entity named(String name) {
        return new Entity(name, Map.of());
    }

    /** Returns an attribute's values, or none. */
    public List<String> attribute(String key) {
        return attributes.getOrDefault(key, List.of());
    }

    /** Returns the headings that stand for this very entity: all but the {@link #LOOSE_HEADING loose} ones. */
    public List<String> ownHeadings() {
        List<String> own = new ArrayList<>(attribute(HEADING));
        own.removeAll(attribute(LOOSE_HEADING));
        return List.copyOf(own);
    }

    /** Returns its name, its aliases and its own headings, in that order. */
    public List<String> names() {
        List<String> names = new ArrayList<>(List.of(name));
        names.addAll(attribute(ALIAS));
        names.addAll(ownHeadings());
        return List.copyOf(names);
    }

    /** Returns a copy in which one attribute has these values. */
    public Entity with(String key, List<String> values) {
        Map<String, List<String>> changed = new TreeMap<>(attributes);
        changed.put(key, values);
        return new Entity(name, changed);
    }
}
