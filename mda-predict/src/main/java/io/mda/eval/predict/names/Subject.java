package io.mda.eval.predict.names;

import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.Vocabulary.Newcomer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A disease or a miRNA for which candidates are ranked: one of the dataset's, or a newcomer beside them.
 *
 * @param index its number in the dataset, or -1
 * @param similarities a newcomer's, to the dataset's entities
 */
public record Subject(Side side, Entity entity, int index, double[] similarities) {
    public static Subject of(Side side, Entities entities, int index) {
        return new Subject(side, entities.get(index), index, new double[0]);
    }

    static Subject of(Side side, Newcomer newcomer) {
        return new Subject(side, newcomer.entity(), -1, newcomer.similarities());
    }

    public static List<Subject> all(Side side, Entities entities) {
        return IntStream.range(0, entities.size())
                .mapToObj(i -> of(side, entities, i))
                .toList();
    }

    public boolean newcomer() {
        return index < 0;
    }

    public boolean hasPairs(Associations known) {
        return degree(known) > 0;
    }

    public int degree(Associations known) {
        return newcomer() ? 0 : known.degree(side, index);
    }

    public boolean withdrawn() {
        return !entity.attribute(Entity.WITHDRAWN).isEmpty();
    }

    /** Returns one text for all spellings of it. */
    public String id() {
        return newcomer() ? Names.key(name()) : name();
    }

    public String name() {
        return entity.name();
    }
}
