package io.mda.names;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the entities of a dataset that are one thing under several names, and records the groups in the dataset.
 * Protocols and questions then read them from {@link Entities#synonyms}.
 *
 * <p>Two entities are synonyms if they share a name, an alias or a heading, if their names {@linkplain Closeness#SYNONYM mean the same}, or if the dataset's ontology has them as one term. Mappings between releases have mistakes, so entities with
 * different headings are never joined.
 */
public final class Synonyms {
    private static final String ONTOLOGY_MEASURE = "semantic";

    private final Entities entities;

    /** The members of each entity's group. The members of one group share one list. */
    private final List<List<Integer>> groups;

    private Synonyms(Entities entities) {
        this.entities = entities;
        this.groups = new ArrayList<>(
                IntStream.range(0, entities.size()).mapToObj(List::of).toList());
    }

    /** Tells whether a dataset has its groups. */
    public static boolean areGrouped(Dataset dataset) {
        return Stream.of(Side.values())
                .flatMap(side -> dataset.entities(side).all().stream())
                .noneMatch(entity -> entity.attribute(Entity.SYNONYM_GROUP).isEmpty());
    }

    /** Names the similarity that is computed from an ontology. Only there is a value of 1 sure to mean one term. */
    public static Optional<String> ontology(Dataset dataset, Side side) {
        return dataset.offers(side).entrySet().stream()
                .filter(offer -> offer.getValue() instanceof Offer.Computed computed
                        && computed.spec().type().equals(ONTOLOGY_MEASURE))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Tells whether grouping needs that similarity. It does not where the dataset's source gave the diseases their headings. */
    public static boolean needOntology(Dataset dataset) {
        return ontology(dataset, Side.DISEASE).isPresent()
                && !dataset.entities(Side.DISEASE).haveHeadings();
    }

    /** Lists the entities that are the very term of an ontology that has these similarities to them. */
    public static IntStream sameTerm(Entities entities, IntToDoubleFunction similarities) {
        return IntStream.range(0, entities.size())
                .filter(other -> similarities.applyAsDouble(other) >= 1
                        && entities.get(other).attribute(Entity.LOOSE_HEADING).isEmpty());
    }

    /** Returns the dataset with its groups, given the diseases' similarity from its {@link #ontology} if that is needed. */
    public static Dataset grouped(Dataset dataset, Optional<Similarity> ontology) {
        return grouped(grouped(dataset, Side.DISEASE, ontology), Side.MIRNA, Optional.empty());
    }

    private static Dataset grouped(Dataset dataset, Side side, Optional<Similarity> ontology) {
        Entities entities = dataset.entities(side);
        Synonyms synonyms = new Synonyms(entities);
        // An entity's own name is surer than an alias that two entities share, so those links come first.
        synonyms.joinEach(entity -> entities.get(entity).names().stream()
                .flatMapToInt(name -> entities.find(name).stream())
                .filter(other -> keys(entities.get(entity).names()).contains(Names.key(entities.name(other)))));
        synonyms.joinBy(entity -> keys(entity.names()), (first, second) -> true);
        synonyms.joinBy(entity -> Set.of(Spelling.key(entity.name())), (first, second) -> true);
        if (side == Side.DISEASE) {
            synonyms.joinBy(entity -> Set.of(NameIndex.key(entity.name())), Wording::same);
        }
        // A source that gives headings has said which of its names mean the same.
        if (side == Side.DISEASE && !entities.haveHeadings()) {
            synonyms.joinBy(entity -> Set.of(NameIndex.key(entity.name())), Wording::equivalent);
            synonyms.joinBy(entity -> onlyMeaning(entity.name()), (first, second) -> true);
        }
        ontology.ifPresent(terms -> synonyms.joinEach(entity -> sameTerm(entities, other -> terms.get(other, entity))));
        return dataset.annotating(
                side,
                entity -> entity.with(
                        Entity.SYNONYM_GROUP,
                        List.of(entities.name(synonyms.groups
                                .get(entities.index(entity.name()))
                                .get(0)))));
    }

    private static Set<String> onlyMeaning(String name) {
        List<String> meanings = CommonNames.meanings(name);
        return meanings.size() == 1 ? Set.copyOf(meanings) : Set.of();
    }

    private void joinEach(IntFunction<IntStream> others) {
        IntStream.range(0, entities.size())
                .forEach(entity -> others.apply(entity).forEach(other -> join(entity, other)));
    }

    /** Joins the entities that share a key, if a rule takes their names for one. */
    private void joinBy(Function<Entity, Set<String>> keys, BiPredicate<String, String> rule) {
        Map<String, List<Integer>> earlier = new HashMap<>();
        for (int entity = 0; entity < entities.size(); entity++) {
            for (String key : keys.apply(entities.get(entity))) {
                List<Integer> others = earlier.computeIfAbsent(key, any -> new ArrayList<>());
                for (int other : key.isEmpty() ? List.<Integer>of() : others) {
                    if (rule.test(entities.name(entity), entities.name(other))) {
                        join(entity, other);
                    }
                }
                others.add(entity);
            }
        }
    }

    private void join(int first, int second) {
        if (!groups.get(first).contains(second) && !headingsDiffer(headings(first), headings(second))) {
            List<Integer> joined = Stream.concat(groups.get(first).stream(), groups.get(second).stream())
                    .sorted()
                    .toList();
            joined.forEach(member -> groups.set(member, joined));
        }
    }

    private List<String> headings(int entity) {
        return groups.get(entity).stream()
                .flatMap(member -> entities.get(member).ownHeadings().stream())
                .toList();
    }

    static boolean headingsDiffer(List<String> first, List<String> second) {
        return !first.isEmpty() && !second.isEmpty() && Collections.disjoint(keys(first), keys(second));
    }

    private static Set<String> keys(List<String> names) {
        return names.stream().map(Names::key).collect(Collectors.toCollection(TreeSet::new));
    }
}
